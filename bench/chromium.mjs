import { chromium } from "@playwright/test";
import { preview } from "vite";
import { findChromium, QUIET_FLAGS } from "../scripts/browser.mjs";

/** Serves the built site, and calls `measure` with a browser and the site's address. */
export async function inChromium(measure) {
  const server = await preview({
    logLevel: "silent",
    preview: { port: Number(process.env.PORT ?? 4176) },
  });
  const browser = await chromium.launch({
    executablePath: await findChromium(),
    args: QUIET_FLAGS,
  });
  try {
    await measure(browser, server.resolvedUrls.local[0]);
  } finally {
    await browser.close();
    await server.close();
  }
}
