import type { Page } from "@playwright/test";
import { button, expect, test } from "../fixtures";
import { board, expectPopulation, GLIDER, paste, saved, showPanel, visit } from "./board";

async function pick(page: Page, buffer: Buffer) {
  await showPanel(page, "More");
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Open…").click();
  await (await choosing).setFiles({ name: "pattern.txt", mimeType: "text/plain", buffer });
}

test.beforeEach(({ page }) => visit(page));

test("a picked file opens, in UTF-16 too", async ({ page }) => {
  await pick(page, Buffer.from(`\ufeff${GLIDER.replace("\n", "\r\n")}`, "utf16le"));
  await expectPopulation(page, 5);
});

test("a dropped file opens", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["!Name: Block\nOO\nOO\n"], "block.cells"));
    return data;
  });
  await board(page).dispatchEvent("dragover", { dataTransfer });
  await expect(page.getByText("Drop a pattern file")).toBeVisible();
  await board(page).dispatchEvent("drop", { dataTransfer });
  await expectPopulation(page, 4);
  await expect(page.getByText("Drop a pattern file")).toBeHidden();
});

test("pasted text opens, on the board or in the dialog", async ({ page }) => {
  await paste(page, GLIDER);
  await expectPopulation(page, 5);
  await showPanel(page, "More");
  await button(page, "Paste…").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, "Paste…").click();
  await page.getByLabel("RLE or plaintext").fill("OOO");
  await button(page, "Open pattern").click();
  await expectPopulation(page, 3);
});

for (const [format, name] of [
  ["RLE", "pattern.rle"],
  ["plaintext", "pattern.cells"],
] as const) {
  test(`a saved ${format} file opens again`, async ({ page }) => {
    const file = await saved(page, format);
    expect(file.name).toBe(name);
    await button(page, "Clear").click();
    await expectPopulation(page, 0);
    await pick(page, Buffer.from(file.text));
    await expectPopulation(page, 68);
    expect(await saved(page, format)).toEqual(file);
  });
}

test("a bad file is refused with its cause, and the board stays", async ({ page }) => {
  const before = await saved(page);
  const refusals = [
    ["x = 3, y = 3\nbo$2b?o$3o!", /line 2/i],
    ["x = 3, y = 3, rule = B9/S23\nbo$2bo$3o!", /9/],
    ["Dear reader, this is a letter.", /pattern/],
    ["", /empty/],
  ] as const;
  for (const [text, cause] of refusals) {
    await pick(page, Buffer.from(text));
    await expect(page.getByRole("alert")).toContainText(cause);
    await button(page, "Dismiss").click();
  }
  expect(await saved(page)).toEqual(before);
});

test("a file's name and comments stay text", async ({ page }) => {
  await paste(page, `#N ../<b>Bold</b> { $name }\n#C <i>Leaning</i>\n${GLIDER}`);
  await expect(page.getByRole("status")).toContainText("../<b>Bold</b> { $name }");
  expect((await saved(page)).name).toMatch(/^[^/<>]*Bold[^/<>]*\.rle$/);
  await expect(page.getByText("<i>Leaning</i>")).toBeVisible();
});
