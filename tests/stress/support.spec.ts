import { expect, test } from "../fixtures";

/** Each feature, and a script that takes it away. */
const REMOVALS = {
  WebAssembly: "delete window.WebAssembly",
  "WebAssembly SIMD": "WebAssembly.validate = () => false",
  Worker: "delete window.Worker",
  CompressionStream: "delete window.CompressionStream",
  "Popover API": "delete HTMLElement.prototype.popover",
  "CSS :has()": "CSS.supports = () => false",
};

for (const [feature, removal] of Object.entries(REMOVALS)) {
  test(`a browser without ${feature} is told so`, async ({ page }) => {
    await page.addInitScript(removal);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(`needs ${feature}, which`);
  });
}
