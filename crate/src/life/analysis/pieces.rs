//! Taking a repeating pattern apart into pieces that do not affect one another.
//!
//! Over one period, cells belong together if they touch, or if one is beside the other's birth.
//! What is left are the dead cells between pieces: if a piece alone would bring one to life, it
//! needs the others there. So a traffic light is four blinkers, and a pulsar stays one.

use super::CELL_WORK;
use super::object::Motion;
use crate::job::Meter;
use crate::life::{Point, Rect, Transitions};
use hashbrown::HashMap;

/// Union-find over every live cell of every phase.
struct Groups(Vec<usize>);

impl Groups {
    fn root(&mut self, mut cell: usize) -> usize {
        while self.0[cell] != cell {
            self.0[cell] = self.0[self.0[cell]];
            cell = self.0[cell];
        }
        cell
    }

    fn join(&mut self, first: usize, others: &[(u16, usize)]) {
        for &(_, other) in others {
            let (first, other) = (self.root(first), self.root(other));
            self.0[first.max(other)] = first.min(other);
        }
    }
}

/// The first phase of each piece. `rules` are those of the even and the odd phases.
pub async fn pieces(motion: &Motion, rules: [Transitions; 2], meter: &Meter) -> Vec<Vec<Point>> {
    let Motion { phases, shift } = motion;
    let mut starts = vec![0];
    phases.iter().for_each(|cells| starts.push(starts[starts.len() - 1] + cells.len()));
    let mut groups = Groups((0..starts[phases.len()]).collect());
    let number = |phase: usize, at: Point| {
        let (phase, at) = if phase == phases.len() { (0, at - *shift) } else { (phase, at) };
        phases[phase].binary_search(&at).ok().map(|index| starts[phase] + index)
    };

    let mut quiet = Vec::new();
    for (phase, cells) in phases.iter().enumerate() {
        // For each place, the live cells that it sees, each with its bit of the view.
        let mut views: HashMap<Point, Vec<(u16, usize)>> = HashMap::new();
        for (index, &cell) in cells.iter().enumerate() {
            for (bit, place) in Rect::square(cell, 1).grown(1).points().enumerate() {
                views.entry(place).or_default().push((1 << bit, starts[phase] + index));
            }
            meter.spend(CELL_WORK * 30).await;
        }
        for (place, mut seen) in views {
            let rule = &rules[phase % 2];
            seen.retain(|&(bit, _)| {
                bit & (rule.neighbourhood().mask() | crate::life::rule::CENTRE) != 0
            });
            let alive = [phase, phase + 1].map(|phase| number(phase, place));
            alive.into_iter().flatten().for_each(|cell| groups.join(cell, &seen));
            if alive == [None; 2] && seen.len() > 1 {
                quiet.push((rule, seen));
            }
        }
    }

    let mut changed = true;
    while std::mem::take(&mut changed) {
        meter.spend(quiet.len() as u64 * CELL_WORK * 4).await;
        for (rule, seen) in &quiet {
            let roots: Vec<usize> = seen.iter().map(|&(_, cell)| groups.root(cell)).collect();
            let alone = |root: &usize| {
                seen.iter()
                    .zip(&roots)
                    .filter(|(_, other)| *other == root)
                    .map(|((bit, _), _)| bit)
                    .sum()
            };
            if roots.iter().any(|root| rule.next(alone(root))) {
                groups.join(roots[0], seen);
                changed = true;
            }
        }
    }

    let mut pieces = vec![Vec::new(); phases[0].len()];
    phases[0].iter().enumerate().for_each(|(index, &cell)| pieces[groups.root(index)].push(cell));
    pieces.retain(|piece| !piece.is_empty());
    pieces
}
