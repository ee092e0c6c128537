import type { Page } from "@playwright/test";
import { expect, expectReadout, test } from "../fixtures";
import { centreOf, click, darkRows, drag, expectStatus, paste, type, visit } from "./board";

const board = (page: Page) => page.getByRole("application");
const widthOf = async (page: Page) => (await board(page).boundingBox())?.width ?? 0;

async function visitDark(page: Page, side: number) {
  await visit(page);
  await paste(page, darkRows(side));
  await expect(board(page)).toHaveAccessibleName(`Lamps, ${side} wide and ${side} high`);
}

/** Whether the canvas is amber at a point of the page. */
const isLitAt = (page: Page, point: { x: number; y: number }) =>
  board(page)
    .locator("canvas")
    .evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const box = canvas.getBoundingClientRect();
      const scale = canvas.width / box.width;
      const pixel = canvas
        .getContext("2d")
        ?.getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1);
      return (pixel?.data[0] ?? 0) > 200;
    }, point);

test("200×200 is played by keyboard, with a spoken cursor", async ({ page }) => {
  await visitDark(page, 200);
  await board(page).focus();
  await type(page, "PageDown", "End", "Shift+ArrowLeft", "ArrowUp", "Space");
  const cursor = page.getByTestId("cursor");
  await expect(cursor).toHaveText("Row 199, column 190: on");
  await expect(board(page)).toHaveAccessibleDescription(/^5 lamps differ/);
  await type(page, "Home", "h");
  await expect(cursor).toHaveText("Row 199, column 190: on, press this");
  await expect(page.locator(".lights-cursor")).toBeInViewport({ ratio: 1 });
  await type(page, "Enter");
  await expect(board(page)).toHaveAccessibleDescription(/^Every lamp matches/);
});

test("the wheel zooms about the pointer, a drag pans, and a click presses what is under it", async ({
  page,
}) => {
  await visitDark(page, 101);
  const [fitted, middle] = [await widthOf(page), await centreOf(board(page))];
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.wheel(0, -900);
  await expect.poll(() => widthOf(page)).toBeGreaterThan(fitted * 4);
  const moved = { x: middle.x + 150, y: middle.y - 90 };
  await drag(page, middle, moved);
  expect(await isLitAt(page, moved)).toBe(false);
  await page.mouse.click(moved.x, moved.y);
  await expectReadout(page, "presses", 1);
  await expect(page.getByTestId("cursor")).toHaveText("Row 51, column 51: on");
  expect(await isLitAt(page, moved)).toBe(true);
  await click(page, "Fit the board");
  expect(await widthOf(page)).toBe(fitted);
  await click(page, "Zoom in");
  expect(await widthOf(page)).toBeGreaterThan(fitted);
});

test("39×39 is solved with a proof, among all its solutions", async ({ page }) => {
  await visitDark(page, 39);
  await click(page, "Edit", "Fill", "Done", "Solve");
  await expectStatus(page, "None of the 4,294,967,296 solutions is shorter");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a tap on a 30×30 board zooms in, and the next one presses", async ({ page }) => {
    await visitDark(page, 30);
    const middle = await centreOf(board(page));
    await page.touchscreen.tap(middle.x + 4, middle.y + 4);
    await expect.poll(() => widthOf(page)).toBe(30 * 44);
    await expectReadout(page, "presses", 0);
    await page.touchscreen.tap(middle.x + 4, middle.y + 4);
    await expect(page.getByTestId("cursor")).toHaveText("Row 16, column 16: on");
  });

  test("two fingers zoom, and press nothing", async ({ page, context }) => {
    await visitDark(page, 30);
    const [fitted, { x, y }] = [await widthOf(page), await centreOf(board(page))];
    const device = await context.newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...offsets: number[]) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })),
      });
    await touch("touchStart", -30, 30);
    await touch("touchMove", -90, 90);
    await touch("touchEnd");
    await expect.poll(() => widthOf(page)).toBe(fitted * 3);
    await expectReadout(page, "presses", 0);
  });
});
