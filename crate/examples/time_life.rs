//! Times one job through the Rust API, for the benchmark: `time_life FILE GENERATIONS STRIDE`.

use lampglider::life::Life;
use std::time::Instant;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, file, generations, stride] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: time_life FILE GENERATIONS STRIDE".into());
    };
    let (generations, stride): (u64, u64) = (generations.parse()?, stride.parse()?);
    let began = Instant::now();
    let mut life = Life::open(&String::from_utf8_lossy(&std::fs::read(file)?))?;
    let opened = Instant::now();
    for _ in 0..generations / stride.max(1) {
        life.advance(stride)?;
    }
    let [open, run] = [opened - began, opened.elapsed()].map(|time| time.as_secs_f64() * 1e3);
    println!(r#"{{"openMs": {open}, "ms": {run}, "population": "{}"}}"#, life.population());
    Ok(())
}
