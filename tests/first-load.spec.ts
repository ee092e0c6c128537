import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures";
import { expectPopulation, visit } from "./life/board";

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
  expect(total).toBeLessThanOrEqual(LIMIT_BYTES);
});
