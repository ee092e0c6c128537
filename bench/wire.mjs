// The wire puzzle's engine, as its worker calls it: a frame with its view, and a verdict.

import { WireSession } from "../tests/api/package.mjs";
import { seeded } from "../tests/api/plain-lights.mjs";
import { ms, table, timed } from "./table.mjs";

const MODELS = ["coffin", "one-crossing", "swapped"];

const frame = (session) =>
  timed(() => {
    session.frame();
    session.view();
  });

function escaping(model) {
  const [session, times] = [new WireSession(), []];
  session.apply({ type: "choose", model });
  session.apply({ type: "escape" });
  while (session.view().escaping) times.push(frame(session));
  return times;
}

/** Never lets the string rest, so that it ends up wound tightly round the metal. */
function violentDrags() {
  const [session, random] = [new WireSession(), seeded(1)];
  return Array.from({ length: 3000 }, (_, index) => {
    if (index % 40 === 0) session.apply({ type: "grab", bead: Math.floor(random() * 80) });
    if (index % 10 === 0)
      session.apply({ type: "pull", to: [20, 20, 6].map((reach) => (random() - 0.5) * reach) });
    return frame(session);
  });
}

/** Every set of flips of every wire, in Gray-code order. */
function verdicts() {
  const session = new WireSession();
  return MODELS.flatMap((model) => {
    session.apply({ type: "choose", model });
    return Array.from({ length: 15 }, (_, step) =>
      timed(() => {
        session.apply({ type: "flip", crossing: Math.log2((step + 1) & ~step) });
        session.view();
      }),
    );
  });
}

export const suites = {
  wire() {
    const row = table("work", "median", "99%", "worst");
    const jobs = {
      "a verdict after a flip": verdicts,
      "a frame of an escape": () => [...escaping("one-crossing"), ...escaping("swapped")],
      "a frame of violent dragging": violentDrags,
    };
    for (const [name, job] of Object.entries(jobs)) {
      const times = job().sort((a, b) => a - b);
      row(
        name,
        ...[0.5, 0.99, 1].map((share) => ms(times[Math.floor(share * (times.length - 1))])),
      );
    }
  },
};
