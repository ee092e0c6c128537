import type { Page } from "@playwright/test";
import { button, expect, test } from "../fixtures";
import { grabTop, openProof, status } from "./board";

const section = (page: Page, name: string | RegExp) => page.getByRole("region", { name });

test("the word changes as the string is dragged, and never brings the triangle back", async ({
  page,
}) => {
  await openProof(page);
  const word = section(page, "The string’s word");
  const letters = word.locator(".wire-letters");
  const first = String(await letters.getAttribute("data-word"));
  await expect(word.locator(".wire-ended")).toHaveText("It does not end where it began.");
  await button(page, "Previous letter").click();
  await expect(word).toContainText("At the start.");
  await button(page, "Next letter").click();
  await expect(word).toContainText("Turn a third");

  const { x, y } = await grabTop(page);
  // Pushed behind the metal, the string passes under the rings on its way down.
  await page.mouse.wheel(0, 600);
  const seen = new Set([first]);
  for (let down = 0; down <= 360; down += 20) {
    await page.mouse.move(x + down / 6, y + down);
    await page.waitForTimeout(80);
    seen.add(String(await letters.getAttribute("data-word")));
    expect(await word.locator(".wire-triangle").getAttribute("data-returns")).toBe("false");
  }
  expect(seen.size).toBeGreaterThan(1);
});

test("every relation brings the triangle back, checked by keyboard", async ({ page }) => {
  await openProof(page);
  const relations = page.getByRole("button", { name: /^(Crossing|Junction) \d/ });
  await expect(relations).toHaveCount(6);
  for (const relation of await relations.all()) {
    await relation.press("Enter");
    const name = String(await relation.getAttribute("aria-label"));
    await expect(section(page, name)).toContainText("It ends where it began.");
  }
});

test("a flipped crossing gets a new verdict, and Unflip brings the proof back", async ({
  page,
}) => {
  await openProof(page);
  await button(page, "Crossing 1").click();
  await button(page, "Flip this crossing").click();
  await expect(button(page, /^Crossing \d, flipped/)).toHaveAttribute("aria-pressed", "true");
  await expect(status(page)).not.toContainText("Stuck");
  await button(page, "Unflip").click();
  await expect(status(page)).toContainText("Stuck, and here is the proof");
});
