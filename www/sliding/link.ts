// The sliding puzzle's links: `#/sliding?position=1+2+3/4+5+6/7+0+8`, `#/sliding?size=3&seed=7`.

import type { ExhibitLink } from "../shell/links/exhibit";
import { panel } from "./commands";
import { host } from "./engine";
import type { SlidingEngine } from "./worker";

export default {
  host,
  options: ["position", "size", "seed", "why"],
  async setUp(options, { apply }) {
    options.oneOf("position", "size");
    options.oneOf("position", "seed");
    const [position, size, seed] = [options.text("position"), options.size("size"), options.seed];
    if (position !== undefined) await apply({ type: "load", text: position.replaceAll("+", " ") });
    else if (size || seed !== undefined) await apply({ type: "shuffle", seed: seed ?? 1, size });
  },
  page: {
    read: (): Record<string, string> => (panel.peek() === "why" ? { why: "1" } : {}),
    show(options) {
      panel.value = options.flag("why") ? "why" : undefined;
    },
  },
} satisfies ExhibitLink<SlidingEngine>;
