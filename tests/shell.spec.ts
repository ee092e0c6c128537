import { expect, SINGLE_FILE, test } from "./fixtures";

for (const url of ["./", SINGLE_FILE]) {
  test(`opens ${url === SINGLE_FILE ? "from a file" : "from a host"}`, async ({ page }) => {
    await page.goto(url);
    await expect(page.getByRole("status")).toBeVisible();
  });
}
