import { click, expectStatus, paste, type } from "../actions";
import { button, expect, expectReadout, test } from "../fixtures";
import { expectPosition, SORTED, tile, visit } from "./board";

test("Why counts, draws and mends", async ({ page }) => {
  await visit(page);
  await click(page, "Why");
  await type(page, "ArrowDown");
  await expectReadout(page, "inversions", 7);
  await expectReadout(page, "distance", 1);
  await expectReadout(page, "sum", 8);
  await expect(page.locator(".sliding-flipped li")).toHaveCount(7);
  await expect(page.locator("circle[data-fresh=false]")).toHaveCount(7);
  await click(page, "More", "Loyd’s 14-15");
  await expectStatus(page, "No moves can solve this");
  await expect(button(page, "Solve")).toBeDisabled();
  await click(page, "Swap 14 and 15 to mend it");
  await expectPosition(page, SORTED);
});

test("hints lead home, and a solution plays itself", async ({ page }) => {
  await visit(page, "1 2 3/0 5 6/4 7 8");
  await click(page, "Hint");
  await expectStatus(page, "Move tile 4. That starts a shortest solution.");
  await page.getByRole("button", { name: /move this$/ }).click();
  await click(page, "Solve");
  await expect(page.getByLabel("Solution", { exact: true })).toHaveValue("L2");
  await click(page, "Play");
  await expectStatus(page, "Solved in 3 moves");
});

test("Dürer’s square takes 56 moves, and the copied solution solves it", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "0 3 2 13/5 10 11 8/9 6 7 12/4 15 14 1");
  await click(page, "Solve");
  await expect(page.getByRole("status")).toContainText("is optimal", { timeout: 20_000 });
  await expectReadout(page, "remaining", 56);
  await click(page, "Copy the solution");
  await paste(page, await page.evaluate(() => navigator.clipboard.readText()));
  await expectStatus(page, "Solved in 56 moves");
});

test("a long proof shows its bound, and stops", async ({ page }) => {
  await visit(page, "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
  await click(page, "Solve");
  await expectStatus(page, "not yet proven");
  await expect(page.getByTestId("bounds")).toHaveText(/\d+ to \d+ moves/);
  await click(page, "Stop");
  await expectStatus(page, "The search is stopped");
  await click(page, "Resume");
  await expectStatus(page, "not yet proven");
});

test("a large board’s solution is not called optimal", async ({ page }) => {
  await visit(page);
  await click(page, "More", "10×10");
  await expect(tile(page, 99)).toBeVisible();
  await click(page, "Solve");
  await expectStatus(page, "a good solution, not proven");
});

test("the lesson can be worked through", async ({ page }) => {
  async function finish(said: string) {
    await expect(page.getByTestId("verdict")).toContainText(said);
    await click(page, "Next");
  }
  await page.goto("./#/sliding?lesson=parity");
  await click(page, "3");
  await finish("The board says: 4.");
  await expectReadout(page, "sum", 0);
  await expect(page.getByTestId("verdict")).toBeEmpty();
  await tile(page, 15).click();
  await finish("just one pair");
  await click(page, "7");
  await finish("You were right.");
  await expectReadout(page, "sum", 0);
  for (const number of [13, 1, 4, 15]) await tile(page, number).click();
  await finish("invariant");
  await expectReadout(page, "sum", 1);
  await click(page, "Swap 14 and 15 to mend it");
  await finish("his money was safe");
  await expect(page.getByText("Rubik’s cube has")).toBeVisible();
});
