// The `slidy` crate, the native peer. Its licence (the SSPL) keeps it out of the project, so a
// program that times it is built in the cache folder.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../scripts/run.mjs";
import { cache, toolchain } from "../scripts/toolchain.mjs";
import { output } from "./contestants.mjs";

const MANIFEST = `[package]
name = "time-slidy"
edition = "2021"
[dependencies]
slidy = "=0.4.1"
[profile.release]
lto = true
codegen-units = 1
[workspace]
`;

const PROGRAM = `use slidy::{puzzle::puzzle::Puzzle, solver::{size4x4::stm::solver::Solver, solver::Solver as _}};
use std::time::Instant;

fn main() {
    let since = |began: Instant| began.elapsed().as_secs_f64() * 1000.0;
    let began = Instant::now();
    let solver = Solver::new();
    let (tables, mut times, mut lengths) = (since(began), vec![], vec![]);
    for line in std::io::stdin().lines() {
        let (puzzle, began) = (line.unwrap().parse::<Puzzle>().unwrap(), Instant::now());
        lengths.push(solver.solve(&puzzle).unwrap().len_stm::<u64>());
        times.push(since(began));
    }
    println!(r#"{{"tablesMs":{tables},"times":{times:?},"lengths":{lengths:?}}}"#);
}
`;

export function slidy() {
  const folder = join(cache, "time-slidy");
  mkdirSync(join(folder, "src"), { recursive: true });
  writeFileSync(join(folder, "Cargo.toml"), MANIFEST);
  writeFileSync(join(folder, "src/main.rs"), PROGRAM);
  const where = [
    "--manifest-path",
    join(folder, "Cargo.toml"),
    "--target-dir",
    join(folder, "target"),
  ];
  run("cargo", ["build", "--release", "--quiet", ...where], toolchain());
  return (positions) =>
    JSON.parse(output(join(folder, "target/release/time-slidy"), [], positions.join("\n")));
}
