import type { Page } from "@playwright/test";

/** Goes to an exhibit without reloading, and waits until its worker has answered. */
export async function switchTo(page: Page, id: string) {
  await page.evaluate((id) => location.replace(`#/${id}`), id);
  await page
    .waitForFunction(
      (id) =>
        document.querySelector(`#exhibits [href="#/${id}"][aria-current]`) &&
        document.querySelector(".toolbar"),
      id,
      { timeout: 15_000 },
    )
    .then((handle) => handle.dispose());
}
