// What a screen reader is given: enough to follow the board, and no stream of updates.

import type { Page } from "@playwright/test";
import { centreOf, click, expectStatus, type } from "../actions";
import { button, expect, expectReadout, test } from "../fixtures";
import { board, expectToPass, visit } from "../life/board";
import * as lights from "../lights/board";
import { expectPosition, SORTED } from "../sliding/board";

const voice = (page: Page) => page.getByTestId("voice");

/** Every new text of a live region during `action`. */
async function heardDuring(page: Page, action: () => Promise<unknown>) {
  const heard = await page.evaluateHandle(() => {
    const texts: string[] = [];
    new MutationObserver((records) => {
      const regions = records.map(({ target }) =>
        (target instanceof Element ? target : target.parentElement)?.closest(
          "[aria-live=polite], [role=status], [role=alert]",
        ),
      );
      for (const region of new Set(regions)) if (region) texts.push(region.textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  await action();
  return heard.jsonValue();
}

/** Each action below makes dozens of changes. */
const expectFew = (heard: string[]) => expect(heard.length, heard.join("\n")).toBeLessThan(8);

async function sweep(page: Page, selector: string) {
  const { x, y } = await centreOf(page.locator(selector));
  await page.mouse.move(x - 200, y - 200);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 200, { steps: 30 });
  await page.mouse.up();
}

test("Life is quiet while it runs and under a drag, and tells the cursor's cell", async ({
  page,
}) => {
  await visit(page);
  await expect(board(page)).toHaveAccessibleDescription(/Draw on the board/);
  await board(page).press("ArrowRight");
  await expect(voice(page)).toHaveText(/^Cell .*: (alive|dead)$/);
  const run = async () => {
    await type(page, "]", "]", " ");
    await expectToPass(page, 40);
    await type(page, " ");
  };
  expectFew(await heardDuring(page, run));
  expectFew(await heardDuring(page, () => sweep(page, ".life-board")));
  await click(page, "Edit", "Select");
  expectFew(await heardDuring(page, () => sweep(page, ".life-board")));
  await expect(voice(page)).toHaveText(await page.locator(".life-edit-notes").innerText());
  await click(page, "Inspect");
  expectFew(await heardDuring(page, () => sweep(page, ".life-board")));
});

test("Lights Out says where a hint is, and is quiet while a solution plays", async ({ page }) => {
  await lights.visit(page);
  await click(page, "Hint");
  await expect(voice(page)).toHaveText(/^Row \d, column \d$/);
  await expect(lights.ringed(page)).toHaveAccessibleName(new RegExp(await voice(page).innerText()));
  await click(page, "More", "30×30", "Close");
  await expect(board(page)).toBeVisible();
  await click(page, "Solve");
  await expectStatus(page, "rings");
  const play = async () => {
    await click(page, "Play");
    await expect(page.getByTestId("presses")).toHaveText(/^[4-9]\d$|\d{3}/);
  };
  expectFew(await heardDuring(page, play));
});

test("the sliding puzzle tells where the blank is, and is quiet in play", async ({ page }) => {
  await page.goto(`#/sliding?position=${SORTED.replaceAll(" ", "+")}`);
  await expectPosition(page, SORTED);
  await type(page, "ArrowRight");
  await expect(voice(page)).toHaveText("The blank, row 4, column 3");
  const slide = async () => {
    for (let turn = 0; turn < 8; turn++)
      await type(page, "ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft");
    await expectReadout(page, "moves", 33);
  };
  expectFew(await heardDuring(page, slide));
});

test("the wire is quiet under a drag", async ({ page }) => {
  await page.goto("#/wire");
  await expect(button(page, "Show me")).toBeVisible();
  await board(page).press(" ");
  const pull = () => type(page, ...Array(20).fill("ArrowRight"));
  expectFew(await heardDuring(page, pull));
});
