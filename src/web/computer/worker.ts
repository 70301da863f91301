import { expose } from "comlink";
import { think } from "../../ai/think.ts";

expose(think);
