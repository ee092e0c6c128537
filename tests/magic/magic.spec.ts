import type { Page } from "@playwright/test";
import { button, expect, expectReadout, test } from "../fixtures";

const cell = (page: Page, index: number) => page.locator(".magic-cell").nth(index);
const holds = (page: Page, index: number, what: number | "empty") =>
  expect(cell(page, index)).toHaveAccessibleName(new RegExp(`: ${what}$`));
const says = (page: Page, text: string) => expect(page.locator(".status")).toContainText(text);

async function open(page: Page, mode: string) {
  await page.goto("./#/magic");
  await button(page, mode).click();
  await expect(button(page, mode)).toHaveAttribute("aria-pressed", "true");
}

test("Dürer's square sums four cells, browses its sets and links to the puzzle", async ({
  page,
}) => {
  await open(page, "Dürer");
  for (const index of [0, 1, 4, 6]) await cell(page, index).click();
  await expectReadout(page, "sum", 35);
  await button(page, "Next set").click();
  await expect(page.locator(".exhibit").getByText("1 of 86")).toBeVisible();
  await page.getByRole("radio", { name: "14 always do" }).click();
  await says(page, "in every 4×4 magic square");
  await expect(page.getByRole("link", { name: "Slide it" })).toHaveAttribute(
    "href",
    "#/sliding?position=16+3+2+13/5+10+11+8/9+6+7+12/4+15+14+1",
  );
  await expect(page.getByTestId("reachable")).toHaveText("Reachable by sliding");
});

test("numbers are dragged and tapped in, undone, and kept over a reload", async ({ page }) => {
  await open(page, "Build");
  await expectReadout(page, "completions", 7040);
  await button(page, "Number 15").dragTo(cell(page, 13));
  await button(page, "Number 14").click();
  await cell(page, 14).click();
  await expectReadout(page, "completions", 32);
  await cell(page, 13).dragTo(cell(page, 14));
  await holds(page, 13, 14);
  await cell(page, 13).dragTo(button(page, "Number 1"));
  await holds(page, 13, "empty");
  await button(page, "Undo").click();
  await holds(page, 13, 14);
  await page.getByRole("radio", { name: "6×6" }).click();
  await expectReadout(page, "target", 111);
  await page.reload();
  await page.getByRole("radio", { name: "4×4" }).click();
  await holds(page, 14, 15);
});

test("numbers are typed in, and hints finish the square", async ({ page }) => {
  await open(page, "Build");
  await cell(page, 0).focus();
  for (const key of ["1", "ArrowDown", "1", "6", "ArrowRight", "1", "9"])
    await page.keyboard.press(key);
  await expect(page.getByText("takes the numbers from 1 to 16")).toBeVisible();
  await holds(page, 0, 1);
  await holds(page, 4, 16);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Delete");
  await holds(page, 4, "empty");
  for (let hints = 0; hints < 15; hints++) await page.keyboard.press("h");
  await says(page, "Magic!");
});

test("the filters narrow all the squares", async ({ page }) => {
  await open(page, "All 7,040");
  for (const [name, count] of [
    ["Up to symmetry", 880],
    ["Associative", 48],
    ["Pandiagonal", 0],
  ] as const) {
    await page.getByRole("checkbox", { name }).click();
    await expectReadout(page, "squares", count);
  }
  await says(page, "No magic square passes");
});

test("the lesson can be worked through", async ({ page }) => {
  const verdict = (text: string) => expect(page.getByTestId("verdict")).toContainText(text);
  await page.goto("./#/magic?lesson=durer");
  await expect(page.getByText("Try a 2×2 block")).toBeVisible();
  for (const index of [0, 1, 4, 5]) await cell(page, index).click();
  await verdict("1,820 sets of four cells, 86 make 34");
  await button(page, "Next").click();
  await expect(page.getByText("Only 14 sets")).toBeVisible();
  await button(page, "Next").click();
  await expectReadout(page, "completions", 8);
  for (let hints = 0; hints < 9; hints++) await button(page, "Hint").click();
  await verdict("The 8 solutions");
  await button(page, "Next").click();
  await button(page, "32").click();
  await verdict("You were right");
  await button(page, "Next").click();
  await button(page, "Exactly half").click();
  await verdict("You were right. Exactly 3,520");
});

test("on a phone the exhibits fold into a list", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#/magic");
  const link = page.getByRole("link", { name: "Lights Out" });
  await expect(link).toBeHidden();
  await button(page, "Magic squares").press("Enter");
  await link.click();
  await expect(button(page, "Lights Out")).toBeVisible();
  await expect(link).toBeHidden();
});
