//! Gaussian elimination of a square linear map, done once and then asked for any preimage.
//!
//! A row is an image followed by the input that gives it. Each is reduced by the pivots before it,
//! and one whose image vanishes gives a vector of the kernel.

use crate::{
    job::Meter,
    lights::{Colours, Digits},
};

#[derive(Clone, Debug)]
pub struct Elimination {
    size: usize,
    /// Each row has a one at its place, where all later rows have a zero.
    pivots: Vec<(usize, Digits)>,
    pub kernel: Vec<Digits>,
}

impl Elimination {
    /// Room for an image, in the first `size` places.
    pub fn empty_row(colours: Colours, size: usize) -> Digits {
        Digits::zeros(colours, 2 * size)
    }

    /// Eliminates the map that sends unit vector `i` to the image in `rows[i]`.
    pub async fn new(rows: Vec<Digits>, meter: &Meter) -> Self {
        let size = rows.len();
        let mut done = Self { size, pivots: Vec::new(), kernel: Vec::new() };
        for (index, mut row) in rows.into_iter().enumerate() {
            row.set(size + index, 1);
            done.reduce(&mut row);
            meter.spend(row.cost() * (1 + index as u64 / 3)).await;
            match done.lead(&row) {
                Some(place) => {
                    row.normalise_at(place);
                    done.pivots.push((place, row));
                }
                None => done.kernel.push(done.input(&row)),
            }
        }
        done
    }

    fn reduce(&self, row: &mut Digits) {
        for (place, pivot) in &self.pivots {
            row.subtract(pivot, row.get(*place));
        }
    }

    fn lead(&self, row: &Digits) -> Option<usize> {
        row.support().map(|(place, _)| place).find(|&place| place < self.size)
    }

    fn input(&self, row: &Digits) -> Digits {
        Digits::from_values(row.colours(), row.values().split_off(self.size))
    }

    /// One input whose image cancels the image in `row`, if there is any.
    pub fn cancel(&self, mut row: Digits) -> Option<Digits> {
        self.reduce(&mut row);
        self.lead(&row).is_none().then(|| self.input(&row))
    }
}
