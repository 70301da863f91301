// Compiles kernel/network.ts, and stores its bytes as JSON, which Node and the page load alike.
import { readFileSync, writeFileSync } from "node:fs";
import { compileString } from "assemblyscript/asc";

const source = readFileSync(new URL("../kernel/network.ts", import.meta.url), "utf8");
const options = { optimizeLevel: 3, runtime: "stub", enable: ["simd"], importMemory: true };
const { binary, stderr } = await compileString(source, options);
if (!binary) throw new Error(stderr.toString());
writeFileSync(new URL("../src/ai/weights/kernel.json", import.meta.url), `${JSON.stringify([...binary])}\n`);
