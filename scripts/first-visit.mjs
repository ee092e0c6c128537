// What a first visit to Life does before its first gesture, and in the moments after it.
// The wasm functions that this runs make the first load; see split-wasm.mjs.

import { readFileSync } from "node:fs";

const welcome = readFileSync(new URL("../www/life/welcome.rle", import.meta.url), "utf8");

export function firstVisit({ LifeSession }) {
  globalThis.ImageData ??= class {};
  const context = { putImageData() {} };
  const session = new LifeSession(2 ** 28);
  const frame = () => {
    while (!session.work(8));
    session.paint(context);
    session.status();
  };
  const apply = (command) => {
    session.apply(command);
    frame();
  };

  session.setHurried(false);
  session.ponder(1);
  apply({ type: "memory-cap", bytes: 2 ** 30 });
  session.setLook({
    outside: 0,
    background: 0,
    gridLine: 0,
    cursor: 0,
    mark: 0,
    alive: 0,
    steady: true,
    ages: [0, 0],
  });
  apply({ type: "viewport", width: 400, height: 600, pixelRatio: 1.5 });
  session.welcome(welcome);
  frame();

  apply({ type: "viewport", width: 1280, height: 600, pixelRatio: 1 });
  apply({ type: "viewport", width: 1023, height: 1601, pixelRatio: 2.625 });
  apply({ type: "viewport", width: 400, height: 600, pixelRatio: 1.5 });
  for (let generation = 0; generation < 70; generation++) {
    session.advance(1n);
    frame();
  }
  session.stop();
  apply({ type: "stroke-start", x: 100.5, y: 100.5 });
  apply({ type: "stroke-to", x: 200.5, y: 300.5 });
  apply({ type: "stroke-end" });
  session.snapshot();
  apply({ type: "pan", dx: 1.5, dy: 1.5 });
  apply({ type: "zoom", x: 1.5, y: 1.5, factor: 1.5 });

  frame();
  session.free();
}
