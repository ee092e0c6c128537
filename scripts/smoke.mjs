// One real move in every exhibit of the built site, in Firefox and WebKit.
// `npm run smoke -- webkit` runs only the browsers named. Screenshots go to target/smoke/.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as rest } from "node:timers/promises";
import { installPackages } from "./packages.mjs";
import { fail, root, run } from "./run.mjs";
import { BROWSERS, eventually, program } from "./smoke-browsers.mjs";

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
const unknown = chosen.find((name) => !Object.hasOwn(BROWSERS, name));
if (unknown) fail(`There is no browser called ${unknown}. Choose firefox or webkit.`);

if (process.platform === "linux" && !process.env.DISPLAY) {
  program("xauth", "xauth");
  const screen = ["--auto-servernum", "--server-args=-screen 0 1440x1000x24"];
  run(program("xvfb", "xvfb-run"), [...screen, process.execPath, ...process.argv.slice(1)]);
  process.exit();
}

const ANIMATION_MS = 2000;
const UNDO = "button:enabled:has(.lucide-undo-2)";
const WATCH_FOR_ERRORS = `(() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  console.error = console.warn = (...words) => faults.push(words.join(" "));
})()`;

function visitor(browser) {
  const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const see = (selector) =>
    eventually(selector, () => browser.evaluate(`Boolean(${find(selector)})`));
  async function centre(selector) {
    await see(selector);
    const box = await browser.evaluate(`${find(selector)}.getBoundingClientRect().toJSON()`);
    return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  }
  async function drag(selector, dx = 0, dy = 0) {
    const from = await centre(selector);
    await browser.drag(from, { x: from.x + dx, y: from.y + dy });
  }
  const reads = (id, value) => see(`[data-testid=${id}][data-value="${value}"]`);
  return { ...browser, find, see, drag, click: (selector) => drag(selector), reads };
}

/** Each address, and the move to make there with what it must lead to. */
const MOVES = {
  async "life?rle=bo$2bo$3o!&rule=B3/S23:T16,16"({ click, drag, reads, see }) {
    await reads("population", 5);
    await click("button:has(.lucide-step-forward)");
    await reads("generation", 1);
    await drag("[role=application]", 200, 0);
    await see('[data-testid=population]:not([data-value="5"])');
  },
  async "lights?board=110/100/000"({ click, reads, see }) {
    await click(".lights-stage button");
    await reads("presses", 1);
    await see('.lights-stage:not(:has(button[data-value="1"]))');
  },
  async "sliding?position=1+2+3/4+5+6/0+7+8"({ click, see }) {
    await click('[aria-label^="Tile 7,"]');
    await see('[data-position="1 2 3/4 5 6/7 0 8"]');
  },
  async "wire?wire=1"({ drag, evaluate, find, press, see }) {
    await see("canvas[data-ready], .wire-string");
    await see('.wire-board[data-moving="false"]');
    await evaluate(`${find(".wire-board")}.focus()`);
    await press(".");
    await drag(".wire-grip > circle", 60, -30);
    await see(UNDO);
  },
  async "magic?order=3"({ click, see }) {
    await click('[aria-label^="Number 2"]');
    await click(".magic-cell");
    await see('.magic-cell[aria-label$=": 2"]');
    await click('[aria-label="Share"], button:has(.lucide-share-2)');
    await see(".share-qr");
  },
};

installPackages();
if (!existsSync(join(root, "dist/index.html"))) run(process.execPath, ["scripts/build.mjs"]);
const folder = join(root, "target/smoke");
mkdirSync(folder, { recursive: true });
const port = Number(process.env.PORT ?? 4178);
const { preview } = await import("vite");
const server = await preview({ root, logLevel: "silent", preview: { port } });

let failures = 0;
for (const name of chosen) {
  const browser = await BROWSERS[name](port + 1);
  console.log(browser.version);
  try {
    for (const [address, move] of Object.entries(MOVES)) {
      const [id] = address.split("?");
      // The query makes each a fresh page.
      await browser.go(`${server.resolvedUrls.local[0]}?${id}#/${address}`);
      await browser.evaluate(WATCH_FOR_ERRORS);
      const faults = [];
      await move(visitor(browser)).catch((error) => faults.push(error.message));
      await rest(ANIMATION_MS);
      writeFileSync(join(folder, `${name}-${id}.png`), await browser.screenshot());
      faults.push(...(await browser.evaluate("faults")));
      console.log(`  ${id}: ${faults.join("; ") || "passed"}`);
      failures += faults.length;
    }
  } finally {
    await browser.close();
  }
}
await server.close();
console.log("Screenshots are in target/smoke/.");
if (failures > 0) fail("The smoke test failed.");
