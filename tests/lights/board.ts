import type { Page } from "@playwright/test";
import { expect } from "../fixtures";

export const lamps = (page: Page) => page.getByRole("button", { name: /^Row \d/ });
export const ringed = (page: Page) => page.getByRole("button", { name: /press this$/ });
export const diamonds = (page: Page) => page.getByRole("button", { name: /quiet pattern$/ });

export const lamp = (page: Page, row: number, column: number) =>
  page.getByRole("button", { name: new RegExp(`^Row ${row}, column ${column}\\b`) });

export const expectStatus = (page: Page, text: string) =>
  expect(page.getByRole("status")).toContainText(text);

const digits = (page: Page) =>
  lamps(page).evaluateAll((all) => all.map((each) => Number(each.ariaPressed === "true")).join(""));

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
