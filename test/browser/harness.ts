// Serves the built page and opens it in Chromium.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import fastifyStatic from "@fastify/static";
import Fastify from "fastify";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { findChromium } from "../../scripts/programs.js";

export const BUILT_PAGE = fileURLToPath(new URL("../../dist/web", import.meta.url));

/** Chromium takes this name for the loopback address, but as on a LAN does not count it as secure. */
export const INSECURE_HOST = "minster.test";

/**
 * For each new window Chromium would load two pages of its own address bar and start a spare process, which takes a
 * second. This list replaces Playwright's, so it repeats those of Playwright's that bear on a test.
 */
const DISABLED_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding", "MediaRouter"],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "ThirdPartyStoragePartitioning", "LensOverlay"],
  ...["OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"],
];

export interface Visit {
  phone?: boolean;
  dark?: boolean;
  locale?: string;
  /** Animations and the computer's pauses are off unless this is set. */
  motion?: boolean;
  /** The plain tiles take far less time to draw, for tests that are about something else. */
  plain?: boolean;
  /** The smallest window that has the panels beside the board. A long game has less to draw in it. */
  small?: boolean;
  /** Lets the service worker install. */
  offline?: boolean;
  /** In place of the static site. */
  url?: string;
}

function viewportOf({ phone, small }: Visit) {
  if (phone) return { width: 360, height: 640 };
  return small ? { width: 900, height: 600 } : { width: 1440, height: 900 };
}

/** Runs in the page. */
function choosePlainTiles() {
  if (location.protocol !== "http:") return;
  localStorage["minster:settings:"] ??= JSON.stringify({ version: 1, data: { tileSet: "plain" } });
}

/** A static host with the page under a path of its own, and a browser. An uncaught error in a page fails the test. */
export function useSite({ root = BUILT_PAGE, ...usual }: Visit & { root?: string } = {}) {
  const host = Fastify({ forceCloseConnections: true }).register(fastifyStatic, { root, prefix: "/any/path/" });
  const errors: Error[] = [];
  let browser: Browser;
  const site = {
    url: "",
    async open(hash = "", own: Visit = {}): Promise<Page> {
      const visit = { ...usual, ...own };
      const context = await browser.newContext({
        viewport: viewportOf(visit),
        hasTouch: visit.phone,
        isMobile: visit.phone,
        colorScheme: visit.dark ? "dark" : "light",
        locale: visit.locale ?? "en-GB",
        reducedMotion: visit.motion ? "no-preference" : "reduce",
        serviceWorkers: visit.offline ? "allow" : "block",
      });
      // Playwright's own half minute is less than a busy machine can need.
      context.setDefaultTimeout(120_000);
      context.on("weberror", (event) => errors.push(event.error()));
      if (visit.plain) await context.addInitScript(choosePlainTiles);
      const page = await context.newPage();
      await page.goto((visit.url ?? site.url) + hash);
      return page;
    },
  };
  beforeAll(async () => {
    if (!existsSync(join(root, "index.html"))) throw new Error("The page is not built: run `npm run build:web`.");
    site.url = `${await host.listen({ port: 0, host: "127.0.0.1" })}/any/path/`;
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: [`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, `--disable-features=${DISABLED_FEATURES}`],
    });
  }, 60_000);
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  }, 60_000);
  afterAll(() => Promise.all([browser?.close(), host.close()]), 60_000);
  return site;
}

export function storedIn(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => ({ ...localStorage }));
}

/** Leaves no room in localStorage, until the item "filler" is removed. */
export function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half of it.
      }
    }
  });
}

/** Controls under 44 px. A link within a sentence is exempt, and what lies on the board grows with the zoom. */
function smallTargets(page: Page): Promise<string[]> {
  return page.$$eval("button, a, input, select, summary, [role=tab]", (controls) =>
    controls
      .filter((control) => {
        const { width, height } = control.getBoundingClientRect();
        const exempt =
          getComputedStyle(control).display === "inline" ||
          control.matches("[data-square], [data-preview], [data-dragon-step]");
        return control.checkVisibility() && !exempt && Math.min(width, height) < 43.5;
      })
      .map((control) => control.outerHTML.slice(0, 120)),
  );
}

/** No axe violation in light or dark, no small target, and no scrolling sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // To describe all that passes would take as long as to check it.
  const options = { resultTypes: ["violations"] };
  const faultsOf = ({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
  await page.emulateMedia({ colorScheme: "light" });
  expect(faultsOf(await new AxeBuilder({ page }).setLegacyMode().options(options).analyze()), "light").toEqual([]);
  // Only the colours differ between the two, and axe is in the page by now.
  await page.emulateMedia({ colorScheme: "dark" });
  const colours = { ...options, runOnly: ["color-contrast"] };
  expect(faultsOf(await page.evaluate((asked) => window.axe.run(asked), colours)), "dark").toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  expect(await smallTargets(page)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
