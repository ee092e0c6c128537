//! A board's linear system, prepared once and then solved for any lamps.
//!
//! Parts of a board that no link joins are separate games, so each is solved, and later minimised,
//! alone. That adds their work where one system would multiply it.

mod chase;
mod elimination;
mod part;
mod peeling;

pub use chase::{Chase, nullity};
pub(super) use part::Part;

use super::{Board, Colours, Digits};
use crate::job::{Job, Meter};

#[derive(Clone, Debug)]
pub struct Solver {
    pub(super) board: Board,
    pub(super) colours: Colours,
    pub(super) parts: Vec<Part>,
}

impl Solver {
    pub fn new(board: &Board, colours: Colours) -> Self {
        let board = board.clone();
        Job::new(async move |meter| Self::prepare(board, colours, &meter).await).finish()
    }

    pub(super) async fn prepare(board: Board, colours: Colours, meter: &Meter) -> Self {
        let parts = match board.grid() {
            Some(grid) if colours == Colours::Two && grid.is_classic() => vec![Part::classic(grid)],
            _ => Part::all(&board, colours, meter).await,
        };
        Self { board, colours, parts }
    }

    pub(super) fn zeros(&self) -> Digits {
        Digits::zeros(self.colours, self.board.cells())
    }

    /// Some presses that make these changes, or else a certificate: a weight for each lamp, such
    /// that no press changes the weighted sum, but the changes would.
    pub fn solve(&self, changes: &Digits) -> Result<Digits, Digits> {
        self.presses(changes).map_err(|part| {
            let mut certificate = self.zeros();
            let part = &self.parts[part];
            part.add_to(&mut certificate, &certificates(part, changes).0, 1);
            certificate
        })
    }

    /// Fails with the first part that cannot be solved.
    pub(super) fn presses(&self, changes: &Digits) -> Result<Digits, usize> {
        let mut presses = self.zeros();
        for (index, part) in self.parts.iter().enumerate() {
            part.add_to(&mut presses, &part.solve(&part.share_of(changes)).ok_or(index)?, 1);
        }
        Ok(presses)
    }

    /// A solvable board has `colours` to this power solutions.
    pub fn nullity(&self) -> usize {
        self.parts.iter().map(|part| part.quiet.len()).sum()
    }

    /// Each digit of `index`, in base `colours`, says how often to add one pattern of the basis.
    pub fn quiet_pattern(&self, mut index: u64) -> Digits {
        let (mut pattern, base) = (self.zeros(), u64::from(self.colours.count()));
        let basis =
            self.parts.iter().flat_map(|part| part.quiet.iter().map(move |one| (part, one)));
        for (part, quiet) in basis.take(u64::BITS as usize) {
            part.add_to(&mut pattern, quiet, (index % base) as u8);
            index /= base;
        }
        pattern
    }
}

/// For an unsolvable part: one certificate, and the invariants that can be added to it.
pub(super) fn certificates(part: &Part, changes: &Digits) -> (Digits, Vec<Digits>) {
    let (changes, modulus) = (part.share_of(changes), u32::from(changes.colours().count()));
    let breach = |invariant: &Digits| invariant.dot(&changes) % modulus;
    let mut others = part.invariants.to_vec();
    let first = others.iter().position(|invariant| breach(invariant) != 0);
    let broken = others.swap_remove(first.expect("an unsolvable board breaks an invariant"));
    let unit = breach(&broken);
    others
        .iter_mut()
        .for_each(|other| other.subtract(&broken, (breach(other) * unit % modulus) as u8));
    (broken, others)
}
