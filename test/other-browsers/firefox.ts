// The system's Firefox, driven over WebDriver BiDi.
import { launch } from "puppeteer-core";
import { findFirefox } from "../../scripts/programs.js";
import type { Launch } from "./tab.ts";

/** No traffic of the browser's own. The tests use an IP address, so no name need ever be looked up. */
const QUIET = {
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.server": "",
  "toolkit.telemetry.unified": false,
};

export const launchFirefox: Launch = async (atEnd) => {
  const browser = await launch({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox: { ...QUIET, "intl.accept_languages": "en-GB" },
    timeout: 0,
  });
  atEnd(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(0);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot({ encoding: "base64" }),
  };
};
