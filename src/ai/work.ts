export { think as work } from "./think.ts";
