// Browser tests run on the built site, served under a sub-path as a static host might.

import { defineConfig } from "@playwright/test";
import { findChromium, QUIET_FLAGS } from "./scripts/browser.mjs";

const port = process.env.PORT ?? "4174";
const folder = "/some/folder/";
const baseURL = `http://localhost:${port}${folder}`;

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    locale: "en-GB",
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: await findChromium(), args: QUIET_FLAGS },
  },
  webServer: {
    command: `node node_modules/vite/bin/vite.js preview --strictPort --port ${port} --base ${folder}`,
    url: baseURL,
  },
});
