// `npm start`: sets up whatever is missing, then becomes `minster serve`, with any flags given after `--`.
import "./prepare.js";

process.argv.splice(2, 0, "serve");
await import(new URL("../dist/cli/main.js", import.meta.url).href);
