import { button, expect, test } from "../fixtures";

test("the lesson leads from the story to the proof", async ({ page }) => {
  const verdict = (text: string) => expect(page.getByTestId("verdict")).toContainText(text);
  const showing = (mode: string) =>
    expect(button(page, mode)).toHaveAttribute("aria-pressed", "true");
  await page.goto("./#/wire?lesson=coffin");
  await expect(page.getByText("Stewart Coffin sketched this puzzle")).toBeVisible();
  await showing("Try it");
  await button(page, "Next").click();

  await button(page, "b⁻¹").click();
  await button(page, "a⁻¹").click();
  await button(page, "Tighten").click();
  await verdict("In and straight back out");
  await button(page, "Next").click();

  await button(page, "It holds").click();
  await verdict("The board says: It falls");
  await button(page, "Next").click();

  await expect(page.getByText("the relation: d = b⁻¹ d⁻¹ h d h⁻¹ b h d⁻¹ h⁻¹ d.")).toBeVisible();
  await button(page, /^Replace d by/)
    .first()
    .click();
  await verdict("something that no move changes");
  await button(page, "Next").click();

  await button(page, "A turn").click();
  await verdict("You were right");
  await expect(button(page, "Letter 10: d")).toBeVisible();
  await button(page, "Next").click();
  await showing("Proof");
});
