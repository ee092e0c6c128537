// Takes a page through an exhibit's tour, and then through every step of its lessons.

import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Page } from "@playwright/test";
import { TOURS } from "./screens";

/** A screen's name, and the selector of the part that is new on it. */
export type Visit = (name: string, part: string) => Promise<void>;

/** Matches a message's text, whatever its variables hold. */
function wording(language: string, exhibit: string) {
  const folder = new URL(`../../www/locales/${language}/`, import.meta.url);
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const file of readdirSync(folder).filter((name) => name.match(`^(${exhibit}|shell|share)`)))
    bundle.addResource(new FluentResource(readFileSync(new URL(file, folder), "utf8")));
  return (id: string) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`No message ${id} in ${language}`);
    const text = bundle.formatPattern(pattern, {}, []).replace(/[.?()+*]/g, "\\$&");
    return `^${text.replace(/\{.*?\}/g, ".*")}$`;
  };
}

/** Runs in the page. Presses the last control of that name, once there is one. */
function pressed(name: string) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const control = [...scope.querySelectorAll<HTMLElement>("button:enabled, label")].findLast(
    ({ ariaLabel, textContent, title }) =>
      [ariaLabel, textContent, title].some((text) => text?.match(name)),
  );
  control?.click();
  return Boolean(control);
}

/** Runs in the page. Waits for its elements to stop coming and going, unless they never do. */
function settled() {
  return new Promise<void>((resolve) => {
    const done = () => resolve(observer.disconnect());
    let quiet = setTimeout(done, 40);
    const observer = new MutationObserver(() => {
      clearTimeout(quiet);
      quiet = setTimeout(done, 40);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    setTimeout(done, 400);
  });
}

export async function walk(page: Page, language: string, exhibit: string, visit: Visit) {
  const say = wording(language, exhibit);
  async function press(id: string) {
    await page.waitForFunction(pressed, say(id), { timeout: 15_000 }).catch((cause) => {
      throw new Error(`Nothing to press for ${id}`, { cause });
    });
    await page.evaluate(settled);
  }
  async function arrive(name: string, shows: string, part = "html") {
    await page.waitForSelector(shows, { state: "attached", timeout: 15_000 });
    await page.evaluate(settled);
    if (part === "html") await page.waitForSelector(".placard.busy", { state: "detached" });
    await visit(name, part);
  }

  await page.goto(`#/${exhibit}`);
  for (const [name, stop] of Object.entries(TOURS[exhibit] ?? {})) {
    if (stop.query) await page.goto(`#/${exhibit}${stop.query}`);
    for (const id of stop.press) await press(id);
    await arrive(name, stop.shows);
  }

  await page.goto(`#/${exhibit}`);
  await page.reload();
  await press("learn");
  await arrive("lessons", ".lesson-list");
  const links = await page
    .locator(".lesson-list a")
    .evaluateAll((all) => all.map((link) => link.getAttribute("href") ?? ""));
  await press("close");
  for (const link of links) {
    const lesson = link.split("=")[1];
    await page.evaluate((link) => location.assign(link), link);
    await page.waitForSelector(".lesson footer > span");
    for (let step = 1; ; step++) {
      const first = step === 1 && link === links[0];
      await arrive(`lesson ${lesson} ${step}`, ".lesson-body > p", first ? "html" : ".lesson");
      if (first) {
        await press("more");
        await arrive("lesson and panel", ".panel .surface-body .button");
        await press("more");
      }
      const more = await page.evaluate(() => {
        const next = document.querySelector<HTMLElement>(".lesson footer > span + button");
        next?.click();
        return Boolean(next);
      });
      if (!more) break;
    }
  }
}
