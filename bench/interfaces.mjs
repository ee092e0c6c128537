// The same calls through the JavaScript API and the Rust API, which shows what wasm and its boundary cost.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/run.mjs";
import { Life, LightsOut, magicSquares, Sliding, WireSession } from "../tests/api/package.mjs";
import { filled, scrambled, seeded } from "../tests/api/plain-lights.mjs";
import { output } from "./contestants.mjs";
import { patternFile, scratch } from "./patterns.mjs";
import { ms, table, timed, times } from "./table.mjs";

function using(object, work) {
  work(object);
  object.free();
}

/** As in `crate/examples/time_calls.rs`. */
const CALLS = {
  save: (text) => using(Life.open(text), (life) => life.save("rle")),
  census: (text) => using(Life.open(text), (life) => life.census()),
  lights: (text) => using(LightsOut.open(text), (lights) => lights.solve()),
  sliding: (text) => using(Sliding.open(text), (puzzle) => puzzle.solve()),
  magic: (text) => magicSquares(Number(text)),
  wire: () =>
    using(new WireSession(), (session) => {
      session.apply({ type: "choose", model: "swapped" });
      session.apply({ type: "escape" });
      while (session.frame());
    }),
};

function interfaces(wanted) {
  const soup = (side) => readFileSync(patternFile(`soup ${side}`, "B3/S23"), "utf8");
  const lights = (side) => scrambled({ rows: filled(side, side, 0) }, seeded(77)).rows.join("\n");
  const jobs = [
    ["open and save a 64² soup", "save", soup(64)],
    ["open and save a 3200² soup", "save", soup(3200)],
    ["census of a 64² soup", "census", soup(64)],
    ["census of a 200² soup", "census", soup(200)],
    ["Lights Out minimum, 19×19", "lights", lights(19)],
    ["Lights Out minimum, 185×185", "lights", lights(185)],
    ["sliding, 4×4, optimal", "sliding", Sliding.shuffled(4, 4, 4242).text],
    ["sliding, 9×10", "sliding", Sliding.shuffled(9, 10, 4242).text],
    ["all magic squares of order 4", "magic", "4"],
    ["a whole escape of the string", "wire", ""],
  ];
  const row = table("best of three", "JavaScript", "Rust", "JavaScript's share of Rust's speed");
  for (const [name, kind, text] of jobs.filter(([name]) => wanted(name))) {
    const file = join(scratch, "input");
    writeFileSync(file, text);
    const native = Number(
      output(join(root, "target/release/examples/time_calls"), [], `${kind} ${file}`),
    );
    const wasm = Math.min(...[1, 2, 3].map(() => timed(() => CALLS[kind](text))));
    row(name, ms(wasm), ms(native), times(native / wasm));
  }
}

export const suites = { interfaces };
