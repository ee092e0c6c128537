import { EXHIBITS, expect, test } from "../fixtures";
import { switchTo } from "./switching";

const SWITCHES = 100;
/** Code that has become hot is compiled, and that counts as heap. */
const HEAP_SLACK_BYTES = 2 ** 20;

test("a hundred switches of exhibit leave nothing behind", async ({ page, context }) => {
  test.setTimeout(600_000);
  await page.setViewportSize({ width: 480, height: 640 });
  await page.addInitScript(() => {
    const contexts: WeakRef<WebGL2RenderingContext>[] = [];
    const { prototype } = HTMLCanvasElement;
    prototype.getContext = new Proxy(prototype.getContext, {
      apply(getContext, canvas, args) {
        const made = Reflect.apply(getContext, canvas, args);
        if (made instanceof WebGL2RenderingContext) contexts.push(new WeakRef(made));
        return made;
      },
    });
    Object.assign(window, { contexts });
  });
  const devTools = await context.newCDPSession(page);

  async function tour(switches: number) {
    for (let done = 0; done < switches; done++) {
      const id = EXHIBITS[done % EXHIBITS.length] ?? "";
      await switchTo(page, id);
      if (id === "wire") await page.locator("canvas[data-ready]").waitFor();
    }
  }
  async function measure() {
    await devTools.send("HeapProfiler.collectGarbage");
    const { documents, nodes, jsEventListeners } = await devTools.send("Memory.getDOMCounters");
    const webGl = await page.evaluate<number>("contexts.filter((each) => each.deref()).length");
    const heap = (await devTools.send("Runtime.getHeapUsage")).usedSize;
    return { workers: page.workers().length, webGl, documents, nodes, jsEventListeners, heap };
  }

  await page.goto("./");
  await tour(2 * EXHIBITS.length);
  const before = await measure();
  await tour(SWITCHES);
  expect(await page.evaluate("contexts.length")).toBeGreaterThan(SWITCHES / EXHIBITS.length);
  await expect(async () => {
    const after = await measure();
    const allowed = { ...before, workers: 1, heap: before.heap + HEAP_SLACK_BYTES };
    const grown = Object.entries(allowed).filter(([name, most]) => Reflect.get(after, name) > most);
    expect(grown, JSON.stringify({ before, after })).toEqual([]);
  }).toPass({ timeout: 15_000 });
});
