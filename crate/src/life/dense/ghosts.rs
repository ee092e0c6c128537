//! The ring of ghost cells around a block, which holds what lies across each edge.

use super::{Dense, write_bit};
use crate::life::kernel::Word;
use crate::life::{Edges, Point};
use bytemuck::{cast_slice, cast_slice_mut};

fn halves(stripe: &[Word]) -> &[[u64; 2]] {
    cast_slice(stripe)
}

fn halves_mut(stripe: &mut [Word]) -> &mut [[u64; 2]] {
    cast_slice_mut(stripe)
}

impl Dense {
    /// Returns the work done beyond that of a plain torus.
    pub(super) fn fill_ghosts(&mut self) -> u64 {
        let (width, height) = (self.grid.width as usize, self.grid.height as usize);
        let plain = matches!(self.grid.edges, Edges::Walls | Edges::TORUS);
        let joined = u64::from(self.grid.edges == Edges::TORUS);

        for stripe in &mut self.stripes {
            let keep = Word::splat(joined.wrapping_neg());
            (stripe[0], stripe[height + 1]) = (stripe[height] & keep, stripe[1] & keep);
        }
        if !plain {
            for (x, y) in (0..width as i64).flat_map(|x| [(x, -1), (x, height as i64)]) {
                let at = self.frame.corner().offset(x, y);
                self.set(at, self.across_edge(x, y));
            }
        }

        let (last_stripe, last_bit) = self.locate(width - 1);
        let (half, shift) = (last_bit / 64 % 2, last_bit % 64);
        let sources = halves(&self.stripes[self.stripes.len() - 1]).iter();
        let sources = sources.zip(halves(&self.stripes[last_stripe]));
        for (west, (&[low, high], last)) in halves_mut(&mut self.west).iter_mut().zip(sources) {
            *west = [low << 1 | (last[half] >> shift & joined), high << 1 | low >> 63];
        }
        for (east, &[low, high]) in
            halves_mut(&mut self.east).iter_mut().zip(halves(&self.stripes[0]))
        {
            *east = [low >> 1 | high << 63, high >> 1];
        }
        let (first, beyond) = self.first_and_beyond_last();
        let (mask, keep) = (1 << shift, joined.wrapping_neg());
        for (beyond, first) in halves_mut(beyond).iter_mut().zip(halves(first)) {
            beyond[half] = beyond[half] & !mask | (first[0] << shift & mask & keep);
        }

        if plain {
            return 0;
        }
        for row in 0..height + 2 {
            let y = row as i64 - 1;
            let (west, east) = (self.across_edge(-1, y), self.across_edge(width as i64, y));
            write_bit(&mut self.west, row, 0, west);
            write_bit(self.first_and_beyond_last().1, row, last_bit, east);
        }
        20 * (width + height) as u64
    }

    /// The first stripe, and the one east of the last column's.
    fn first_and_beyond_last(&mut self) -> (&[Word], &mut [Word]) {
        let (last_stripe, _) = self.locate(self.grid.width as usize - 1);
        let (first, others) = self.stripes.split_first_mut().expect("a board has a column");
        (first, others.get_mut(last_stripe).unwrap_or(&mut self.east))
    }

    fn across_edge(&self, x: i64, y: i64) -> bool {
        let source = self.grid.across_edge(Point::new(x, y));
        source.is_some_and(|source| self.get(self.frame.corner() + source))
    }
}
