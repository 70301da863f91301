// Finds the real browsers and database that the tests use, and installs them where they are missing.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { ROOT, run } from "./run.js";

const CONDA_PREFIX = join(ROOT, "node_modules/.cache/postgresql");
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const CHROMIUM_APPS = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];
const FIREFOX_APP = "/Applications/Firefox.app/Contents/MacOS/firefox";

/** @param {string} name */
function onPath(name) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
}

/** @param {string} name */
function hasCommand(name) {
  return onPath(name).some(existsSync);
}

function chromium() {
  return process.env.CHROMIUM_PATH ?? [...CHROMIUM_NAMES.flatMap(onPath), ...CHROMIUM_APPS].find(existsSync);
}

function firefox() {
  return process.env.FIREFOX_PATH ?? [...onPath("firefox-esr"), ...onPath("firefox"), FIREFOX_APP].find(existsSync);
}

const webKitDriver = () => onPath("WebKitWebDriver").find(existsSync);
const xvfb = () => onPath("Xvfb").find(existsSync);

function postgres() {
  if (process.env.POSTGRES_BIN) return process.env.POSTGRES_BIN;
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const prefixes = [...versions.map((version) => join(DEBIAN_POSTGRES, version)), CONDA_PREFIX];
  const initdb = [...onPath("initdb"), ...prefixes.map((prefix) => join(prefix, "bin/initdb"))].find(existsSync);
  return initdb && dirname(realpathSync(initdb));
}

/** Chromium's executable. */
export function findChromium() {
  const path = chromium();
  if (!path) throw new Error("The tests need Chromium or Chrome. Install one, or set CHROMIUM_PATH to it.");
  return path;
}

/** Firefox's executable. */
export function findFirefox() {
  const path = firefox();
  if (!path) throw new Error("These tests need Firefox. Install it, or set FIREFOX_PATH to it.");
  return path;
}

/** WebKitGTK's driver, and the X server that gives its browser a screen. */
export function findWebKit() {
  const [driver, screen] = [webKitDriver(), xvfb()];
  if (!driver || !screen) throw new Error("These tests need WebKitWebDriver and Xvfb on the PATH, and so Linux.");
  return { driver, screen };
}

/** The folder that holds `initdb` and `postgres`. */
export function findPostgres() {
  const folder = postgres();
  if (!folder) throw new Error("The tests need PostgreSQL. Install it, or set POSTGRES_BIN to the folder of initdb.");
  return folder;
}

/** @param {string[]} packages */
function installFromDebian(packages) {
  const isRoot = process.getuid?.() === 0;
  if (!hasCommand("apt-get") || !(isRoot || hasCommand("sudo"))) return;
  const [command, ...apt] = [...(isRoot ? [] : ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  console.log(`Installing ${packages.join(", ")} for the tests.`);
  run(command, [...apt, "update", "-qq"]);
  run(command, [...apt, "install", "-y", "-qq", "--no-install-recommends", ...packages]);
}

/** Each Debian package, and how to find what it brings. */
const PACKAGES = { chromium, "firefox-esr": firefox, "webkit2gtk-driver": webKitDriver, xvfb, postgresql: postgres };

export function installPrograms() {
  const missing = Object.entries(PACKAGES).flatMap(([name, find]) => (find() ? [] : [name]));
  if (missing.length > 0) installFromDebian(missing);
  if (!postgres() && hasCommand("micromamba")) {
    run("micromamba", ["create", "-y", "-p", CONDA_PREFIX, "-c", "conda-forge", "postgresql"]);
  }
  console.log(`Testing with ${findChromium()} and the PostgreSQL in ${findPostgres()}.`);
}
