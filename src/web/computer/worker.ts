import { expose } from "comlink";
import { work } from "../../ai/work.ts";

expose(work);
