import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures";
import { expectPopulation, picture, visit } from "./life/board";

const LIMIT_BYTES = 200_000;

test("Life's first load, wasm included, is at most 200 KB gzipped", async ({
  page,
  context,
  baseURL,
}) => {
  const files = new Set<string>();
  context.on("request", (request) =>
    files.add(request.url().replace(String(baseURL), "") || "index.html"),
  );
  await visit(page);
  await expectPopulation(page, 68);

  const gzipped = (file: string) =>
    gzipSync(readFileSync(new URL(`../dist/${file}`, import.meta.url))).length;
  const sizes = [...files].map((file) => ({ file, bytes: gzipped(file) }));
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  console.table([...sizes, { file: "total", bytes: total }]);
  expect([...files].join()).toMatch(/\.wasm.*worker/);
  expect([...files].join()).not.toContain("rest");
  expect(total).toBeLessThanOrEqual(LIMIT_BYTES);
});

for (const [screen, width, height, deviceScaleFactor] of [
  ["desk", 1440, 900, 1],
  ["phone", 390, 844, 3],
] as const) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });
    test("the rest of the wasm waits for a gesture", async ({ page, context }) => {
      const asked: string[] = [];
      context.on("request", (request) => asked.push(request.url()));
      await visit(page);
      await expect
        .poll(async () => (await picture(page, { x: 100, y: 300 })).colour)
        .not.toMatch(/\(0, 0, 0\)/);
      await page.waitForLoadState("networkidle");
      expect(asked.join()).not.toMatch(/rest[^/]*\.wasm/);
      await page.keyboard.press("Shift");
      await expect.poll(() => asked.join()).toMatch(/rest[^/]*\.wasm/);
    });
  });
}
