// MONKEY_SEED is the first seed, and MONKEY_LENGTH is how many seeds to run.

import { writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, EXHIBITS, expect, test } from "../fixtures";
import { saved } from "../life/board";
import { openWithoutWebGl } from "../wire/board";
import { monkey } from "./monkey";
import { switchTo } from "./switching";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const LENGTH = Number(process.env.MONKEY_LENGTH ?? 1);
/** Fewer than the shortest undo history holds. */
const ACTIONS_ON_A_BOARD = 250;
const ACTIONS_ROAMING = 750;

const attributes = (page: Page, selector: string, name: string) =>
  page.locator(selector).evaluateAll((all, name) => all.map((e) => e.getAttribute(name)), name);

interface Subject {
  /** A first step of undo, where the board can also change without one. */
  begin?(page: Page): Promise<void>;
  read(page: Page): Promise<unknown>;
}

async function sharedState(page: Page) {
  await button(page, "Share").click();
  const code = await page.getByRole("textbox", { name: "HTML code to embed" }).inputValue();
  await page.keyboard.press("Escape");
  return code.match(/\bs=[^"]+/)?.[0] ?? expect(code).toContain("s=");
}

const SUBJECTS: Record<string, Subject> = {
  life: { begin: (page) => button(page, "Random").click(), read: saved },
  lights: { read: (page) => attributes(page, ".lights-stage button", "data-value") },
  sliding: { read: (page) => attributes(page, ".sliding-board", "data-position") },
  wire: { begin: (page) => page.getByRole("radio").nth(1).check(), read: sharedState },
  magic: { read: sharedState },
};

/** Runs in the page. A job may still add a step, so Undo has to stay disabled for a while. */
async function undoEverything() {
  for (let quiet = 0; quiet < 20; ) {
    const undo = document.querySelector<HTMLElement>("button:enabled:has(.lucide-undo-2)");
    quiet = undo ? 0 : quiet + 1;
    undo?.click();
    await new Promise((done) => setTimeout(done, 10));
  }
}

/** WebGL without a graphics card is slow, so only even seeds have it. */
async function open(page: Page, id: string, seed: number) {
  if (seed % 2 === 1) await openWithoutWebGl(page);
  await page.goto(`#/${id}`);
  await switchTo(page, id);
}

let log: string[];
let crashes: string[];

test.describe.configure({ timeout: 180_000 });
test.use({
  permissions: ["clipboard-read", "clipboard-write"],
  reducedMotion: "reduce",
  viewport: { width: 800, height: 600 },
});

test.beforeEach(({ page }) => {
  [log, crashes] = [[], []];
  page.on("filechooser", () => {});
  page.on("console", (line) => {
    if (line.type() === "debug") log.push(line.text());
    // The page recovers from these, so they are only warnings.
    if (line.text().includes("worker crashed")) crashes.push(line.text());
    if (["error", "warning"].includes(line.type())) log.push(`!! ${line.text()}`);
  });
  page.on("pageerror", (error) => log.push(`!! ${error.stack}`));
});

test.afterEach(async () => {
  await writeFile(test.info().outputPath("actions.txt"), log.join("\n"));
  expect(crashes).toEqual([]);
});

for (let seed = SEED; seed < SEED + LENGTH; seed++) {
  for (const [id, { begin, read }] of Object.entries(SUBJECTS)) {
    test(`seed ${seed}: undo returns ${id} to its start after a monkey`, async ({ page }) => {
      await open(page, id, seed);
      const start = await read(page);
      expect(start).not.toEqual([]);
      await begin?.(page);
      await page.evaluate(monkey, { seed, actions: ACTIONS_ON_A_BOARD, roams: false });
      await page.evaluate(undoEverything);
      await expect.poll(() => read(page)).toEqual(start);
    });
  }

  test(`seed ${seed}: every exhibit still answers after a roaming monkey`, async ({ page }) => {
    await open(page, "life", seed);
    await page.evaluate(monkey, { seed, actions: ACTIONS_ROAMING, roams: true });
    for (const id of EXHIBITS) await switchTo(page, id);
    await expect.poll(() => page.workers().length).toBe(1);
  });
}
