import { button, expect, expectReadout, SINGLE_FILE, test } from "../fixtures";
import { diamonds, expectRows, expectStatus, lamp, lamps, paste, ringed, visit } from "./board";

const DARK = "00000/00000/00000/00000/00000";
const CROSS = "010/111/010";

test("presses are counted against the minimum, undone and restarted", async ({ page }) => {
  await visit(page, CROSS);
  await expectReadout(page, "minimum", 1);
  await lamp(page, 1, 1).click();
  await expectRows(page, "100/011/010");
  await lamp(page, 2, 2).click();
  await lamp(page, 1, 1).click();
  await expectStatus(page, "Solved in 3 presses! Restart and try to do it in 1.");
  await button(page, "Undo").click();
  await expectReadout(page, "presses", 2);
  await button(page, "Restart").click();
  await expectRows(page, CROSS);
  await lamp(page, 2, 2).click();
  await expectStatus(page, "Perfect! Solved in one press");
});

test("hints alone solve the first puzzle in the minimum", async ({ page }) => {
  await visit(page);
  await expectReadout(page, "minimum", 4);
  for (let presses = 1; presses <= 4; presses++) {
    await button(page, "Hint").click();
    await ringed(page).click();
    await expectReadout(page, "presses", presses);
    await expect(ringed(page)).toHaveCount(0);
  }
  await expectStatus(page, "Perfect!");
});

test("the solution's marks follow the player, and can play themselves", async ({ page }) => {
  await visit(page, DARK);
  await button(page, "More").click();
  await page.getByLabel("All on").check();
  await button(page, "Solve").click();
  await expect(ringed(page)).toHaveCount(15);
  await expectStatus(page, "None of the 4 solutions is shorter");
  await ringed(page).first().click();
  await expect(ringed(page)).toHaveCount(14);
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await button(page, "Play").click();
  await expectStatus(page, "Perfect! Solved in 15 presses");
  await expectRows(page, DARK.replaceAll("0", "1"));
  await button(page, "Restart").click();
  await expectRows(page, DARK);
  await expect(ringed(page)).toHaveCount(0);
});

test("a stray press joins the marks", async ({ page }) => {
  await visit(page, CROSS);
  await button(page, "Solve").click();
  await lamp(page, 3, 3).click();
  await expect(ringed(page)).toHaveCount(2);
  await expect(lamp(page, 3, 3)).toHaveAccessibleName(/press this/);
});

test("an edited board with no solution shows its certificate", async ({ page }) => {
  await visit(page);
  await button(page, "Edit").click();
  await button(page, "Clear").click();
  await lamp(page, 3, 3).click();
  await expectReadout(page, "minimum", 11);
  await lamp(page, 1, 1).click();
  await button(page, "Done").click();
  await expectStatus(page, "No solution");
  await expect(diamonds(page)).toHaveCount(12);
  await expect(diamonds(page).and(page.getByRole("button", { pressed: true }))).toHaveCount(1);
  await expect(button(page, "Solve")).toBeDisabled();
});

test("a new size deals a puzzle, or keeps the lamps while editing", async ({ page }) => {
  await visit(page, CROSS);
  await button(page, "More").click();
  await page.getByLabel("Width").fill("30");
  await button(page, "Resize").click();
  await expect(lamps(page)).toHaveCount(90);
  await expectStatus(page, "Turn every lamp off");
  await button(page, "Undo").click();
  await expectRows(page, CROSS);
  await button(page, "Edit").click();
  await page.getByLabel("Height").fill("1");
  await page.keyboard.press("Enter");
  await expectRows(page, "010");
});

test("the keyboard plays the whole game", async ({ page }) => {
  await visit(page, CROSS);
  await button(page, "New").focus();
  for (const key of ["Shift+Tab", "ArrowUp", "End", "ArrowRight", "ArrowDown", "Space"]) {
    await page.keyboard.press(key);
  }
  await expectRows(page, "011/100/011");
  await page.keyboard.press("Control+z");
  await expectRows(page, CROSS);
  await page.keyboard.press("h");
  await expect(ringed(page)).toBeFocused();
  await page.keyboard.press("Enter");
  await expectStatus(page, "Perfect!");
});

test("a bad paste names its cause and changes nothing", async ({ page }) => {
  await visit(page, CROSS);
  await paste(page, "101\r\n11\r\n");
  await expect(page.getByRole("alert")).toContainText("Row 2 has 2 lamps, but row 1 has 3.");
  await paste(page, "1".repeat(201));
  await expect(page.getByRole("alert")).toContainText("201×1, but each side must be from 1 to 200");
  await expectRows(page, CROSS);
});

for (const [name, url] of Object.entries({ site: "./", "single file": SINGLE_FILE })) {
  test(`the game survives a reload of the ${name}`, async ({ page }) => {
    await visit(page, CROSS, url);
    await lamp(page, 1, 1).click();
    await expectReadout(page, "presses", 1);
    await page.reload();
    await expectRows(page, "100/011/010");
    await expectReadout(page, "presses", 1);
    await button(page, "Restart").click();
    await expectRows(page, CROSS);
  });
}
