// The native programs that Lights Out is timed beside, compiled on demand into target/bench/.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { installByApt, installedByApt, onPath } from "../scripts/programs.mjs";
import { fail, outputOf, root, run } from "../scripts/run.mjs";
import { digits, reachOn } from "../tests/api/plain-lights.mjs";
import { output } from "./contestants.mjs";

const OPTIMISE = ["-O3", "-march=native", "-funroll-loops"];

const compiler = () =>
  onPath("cc") ?? installedByApt("gcc", "cc") ?? fail("This needs a C compiler, as cc.");

function compiled(source, flags) {
  const folder = join(root, "target/bench");
  const program = join(folder, [source, ...flags].join(""));
  mkdirSync(folder, { recursive: true });
  run(compiler(), [...OPTIMISE, `bench/${source}.c`, "-o", program, ...flags]);
  return program;
}

/** Returns a contestant that takes at most 2^`bits` steps on a square board. */
export function grayCode({ rows }, bits, { vectors }) {
  const flags = [`-DSIDE=${rows.length}`, ...(vectors ? [] : ["-fno-tree-vectorize"])];
  const program = compiled("gray-code", flags);
  return () => JSON.parse(output(program, [`${bits}`], rows.join("\n")));
}

/** Returns a contestant for each of M4RI's methods. A hole has no equation and no unknown. */
export function m4ri(board) {
  const header = ["-E", "-include", "m4ri/m4ri.h", "-x", "c", "-o", "/dev/null", "/dev/null"];
  if (outputOf(compiler(), header) === undefined && !installByApt("libm4ri-dev")) {
    fail("This needs M4RI. Debian's package is libm4ri-dev.");
  }
  const program = compiled("m4ri-solve", ["-lm4ri", "-lm"]);

  const [text, lit, reach] = [board.rows.join(""), digits(board.rows), reachOn(board)];
  const cells = [...lit.keys()].filter((cell) => text[cell] !== "_");
  const unknownOf = new Map(cells.map((cell, unknown) => [cell, unknown]));
  const ones = cells.flatMap((cell, unknown) => [
    ...reach(cell).map((lamp) => `${unknownOf.get(lamp)} ${unknown}`),
    ...(lit[cell] ? [`${unknown} ${cells.length}`] : []),
  ]);
  const contestant = (method) => () => {
    const { ms, answer } = JSON.parse(
      output(program, [method], [cells.length, ...ones].join("\n")),
    );
    return { ms, presses: [text.replace(/\d/g, (_, cell) => answer[unknownOf.get(cell)])] };
  };
  return { pluq: contestant("pluq"), fourRussians: contestant("four-russians") };
}
