// Compiles kernel/network.ts to WebAssembly.
import { readFileSync } from "node:fs";
import { compileString } from "assemblyscript/asc";

export async function compileKernel(): Promise<number[]> {
  const source = readFileSync(new URL("../kernel/network.ts", import.meta.url), "utf8");
  const options = { optimizeLevel: 3, runtime: "stub", enable: ["simd"], importMemory: true };
  const { binary, stderr } = await compileString(source, options);
  if (!binary) throw new Error(stderr.toString());
  return [...binary];
}
