import type { Locator, Page } from "@playwright/test";
import { button, expect } from "../fixtures";

export const lamps = (page: Page) => page.getByRole("button", { name: /^Row \d/ });
export const ringed = (page: Page) => page.getByRole("button", { name: /press this$/ });
export const marked = (page: Page) => page.getByRole("button", { name: /press this/ });
export const diamonds = (page: Page) => page.getByRole("button", { name: / diamond/ });
export const framed = (page: Page) => page.getByRole("button", { name: /in the quiet pattern/ });

export const lamp = (page: Page, row: number, column: number) =>
  page.getByRole("button", { name: new RegExp(`^Row ${row}, column ${column}\\b`) });

export const expectStatus = (page: Page, text: string) =>
  expect(page.getByRole("status")).toContainText(text);

const digits = (page: Page) =>
  lamps(page).evaluateAll((all) =>
    all
      .map((each) => each.dataset.value)
      .join("")
      .replaceAll("3", "_"),
  );

export const expectRows = (page: Page, rows: string) =>
  expect.poll(() => digits(page)).toBe(rows.replaceAll("/", ""));

export const paste = (page: Page, text: string) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

export async function visit(page: Page, rows?: string, url = "./") {
  await page.goto(`${url}#/lights`);
  await expect(lamps(page)).toHaveCount(25);
  if (!rows) return;
  await paste(page, rows);
  await expectRows(page, rows);
}

export const choose = (page: Page, name: string) =>
  page.getByRole("radio", { name, exact: true }).check();

export async function click(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).click();
}

export async function type(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function centreOf(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the page`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

type Point = { x: number; y: number };

export async function drag(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

export const darkRows = (side: number) => Array(side).fill("0".repeat(side)).join("/");

/** Presses the marked lamps one by one, as a player would, until none is left. */
export async function followMarks(page: Page) {
  const presses = page.getByTestId("presses");
  await expect(marked(page).first()).toBeVisible();
  while ((await marked(page).count()) > 0) {
    const before = Number(await presses.getAttribute("data-value"));
    await marked(page).first().click();
    await expect(presses).toHaveAttribute("data-value", String(before + 1));
  }
}
