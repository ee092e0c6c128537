import type { Page } from "@playwright/test";
import { button, chooseSetting, expect, test } from "../fixtures";
import {
  board,
  colourAt,
  drag,
  emptyBoard,
  expectGeneration,
  expectPopulation,
  expectToPass,
  readout,
  setSpeed,
  showPanel,
  visit,
} from "./board";

/** Writes `value`, if there is one, as an earlier tab's save, and returns all that the store holds. */
function snapshots(page: Page, value?: number[] | string) {
  return page.evaluate(async (value) => {
    const answer = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) =>
        request.addEventListener("success", () => resolve(request.result)),
      );
    const database = await answer(indexedDB.open("lampglider"));
    const store = database.transaction("snapshots", "readwrite").objectStore("snapshots");
    if (value) {
      store.put(typeof value === "string" ? value : Uint8Array.from(value), "life tab earlier");
    }
    return (await answer(store.getAll())).map(String);
  }, value);
}

/** Makes the clock, which Rust reads in the middle of its work, trap as a panic does. */
async function crashWorker(page: Page) {
  await page
    .workers()
    .at(-1)
    ?.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => {
        if (new Error().stack?.includes("wasm-function"))
          throw new WebAssembly.RuntimeError("unreachable");
        return now();
      };
    });
}

test("a reload straight after a stroke keeps it", async ({ page }) => {
  // If the reload beats the save, the browser asks first. This visitor says yes, in a blink.
  page.on("dialog", (question) => setTimeout(() => question.accept(), 300));
  const cell = await emptyBoard(page);
  for (const row of [1, 2, 3]) {
    await drag(page, [cell(2, 2 * row), cell(11, 2 * row)]);
    await page.reload();
    await expectPopulation(page, 10 * row);
  }
});

test("a run is saved as it goes, and comes back paused", async ({ page, context }) => {
  await visit(page);
  await button(page, "Start").click();
  await expectToPass(page, 1);
  const atStart = await snapshots(page);
  await expect.poll(() => snapshots(page)).not.toEqual(atStart);
  const second = await context.newPage();
  await visit(second);
  await expectToPass(second, 1);
  await expect(button(second, "Start")).toBeVisible();
});

test("two tabs keep their own drawings, and a closed tab's can be had back", async ({
  page,
  context,
}) => {
  const cell = await emptyBoard(page);
  await drag(page, [cell(2, 2), cell(6, 2)]);
  await expectPopulation(page, 5);
  await page.reload();
  await expectPopulation(page, 5);
  // Like a duplicated tab, this one starts with a copy of the first one's sessionStorage.
  const opening = context.waitForEvent("page");
  await page.evaluate(() => void open(location.href));
  const second = await opening;
  await expectPopulation(second, 5);
  await drag(second, [cell(2, 6), cell(4, 6)]);
  await expectPopulation(second, 8);
  await drag(page, [cell(2, 9)]);
  await expectPopulation(page, 6);
  await second.reload();
  await expectPopulation(second, 8);
  await page.reload();
  await expectPopulation(page, 6);
  await second.close();
  await showPanel(page, "More");
  await page.getByRole("region", { name: "Other saved work" }).getByRole("button").first().click();
  await expectPopulation(page, 8);
});

test("no number of later tabs costs a save, and the visitor can delete one", async ({ page }) => {
  for (let tab = 0; tab < 12; tab++) {
    await visit(page);
    await button(page, "Step").click();
    await expectGeneration(page, tab + 1);
    await expect.poll(async () => (await snapshots(page)).length).toBe(2 * (tab + 1));
    // The next visit finds no key of its own, as in a new tab.
    await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear()));
    await page.goto("about:blank");
  }
  await visit(page);
  await showPanel(page, "More");
  await button(page, "Show older ones").click();
  const deleters = button(page, /^Delete the save/);
  await expect(deleters).toHaveCount(12);
  await deleters.last().click();
  await expect(deleters).toHaveCount(11);
  await button(page, "Bring it back").click();
  await expect(deleters).toHaveCount(12);
  await page.getByRole("region", { name: "Other saved work" }).getByRole("button").nth(22).click();
  await expectGeneration(page, 1);
});

test("settings survive a reload, under a format version", async ({ page }) => {
  await visit(page);
  await page.getByRole("slider", { name: "Speed" }).press("Home");
  await chooseSetting(page, "Dark");
  await showPanel(page, "More");
  await page.getByLabel("Colour cells by age").uncheck();
  await page.reload();
  await expect(page.getByText("1 a second")).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.getByText("64+")).toBeHidden();
  const stored = await page.evaluate(() => localStorage.getItem("lampglider.settings"));
  expect(JSON.parse(stored ?? "").version).toBe(1);
});

for (const text of [
  '{"version":1,"val',
  "null",
  '{"version":1,"values":{"life.speed":-3,"theme":7}}',
]) {
  test(`the damaged settings ${text} give way to the defaults`, async ({ page }) => {
    await page.addInitScript((text) => localStorage.setItem("lampglider.settings", text), text);
    await visit(page);
    await expect(page.getByText("15 a second")).toBeVisible();
  });
}

for (const [kind, value, cause] of [
  ["cut off", [1, 200], "damaged"],
  ["not bytes", "scribble", "damaged"],
  ["from the future", [250, 1, 2], "newer"],
] as [string, number[] | string, string][]) {
  test(`an autosave that is ${kind} is reported and set aside`, async ({ page }) => {
    await visit(page);
    await snapshots(page, value);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(cause);
    await expectPopulation(page, 68);
    await board(page).press("c");
    await expectPopulation(page, 0);
    await page.reload();
    await expectPopulation(page, 0);
    await expect(page.getByRole("alert")).toBeHidden();
    expect(await snapshots(page)).toContain(String(value));
  });
}

test("blocked storage is reported once, and the page works", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const store of ["localStorage", "indexedDB"])
      Object.defineProperty(window, store, { get });
  });
  await visit(page);
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
  await button(page, "Dismiss").click();
  await chooseSetting(page, "Light");
  await button(page, "Step").click();
  await expectGeneration(page, 1);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("after a crash the worker restarts, paused, with the drawing", async ({ page }) => {
  const cell = await emptyBoard(page);
  const dead = await colourAt(page, cell(3, 8));
  await drag(page, [cell(3, 8), cell(9, 8)]);
  // Once the last cell is painted the worker is idle, so Step is what crashes it.
  await expect.poll(() => colourAt(page, cell(9, 8))).not.toBe(dead);
  await crashWorker(page);
  await button(page, "Step").click();
  await expect(page.getByRole("alert")).toContainText("restarted");
  await button(page, "Dismiss").click();
  await drag(page, [cell(3, 12)]);
  await expectPopulation(page, 8);
  await expectGeneration(page, 0);
  await expect.poll(() => colourAt(page, cell(3, 8))).not.toBe(dead);
  expect(page.workers()).toHaveLength(1);
});

test("a race that crashes is not resumed", async ({ page }) => {
  await visit(page);
  await setSpeed(page, "Flat out");
  await button(page, "Start").click();
  await expectToPass(page, 10);
  await crashWorker(page);
  await expect(page.getByRole("alert")).toContainText("restarted");
  await expect(button(page, "Start")).toBeVisible();
  const restored = await readout(page, "generation");
  await button(page, "Step").click();
  await expectGeneration(page, restored + 1);
});

test("a worker that always crashes is given up on, and the drawing is left alone", async ({
  page,
}) => {
  const cell = await emptyBoard(page);
  await drag(page, [cell(3, 8), cell(9, 8)]);
  await page.route(/worker/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw 1" }),
  );
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("keeps failing");
  await page.unrouteAll();
  await button(page, "Reload").click();
  await expectPopulation(page, 7);
});
