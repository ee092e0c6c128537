// The sliding puzzle in Chromium: from the start of navigation until the page calls a solution
// optimal. Each shuffle gets a fresh page with an empty cache, so loading and tables are counted.

import { inChromium } from "./chromium.mjs";
import { ms, table } from "./table.mjs";

const SEEDS = [1, 2, 3, 4, 5, 6, 7];

/** Runs in the page before its scripts, and presses Shuffle and Solve as soon as they exist. */
function askAtOnce(seed) {
  const { promise, resolve } = Promise.withResolvers();
  globalThis.timings = promise;
  const times = {};
  new MutationObserver(() => {
    if (!document.querySelector(".sliding-board")) return;
    if (!times.board) {
      times.board = performance.now();
      const { random } = Math;
      Math.random = () => seed / 2 ** 32;
      const buttons = [...document.querySelectorAll(".toolbar button")];
      for (const name of ["Shuffle", "Solve"])
        buttons.find((button) => button.textContent === name).click();
      Math.random = random;
    }
    const length = document.querySelector("[data-testid=remaining]")?.dataset.value;
    if (length) times.quick ??= performance.now();
    if (document.querySelector("[role=status]").textContent.includes("is optimal"))
      resolve({ ...times, length, optimal: performance.now() });
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

async function slidingPage(wanted) {
  const row = table("4×4, from opening", "moves", "board", "a solution", "optimal");
  await inChromium(async (browser, url) => {
    for (const seed of SEEDS.filter((seed) => wanted(`seed ${seed}`))) {
      const page = await browser.newPage();
      await page.addInitScript(askAtOnce, seed);
      await page.goto(`${url}#/sliding`);
      const { length, board, quick, optimal } = await page.evaluate(() => globalThis.timings);
      await page.close();
      row(`seed ${seed}`, length, ...[board, quick, optimal].map((time) => ms(time)));
    }
  });
}

export const suites = { "sliding-page": slidingPage };
