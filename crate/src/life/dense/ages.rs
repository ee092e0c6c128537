//! Ages counted in bit planes that lie exactly over a block's stripes.

use super::transfer::byte_of;
use super::{Dense, write_bit};
use crate::life::kernel::{Word, lanes::transpose_bits};
use crate::life::memory::Lease;
use crate::life::{Point, Rect, Result};
use bytemuck::cast;

/// Ages stop growing here.
pub const AGE_CAP: u8 = 64;
const PLANES: usize = AGE_CAP.ilog2() as usize + 1;

pub struct AgePlanes {
    /// The cells that have ages: some whole rows of the block.
    band: Rect,
    /// For each stripe and row of the band, the bits of 128 ages, lowest first.
    stripes: Vec<Vec<[Word; PLANES]>>,
    _lease: Lease,
}

impl AgePlanes {
    /// For the rows of `block` that `rows` has. Every live cell starts at age 1.
    pub fn new(block: &Dense, rows: Rect) -> Result<Self> {
        let band =
            Rect { top: rows.top, bottom: rows.bottom, ..block.frame }.intersection(block.frame);
        let height = band.height() as usize;
        let lease = block
            .lease
            .memory()
            .lease(block.stripes.len() * height * size_of::<[Word; PLANES]>())?;
        let stripes = vec![vec![[Word::splat(0); PLANES]; height]; block.stripes.len()];
        let mut planes = Self { band, stripes, _lease: lease };
        planes.reconcile(block);
        Ok(planes)
    }

    pub fn band(&self) -> Rect {
        self.band
    }

    fn update(&mut self, block: &Dense, update: impl Fn(&mut [Word; PLANES], Word)) {
        let first_row = (self.band.top - block.frame.top + 1) as usize;
        for (ages, cells) in self.stripes.iter_mut().zip(&block.stripes) {
            ages.iter_mut().zip(&cells[first_row..]).for_each(|(age, &alive)| update(age, alive));
        }
    }

    /// Counts the generation that `block` has just reached, and returns the work that took.
    pub fn count(&mut self, block: &Dense) -> u64 {
        self.update(block, |[low @ .., capped], alive| {
            let mut carry = !*capped;
            for plane in low {
                (*plane, carry) = ((*plane ^ carry) & alive, *plane & carry);
            }
            *capped = (*capped | carry) & alive;
        });
        self.band.area() as u64 / 64
    }

    /// Follows a change to `block` within a generation: survivors keep their age.
    pub fn reconcile(&mut self, block: &Dense) {
        self.update(block, |age, alive| {
            let was_alive = age.iter().fold(Word::splat(0), |any, &plane| any | plane);
            age[0] |= !was_alive;
            age.iter_mut().for_each(|plane| *plane &= alive);
        });
    }

    /// Sets a cell of `block` and its age together.
    pub fn set(&mut self, block: &mut Dense, at: Point, alive: bool) {
        if block.frame.contains(at) && block.get(at) != alive {
            block.set(at, alive);
            let (stripe, _, bit) = block.address(at);
            if self.band.contains(at) {
                let age = &mut self.stripes[stripe][(at.y - self.band.top) as usize];
                (0..PLANES).for_each(|plane| write_bit(age, plane, bit, alive && plane == 0));
            }
        }
    }

    /// Writes the ages inside both `rect` and the band into `out`, which is `rect` row by row.
    pub fn read(&self, block: &Dense, rect: Rect, out: &mut [u8]) {
        let both = rect.intersection(self.band);
        if both.is_empty() {
            return;
        }
        let columns =
            (both.left - block.frame.left) as usize..(both.right - block.frame.left) as usize;
        let bits: Vec<_> =
            (0..self.stripes.len()).map(|at| block.bits_within(at, &columns)).collect();
        for y in both.top..both.bottom {
            let out = &mut out[((y - rect.top) * rect.width() + both.left - rect.left) as usize..];
            for (index, stripe) in self.stripes.iter().enumerate() {
                let planes = &stripe[(y - self.band.top) as usize];
                let plane = |at: usize| planes.get(at).copied().unwrap_or(Word::splat(0));
                let ages: [u8; 128] = cast(transpose_bits(std::array::from_fn(plane)));
                for bit in bits[index].clone() {
                    out[bit * self.stripes.len() + index - columns.start] = ages[byte_of(bit)];
                }
            }
        }
    }
}
