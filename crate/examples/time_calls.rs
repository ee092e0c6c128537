//! Times calls of the Rust API, for the benchmark. Each line of the standard input is a job's kind
//! and its file, and gets a line with the best of three times, in milliseconds.

use lampglider::{budget::Budget, life, lights, magic, sliding, wire};
use std::{error::Error, hint::black_box, time::Instant};

fn run(kind: &str, text: &str, tables: &mut sliding::Tables) -> Result<(), Box<dyn Error>> {
    match kind {
        "save" => drop(black_box(life::Life::open(text)?.save(life::Format::Rle)?)),
        "census" => drop(black_box(life::Life::open(text)?.census(Budget::milliseconds(10_000))?)),
        "lights" => {
            let (grid, lamps) = lights::read_rows(text, lights::Colours::Two)?;
            let puzzle =
                lights::Puzzle { board: lights::Board::Grid(grid), lamps, goal: lights::Goal::Off };
            black_box(puzzle.search().finish());
        }
        "sliding" => {
            let search = sliding::Search::new(&text.parse()?, 0).ok_or("unsolvable")?;
            black_box(search.solution_within(tables, 10_000));
        }
        "magic" => drop(black_box(magic::enumerate::enumerate(text.parse()?))),
        "wire" => {
            let mut session = wire::Session::default();
            session.apply(wire::WireCommand::Choose { model: wire::Model::Swapped })?;
            session.apply(wire::WireCommand::Escape)?;
            while session.frame() {}
        }
        _ => return Err(format!("there is no job called {kind}").into()),
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut tables = sliding::Tables::default();
    for line in std::io::stdin().lines() {
        let line = line?;
        let (kind, file) = line.split_once(' ').ok_or("a line is a kind and a file")?;
        let (text, mut best) = (std::fs::read_to_string(file)?, f64::MAX);
        for _ in 0..3 {
            let began = Instant::now();
            run(kind, &text, &mut tables)?;
            best = best.min(began.elapsed().as_secs_f64() * 1e3);
        }
        println!("{best}");
    }
    Ok(())
}
