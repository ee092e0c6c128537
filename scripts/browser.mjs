// Finds or installs a Chromium and a ChromeDriver of the same version, for tests and benchmarks.
// The settings CHROMIUM and CHROMEDRIVER name them; otherwise they are looked for on PATH.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { npm } from "./packages.mjs";
import { installedByApt, onPath } from "./programs.mjs";
import { fail, outputOf, run } from "./run.mjs";
import { cache } from "./toolchain.mjs";

/** Keeps Chromium from calling home. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

const versionOf = (program) =>
  program && outputOf(program, ["--version"])?.match(/\d+(\.\d+){3}/)?.[0];
const majorOf = (program) => versionOf(program)?.split(".")[0];

async function downloadedByPlaywright() {
  const { chromium } = await import("@playwright/test");
  if (!existsSync(chromium.executablePath())) {
    console.log("Downloading Chromium. To use your own instead, set CHROMIUM to its path.");
    npm("exec", "--", "playwright", "install", "--no-shell", "chromium");
  }
  return chromium.executablePath();
}

export async function findChromium() {
  return (
    process.env.CHROMIUM ??
    onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ??
    installedByApt("chromium", "chromium") ??
    (await downloadedByPlaywright())
  );
}

function downloadedByNpm(major) {
  const prefix = join(cache, `chromedriver-${major}`);
  const driver = join(prefix, "node_modules/chromedriver/lib/chromedriver/chromedriver");
  if (!existsSync(driver)) {
    console.log("Downloading ChromeDriver. To use your own instead, set CHROMEDRIVER to its path.");
    npm("install", "--prefix", prefix, "--ignore-scripts", `chromedriver@${major}`);
    run(process.execPath, [join(prefix, "node_modules/chromedriver/install.js")]);
  }
  return driver;
}

export function findChromedriver(chromium) {
  const major =
    majorOf(chromium) ?? fail(`${chromium} does not run. Set CHROMIUM to one that does.`);
  const matching = (driver) => (majorOf(driver) === major ? driver : undefined);
  return (
    process.env.CHROMEDRIVER ??
    matching(onPath("chromedriver")) ??
    matching(installedByApt("chromium-driver", "chromedriver")) ??
    matching(downloadedByNpm(major)) ??
    fail(`The tests need ChromeDriver ${major}. Install it, and set CHROMEDRIVER to its path.`)
  );
}
