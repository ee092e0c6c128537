// Every browser test also checks that the page logs no error (a missing message and a breach of
// the content security policy both do) and asks for nothing outside its own folder.

import { test as base, expect, type Page } from "@playwright/test";

export { expect };

export const test = base.extend<{ wellBehaved: undefined }>({
  wellBehaved: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
      context.on("request", (request) => {
        const url = request.url();
        const own =
          url.startsWith(String(baseURL)) || /^(blob:|data:|file:.*\/lampglider\.html)/.test(url);
        if (!own) faults.push(`Requested ${url}`);
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const EXHIBITS = ["life", "lights", "sliding", "wire", "magic"];

export const SINGLE_FILE = new URL("../dist/lampglider.html", import.meta.url).href;

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export const expectReadout = (page: Page, id: string, value: number | string) =>
  expect(page.getByTestId(id)).toHaveAttribute("data-value", String(value));

export async function chooseSetting(page: Page, name: string) {
  await page.locator(".masthead").getByRole("button").last().click();
  await page.getByRole("dialog").getByLabel(name, { exact: true }).check();
  await page.keyboard.press("Escape");
}
