// Writes imported constants into the modules that `tsc` has built, which keep their paths and exports.
// V8 looks an import up at each use, and that slows the engine and the computer. The page is bundled, so it has no need.
import { readdirSync } from "node:fs";
import { isAbsolute, join, sep } from "node:path";
import { build } from "rolldown";
import { ROOT } from "./run.js";

const dir = join(ROOT, "dist");

await build({
  input: readdirSync(dir, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".js") && !file.startsWith(`web${sep}`))
    .map((file) => join(dir, file)),
  platform: "node",
  external: (id) => id.endsWith(".json") || !(id.startsWith(".") || isAbsolute(id)),
  optimization: { inlineConst: { mode: "all", pass: 3 } },
  output: { dir, preserveModules: true, preserveModulesRoot: dir },
});
