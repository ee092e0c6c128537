// Drives the Life page as a visitor does, and reads it back by its pixels and its saved files.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, expect, expectReadout } from "../fixtures";

export const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";

export const board = (page: Page) => page.getByRole("application");
export const expectPopulation = (page: Page, count: number) =>
  expectReadout(page, "population", count);
export const expectGeneration = (page: Page, count: number | string) =>
  expectReadout(page, "generation", count);
export const readout = async (page: Page, id: string) =>
  Number(await page.getByTestId(id).getAttribute("data-value"));
export const expectToPass = (page: Page, generation: number) =>
  expect.poll(() => readout(page, "generation")).toBeGreaterThan(generation);

export async function visit(page: Page, url = "./") {
  await page.goto(url);
  await expect(board(page)).toBeVisible();
}

export async function showPanel(page: Page, name: "More" | "Patterns") {
  if ((await button(page, name).getAttribute("aria-expanded")) !== "true")
    await button(page, name).click();
}

export async function paste(page: Page, text: string) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await board(page).press("ControlOrMeta+v");
}

export async function setSpeed(page: Page, words: string) {
  const slider = page.getByRole("slider", { name: "Speed" });
  await slider.press("End");
  for (let stop = 0; stop < 30; stop++) {
    if ((await slider.getAttribute("aria-valuetext")) === words) return;
    await slider.press("ArrowLeft");
  }
  throw new Error(`The slider has no stop called ${words}`);
}

export async function goTo(page: Page, text: string) {
  await board(page).press("g");
  await page.getByRole("textbox", { name: "Generation" }).fill(text);
  await page.keyboard.press("Enter");
}

export async function resize(page: Page, width: string, height: string) {
  await showPanel(page, "More");
  await page.getByLabel("Width").fill(width);
  await page.getByLabel("Height").fill(height);
  await button(page, "Resize").click();
}

export async function saved(page: Page, format: "RLE" | "plaintext" | "macrocell" = "RLE") {
  await showPanel(page, "More");
  const arriving = page.waitForEvent("download");
  await button(page, `Save ${format}`).click();
  const file = await arriving;
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** What the canvas shows: the box, in page pixels, of all that is not the stage's colour. */
export function picture(page: Page, probe = { x: 0, y: 0 }) {
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement, probe) => {
    const place = canvas.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(place.width * ratio), Math.round(place.height * ratio)];
    const context = new OffscreenCanvas(width, height).getContext("2d");
    if (!context) throw new Error("No 2D context");
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const colourAt = (x: number, y: number) => {
      const at = 4 * (Math.floor(y) * width + Math.floor(x));
      return `rgb(${data[at]}, ${data[at + 1]}, ${data[at + 2]})`;
    };
    const outside = getComputedStyle(canvas.closest(".stage") ?? canvas).backgroundColor;
    const across = Array.from({ length: width }, (_, x) => colourAt(x, height / 2) !== outside);
    const down = Array.from({ length: height }, (_, y) => colourAt(width / 2, y) !== outside);
    const span = (line: boolean[]) => (line.lastIndexOf(true) + 1 - line.indexOf(true)) / ratio;
    return {
      x: place.x + across.indexOf(true) / ratio,
      y: place.y + down.indexOf(true) / ratio,
      width: span(across),
      height: span(down),
      colour: colourAt((probe.x - place.x) * ratio, (probe.y - place.y) * ratio),
    };
  }, probe);
}

export const colourAt = async (page: Page, point: { x: number; y: number }) =>
  (await picture(page, point)).colour;

/** Opens an empty 16×16 torus, and returns where on the page the middle of each cell is. */
export async function emptyBoard(page: Page, url?: string, prepare?: () => Promise<void>) {
  await visit(page, url);
  await board(page).press("c");
  await showPanel(page, "More");
  await button(page, "16").click();
  await expect(button(page, "16")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Close").click();
  await prepare?.();
  let box = await picture(page);
  await expect(async () => {
    const earlier = box;
    await page.waitForTimeout(100);
    box = await picture(page);
    expect(box).toEqual(earlier);
    expect(box.width).toBeCloseTo(box.height, 0);
  }).toPass();
  const cell = box.width / 16;
  return (x: number, y: number) => ({ x: box.x + (x + 0.5) * cell, y: box.y + (y + 0.5) * cell });
}

type Point = { x: number; y: number };

/** One jump from each point to the next, as a very fast hand would make. */
export async function drag(
  page: Page,
  [start, ...rest]: [Point, ...Point[]],
  button: "left" | "right" = "left",
) {
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button });
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up({ button });
}
