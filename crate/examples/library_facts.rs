//! Recomputes the key, family and numbers of each line of the pattern library on standard input.

use lampglider::budget::Budget;
use lampglider::life::{Identity, Life, Nature, Rect};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let [_, name, _, _, finder, year, rle] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("not seven fields: {line}").into());
        };
        let Identity { nature, key, .. } =
            Life::open(rle)?.identify(Rect::PLANE, Budget::milliseconds(400))?;
        let facts = match nature {
            Nature::StillLife => "still-life\t".into(),
            Nature::Oscillator { period } => format!("oscillator\t{period}"),
            Nature::Spaceship { period, dx, dy } => format!("spaceship\t{period} {dx} {dy}"),
            Nature::Gun { period } => format!("gun\t{period}"),
            Nature::Settles { lifespan, .. } => format!("methuselah\t{lifespan}"),
            Nature::Unknown { .. } | Nature::Empty => "growth\t".into(),
        };
        println!("{key:016x}\t{name}\t{facts}\t{finder}\t{year}\t{rle}");
    }
    Ok(())
}
