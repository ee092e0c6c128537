import type { Page } from "@playwright/test";
import { expect } from "../fixtures";

export const SORTED = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0";

export const board = (page: Page) => page.locator(".sliding-board");
export const tile = (page: Page, number: number) =>
  page.getByRole("button", { name: new RegExp(`^Tile ${number},`) });

export const expectPosition = (page: Page, position: string) =>
  expect(board(page)).toHaveAttribute("data-position", position);

/** The middle of a cell, wherever the gliding tiles are. */
export async function at(page: Page, cell: number, side = 4) {
  const box = await board(page).boundingBox();
  if (!box) throw new Error("There is no board");
  const step = box.width / side;
  return {
    x: box.x + ((cell % side) + 0.5) * step,
    y: box.y + (Math.floor(cell / side) + 0.5) * step,
  };
}

export async function visit(page: Page, position = SORTED) {
  await page.goto(`./#/sliding?${new URLSearchParams({ position })}`);
  await expectPosition(page, position);
}
