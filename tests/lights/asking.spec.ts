import { button, expect, expectReadout, test } from "../fixtures";
import {
  choose,
  click,
  darkRows,
  diamonds,
  expectRows,
  expectStatus,
  followMarks,
  framed,
  lamp,
  lamps,
  marked,
  paste,
  type,
  visit,
} from "./board";

const CROSS = "00000/00100/01110/00100/00000";

test("solutions are paged, and a longer one works too", async ({ page }) => {
  await visit(page, CROSS);
  await click(page, "Solve");
  await expect(page.locator(".exhibit").getByText("Solution 1 of 4: one press")).toBeVisible();
  await click(page, "Previous solution");
  await expect(page.locator(".exhibit").getByText("Solution 4 of 4: 17 presses")).toBeVisible();
  await expectStatus(page, "there is a shorter solution");
  await followMarks(page);
  await expectStatus(page, "Solved in 17 presses");
});

test("a quiet pattern changes nothing, and turns one solution into another", async ({ page }) => {
  await visit(page, CROSS);
  await type(page, "q");
  await expect(page.locator(".exhibit").getByText("Quiet pattern 1 of 3")).toBeVisible();
  const size = await framed(page).count();
  for (const each of await framed(page).all()) await each.click();
  await expectReadout(page, "presses", size);
  await expectRows(page, CROSS);
  await click(page, "Solve", "Next quiet pattern");
  await expect(page.locator(".exhibit").getByText("Quiet pattern 2 of 3")).toBeVisible();
  const next = await framed(page).count();
  await click(page, "Add", "Hide the quiet pattern");
  await expect(marked(page)).toHaveCount(next + 1);
  await followMarks(page);
  await expectRows(page, darkRows(5));
});

test("pointing at any lamp shows that its press flips an even number of diamonds", async ({
  page,
}) => {
  await visit(page, "1000/0000/0000/0000");
  await expectStatus(page, "must change: the solid one");
  for (const each of await lamps(page).all()) {
    await each.hover();
    await expect(each).toHaveAttribute("data-reached", "true");
    await expect(page.getByTestId("sum")).toHaveText(/flips (no diamond|[24] diamonds)/);
  }
});

test("a certificate in three colours can be checked from the lamps' names", async ({ page }) => {
  await visit(page, "12000/00200/01000/00000/20010");
  await expectStatus(page, "No solution");
  const names = await diamonds(page).evaluateAll((all) => all.map((each) => each.ariaLabel ?? ""));
  const steps = (name: string) => (name.includes("amber") ? 2 : name.includes("striped") ? 1 : 0);
  const total = names.reduce(
    (sum, name) => sum + Number(name.match(/weight (\d)/)?.[1]) * steps(name),
    0,
  );
  expect(total % 3).not.toBe(0);
  await expectStatus(page, `adds up to ${total},`);
  await diamonds(page).first().focus();
  await expect(page.getByTestId("sum")).toHaveText(/adds [12]( \+ [12])+ = [369], a multiple of 3/);
});

test("a minimum out of reach is given as bounds, and its search stops and resumes", async ({
  page,
}) => {
  await visit(page);
  await paste(page, darkRows(79));
  await click(page, "More");
  await choose(page, "All on");
  await click(page, "Solve");
  await expectStatus(page, "not proved shortest. The search goes on.");
  await expect(page.getByTestId("minimum")).toHaveText(/^[\d,]+–[\d,]+$/);
  await expect(page.locator(".exhibit").getByText("of 2⁶⁴")).toBeVisible();
  await click(page, "Stop");
  await expectStatus(page, "This is the best found, and is not proved shortest.");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await click(page, "Search on");
  await expect(button(page, "Stop")).toBeVisible();
});

test("the board that skips its own lamp cannot be lit", async ({ page }) => {
  await visit(page);
  await click(page, "More", "5×5, own lamp skipped");
  await expectStatus(page, "No solution");
  expect((await diamonds(page).count()) % 2).toBe(1);
  await lamp(page, 3, 3).click();
  await expectRows(page, "00000/00100/01010/00100/00000");
});
