// Lights Out's solvers beside native peers. Our times include reading the board and finding its
// quiet patterns; the peers' leave out all set-up. Every answer is replayed.

import assert from "node:assert/strict";
import { join } from "node:path";
import { root } from "../scripts/run.mjs";
import {
  checkSolution,
  filled,
  OUT_OF_REACH,
  pack,
  referenceSquares,
  scrambled,
  seeded,
  unpack,
  withHoles,
} from "../tests/api/plain-lights.mjs";
import { bestOf, output, ROUNDS } from "./contestants.mjs";
import { grayCode, m4ri } from "./lights-peers.mjs";
import { megabytes, ms, table, times } from "./table.mjs";

const SLOWEST_SHOWN = 8;
const GRAY_CODE_BITS = 28;

const wasm = (job) =>
  JSON.parse(output(process.execPath, [join(root, "bench/time-lights.mjs")], JSON.stringify(job)));

const square = (side, options) =>
  scrambled({ rows: filled(side, side, 0), ...options }, seeded(side));

function proved(board) {
  const answer = wasm({ board });
  checkSolution(board, answer);
  assert.ok(answer.minimal, `No proof for side ${board.rows.length}`);
  return answer;
}

function minimum(wanted) {
  const jobs = referenceSquares
    .filter(({ side, allOnMinimum }) => allOnMinimum && !OUT_OF_REACH.includes(side))
    .flatMap(({ side, nullity, allOnMinimum }) => [
      { name: `${side}×${side} scrambled`, nullity, board: square(side) },
      {
        name: `${side}×${side} all on`,
        nullity,
        board: { rows: filled(side, side, 0), goal: "on" },
        allOnMinimum,
      },
    ]);
  const results = jobs
    .filter(({ name }) => wanted(name))
    .map(({ name, nullity, board, allOnMinimum }) => {
      const answer = proved(board);
      assert.equal(answer.solutions, String(2n ** BigInt(nullity)), name);
      if (allOnMinimum) assert.equal(answer.pressCount, allOnMinimum, name);
      return { name, nullity, ...answer };
    })
    .sort((a, b) => b.coldMs - a.coldMs);
  if (results.length === 0) return;

  const row = table("board", "nullity", "presses", "wasm", "first call", "wasm memory");
  for (const { name, nullity, pressCount, ...took } of results.slice(0, SLOWEST_SHOWN)) {
    row(name, nullity, pressCount, ms(took.ms), ms(took.coldMs), megabytes(took.bytes));
  }
  const worst = (measure) => Math.max(...results.map((result) => result[measure]));
  row(
    `worst of all ${results.length}`,
    "",
    "",
    ms(worst("ms")),
    ms(worst("coldMs")),
    megabytes(worst("bytes")),
  );
}

/** Vector instructions change the peer several times over where the processor counts bits in them. */
function enumeration(wanted) {
  const [small, board] = [square(30), square(39)];
  const row = table(
    "39×39, against a Gray code",
    `2^${GRAY_CODE_BITS} steps`,
    "scaled to all",
    "wasm",
    "ratio",
    "first call",
  );
  const peers = {
    "a word at a time": { vectors: false },
    "with this processor's vectors": { vectors: true },
  };
  for (const [name, options] of Object.entries(peers).filter(([name]) => wanted(name))) {
    // On 30×30 the peer weighs every solution, which checks each program against the other.
    assert.equal(grayCode(small, GRAY_CODE_BITS, options)().fewest, proved(small).pressCount);
    const { peer, ours } = bestOf(ROUNDS, {
      peer: grayCode(board, GRAY_CODE_BITS, options),
      ours: () => proved(board),
    });
    assert.ok(ours.pressCount <= peer.fewest);
    const scaled = peer.ms * 2 ** (peer.nullity - GRAY_CODE_BITS);
    row(name, ms(peer.ms), ms(scaled), ms(ours.ms), times(scaled / ours.ms), ms(ours.coldMs));
  }
  console.log(`\nThe enumeration is timed for 2^${GRAY_CODE_BITS} of its 2^32 steps, and scaled.`);
}

/** Nothing in it points back the way that another offset points. */
const ONE_SIDED = [
  [1, 0],
  [2, 0],
  [0, 1],
  [-1, 2],
  [3, 1],
];

function elimination(wanted) {
  const boards = {
    "200×200 plus": () => square(200),
    "100×100 knight": () => square(100, { neighbourhood: "knight" }),
    "100×100 king": () => square(100, { neighbourhood: "king" }),
    "100×100 diagonal": () => square(100, { neighbourhood: "diagonal" }),
    "100×100 drawn, one-sided": () => square(100, { neighbourhood: ONE_SIDED }),
    "100×100 torus": () => square(100, { wrap: true }),
    "100×100, 10% holes": () =>
      square(100, { rows: withHoles(filled(100, 100, 0), 0.1, seeded(1)) }),
  };
  const row = table(
    "any solution",
    "M4RI, PLUQ",
    "M4RI, Four Russians",
    "wasm",
    "ratio to PLUQ",
    "ratio to the faster",
    "first call",
  );
  for (const [name, make] of Object.entries(boards).filter(([name]) => wanted(name))) {
    const board = make();
    const best = bestOf(ROUNDS, { ...m4ri(board), ours: () => wasm({ board, budget: 0 }) });
    for (const answer of Object.values(best)) checkSolution(board, answer);
    const { pluq, fourRussians, ours } = best;
    const ratios = [pluq.ms, Math.min(pluq.ms, fourRussians.ms)].map((peer) =>
      times(peer / ours.ms),
    );
    row(name, ms(pluq.ms), ms(fourRussians.ms), ms(ours.ms), ...ratios, ms(ours.coldMs));
  }
}

/** 5,000 has one solution for every board; 4,999 has many or none. */
function packedBits(wanted) {
  const row = table("solvePacked", "wasm", "first call", "wasm memory");
  for (const side of [5000, 4999]) {
    const name = `${side}×${side} scrambled`;
    if (!wanted(name)) continue;
    const board = square(side);
    const packed = Buffer.from(pack(board.rows)).toString("base64");
    const { ours } = bestOf(ROUNDS, { ours: () => wasm({ packed, side }) });
    checkSolution(board, { presses: unpack(Buffer.from(ours.packed, "base64"), side) });
    row(name, ms(ours.ms), ms(ours.coldMs), megabytes(ours.bytes));
  }
}

export const suites = {
  "lights-minimum": minimum,
  "lights-gray": enumeration,
  "lights-m4ri": elimination,
  "lights-packed": packedBits,
};
