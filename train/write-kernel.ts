// Stores the kernel's bytes as JSON, which Node and the page load alike.
import { writeFileSync } from "node:fs";
import { compileKernel } from "./kernel.ts";

writeFileSync(new URL("../src/ai/weights/kernel.json", import.meta.url), `${JSON.stringify(await compileKernel())}\n`);
