import { click, drag, expectStatus, paste, type } from "../actions";
import { button, expect, expectReadout, test } from "../fixtures";
import { at, board, expectPosition, SORTED, tile, visit } from "./board";

const ROW_SLID = "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15";
const LOYD = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";

test("a click or a drag slides several tiles as one step", async ({ page }) => {
  await visit(page);
  await tile(page, 1).click();
  await tile(page, 13).click();
  await expectPosition(page, ROW_SLID);
  await expectReadout(page, "moves", 3);
  await click(page, "Undo");
  await expectPosition(page, SORTED);
  await drag(page, await at(page, 7), await at(page, 11));
  await expectPosition(page, "1 2 3 4/5 6 7 0/9 10 11 8/13 14 15 12");
});

test("tiles follow a drag, and go back with it", async ({ page }) => {
  await visit(page);
  const from = await at(page, 13);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 60, from.y);
  await expect(page.locator("[data-held=true]")).toHaveCount(2);
  await page.mouse.move(from.x, from.y);
  await page.mouse.up();
  await expect(page.locator("[data-held=true]")).toHaveCount(0);
  await expectPosition(page, SORTED);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("quick taps and a swipe all count", async ({ page, context }) => {
    await visit(page);
    const spots = await Promise.all([12, 15, 12, 15, 12].map((cell) => at(page, cell)));
    for (const { x, y } of spots) await page.touchscreen.tap(x, y);
    await expectReadout(page, "moves", 15);
    await expectPosition(page, ROW_SLID);
    const touch = await context.newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [await at(page, 2)],
    });
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [await at(page, 6)],
    });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectPosition(page, "1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15");
    await expect(button(page, "More")).toBeInViewport({ ratio: 1 });
  });
});

test("a burst of arrow keys loses none, and the clock stops at the win", async ({ page }) => {
  await visit(page);
  await page.evaluate(() => {
    // Three turns round a 2×2 block restore it.
    for (let turn = 0; turn < 30; turn++)
      for (const way of ["Right", "Down", "Left", "Up"])
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key: `Arrow${way}`, bubbles: true, cancelable: true }),
        );
  });
  await expectPosition(page, SORTED);
  await expectStatus(page, "Solved in 120 moves");
  await type(page, "ArrowRight");
  await expect(page.getByTestId("time")).toHaveText(/^0:0[1-9]$/);
  await type(page, "ArrowLeft");
  await expect(page.getByTestId("time")).toHaveText(/^0:\d\d\.\d$/);
});

test("a shuffle solved unaided sets a best, which a reload keeps", async ({ page }) => {
  await visit(page, "1 2/3 0");
  await click(page, "Shuffle");
  await expectStatus(page, "Put the tiles");
  const round = { 3: "ArrowRight", 2: "ArrowDown", 0: "ArrowLeft", 1: "ArrowUp" };
  let moves = 0;
  for (;;) {
    const position = (await board(page).getAttribute("data-position")) ?? "";
    if (position === "1 2/3 0") break;
    await type(page, round[position.split(/\D/).indexOf("0") as keyof typeof round]);
    await expectReadout(page, "moves", ++moves);
  }
  await expectReadout(page, "best", moves);
  await page.reload();
  await expectReadout(page, "best", moves);
});

test("editing swaps by click, drag and keyboard", async ({ page }) => {
  await visit(page);
  await click(page, "Edit");
  await tile(page, 14).click();
  await tile(page, 15).click();
  await expectPosition(page, LOYD);
  await drag(page, await at(page, 13), await at(page, 14));
  await expectPosition(page, SORTED);
  await tile(page, 1).focus();
  await type(page, "Space", "ArrowDown", "Enter");
  await expectPosition(page, "5 2 3 4/1 6 7 8/9 10 11 12/13 14 15 0");
});

test("a reload keeps the moves made on a link, and Back finds the board before it", async ({
  page,
}) => {
  await visit(page);
  await paste(page, "R3");
  await expectPosition(page, ROW_SLID);
  await page.goto("./#/sliding?position=16+3+2+13/5+10+11+8/9+6+7+12/4+15+14+1");
  await expectPosition(page, "0 3 2 13/5 10 11 8/9 6 7 12/4 15 14 1");
  await page.goBack();
  await expectPosition(page, ROW_SLID);
  await page.reload();
  await expectPosition(page, ROW_SLID);
});

test("typed and pasted text is used, or its fault is named", async ({ page }) => {
  await visit(page);
  await paste(page, "R3");
  await expectPosition(page, ROW_SLID);
  await paste(page, "DR");
  await expect(page.getByRole("alert")).toContainText("Move 2 is illegal");
  await expectPosition(page, ROW_SLID);
  await click(page, "More", "Type or paste a position or moves");
  await page.getByLabel("Tiles or moves").fill("1 2 3\n4 4 _");
  await click(page, "Use this");
  await expect(page.getByRole("dialog")).toContainText("Tile 4 appears twice. Tile 5 is missing.");
  await page.getByLabel("Tiles or moves").fill("1 2 3\n4 _ 5");
  await click(page, "Use this");
  await expectPosition(page, "1 2 3/4 0 5");
});
