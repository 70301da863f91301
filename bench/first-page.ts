import { gzipSync } from "node:zlib";
import type { Page, Response } from "playwright-core";

/** Every script that a browser fetches for the first page, with its size under gzip. */
export async function firstPageScripts(page: Page, url: string): Promise<{ name: string; bytes: number }[]> {
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(url);
  await page.locator(".home-window > svg").waitFor();
  await page.waitForLoadState("networkidle");
  const scripts = responses.filter((response) => /\.(js|wasm)$/.test(response.url()));
  return Promise.all(
    scripts.map(async (script) => ({
      name: script.url().slice(url.length),
      bytes: gzipSync(await script.body()).length,
    })),
  );
}
