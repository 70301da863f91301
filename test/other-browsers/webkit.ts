// WebKitGTK, which shares its engine with Safari, driven over WebDriver on a screen in memory.
import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findWebKit } from "../../scripts/programs.js";
import { eventually } from "../server/client.ts";
import { freePort } from "../server/servers.ts";
import type { Launch } from "./tab.ts";

export const launchWebKit: Launch = async (atEnd) => {
  function start(program: string, flags: string[], options: SpawnOptions) {
    const child = spawn(program, flags, options);
    const ended = once(child, "exit");
    atEnd(() => child.kill() && ended);
    return child;
  }

  const programs = findWebKit();
  const home = mkdtempSync(join(tmpdir(), "minster-webkit-"));
  atEnd(() => rmSync(home, { recursive: true, maxRetries: 10 }));
  const screen = start(programs.screen, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1100x24"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [display] = await once(screen.stdout, "data");

  const port = await freePort();
  // Nothing of the user's desktop is passed on: not its language, its theme, its bus or its proxy.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${Number(display)}`,
    LANG: "C.UTF-8",
    NO_AT_BRIDGE: "1",
    // Without a graphics card, painting directly is much cheaper than emulating one.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  start(programs.driver, [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${url}/status`));
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities());
  await driver.getSession();
  atEnd(() => driver.quit());

  return {
    goto: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    run: (script, ...values) => driver.executeScript(script, ...values),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    async resize(width, height) {
      const toolbar = await driver.executeScript(() => outerHeight - innerHeight);
      await driver
        .manage()
        .window()
        .setRect({ width, height: height + toolbar });
    },
    screenshot: () => driver.takeScreenshot(),
  };
};
