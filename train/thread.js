// A worker thread does not inherit tsx's loader for modules. It would read worker.ts as CommonJS, and play five times slower.
import { register } from "tsx/esm/api";

register();

export default (await import("./worker.ts")).default;
