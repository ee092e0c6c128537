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
    /// For each stripe and row, the bits of 128 ages, lowest first.
    stripes: Vec<Vec<[Word; PLANES]>>,
    _lease: Lease,
}

impl AgePlanes {
    /// Every live cell starts at age 1.
    pub fn new(block: &Dense) -> Result<Self> {
        let lease = block.lease.memory().lease(block.lease.bytes() * PLANES)?;
        let newborn = |&cells: &Word| {
            std::array::from_fn(|plane| if plane == 0 { cells } else { Word::splat(0) })
        };
        let stripes = block.stripes.iter().map(|stripe| stripe.iter().map(newborn).collect());
        Ok(Self { stripes: stripes.collect(), _lease: lease })
    }

    fn update(&mut self, block: &Dense, update: impl Fn(&mut [Word; PLANES], Word)) {
        for (ages, cells) in self.stripes.iter_mut().zip(&block.stripes) {
            ages.iter_mut().zip(cells).for_each(|(age, &alive)| update(age, alive));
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
        block.words() * 2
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
            let (stripe, row, bit) = block.address(at);
            for plane in 0..PLANES {
                write_bit(&mut self.stripes[stripe][row], plane, bit, alive && plane == 0);
            }
        }
    }

    /// Writes the ages inside both `rect` and the block into `out`, which is `rect` row by row.
    pub fn read(&self, block: &Dense, rect: Rect, out: &mut [u8]) {
        let both = rect.intersection(block.frame);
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
                let planes = &stripe[(y - block.frame.top + 1) as usize];
                let plane = |at: usize| planes.get(at).copied().unwrap_or(Word::splat(0));
                let ages: [u8; 128] = cast(transpose_bits(std::array::from_fn(plane)));
                for bit in bits[index].clone() {
                    out[bit * self.stripes.len() + index - columns.start] = ages[byte_of(bit)];
                }
            }
        }
    }
}
