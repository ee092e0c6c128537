//! A good solution at once, for any solvable position. It proves nothing.
//!
//! A beam search brings all the tiles near home together, which wastes few moves but may stall.
//! Finishing one line wastes more, but cannot fail, and leaves the beam a smaller board. On 2×2 the
//! beam holds every position.

mod beam;
mod lines;

use super::{Direction, Position};

pub fn solve(position: &Position) -> Vec<Direction> {
    let (mut rest, mut moves) = (position.clone(), Vec::new());
    loop {
        let approach = beam::approach(&rest);
        rest.play(&approach).expect("the beam makes legal moves");
        moves.extend(approach);
        if rest.is_solved() {
            return without_retraces(moves.into_iter());
        }
        let line;
        (line, rest) = lines::finish_one(rest);
        moves.extend(line);
    }
}

pub fn without_retraces(moves: impl Iterator<Item = Direction>) -> Vec<Direction> {
    let mut kept = Vec::new();
    for direction in moves {
        if kept.pop_if(|last| *last == direction.reversed()).is_none() {
            kept.push(direction);
        }
    }
    kept
}
