import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect, expectReadout, test } from "../fixtures";
import { expectRows, visit } from "./board";

const card = (page: Page) => page.getByRole("complementary", { name: "Lesson" });
const verdict = (page: Page) => page.getByTestId("verdict");
const caption = (page: Page) => page.getByTestId("caption");
const choose = (page: Page, name: string | RegExp) =>
  card(page).getByRole("button", { name, exact: true }).click();

const cells = (page: Page) => page.locator(".lights-lamp");
const having = (page: Page, part: string) => page.locator(`.lights-lamp:has(.lights-${part})`);
const lit = (page: Page) => page.locator('.lights-lamp[aria-pressed="true"]');

const begin = (page: Page, lesson: string, step = 1) =>
  page.goto(`./#/lights?lesson=${lesson}&step=${step}`);

async function pressAll(page: Page, part: "mark" | "ring") {
  await expect(having(page, part).first()).toBeVisible();
  const marked = await having(page, part).evaluateAll((all) =>
    all.map((each) => Number(each.getAttribute("value"))),
  );
  for (const cell of marked) await cells(page).nth(cell).click();
}

async function finish(page: Page, said: string) {
  await expect(verdict(page)).toContainText(said, { timeout: 20_000 });
  await choose(page, "Next");
}

async function forward(page: Page, frames: number) {
  for (let frame = 0; frame < frames; frame++) await choose(page, "Step forward");
}

async function enterSide(page: Page, side: string) {
  await card(page).getByRole("textbox").fill(side);
  await page.keyboard.press("Enter");
}

test("order does not matter", async ({ page }) => {
  await begin(page, "order");
  await cells(page).nth(7).click();
  await expect(lit(page)).toHaveCount(5);
  await expect(verdict(page)).toBeEmpty();
  await cells(page).nth(7).click();
  await finish(page, "Done.");
  await choose(page, "4");
  await finish(page, "The board says: 0.");
  await expect(card(page)).toContainText("a set of 15");
  await pressAll(page, "mark");
  await finish(page, "Done.");
  await expect(card(page)).toContainText("Mérő");
});

test("chasing, by hand and from the table", async ({ page }) => {
  await begin(page, "chasing");
  for (let row = 0; row < 4; row++) {
    await expect(
      page.locator(`.lights-lamp[aria-label^="Row ${row + 2},"] .lights-ring`).first(),
    ).toBeVisible();
    await pressAll(page, "ring");
  }
  await finish(page, "You never had a choice.");
  await expect(button(page, /^First row/)).toHaveCount(32);
  await expect(button(page, /last row 11111$/)).toHaveCount(4);
  await choose(page, /^First row 11000/);
  await finish(page, "4 of the 32 first rows work, with 15 presses each.");
});

test("quiet patterns change nothing, and turn one solution into another", async ({ page }) => {
  await begin(page, "quiet");
  await choose(page, "0");
  await finish(page, "You were right.");
  await expect(card(page)).toContainText("has 3 quiet patterns");
  await expect(page.locator(".exhibit").getByText("Quiet pattern 1 of 3")).toBeVisible();
  await choose(page, "Next");
  await expect(page.locator(".exhibit").getByText("Quiet pattern 1 of 255")).toBeVisible();
  await expect(having(page, "mark")).toHaveCount(25);
  await button(page, "Add").click();
  await expect(having(page, "mark")).not.toHaveCount(25);
  await pressAll(page, "mark");
  await expect(lit(page)).toHaveCount(81);
  await choose(page, "6×6");
  await expect(caption(page)).toContainText("no quiet pattern");
});

test("the quiet patterns of the visitor's own board are offered", async ({ page }) => {
  await visit(page, "10/01/11");
  await button(page, "Learn").click();
  await page.getByRole("link", { name: /^Quiet patterns/ }).click();
  for (const name of ["Skip", "Next", "My own board"]) await choose(page, name);
  await expect(cells(page)).toHaveCount(6);
  await expect(page.locator(".exhibit").getByText("Quiet pattern 1 of 3")).toBeVisible();
});

test("the key is derived, counted and used", async ({ page }) => {
  await begin(page, "key");
  await pressAll(page, "mark");
  await finish(page, "Done.");
  await choose(page, "Only 25");
  await finish(page, "You were right.");
  await forward(page, 2);
  await expect(caption(page)).toContainText("lamp 3, with both 24 and 25");
  await expectRows(page, "00100/00000/00000/00000/00011");
  await choose(page, "Go to the end");
  await expect(page.locator(".lights-label")).toHaveText([..."1232130303220223030312321"]);
  await choose(page, "Next");
  await expect(page.getByTestId("lit-1")).toHaveText("0");
  await cells(page).first().click();
  for (const digit of [1, 2, 3]) await expect(page.getByTestId(`lit-${digit}`)).toHaveText("1");
  await choose(page, "Skip");
  await expect(card(page).getByTitle(/^Lamp/)).toHaveText(["7", "9", "13", "17", "19"]);
  await choose(page, "13");
  await pressAll(page, "mark");
  await finish(page, "after 11 presses");
  await expect(caption(page)).toContainText("disagree");
});

test("elimination ends in presses that work, or in a contradiction", async ({ page }) => {
  await begin(page, "elimination");
  await forward(page, 1);
  await expect(caption(page)).toContainText("Add row A to rows B, D.");
  await choose(page, "Go to the end");
  await expect(caption(page)).toContainText("no other solution");
  await pressAll(page, "ring");
  await finish(page, "Done.");
  await choose(page, "Go to the end");
  await expect(caption(page)).toContainText("0 = 1");
  await choose(page, "Next");
  await choose(page, "Go to the end");
  await expect(caption(page)).toContainText("16 solutions");
});

test("the induction runs its even and odd endings, and its smaller cases", async ({ page }) => {
  await begin(page, "theorem", 2);
  await forward(page, 1);
  await expect(lit(page)).toHaveCount(3);
  await choose(page, "How was that found?");
  await expect(caption(page)).toContainText("3 lamps to light");
  await choose(page, "Put lamp 1 back");
  await expect(caption(page)).toContainText("Without lamp 1");
  await forward(page, 4);
  await expect(caption(page)).toContainText("Add them all");
  await forward(page, 4);
  await expect(lit(page)).toHaveCount(4);
  await choose(page, "Next");
  await forward(page, 6);
  await expect(caption(page)).toContainText("button 1 toggles 3");
  await forward(page, 4);
  await expect(lit(page)).toHaveCount(5);
});

test("the induction runs on the visitor's own graph, and leaves it as it was", async ({ page }) => {
  await visit(page);
  await button(page, "More").click();
  await button(page, "One-way ring").click();
  await expect(cells(page)).toHaveCount(3);
  await button(page, "Learn").click();
  await page.getByRole("link", { name: /All lamps can be lit/ }).click();
  for (const name of ["Skip", "Next", "Next"]) await choose(page, name);
  await expect(caption(page)).toContainText("needs every link to work both ways");
  await choose(page, "Change the network");
  await page.getByRole("radio", { name: "Remove" }).click();
  await cells(page).first().click();
  await expect(cells(page)).toHaveCount(2);
  await page.getByRole("radio", { name: "Two-way" }).click();
  await cells(page).first().click();
  await cells(page).last().click();
  await expect(caption(page)).toContainText("2 lamps to light");
  await choose(page, "Go to the end");
  await expect(lit(page)).toHaveCount(2);
  await choose(page, "Leave the lesson");
  await expect(cells(page)).toHaveCount(3);
  await expect(lit(page)).toHaveCount(0);
});

test("the exercises are counted and can be tried", async ({ page }) => {
  await begin(page, "exercises");
  await expect(caption(page)).toContainText("Of all 8,388,608 positions, 7,350 need 15 presses");
  await choose(page, /^12 presses/);
  await expectReadout(page, "minimum", 12);
  await choose(page, "Next");
  await expectReadout(page, "minimum", 15);
  await choose(page, "Skip");
  await expect(caption(page)).toContainText("On 6×6, 64 patterns");
  await expect(having(page, "ring").first()).toHaveAttribute("aria-pressed", "true");
  await expect(lit(page)).toHaveCount(await having(page, "ring").count());
  await choose(page, "Next pattern");
  await expect(card(page)).toContainText("Pattern 3 of 64");
  await choose(page, "Next");
  await expect(caption(page)).toContainText("64 patterns light their complement");
  await card(page).getByRole("slider").press("ArrowRight");
  await expect(caption(page)).toContainText("On 7×7, no pattern");
});

test("the nullity chart opens a board, or a picture that can be saved", async ({ page }) => {
  await begin(page, "open");
  await expect(card(page)).toContainText("of the first 5,000 squares", { timeout: 20_000 });
  await enterSide(page, "9");
  await expect(caption(page)).toContainText("9×9 has nullity 8");
  await expect(cells(page)).toHaveCount(81);
  await enterSide(page, "5001");
  await expect(page.getByText("from 1 to 5,000")).toBeVisible();
  await enterSide(page, "5,000");
  const picture = page.getByRole("dialog");
  const drawn = () => picture.locator("canvas").evaluate((it: HTMLCanvasElement) => it.toDataURL());
  await expect(picture).toContainText("bright dots", { timeout: 20_000 });
  const whole = await drawn();
  await picture.getByRole("button", { name: "Zoom in" }).click();
  await expect.poll(async () => (await drawn()) === whole).toBe(false);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save PNG").click(),
  ]);
  const png = readFileSync(await file.path());
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([5000, 5000]);
});

test("worst cases keep what is proved apart from what is published", async ({ page }) => {
  await begin(page, "open", 2);
  const row = (side: number) => card(page).getByRole("row", { name: new RegExp(`^${side}×`) });
  await expect(row(4).getByRole("cell")).toHaveText(["Exactly 7: all tried", ""]);
  await expect(row(11).getByRole("cell")).toHaveText(["At least 65", "65"]);
  await expect(row(24).getByRole("cell")).toHaveText(["Not known here", "375"]);
  await choose(page, "11×11");
  await expectReadout(page, "minimum", 65);
});
