// Lights Out in Chromium at 1920×1080: how soon a press shows, with the solution's marks on.
// "Drawn" runs from the click, through the worker, until the page and its canvas hold the new
// lamps and marks. "Painted" adds the wait for the next frame, and its style, layout and paint.

import { inChromium } from "./chromium.mjs";
import { ms, table } from "./table.mjs";

const SIDES = [5, 39, 200];
const PRESSES = 60;

/** Runs in the page. The presses stray from the solution, so that each needs a new one. */
async function timePresses({ side, count }) {
  const counter = document.querySelector("[data-testid=presses]");
  const box = document.querySelector(".lights-grid").getBoundingClientRect();
  const samples = [];
  for (let press = 0; press < count; press++) {
    await new Promise((resolve) => setTimeout(resolve, 50 + (press % 17)));
    const clientX = box.x + ((((press * 7) % side) + 0.5) * box.width) / side;
    const clientY = box.y + (((Math.floor(press * 3.4) % side) + 0.5) * box.height) / side;
    const target = document.elementFromPoint(clientX, clientY);
    const changed = Promise.withResolvers();
    const observer = new MutationObserver(changed.resolve);
    observer.observe(counter, { attributeFilter: ["data-value"] });
    const began = performance.now();
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
    await changed.promise;
    const drawn = performance.now() - began;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    samples.push({ drawn, painted: performance.now() - began });
    observer.disconnect();
  }
  return samples;
}

async function measure(browser, url, side) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.goto(`${url}#/lights`);
  await click("More");
  for (const name of ["Width", "Height"]) await page.getByLabel(name).fill(String(side));
  await click("Resize");
  await click("Close");
  await page.getByLabel(`Lamps, ${side} wide`).waitFor();
  await click("Solve");
  await page.getByText(/the only solution|is shorter/).waitFor();
  const samples = await page.evaluate(timePresses, { side, count: PRESSES });
  await page.close();
  return samples;
}

const quantile = (values, share) =>
  values.sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];

async function lightsPage(wanted) {
  const row = table(
    "a press, marks showing",
    "drawn, median",
    "drawn, 95%",
    "painted, median",
    "painted, 95%",
  );
  await inChromium(async (browser, url) => {
    for (const side of SIDES.filter((side) => wanted(`${side}×${side}`))) {
      const samples = await measure(browser, url, side);
      const figures = (key) =>
        [0.5, 0.95].map((share) =>
          ms(
            quantile(
              samples.map((sample) => sample[key]),
              share,
            ),
          ),
        );
      row(`${side}×${side}`, ...figures("drawn"), ...figures("painted"));
    }
  });
}

export const suites = { "lights-page": lightsPage };
