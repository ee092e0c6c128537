import type { Page } from "@playwright/test";
import { button, expect, test } from "../fixtures";
import { openWithoutWebGl } from "./board";

const chain = (page: Page) => page.getByRole("group", { name: "The word" });
const says = (page: Page, text: string) => expect(page.locator(".status")).toContainText(text);
const field = (page: Page) => page.getByRole("textbox", { name: "type a word" });

async function reads(page: Page, word: string) {
  await expect(chain(page)).toHaveAttribute("data-word", word);
  await expect(chain(page)).toHaveAttribute("aria-busy", "false");
}

async function type(page: Page, text: string) {
  await field(page).fill(text);
  await field(page).press("Enter");
}

test.beforeEach(async ({ page }) => {
  await openWithoutWebGl(page);
  await button(page, "Words").click();
  await reads(page, "a b");
});

test("tapping threads the string, and pairs cancel in view", async ({ page }) => {
  await page.locator("[data-ring=a]").click();
  await button(page, "a⁻¹").click();
  await reads(page, "a b a a⁻¹");
  await expect(page.getByRole("img", { name: "on 2 rings as a b a a⁻¹" })).toBeVisible();
  await button(page, "Cancel a a⁻¹").click();
  await expect(page.locator(".wire-going")).toHaveCount(2);
  await reads(page, "a b");
  await expect(field(page)).toHaveValue("a b");
  await button(page, "Undo").click();
  await reads(page, "a b a a⁻¹");
  await page.reload();
  await button(page, "Words").click();
  await reads(page, "a b a a⁻¹");
});

test("a pass goes in front of the rim and then behind, and its inverse the other way", async ({
  page,
}) => {
  const sideBehind = async (word: string) => {
    await type(page, word);
    await reads(page, word);
    const leg = page.locator(".wire-cords").first().locator(".wire-cord");
    return (await leg.boundingBox())?.x ?? Number.NaN;
  };
  expect(await sideBehind("a")).toBeGreaterThan(await sideBehind("a⁻¹"));
});

test("typed words add rings, and a refusal names its cause", async ({ page }) => {
  await type(page, "aB c' d^-1 a²");
  await reads(page, "a b⁻¹ c⁻¹ d⁻¹ a a");
  await expect(page.getByRole("radio", { name: "4" })).toBeChecked();
  await type(page, "a x");
  await expect(page.getByRole("alert")).toContainText("no ring “x”");
  await expect(field(page)).toHaveValue("a x");
  await type(page, "a^25");
  await expect(page.getByRole("alert")).toContainText("at most 24 letters");
  await page.getByRole("radio", { name: "1" }).click();
  await reads(page, "a a a");
});

test("the word that holds on two rings falls from either", async ({ page }) => {
  await button(page, "Holds on two").click();
  for (const ring of ["a", "b"]) {
    await says(page, "the string holds");
    await button(page, `Remove ring ${ring}`).press("Enter");
    await says(page, `Without ring ${ring}, no letter is left`);
    await expect(page.getByRole("img", { name: "lying on the floor" })).toBeVisible();
    await page.keyboard.press("Enter");
    await reads(page, "a b a⁻¹ b⁻¹");
  }
});

test("Coffin's word is rewritten by keyboard, and always moves the triangle", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByRole("radio", { name: "Separate rings" }).press("ArrowRight");
  await reads(page, "d");
  await button(page, "h h⁻¹").press("Enter");
  await reads(page, "d h h⁻¹");
  await button(page, "Rotate").press("Enter");
  await reads(page, "h h⁻¹ d");
  await button(page, "Cancel h h⁻¹").press("Enter");
  await expect(chain(page)).toBeFocused();
  const right = "b⁻¹ d⁻¹ h d h⁻¹ b h d⁻¹ h⁻¹ d";
  await button(page, `Replace d by ${right}`).press("Enter");
  await reads(page, right);
  await expect(page.locator(".wire-triangle")).toHaveAttribute("data-returns", "false");
  await button(page, "Letter 3: h").press("Enter");
  await expect(button(page, /^Replace h d h⁻¹ b h d⁻¹ h⁻¹ by/)).toBeVisible();
  await button(page, "Letter 1: b⁻¹").press("Enter");
  await button(page, `Replace ${right} by d`).press("Enter");
  await reads(page, "d");
  await page.keyboard.press("Control+z");
  await reads(page, right);
});

test("undoing a step of another mode shows that mode", async ({ page }) => {
  const expectMode = (name: string) =>
    expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
  await button(page, "Try it").click();
  await page.getByRole("radio", { name: "Wire 2" }).check();
  await button(page, "Words").click();
  await type(page, "b a");
  await reads(page, "b a");
  await button(page, "Undo").click();
  await reads(page, "a b");
  await expectMode("Words");
  await button(page, "Undo").click();
  await expectMode("Try it");
  await expect(page.getByRole("radio", { name: "Wire 1" })).toBeChecked();
  await page.keyboard.press("Control+y");
  await page.keyboard.press("Control+y");
  await expectMode("Words");
});
