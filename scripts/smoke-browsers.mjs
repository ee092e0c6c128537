// Firefox and WebKit behind one small interface: go, evaluate, press, drag, screenshot and close.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as rest } from "node:timers/promises";
import { npm } from "./packages.mjs";
import { installedByApt, onPath } from "./programs.mjs";
import { fail } from "./run.mjs";
import { cache } from "./toolchain.mjs";

const WINDOW = { width: 1280, height: 800 };

export const program = (debianPackage, ...names) =>
  onPath(...names) ??
  installedByApt(debianPackage, names[0]) ??
  fail(`The smoke test needs ${names[0]} on PATH. Debian has it in ${debianPackage}.`);

/** Calls `attempt` until it gives something, and returns that. */
export async function eventually(what, attempt) {
  for (const end = Date.now() + 60_000; Date.now() < end; await rest(200)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`Waited in vain for ${what}`);
}

/** Playwright drives only its own build of Firefox, and Debian has no geckodriver. */
function puppeteer() {
  const prefix = join(cache, "puppeteer-24");
  const folder = join(prefix, "node_modules/puppeteer-core");
  if (!existsSync(folder)) npm("install", "--prefix", prefix, "puppeteer-core@24");
  return createRequire(import.meta.url)(folder);
}

async function firefox() {
  const browser = await puppeteer().launch({
    browser: "firefox",
    executablePath: program("firefox-esr", "firefox-esr", "firefox"),
    headless: false,
    defaultViewport: WINDOW,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    go: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await rest(200);
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function webkit(port) {
  const driver = spawn(program("webkit2gtk-driver", "WebKitWebDriver"), [`--port=${port}`], {
    stdio: "ignore",
  });
  process.on("exit", () => driver.kill());
  async function send(method, path, body) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await eventually("WebKitWebDriver", () => send("GET", "/status").catch(() => {}));
  const { sessionId, capabilities } = await send("POST", "/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  const post = (path, body) => send("POST", session + path, body);
  const act = (type, ...actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  await post("/window/rect", WINDOW);
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    go: (url) => post("/url", { url }),
    evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
    press: (value) => act("key", { type: "keyDown", value }, { type: "keyUp", value }),
    drag: (from, to) =>
      act(
        "pointer",
        { type: "pointerMove", ...from },
        { type: "pointerDown", button: 0 },
        { type: "pause", duration: 200 },
        { type: "pointerMove", ...to },
        { type: "pointerUp", button: 0 },
      ),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(() => driver.kill()),
  };
}

export const BROWSERS = { firefox, webkit };
