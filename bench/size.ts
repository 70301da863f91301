// How much compressed script the first page loads: `npm run bench:size -- [URL]`, after a build.
// Without the address of a running server, the built page is served as by a static host.
import { chromium } from "playwright-core";
import { preview } from "vite";
import { findChromium } from "../scripts/programs.js";
import { firstPageScripts } from "./first-page.ts";

const BUDGET = 200_000;
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1).padStart(6)} kB`;

const host = await preview({ preview: { host: "127.0.0.1", port: 0 }, logLevel: "warn" });
const browser = await chromium.launch({ executablePath: findChromium() });
const url = new URL(process.argv[2] ?? host.resolvedUrls?.local[0] ?? "").href;
const scripts = await firstPageScripts(await browser.newPage({ serviceWorkers: "block" }), url);
await Promise.all([browser.close(), host.close()]);

for (const { name, bytes } of scripts.toSorted((a, b) => b.bytes - a.bytes)) console.log(kilobytes(bytes), name);
const total = scripts.reduce((sum, { bytes }) => sum + bytes, 0);
console.log(kilobytes(total), `in all with gzip, ${Math.round((100 * total) / BUDGET)}% of the budget`);
process.exitCode = total > BUDGET ? 1 : 0;
