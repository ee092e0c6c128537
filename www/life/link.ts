// Life's links: `#/life?pattern=gosper-gun&generation=1e9`, `#/life?rle=bo$2bo$3o!&rule=B36/S23`.

import type { Remote } from "comlink";
import type { ExhibitLink } from "../shell/links/exhibit";
import { fault, quote } from "../shell/links/options";
import { host } from "./engine";
import type { LifeEngine } from "./worker";

type Engine = Remote<LifeEngine>;

/** Names match whatever their case, spaces and punctuation. */
const bare = (name: string) => name.toLowerCase().replace(/[^\p{L}\d]/gu, "");

const withHeader = (cells: string, rule = "B3/S23") => `x = 0, y = 0, rule = ${rule}\n${cells}`;
/** With nothing to undo. */
const open = (engine: Engine, text: string) => engine.welcome(text);

async function openNamed(engine: Engine, name: string, rule?: string) {
  const preset = (await engine.catalogue()).presets.find(({ id }) => bare(id) === bare(name));
  if (preset) {
    await open(engine, withHeader("!", rule));
    await engine.apply([{ type: "preset", id: preset.id }]);
    return open(engine, await engine.save("rle"));
  }
  const entries = (await engine.library()).map(({ entry }) => entry);
  const entry =
    entries.find((each) => each.name === name) ??
    entries.find((each) => bare(each.name) === bare(name));
  if (!entry) throw fault("pattern-unknown", { id: quote(name) });
  return open(engine, `#N ${entry.name}\n${withHeader(entry.rle, rule)}`);
}

export default {
  host,
  options: ["pattern", "rle", "rule", "generation"],
  async setUp(options, engine) {
    options.oneOf("pattern", "rle");
    const [pattern, rle, typed] = ["pattern", "rle", "rule"].map((name) => options.text(name));
    const { rules } = await engine.catalogue();
    const rule = typed && (rules.find(({ id }) => bare(id) === bare(typed))?.rule ?? typed);
    if (pattern !== undefined) await openNamed(engine, pattern, rule);
    else if (rle !== undefined && !/[=_#]/.test(rle)) await open(engine, withHeader(rle, rule));
    else {
      // A whole file, or an apgcode.
      if (rle !== undefined) await open(engine, rle);
      if (rule !== undefined) await engine.apply([{ type: "rule", text: rule }]);
    }
  },
  async start(options, engine) {
    const generation = options.text("generation");
    if (generation === undefined) return;
    await engine.apply([{ type: "follow", on: true }]);
    await engine.goTo(generation);
  },
} satisfies ExhibitLink<LifeEngine>;
