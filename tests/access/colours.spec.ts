// The colours that carry meaning, as seen without one kind of cone (the model of Machado et al.).

import type { Page } from "@playwright/test";
import * as culori from "culori";
import { click } from "../actions";
import { expect, test } from "../fixtures";
import { visit } from "../lights/board";
import { openWithoutWebGl } from "../wire/board";

const VISIONS = {
  typical: (colour: culori.Rgb) => colour,
  protanopia: culori.filterDeficiencyProt(),
  deuteranopia: culori.filterDeficiencyDeuter(),
  tritanopia: culori.filterDeficiencyTrit(),
};
/** In CIEDE2000, where about 2 is just noticeable. */
const PLAINLY_DIFFERENT = 15;
/** What WCAG asks of graphics. */
const CONTRAST = 3;
const difference = culori.differenceCiede2000();

/** Each vision's name, and the colours as it sees them. The model works on linear light. */
const seen = (colours: string[]) =>
  Object.entries(VISIONS).map(([name, filter]) => {
    const through = colours.map((colour) => {
      const { r = 0, g = 0, b = 0 } = culori.lrgb(colour) ?? {};
      const filtered = filter({ mode: "rgb", r, g, b });
      return culori.clampRgb(culori.rgb({ ...filtered, mode: "lrgb" }));
    });
    return [name, through] as const;
  });

const tokens = (page: Page, within: string, names: string[]) =>
  page.locator(within).evaluate(
    (parent, names) =>
      names.map((name) => {
        const probe = parent.appendChild(document.createElement("i"));
        probe.style.color = `var(${name})`;
        return getComputedStyle(probe).color;
      }),
    names,
  );

function expectDistinct(colours: string[]) {
  for (const [vision, all] of seen(colours))
    all.forEach((one, at) => {
      for (const [later, other] of [...all.entries()].slice(at + 1))
        expect
          .soft(difference(one, other), `${vision}: ${colours[at]} and ${colours[later]}`)
          .toBeGreaterThan(PLAINLY_DIFFERENT);
    });
}

function expectToStandOut(ground: string, colours: string[]) {
  for (const [vision, [behind = ground, ...all]] of seen([ground, ...colours]))
    all.forEach((one, at) => {
      expect
        .soft(culori.wcagContrast(one, behind), `${vision}: ${colours[at]}`)
        .toBeGreaterThan(CONTRAST);
    });
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`Life's ages and marks, and the wire's arcs, read in the ${colorScheme} theme`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("#/life");
    const names = ["board", "mark", ...[1, 2, 4, 8, 16, 32, 64].map((age) => `age-${age}`)];
    const [board = "", mark = "", ...ages] = await tokens(
      page,
      ".stage",
      names.map((name) => `--life-${name}`),
    );
    expectToStandOut(board, [mark, ...ages]);
    expectDistinct(ages.filter((_, at) => at % 3 === 0));
    expectDistinct([mark, ages[0] ?? ""]);
    for (const [vision, all] of seen(ages)) {
      const lightness = all.map((colour) => culori.lab65(colour).l);
      expect.soft(lightness, vision).toEqual(lightness.toSorted((a, b) => b - a));
    }

    await page.goto("about:blank");
    await openWithoutWebGl(page);
    await click(page, "Proof");
    const arcs = [0, 1, 2, 3].map((at) => `--wire-arc-${at}`);
    const [stage = "", ...lines] = await tokens(page, ".wire-proof", [
      "--stage",
      "--wire-string",
      ...arcs,
    ]);
    expectToStandOut(stage, lines);
    expectDistinct(lines);
  });
}

test("the three colours of a lamp differ", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page);
  const lamp = page.locator(".lights-lamp").first();
  const glass = await lamp.evaluate((lamp) =>
    ["0", "1", "2"].map((value) => {
      lamp.dataset.value = value;
      return getComputedStyle(lamp, "::before").backgroundColor;
    }),
  );
  expectDistinct(glass);
});
