import { button, expect, expectReadout, test } from "../fixtures";
import {
  centreOf,
  choose,
  click,
  darkRows,
  drag,
  expectRows,
  expectStatus,
  followMarks,
  lamp,
  paste,
  type,
  visit,
} from "./board";

const DARK = darkRows(5);

test("each neighbourhood, the torus and the lamp itself change what a press flips", async ({
  page,
}) => {
  await visit(page, DARK);
  await click(page, "More");
  async function expectPress(row: number, rows: string) {
    await lamp(page, row, row).click();
    await expectRows(page, rows);
    await click(page, "Undo");
    await expectRows(page, DARK);
  }
  await choose(page, "Knight");
  await expectPress(3, "01010/10001/00100/10001/01010");
  await choose(page, "Diagonal");
  await expectPress(3, "00000/01010/00100/01010/00000");
  await choose(page, "King");
  await page.getByLabel("own lamp").uncheck();
  await page.getByLabel("torus").check();
  await expectPress(1, "01001/11001/00000/00000/11001");
});

test("a stencil is drawn by pointer and keyboard, and cannot be empty", async ({ page }) => {
  await visit(page, DARK);
  await click(page, "More");
  await choose(page, "Draw");
  for (const name of [
    "0 across, -1 down",
    "0 across, 1 down",
    "-1 across, 0 down",
    "1 across, 0 down",
  ]) {
    await click(page, name);
    await expect(button(page, name)).toHaveAttribute("aria-pressed", "false");
  }
  await type(page, "ArrowLeft", "Space");
  await expect(page.getByRole("alert")).toContainText("must flip at least one lamp");
  await type(page, "ArrowRight", "ArrowRight", "ArrowDown", "Enter");
  await lamp(page, 1, 1).click();
  await expectRows(page, "10000/00100/00000/00000/00000");
});

test("holes make the 23-lamp game, where a corner can be lit alone", async ({ page }) => {
  await visit(page, "10000/00000/00000/00000/00000");
  await expectReadout(page, "minimum", "None");
  await click(page, "Edit");
  await choose(page, "Holes");
  await lamp(page, 5, 4).click();
  await lamp(page, 5, 5).click();
  await expectRows(page, "10000/00000/00000/00000/000__");
  await click(page, "Done");
  await expectReadout(page, "minimum", 8);
  await lamp(page, 5, 5).click();
  await lamp(page, 4, 5).click();
  await expectReadout(page, "presses", 1);
});

test("three colours are named, and solved with double presses", async ({ page }) => {
  await visit(page, "012/000/000");
  await expect(lamp(page, 1, 3)).toHaveAccessibleName("Row 1, column 3: striped");
  await paste(page, "010/111/010");
  await expectReadout(page, "minimum", 2);
  await click(page, "Solve");
  await expect(lamp(page, 2, 2)).toHaveAccessibleName(/press this twice/);
  await followMarks(page);
  await expectStatus(page, "Perfect! Solved in 2 presses");
});

test("a goal is drawn in one stroke, seen while playing, and reached", async ({ page }) => {
  await visit(page, darkRows(3));
  await click(page, "More");
  await choose(page, "Picture");
  await drag(page, await centreOf(lamp(page, 1, 1)), await centreOf(lamp(page, 1, 3)));
  await expectRows(page, "111/000/000");
  await click(page, "Undo");
  await expectRows(page, darkRows(3));
  await click(page, "Redo");
  await lamp(page, 2, 2).click();
  await click(page, "Done");
  await expectRows(page, darkRows(3));
  await expect(page.getByRole("button", { name: /on in the goal/ })).toHaveCount(4);
  await click(page, "Show the goal");
  await expectRows(page, "111/010/000");
  await lamp(page, 3, 3).click();
  await expectRows(page, darkRows(3));
  await lamp(page, 1, 2).click();
  await expectStatus(page, "Perfect! Solved in one press");
});

test("a difficulty is the true minimum, and one out of reach is owned up to", async ({ page }) => {
  await visit(page);
  await click(page, "More");
  await choose(page, "Hard");
  await expectReadout(page, "minimum", 11);
  await choose(page, "Exact");
  const field = page.getByRole("textbox", { name: "Presses needed" });
  await field.fill(" 13 ");
  await click(page, "Deal");
  await expectReadout(page, "minimum", 13);
  await field.fill("1.5");
  await click(page, "Deal");
  await expect(page.getByRole("alert")).toContainText("whole number");
  await field.fill("20");
  await click(page, "Deal");
  await expect(page.getByText("No puzzle with a minimum of 20 was found")).toBeVisible();
});

test("personal bests count only unassisted wins, and survive a reload", async ({ page }) => {
  await visit(page, "010/111/010");
  await click(page, "Hint");
  await followMarks(page);
  await expectStatus(page, "Perfect!");
  await expect(page.getByTestId("best")).toHaveCount(0);
  await paste(page, "110/100/000");
  for (const row of [3, 3, 1]) await lamp(page, row, row).click();
  await expectReadout(page, "best", 3);
  await click(page, "Restart");
  await lamp(page, 1, 1).click();
  await expect(page.getByText("A personal best: one press")).toBeVisible();
  await page.reload();
  await expectReadout(page, "best", 1);
});

test("the toy has its two modes, and New goes to its next start", async ({ page }) => {
  await visit(page);
  await click(page, "More", "Plain mode");
  await expectReadout(page, "minimum", 15);
  await click(page, "Knight mode");
  await expectReadout(page, "minimum", 17);
  const start = page.getByRole("combobox", { name: "Start" });
  await start.selectOption("32");
  await expect(page.getByRole("button", { name: /^Row/, pressed: true }).first()).toBeVisible();
  await click(page, "New");
  await expect(start).toHaveValue("1");
  expect(
    Number(await page.getByTestId("minimum").getAttribute("data-value")),
  ).toBeGreaterThanOrEqual(6);
});

test("a board is copied and typed as text, and a ragged row is named", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "01/1_");
  await click(page, "More", "Type, paste or copy a board", "Copy");
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("01\n1_");
  await page.getByLabel("Rows").fill("# . #\n. #");
  await click(page, "Use this board");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Row 2 has 2 lamps");
  await page.getByLabel("Rows").fill("x,o,x / o,x,o");
  await click(page, "Use this board");
  await expectRows(page, "101/010");
});
