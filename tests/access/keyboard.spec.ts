// Nothing here clicks or sets the focus: every control is reached by Tab. Each exhibit's own tests
// cover the keys of its board.

import type { Locator, Page } from "@playwright/test";
import { type } from "../actions";
import { button, expect, test } from "../fixtures";
import { board, expectPopulation, visit } from "../life/board";
import { TOURS } from "./screens";

async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await type(page, "Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

async function use(page: Page, name: string | RegExp) {
  await tabTo(page, button(page, name));
  await type(page, "Enter");
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Life is drawn on, selected, copied and pasted", async ({ page }) => {
  await visit(page);
  await tabTo(page, board(page));
  await type(page, "c", "Enter", "ArrowRight", "Enter", "ArrowDown", "Enter");
  await expectPopulation(page, 3);
  await use(page, "Edit");
  await use(page, "Select");
  await tabTo(page, board(page));
  await type(page, "Enter", "ArrowLeft", "ArrowUp", "Enter");
  await use(page, "Copy");
  await use(page, "Paste");
  await expect(button(page, "Place")).toBeVisible();
  await expect(board(page)).toBeFocused();
  await type(page, ...Array(6).fill("ArrowDown"), "Enter");
  await expectPopulation(page, 6);
});

test("a dialog that closes itself gives the focus back", async ({ page }) => {
  await visit(page);
  await use(page, /^Generation 0/);
  await expect(page.getByRole("dialog").getByRole("textbox")).toBeFocused();
  await type(page, "ControlOrMeta+a", "5", "Enter");
  await expect(button(page, /^Generation 5/)).toBeFocused();
});

for (const exhibit of Object.keys(TOURS)) {
  test(`${exhibit}: Tab reaches the board, and Escape returns from a panel and a dialog`, async ({
    page,
  }) => {
    await page.goto(`#/${exhibit}`);
    await tabTo(page, page.locator('.stage [tabindex="0"]').first());
    for (const [name, role] of [
      ["More", "complementary"],
      ["Learn", "dialog"],
    ] as const) {
      await use(page, name);
      await expect(page.getByRole(role)).toBeVisible();
      await type(page, "Tab");
      await expect(page.getByRole(role).locator(":focus-visible")).toHaveCount(1);
      await type(page, "Escape");
      await expect(page.getByRole(role)).toBeHidden();
      await expect(button(page, name)).toBeFocused();
    }
  });
}
