// Each test serves its own copy of the site, which it can switch off or replace with a new release.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { preview } from "vite";
import { button, EXHIBITS, expectReadout } from "./fixtures";

const test = base.extend<{ site: { url: string; folder: string; stop(): Promise<void> } }>({
  site: async ({ browserName }, use, { outputDir }) => {
    const folder = join(outputDir, browserName);
    cpSync(fileURLToPath(new URL("../dist", import.meta.url)), folder, { recursive: true });
    const server = await preview({
      configFile: false,
      appType: "mpa",
      base: "/school/games/",
      build: { outDir: folder },
      preview: { port: 0 },
      logLevel: "silent",
    });
    await use({ url: String(server.resolvedUrls?.local[0]), folder, stop: server.close });
    await server.close();
  },
});
test.use({ serviceWorkers: "allow" });

const untilKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit it can be installed, and all of it works offline", async ({
  page,
  context,
  site,
}) => {
  await page.goto(site.url);
  await untilKept(page);
  const manifest = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  expect(JSON.parse(String(manifest.data))).toMatchObject({
    display: "standalone",
    start_url: "./",
  });
  await site.stop();

  const failed: string[] = [];
  context.on("requestfailed", (request) => failed.push(request.url()));
  await page.close();
  const later = await context.newPage();
  for (const id of EXHIBITS) {
    await later.goto(`${site.url}?from=chat#/${id}`);
    await expect(later).toHaveURL(new RegExp(id));
    await expect(later.locator(`nav a[aria-current][href="#/${id}"]`)).toBeVisible();
    await button(later, "More").click();
    await button(later, "Learn").click();
    await later.getByRole("dialog").getByRole("link").first().click();
    await expect(later.getByText(/^Step 1 of/)).toBeVisible();
  }
  await button(later, "Settings").click();
  await later.getByLabel("Română").check();
  await expect(later.locator("html")).toHaveAttribute("lang", "ro");
  expect(failed).toEqual([]);
});

test("an update waits for consent, saves first, and leaves other tabs alone", async ({
  page,
  context,
  site,
}) => {
  await page.goto(`${site.url}#/life`);
  await untilKept(page);
  const other = await context.newPage();
  await other.goto(`${site.url}#/magic`);

  const edit = (name: string, from: RegExp, to: string) =>
    writeFileSync(
      join(site.folder, name),
      readFileSync(join(site.folder, name), "utf8").replace(from, to),
    );
  edit("index.html", /<body/, '$& data-release="new"');
  edit("sw.js", /(index\.html",revision:")/, "$1new");
  await page.reload();
  await expect(button(page, "Update")).toBeVisible();
  await expect(button(other, "Update")).toBeVisible();
  await page.reload();
  await expect(page.locator("body")).not.toHaveAttribute("data-release");

  await button(page, "Step").click({ clickCount: 3 });
  await button(page, "Update").click();
  await expect(page.locator("body")).toHaveAttribute("data-release", "new");
  await expectReadout(page, "generation", 3);
  await expect(other.getByText("updated in another tab")).toBeVisible();
  await expect(other.locator("body")).not.toHaveAttribute("data-release");
});
