//! Light chasing. Once the first row of presses is chosen, a wrong lamp can be put right only by
//! the press below it, so all other rows are forced. What is left wrong in the last row is linear
//! in the first row, so only `width` unknowns are eliminated, not `width × height`.

use super::{Grid, System};
use crate::gf2::{Bits, Elimination};

#[derive(Clone, Debug)]
pub struct Chase {
    grid: Grid,
    /// From a first row of presses to what it leaves in the last row of a dark board.
    first_to_last: Elimination,
    quiet: Vec<Bits>,
}

impl Chase {
    pub fn new(grid: Grid) -> Self {
        let dark = Bits::zeros(grid.cells());
        let leftover = |x| chase(grid, Bits::unit(grid.width(), x), &dark).leftover;
        let first_to_last = Elimination::new((0..grid.width()).map(leftover).collect());
        let complete = |first_row: &Bits| chase(grid, first_row.clone(), &dark).presses;
        let quiet = first_to_last.kernel().iter().map(complete).collect();
        Self { grid, first_to_last, quiet }
    }
}

impl System for Chase {
    fn any_solution(&self, changes: &Bits) -> Option<Bits> {
        let leftover = chase(self.grid, Bits::zeros(self.grid.width()), changes).leftover;
        Some(chase(self.grid, self.first_to_last.preimage(leftover)?, changes).presses)
    }

    fn quiet_patterns(&self) -> &[Bits] {
        &self.quiet
    }

    /// Influence is mutual here, so the two kernels are the same.
    fn invariants(&self) -> &[Bits] {
        &self.quiet
    }
}

struct Chased {
    presses: Bits,
    /// The lamps of the last row that are still wrong.
    leftover: Bits,
}

fn chase(grid: Grid, first_row: Bits, changes: &Bits) -> Chased {
    let width = grid.width();
    let mut presses = Bits::default();
    let (mut above, mut row) = (Bits::zeros(width), first_row);
    for y in 0..grid.height() {
        presses.append(&row);
        let mut wrong = changes.slice(y * width, width);
        wrong ^= &above;
        wrong.add_spread(&row);
        (above, row) = (row, wrong);
    }
    Chased { presses, leftover: row }
}
