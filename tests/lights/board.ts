import type { Page } from "@playwright/test";
import { paste } from "../actions";
import { expect } from "../fixtures";

export * from "../actions";

export const lamps = (page: Page) => page.getByRole("button", { name: /^Row \d/ });
export const ringed = (page: Page) => page.getByRole("button", { name: /press this$/ });
export const marked = (page: Page) => page.getByRole("button", { name: /press this/ });
export const diamonds = (page: Page) => page.getByRole("button", { name: / diamond/ });
export const framed = (page: Page) => page.getByRole("button", { name: /in the quiet pattern/ });

export const lamp = (page: Page, row: number, column: number) =>
  page.getByRole("button", { name: new RegExp(`^Row ${row}, column ${column}\\b`) });

const digits = (page: Page) =>
  lamps(page).evaluateAll((all) =>
    all
      .map((each) => each.dataset.value)
      .join("")
      .replaceAll("3", "_"),
  );

export const expectRows = (page: Page, rows: string) =>
  expect.poll(() => digits(page)).toBe(rows.replaceAll("/", ""));

export async function visit(page: Page, rows?: string, url = "./") {
  await page.goto(`${url}#/lights`);
  await expect(lamps(page)).toHaveCount(25);
  if (!rows) return;
  await paste(page, rows);
  await expectRows(page, rows);
}

export const choose = (page: Page, name: string) =>
  page.getByRole("radio", { name, exact: true }).check();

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
