// Everything else that a visitor does to a Life pattern, through the session that the page's worker
// drives. The last two inputs are about ten times the usual size.

import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { LifeSession } from "../tests/api/package.mjs";
import { patternFile } from "./patterns.mjs";
import { ms, table, timed } from "./table.mjs";

const INPUTS = {
  "Gosper gun": ["Gosper gun", "B3/S23"],
  "Turing machine": ["Life/Signal-Circuitry/Turing-Machine-3-state.rle"],
  "1024² torus": ["soup 1024", "B3/S23:T1024,1024"],
  "3200² torus": ["soup 3200", "B3/S23:T3200,3200"],
  "3200² soup on the plane": ["soup 3200", "B3/S23"],
};

/** In order: each starts where the last ended. Edits include the picture that shows them. */
function jobs(session, text) {
  const show = (change) => () => {
    change();
    while (!session.work(8));
    session.paint({ putImageData() {} });
    session.status();
  };
  const apply = (...commands) =>
    show(() => commands.forEach((command) => void session.apply(command)));
  const bench = (...commands) =>
    show(() => commands.forEach((command) => void session.workbench(command)));
  const answer = (question) => () => {
    session.ask(question);
    while (!session.inquire(8));
  };
  let [snapshot, copied] = [];
  return {
    open: apply({ type: "open", text }),
    "step once": show(() => session.advance(1n)),
    "step 100": show(() => session.advance(100n)),
    "save RLE": () => session.save("rle"),
    "save macrocell": () => session.save("mc"),
    autosave: () => {
      snapshot = session.snapshot();
    },
    "deflate for a link": () => deflateRawSync(snapshot),
    restore: show(() => session.restore(snapshot)),
    "zoom in": apply({ type: "zoom", x: 960, y: 540, factor: 2 }),
    "draw a line": apply(
      { type: "stroke-start", x: 800, y: 400 },
      { type: "stroke-to", x: 1100, y: 700 },
      { type: "stroke-end" },
    ),
    "undo it": apply({ type: "undo" }),
    "select all": bench({ type: "select-all" }),
    copy: () => {
      copied = session.copy();
    },
    "turn and land": bench({ type: "turn", turn: "clockwise" }, { type: "land", keep: false }),
    "undo that": apply({ type: "undo" }),
    "paste and land": () => bench({ type: "paste", text: copied }, { type: "land", keep: false })(),
    "export a picture": () => session.paintExport({ canvas: {}, putImageData() {} }),
    "export a GIF": answer("gif"),
  };
}

function everyday(wanted) {
  globalThis.ImageData ??= class {};
  const names = Object.keys(INPUTS).filter(wanted);
  const column = (name) => {
    const session = new LifeSession(2 ** 30);
    session.apply({ type: "viewport", width: 1920, height: 1080, pixelRatio: 1 });
    const times = Object.entries(
      jobs(session, readFileSync(patternFile(...INPUTS[name]), "utf8")),
    ).map(([job, work]) => [job, timed(work)]);
    session.free();
    return Object.fromEntries(times);
  };
  // Once for V8 to compile, on the smallest.
  column(Object.keys(INPUTS)[0]);
  const columns = names.map(column);
  const row = table("at 1920×1080", ...names);
  for (const job of Object.keys(columns[0])) row(job, ...columns.map((times) => ms(times[job])));
}

export const suites = { everyday };
