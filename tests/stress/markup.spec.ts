// What a stranger wrote in a pattern or a link stays text wherever it goes.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { click, paste } from "../actions";
import { button, EXHIBITS, expect, test } from "../fixtures";
import { expectGeneration, GLIDER, saved, showPanel, visit } from "../life/board";

const MARKUP = `"'></iframe><img id=planted src=x>`;
const NAME = `=1+1,../${MARKUP}`;
const COMMENTS = ["@SUM(1,1)", "javascript:planted()", "<svg id=planted>&amp;{ $name }"];
const PATTERN = [`#N ${NAME}`, `#O ${MARKUP}`, ...COMMENTS.map((line) => `#C ${line}`), GLIDER];

async function expectNothingPlanted(page: Page) {
  await expect(page.locator('#planted, marquee, [href^="javascript:"]')).toHaveCount(0);
}

async function expectShownAsText(page: Page) {
  await showPanel(page, "More");
  for (const text of [MARKUP, NAME, ...COMMENTS])
    await expect(page.locator(".panel")).toContainText(text);
  await expectNothingPlanted(page);
}

async function openPattern(page: Page) {
  await visit(page);
  await paste(page, PATTERN.join("\n"));
  await expectShownAsText(page);
}

test("names and comments stay comments in every pattern file", async ({ page }) => {
  await openPattern(page);
  for (const format of ["RLE", "plaintext", "macrocell"] as const) {
    const { name, text } = await saved(page, format);
    expect(name).toMatch(/^[^/\\<>"]+\.(rle|cells|mc)$/);
    for (const written of [NAME, ...COMMENTS])
      expect(text.split("\n").find((line) => line.includes(written))).toMatch(/^[#!]/);
  }
});

test("the CSV holds numbers only", async ({ page }) => {
  await openPattern(page);
  await click(page, "Explore");
  await page.getByRole("radio", { name: "Time" }).check();
  await click(page, "Step", "Step");
  await expectGeneration(page, 2);
  const arriving = page.waitForEvent("download");
  await click(page, "Save CSV");
  const file = await arriving;
  expect(file.suggestedFilename()).toMatch(/^[^/\\<>"]+\.csv$/);
  expect(await readFile(await file.path(), "utf8")).toMatch(
    /^generation,population\r\n(\d+,\d+\r\n)+$/,
  );
});

test("a shared pattern's words are text for its reader", async ({ page }) => {
  await openPattern(page);
  await click(page, "Share");
  const code = await page.getByRole("textbox", { name: "HTML code to embed" }).inputValue();
  await page.route("**/school.html", (route) =>
    route.fulfill({ contentType: "text/html", body: `<link rel=icon href=data:,>${code}` }),
  );
  await page.goto("./school.html");
  await expect(page.locator("body *")).toHaveCount(1);
  await page.goto(String(await page.locator("iframe").getAttribute("src")));
  await expectShownAsText(page);
});

test("markup in a lesson's address cannot leave the embed code", async ({ page }) => {
  await visit(page);
  await click(page, "Learn");
  const lesson = await page.locator(".lesson-list a").first().getAttribute("href");
  await page.goto(`./${lesson}&note=${MARKUP}`);
  await page.reload();
  await expect(page.locator(".lesson")).toBeVisible();
  await button(page, "Share").click();
  const code = page.getByRole("textbox", { name: "HTML code to embed" });
  await expect(code).toHaveValue(/^<iframe( \w+="[^"<>]*")+><\/iframe>$/);
});

const TEXT_OPTIONS: Record<string, string> = {
  life: "pattern",
  lights: "level",
  sliding: "size",
  wire: "mode",
  magic: "filter",
};

for (const id of EXHIBITS) {
  test(`markup in a link to ${id} is quoted as text`, async ({ page }) => {
    const markup = "<marquee>x";
    for (const query of [`${TEXT_OPTIONS[id]}=`, ""]) {
      await page.goto(`./#/${id}?${query}${encodeURIComponent(markup)}`);
      await page.reload();
      // An option's name loses ">", which mail programs add as a quote mark.
      await expect(page.locator("#app")).toContainText(query ? markup : "<marquee");
      await expectNothingPlanted(page);
    }
  });
}
