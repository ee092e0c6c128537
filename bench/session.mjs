// The session that the page's worker drives, in Node: memory caps, waits and the workbench.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";
import { initSync, Life, LifeSession } from "../crate/pkg/lampglider.js";
import { root } from "../scripts/run.mjs";
import { patternFile } from "./patterns.mjs";
import { megabytes, ms, number, percent, table, timed } from "./table.mjs";

const wasm = readFileSync(new URL("../crate/pkg/lampglider_bg.wasm", import.meta.url));
const { memory } = initSync({ module: wasm });

function opened(file, cap = 2 ** 30) {
  const session = new LifeSession(cap);
  session.apply({ type: "viewport", width: 1920, height: 1080, pixelRatio: 1 });
  session.apply({ type: "open", text: readFileSync(file, "utf8") });
  return session;
}

/** Memory never shrinks, so the smaller caps go first. */
function caps(wanted) {
  const spiral = "Life/Signal-Circuitry/single-channel-spiral-growth.rle.gz";
  const jobs = [
    ["Seeds soup, 10^6", patternFile("soup 64", "B2/S"), "1e6", 16],
    ["spiral growth, 2^19", patternFile(spiral), "2^19", 256],
  ];
  const row = table("job", "cap", "outcome", "time", "longest wait for Cancel", "wasm memory");
  for (const [name, file, goal, cap] of jobs.filter(([name]) => wanted(name))) {
    const session = opened(file, cap * 2 ** 20);
    const slices = [];
    let outcome = "arrives";
    session.goTo(goal);
    try {
      for (let done = false; !done; ) slices.push(timed(() => (done = session.work(8))));
    } catch (error) {
      outcome = `${error.code} at ${session.status().generation}`;
    }
    const [total, longest] = [
      slices.reduce((a, b) => a + b),
      slices.reduce((a, b) => Math.max(a, b)),
    ];
    row(name, `${cap} MB`, outcome, ms(total), ms(longest), megabytes(memory.buffer.byteLength));
    session.free();
  }
}

function best(rounds, job) {
  return Math.min(...Array.from({ length: rounds }, () => timed(job)));
}

function finish(session) {
  while (!session.work(8));
}

function sixteenBySixteen(seed) {
  const cell = () => {
    seed = (seed * 48271) % 2147483647;
    return seed < 2 ** 30 ? "o" : "b";
  };
  return `${Array.from({ length: 16 }, () => Array.from({ length: 16 }, cell).join("")).join("$")}!`;
}

function censusOf(text) {
  const life = Life.open(text);
  life.census({ budget: 100 });
  life.free();
}

const workbenchJobs = {
  "the Acorn's whole census"() {
    const acorn = () => censusOf("bo$3bo$2o2b3o!");
    return `${ms(timed(acorn))} the first time, then ${ms(best(5, acorn))}`;
  },
  "census of 3,000 soups of 16×16"() {
    const soups = Array.from({ length: 3000 }, (_, index) => sixteenBySixteen(1e6 + 7919 * index));
    return `${number(3000 / (timed(() => soups.forEach(censusOf)) / 1000))} a second`;
  },
  async "share of flat-out play that watching for settling takes"() {
    const { Thinker } = (
      await runnerImport(join(root, "www/life/thinker.ts"), { configFile: false })
    ).module;
    const share = (file) => {
      const session = opened(file);
      const thinker = new Thinker(session, {}, () => false);
      let watching = 0;
      const whole = timed(() => {
        for (let slice = 0; slice < 300; slice++) {
          session.race(8);
          finish(session);
          watching += timed(() => thinker.spendAllowance());
        }
      });
      return percent(watching / whole);
    };
    const [soup, oscillators] = [
      patternFile("soup 2048", "B3/S23"),
      patternFile("Life/Oscillators/DRH-oscillators.rle"),
    ];
    return `${share(soup)} on a 2048² soup, ${share(oscillators)} on DRH-oscillators`;
  },
  "slowest of 200 scrubs in 10,000 generations on 1024², ages included"() {
    const session = opened(patternFile("soup 1024", "B3/S23:T1024,1024"));
    const scrub = (generation) =>
      timed(() => {
        session.goTo(String(generation));
        finish(session);
      });
    scrub(10_000);
    return ms(
      Math.max(...Array.from({ length: 200 }, (_, index) => scrub((index * 6173) % 10_000))),
    );
  },
  "slowest of 50 edits and undos in the metapixel gun, each with its picture"() {
    const session = opened(patternFile("HashLife/metapixel-p216-gun.mc.gz"));
    globalThis.ImageData ??= class {};
    const shown = (change) =>
      timed(() => {
        change();
        finish(session);
        session.paint({ putImageData() {} });
      });
    const command = (type, fields) => () => session.apply({ type, ...fields });
    const bench = (type, fields) => () => session.workbench({ type, ...fields });
    const round = (x) =>
      [
        bench("tool", { tool: "draw" }),
        command("stroke-start", { x, y: 400 }),
        command("stroke-to", { x: x + 300, y: 700 }),
        command("stroke-end"),
        command("undo"),
        bench("paste", { text: "bo$2bo$3o!" }),
        bench("land", { keep: false }),
        command("undo"),
        command("redo"),
        command("undo"),
      ].map(shown);
    session.apply({ type: "zoom", x: 960, y: 540, factor: 4 / session.status().scale });
    round(100);
    return ms(Math.max(...[200, 300, 400, 500, 600].flatMap(round)));
  },
};

async function workbench(wanted) {
  const row = table("through the API", "measured");
  for (const [name, measure] of Object.entries(workbenchJobs))
    if (wanted(name)) row(name, await measure());
}

export const suites = { caps, workbench };
