//! Lists every magic square of order 3 or 4 by backtracking.
//!
//! The cells are filled in an order that completes lines early. The last cell of a line is not
//! tried but calculated, so on order 4 only seven cells of the sixteen are ever guessed.

use super::square::{lines, magic_sum, sum};
use std::{ops::RangeInclusive, sync::LazyLock};

/// Order 5 has hundreds of millions.
pub const LISTED_ORDERS: RangeInclusive<usize> = 3..=4;

const ROUTE_3: [usize; 9] = [0, 4, 8, 2, 6, 1, 7, 3, 5];
const ROUTE_4: [usize; 16] = [0, 5, 10, 15, 3, 12, 6, 9, 1, 2, 13, 14, 4, 8, 7, 11];
/// On order 4, the outer rows and the diagonals, less the inner columns, are the corners twice.
const CORNERS_4: [usize; 4] = [0, 3, 12, 15];

struct Step {
    cell: usize,
    /// The other cells of each line that this one completes.
    completes: Vec<Vec<usize>>,
}

fn plan(route: &[usize], lines: &[Vec<usize>]) -> Vec<Step> {
    let step = |(done, &cell): (usize, &usize)| {
        let completes = (lines.iter().filter(|line| line.contains(&cell)))
            .map(|line| line.iter().copied().filter(|&other| other != cell).collect::<Vec<_>>())
            .filter(|others| others.iter().all(|other| route[..done].contains(other)))
            .collect();
        Step { cell, completes }
    };
    route.iter().enumerate().map(step).collect()
}

struct Search {
    target: usize,
    square: Vec<u8>,
    found: Vec<Vec<u8>>,
}

impl Search {
    /// Bit k of `unused` stands for the number k.
    fn fill(&mut self, steps: &[Step], unused: u64) {
        let Some((step, later)) = steps.split_first() else {
            return self.found.push(self.square.clone());
        };
        let mut candidates = unused;
        for others in &step.completes {
            let missing = self.target.checked_sub(sum(&self.square, others.iter().copied()));
            candidates &= missing.map_or(0, |number| 1 << number);
        }
        while candidates != 0 {
            let number = candidates.trailing_zeros();
            candidates &= candidates - 1;
            self.square[step.cell] = number as u8;
            self.fill(later, unused ^ (1 << number));
        }
    }
}

/// Searches afresh, and returns the squares in lexicographic order. `None` for an unlisted order.
pub fn enumerate(order: usize) -> Option<Vec<Vec<u8>>> {
    let steps = match order {
        3 => plan(&ROUTE_3, &lines(3)),
        4 => plan(&ROUTE_4, &[lines(4), vec![CORNERS_4.to_vec()]].concat()),
        _ => return None,
    };
    let size = order * order;
    let mut search = Search { target: magic_sum(order), square: vec![0; size], found: Vec::new() };
    search.fill(&steps, ((1 << size) - 1) << 1);
    search.found.sort_unstable();
    Some(search.found)
}

/// What [`enumerate`] finds, kept from its first use. Empty for an unlisted order.
pub fn listed(order: usize) -> &'static [Vec<u8>] {
    static LISTS: LazyLock<Vec<Vec<Vec<u8>>>> = LazyLock::new(|| {
        (0..=*LISTED_ORDERS.end()).map(|n| enumerate(n).unwrap_or_default()).collect()
    });
    LISTS.get(order).map_or(&[], Vec::as_slice)
}
