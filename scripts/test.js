// `npm test`: sets up whatever is missing, then runs every check. Arguments after `--` go to Vitest.
import { installPrograms } from "./programs.js";
import { npm } from "./run.js";
import { installIfStale } from "./set-up.js";

installIfStale();
installPrograms();
for (const script of ["lint", "typecheck", "knip", "build"]) npm(["run", script]);
npm(["run", "vitest", "--", ...process.argv.slice(2)]);
