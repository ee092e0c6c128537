// The lesson on the invariant, and how it reaches the board.

import type { SlidingCommand, SlidingView } from "#wasm/sliding";
import type { Course, Lesson } from "../../shell/lessons/lesson";
import { useLoaded } from "../../shell/useLoaded";
import { setEditing } from "../commands";
import { host, latestView, send } from "../engine";
import { Crossings } from "../why/Crossings";
import { Flipped, Invariant } from "../why/Why";

type Script = SlidingCommand[];
/** The board, and the number of inversions in the example. */
type Seen = SlidingView & { example: number };

const EXAMPLE = Uint8Array.of(2, 4, 3, 1, 5);
const SORTED: SlidingCommand = { type: "load", text: "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0" };
const TRIES = 12;

const examplePairs = () => host.call((engine) => engine.inversions(EXAMPLE));

function Example() {
  const pairs = useLoaded(examplePairs);
  return <div class="sliding-example">{pairs && <Crossings row={EXAMPLE} pairs={pairs} />}</div>;
}

function Live() {
  const view = host.status.value;
  if (!view) return null;
  return (
    <>
      <Invariant view={view} />
      {view.flipped.length > 0 && <Flipped view={view} />}
    </>
  );
}

/** Leaves a phone's room to the choices until the move is made. */
const AfterMove = () => (host.status.value?.flipped.length ? <Live /> : null);

const parity: Lesson<Script, Seen, Script> = {
  id: "parity",
  steps: [
    {
      id: "inversions",
      board: [SORTED],
      figure: Example,
      choices: [2, 3, 4, 5],
      move: [],
      pause: 200,
      outcome: (now) => now.example,
    },
    { id: "sideways", board: [SORTED], figure: Live, goal: (now) => now.flipped.length === 1 },
    {
      id: "vertical",
      board: [SORTED],
      figure: AfterMove,
      choices: [1, 3, 4, 7],
      move: [{ type: "move", direction: "D" }],
      pause: 600,
      outcome: (now) => now.flipped.length,
    },
    {
      id: "invariant",
      board: [SORTED],
      figure: Live,
      variables: async () => ({ tries: TRIES }),
      goal: (now) => now.moves >= TRIES,
    },
    { id: "loyd", board: [{ type: "loyd" }], figure: Live, goal: (now) => now.solvable },
    { id: "cube", board: [SORTED] },
  ],
};

async function perform(script: Script) {
  setEditing(false);
  for (const command of script) await send(command);
}

async function look() {
  const [view, pairs] = await Promise.all([latestView(), examplePairs()]);
  return view && pairs && { ...view, example: pairs.length / 2 };
}

export default {
  lessons: [parity],
  host,
  setUp: perform,
  play: perform,
  look,
  figures: ({ inversions, distance, sum }) => ({ inversions, distance, sum }),
} satisfies Course<Script, Seen, Script>;
