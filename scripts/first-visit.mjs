// What a first visit to Life does before its first gesture, and in the moments after it.
// The wasm functions that this runs make the first load; see split-wasm.mjs.

export function firstVisit({ LifeSession, lifePresets, lifeRules }) {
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

  lifePresets();
  lifeRules();
  session.setLook({ outside: 0, background: 0, gridLine: 0, cursor: 0, alive: 0, ages: [0, 0] });
  apply({ type: "viewport", width: 400, height: 600, pixelRatio: 1.5 });
  apply({ type: "open", text: "x = 33, y = 33, rule = B3/S23\nb2o$2o$bo30$30b3o!" });
  session.restore(session.snapshot());
  for (let generation = 0; generation < 70; generation++) {
    session.advance(1n);
    frame();
  }
  session.stop();
  apply({ type: "stroke-start", x: 100.5, y: 100.5 });
  apply({ type: "stroke-to", x: 200.5, y: 300.5 });
  apply({ type: "stroke-end" });
  apply({ type: "pan", dx: 1.5, dy: 1.5 });
  apply({ type: "zoom", x: 1.5, y: 1.5, factor: 1.5 });
  session.restore(session.snapshot());
  frame();
  session.free();
}
