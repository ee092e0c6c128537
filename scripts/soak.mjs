// Plays Life fast in one worker, and fails if its memory passes the cap or the page's heap grows.
// `npm run soak -- <minutes> <cap in MB>` runs it on the built site.

import { chromium } from "@playwright/test";
import { preview } from "vite";
import { findChromium, QUIET_FLAGS } from "./browser.mjs";
import { fail } from "./run.mjs";

const [minutes = 10, cap = 256] = process.argv.slice(2).map(Number);
if (!(minutes > 0 && cap > 0)) fail("Usage: npm run soak -- <minutes> <cap in MB>");

const TURN_MS = 30_000;
const HEAP_GROWTH_MB = 8;
const EXPLOSIVE = "b2obo$2o2bo$ob3o$2obo$b4o!";
const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
/** None of these ever settles. Each is pasted over the last, which stays in the undo history. */
const GAMES = [
  { rule: "B234/S34", cells: EXPLOSIVE, speed: /flat out/i },
  { rule: "B234/S34:T4096,4096", cells: EXPLOSIVE, speed: /flat out/i },
  { rule: "B2/S", cells: EXPLOSIVE, speed: /1,000 .*frame/ },
  { rule: "B3/S23", cells: GUN, speed: /accelerating/i },
];

const megabytes = (bytes) => bytes / 2 ** 20;

async function play(page, { rule, cells, speed }) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, `x = 0, y = 0, rule = ${rule}\n${cells}`);
  await page.locator('[data-testid=generation][data-value="0"]').waitFor();
  const slider = page.getByRole("slider", { name: "Speed" });
  await slider.press("End");
  while (!speed.test(await slider.getAttribute("aria-valuetext"))) {
    if ((await slider.inputValue()) === "0") throw new Error(`No speed matches ${speed}`);
    await slider.press("ArrowLeft");
  }
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await page.waitForTimeout(TURN_MS);
  const generation = await page.getByTestId("generation").getAttribute("data-value");
  await page.getByRole("button", { name: "Step", exact: true }).click();
  return generation;
}

async function soak(page, url) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.setDefaultTimeout(120_000);
  await page.addInitScript((cap) => {
    const values = { "life.memory-megabytes": cap };
    localStorage.setItem("lampglider.settings", JSON.stringify({ version: 1, values }));
  }, cap);
  await page.goto(url);
  await page.getByRole("application").waitFor();
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { putImageData } = prototype;
    prototype.putImageData = function (image, ...place) {
      // The picture is a view of the wasm memory, which never shrinks: its size is its peak.
      globalThis.wasmBytes = image.data.buffer.byteLength;
      putImageData.call(this, image, ...place);
    };
  });
  const devTools = await page.context().newCDPSession(page);
  const end = Date.now() + minutes * 60_000;
  let firstHeap;
  for (let turn = 0; Date.now() < end; turn++) {
    const game = GAMES[turn % GAMES.length];
    const generation = await play(page, game);
    const wasm = megabytes(await worker.evaluate(() => globalThis.wasmBytes));
    await devTools.send("HeapProfiler.collectGarbage");
    const heap = megabytes((await devTools.send("Runtime.getHeapUsage")).usedSize);
    firstHeap ??= heap;
    const reached = `${game.rule} to generation ${Number(generation).toPrecision(3)}`;
    console.log(`${reached}: wasm ${wasm.toFixed(0)} MB, page heap ${heap.toFixed(1)} MB`);
    if (generation === "0") faults.push(`${game.rule} did not run`);
    if (!(wasm <= cap)) faults.push(`The wasm memory passed the cap of ${cap} MB`);
    if (heap > firstHeap + HEAP_GROWTH_MB) faults.push("The page's heap keeps growing");
  }
  return new Set(faults);
}

const server = await preview({
  logLevel: "silent",
  build: { outDir: process.env.SITE ?? "dist" },
  preview: { port: Number(process.env.PORT ?? 4177) },
});
const browser = await chromium.launch({ executablePath: await findChromium(), args: QUIET_FLAGS });
const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block" });
const faults = await soak(page, server.resolvedUrls.local[0]).finally(() => browser.close());
await server.close();
if (faults.size > 0) fail([...faults].join("\n"));
console.log(`Passed: ${minutes} minutes under ${cap} MB.`);
