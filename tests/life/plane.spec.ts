import type { Page } from "@playwright/test";
import { button, expect, test } from "../fixtures";
import {
  board,
  drag,
  expectGeneration,
  expectPopulation,
  expectToPass,
  GLIDER,
  goTo,
  paste,
  readout,
  saved,
  setSpeed,
  showPanel,
  visit,
} from "./board";

/** Under Seeds this grows as chaos, which no engine can hurry. */
const CHAOS = "x = 5, y = 4, rule = B2/S\n2obo$o2b2o$b2o$o3bo!";

async function middle(page: Page) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await board(page).boundingBox()) ?? {};
  return (dx: number, dy: number) => ({ x: x + width / 2 + dx, y: y + height / 2 + dy });
}

async function open(page: Page, text: string, population: number) {
  await paste(page, text);
  await expectPopulation(page, population);
}

test.beforeEach(({ page }) => visit(page));

test("the plane is the default, and every other grid has its name", async ({ page }) => {
  await showPanel(page, "More");
  await expect(page.getByLabel("Infinite")).toBeChecked();
  for (const [name, grid] of [
    ["Klein bottle", ":K64*,64"],
    ["Cross-surface", ":C64,64"],
    ["Sphere", ":S64"],
  ] as const) {
    await page.getByLabel("Other ways to join").selectOption(name);
    await expect(page.getByText(`This board is a ${name}`)).toBeVisible();
    expect((await saved(page)).text).toContain(grid);
  }
  const typed = page.getByLabel("Or type a rule");
  for (const [grid, name] of [
    ["T0,64", "tube"],
    ["T64+3,64", "shifted torus"],
  ]) {
    await typed.fill(`B3/S23:${grid}`);
    await typed.press("Enter");
    await expect(page.getByText(`${name} (${grid})`)).toBeVisible();
  }
  await page.getByLabel("Infinite").click();
  await expectPopulation(page, 68);
  await typed.fill("B03/S23");
  await typed.press("Enter");
  await expect(page.getByText("differ from the background")).toBeVisible();
});

test("drawing hits the right cell far from the origin", async ({ page }) => {
  const position = "Pos=1000000000000000001,-1000000000000000003";
  await open(page, `#CXRLE ${position}\nx = 1, y = 1, rule = B3/S23\no!`, 1);
  // Fit shows a small pattern with cells of 20 pixels.
  await drag(page, [(await middle(page))(60, 40)]);
  await expectPopulation(page, 2);
  const { text } = await saved(page);
  expect(text).toContain(position);
  expect(text).toContain("o2$3bo!");
});

test("sixty notches of the wheel show 10^18 cells, where a drag only moves", async ({ page }) => {
  const at = await middle(page);
  await page.mouse.move(at(0, 0).x, at(0, 0).y);
  for (let notch = 0; notch < 60; notch++) await page.mouse.wheel(0, 120);
  await expect.poll(() => readout(page, "scale")).toBeGreaterThanOrEqual(1e17);
  await drag(page, [at(0, 0), at(50, 50)]);
  await button(page, "Fit").click();
  await expect(page.getByTestId("scale")).toBeHidden();
  await expectPopulation(page, 68);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("Go to generation is exact, forwards and back, and explains bad text", async ({ page }) => {
  await open(page, GLIDER, 5);
  for (const [text, generation] of [
    ["10^18", "1000000000000000000"],
    ["1 000 000", "1000000"],
    ["+500", "1000500"],
  ] as const) {
    await goTo(page, text);
    await expectGeneration(page, generation);
    await expectPopulation(page, 5);
    if (text === "10^18") await expect(page.getByTestId("generation")).toHaveText("10¹⁸");
  }
  await page.getByTestId("generation").getByRole("button").click();
  await page.keyboard.type("soon\n");
  await expect(page.getByRole("dialog")).toContainText("“soon” is not a generation");
  await expectGeneration(page, 1000500);
});

test("a long jump shows progress, and cancelling leaves a true generation", async ({ page }) => {
  await open(page, CHAOS, 10);
  for (const cancel of [
    () => button(page, "Cancel").click(),
    () => page.keyboard.press("Escape"),
  ]) {
    const start = await readout(page, "generation");
    await goTo(page, "1e9");
    await expect(page.getByRole("progressbar")).toBeVisible();
    await expectToPass(page, start);
    await cancel();
    await expect(page.getByRole("progressbar")).toBeHidden();
  }
  const [generation, population] = [
    await readout(page, "generation"),
    await readout(page, "population"),
  ];
  await open(page, CHAOS, 10);
  await goTo(page, String(generation));
  await expectGeneration(page, generation);
  await expectPopulation(page, population);
});

test("steps and acceleration outrun flat out, and the view can follow", async ({ page }) => {
  await open(page, "x = 9, y = 3, rule = B3/S23\nbo5b2o$o6b2o$3o!", 9);
  await setSpeed(page, "10⁹ a frame");
  await button(page, "Start").click();
  await expectToPass(page, 5e9);
  await button(page, "Keep in view").click();
  await expect.poll(() => readout(page, "scale")).toBeGreaterThan(1e7);
  await button(page, "Pause").click();
  await board(page).press("Shift+R");
  await expectGeneration(page, 0);
  await setSpeed(page, "Accelerating");
  await button(page, "Start").click();
  await expectToPass(page, 20_000);
  await expectPopulation(page, 9);
});

test("the fate catches up when fast play pauses", async ({ page }) => {
  await showPanel(page, "Patterns");
  await button(page, "Diehard").click();
  await setSpeed(page, "1,000 a frame");
  await button(page, "Start").click();
  await expectToPass(page, 1000);
  await button(page, "Pause").click();
  await expect(page.getByRole("status")).toHaveText("Everything died out at generation 130.");
});

test("running out of memory pauses, and offers a higher limit that is kept", async ({ page }) => {
  await showPanel(page, "More");
  await expect(page.getByLabel("Memory limit")).toHaveValue("1024");
  await page.getByLabel("Memory limit").selectOption("32 MB");
  // Thousands of explosions, each different, so that they cannot share their memory.
  const seeds = Array.from({ length: 4096 }, (_, n) =>
    (4096 + n).toString(2).replaceAll("1", "o").replaceAll("0", "b"),
  );
  await open(page, `x = 0, y = 0, rule = B2/S\n${seeds.join("999b")}!`, 4096 * 7);
  await goTo(page, "1e9");
  await expect(page.getByRole("alert")).toContainText("limit of 32 MB");
  await expect(page.getByRole("progressbar")).toBeHidden();
  const reached = await readout(page, "generation");
  await button(page, "Raise the limit to 64 MB").click();
  await expectToPass(page, reached);
  expect(await page.evaluate(() => localStorage.getItem("lampglider.settings"))).toContain(":64");
});
