// Lights Out's links: `#/lights?board=010/111/010&wrap`, `#/lights?size=7&level=hard&seed=3`.

import type { ExhibitLink } from "../shell/links/exhibit";
import { host } from "./engine";
import type { LightsEngine } from "./worker";

const PRESETS = ["classic", "twenty-three", "directed-ring", "no-self", "graph"] as const;
const NEIGHBOURHOODS = ["plus", "knight", "diagonal", "king"] as const;
const LEVELS = ["easy", "medium", "hard", "random"] as const;

export default {
  host,
  options: ["board", "preset", "size", "level", "seed", "neighbourhood", "wrap", "colours", "goal"],
  async setUp(options, { apply }) {
    options.oneOf("board", "preset", "size");
    options.oneOf("board", "level");
    options.oneOf("board", "seed");
    const preset = options.choice("preset", PRESETS);
    if (preset) await apply({ type: "preset", name: preset });
    const count = options.count("colours", 2, 3);
    if (count) await apply({ type: "colours", count });
    const board = options.text("board");
    if (board !== undefined) await apply({ type: "load", text: board.replaceAll("+", " ") });
    const size = options.size("size");
    if (size) await apply({ type: "resize", width: size[0], height: size[1] });
    const name = options.choice("neighbourhood", NEIGHBOURHOODS);
    if (name) await apply({ type: "neighbourhood", name });
    const on = options.flag("wrap");
    if (on !== undefined) await apply({ type: "wrap", on });
    const goal = options.choice("goal", ["off", "on"]);
    if (goal) await apply({ type: "goal", goal });
  },
  /** Without a board of its own, a link deals one, so that its rules give a puzzle with a solution. */
  async start(options, { apply }) {
    const [level, { seed, names }] = [options.choice("level", LEVELS), options];
    const hasBoard = ["s", "file", "board", "preset"].some((name) => names.includes(name));
    if (hasBoard && !level && seed === undefined) return;
    await apply({ type: "deal", difficulty: level ?? "medium", seed: seed ?? 1 });
  },
} satisfies ExhibitLink<LightsEngine>;
