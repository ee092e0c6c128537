//! A finite board as one block of bits, for bounded grids and for windows onto the plane.
//!
//! With V *stripes*, bit k of stripe j holds column k·V + j. So a cell's west and east neighbours
//! are the same bit of the stripes on either side, and its vertical ones are the next words of its
//! own stripe: stepping needs no shifts. Each stripe has a ghost row above and below. Bits past the
//! last column hold rubbish, which a ghost column keeps out and every reader masks.

mod ages;
mod ghosts;
mod transfer;

pub use ages::{AGE_CAP, AgePlanes};

use super::kernel::{Counting, Kernel, Row, Word};
use super::memory::{Lease, Memory};
use super::{Grid, Point, Rect, Result};
use bytemuck::{cast, cast_slice, cast_slice_mut};

type Stripe = Vec<Word>;

#[derive(Clone)]
pub struct Dense {
    /// Where the block lies.
    frame: Rect,
    /// The frame's own size and edges.
    grid: Grid,
    stripes: Vec<Stripe>,
    /// The stripes just before the first and after the last, and one to write into.
    west: Stripe,
    east: Stripe,
    spare: Stripe,
    lease: Lease,
}

impl Dense {
    /// An empty block over `frame`, whose edges join as those of `like` do.
    pub fn new(frame: Rect, like: Grid, memory: &Memory) -> Result<Self> {
        let edges = if like == Grid::PLANE { super::Edges::Walls } else { like.edges };
        let grid = Grid::new(edges, frame.width(), frame.height())?;
        let (count, rows) = (grid.width.div_ceil(128) as usize, grid.height as usize + 2);
        let lease = memory.lease((count + 3) * rows * size_of::<Word>())?;
        let blank = vec![Word::splat(0); rows];
        let (west, east, spare) = (blank.clone(), blank.clone(), blank.clone());
        Ok(Self { frame, grid, stripes: vec![blank; count], west, east, spare, lease })
    }

    pub fn frame(&self) -> Rect {
        self.frame
    }

    /// The stripe and bit of a column, counted from the frame's left.
    fn locate(&self, x: usize) -> (usize, usize) {
        (x % self.stripes.len(), x / self.stripes.len())
    }

    /// The stripe, row and bit of a cell in the frame.
    fn address(&self, at: Point) -> (usize, usize, usize) {
        let (stripe, bit) = self.locate((at.x - self.frame.left) as usize);
        (stripe, (at.y - self.frame.top + 1) as usize, bit)
    }

    pub fn get(&self, at: Point) -> bool {
        self.frame.contains(at) && {
            let (stripe, row, bit) = self.address(at);
            read_bit(&self.stripes[stripe], row, bit)
        }
    }

    /// `at` must be in the frame.
    pub fn set(&mut self, at: Point, alive: bool) {
        let (stripe, row, bit) = self.address(at);
        write_bit(&mut self.stripes[stripe], row, bit, alive);
    }

    /// Each stripe's real rows, with the mask of its real columns.
    fn masked(&self) -> impl Iterator<Item = (&[Word], Word)> {
        self.stripes.iter().enumerate().map(|(index, stripe)| {
            let bits = (self.grid.width as usize - index).div_ceil(self.stripes.len());
            (&stripe[1..stripe.len() - 1], cast(u128::MAX >> (128 - bits)))
        })
    }

    pub fn population(&self) -> u64 {
        let count = |word: Word| cast::<_, u128>(word).count_ones();
        self.masked()
            .map(|(rows, mask)| u64::from(rows.iter().map(|&row| count(row & mask)).sum::<u32>()))
            .sum()
    }

    /// Equal for equal cells in equal frames.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = 0u64;
        for (rows, mask) in self.masked() {
            // Two chains, so that the multiplications overlap.
            let halves = rows.iter().fold([hash, 1], |[low, high], &row| {
                let [a, b] = (row & mask).to_array();
                [super::mix(low, a), super::mix(high, b)]
            });
            hash = super::mix(halves[0], halves[1].rotate_left(17));
        }
        hash
    }

    /// The frames must be equal.
    pub fn same_cells(&self, other: &Self) -> bool {
        self.masked().zip(other.masked()).all(|((ours, mask), (theirs, _))| {
            ours.iter().zip(theirs).all(|(&a, &b)| cast::<_, u128>((a ^ b) & mask) == 0)
        })
    }

    fn words(&self) -> u64 {
        ((self.stripes.len() + 1) * self.spare.len()) as u64
    }

    /// Advances one generation, and returns the work that took.
    pub fn step(&mut self, kernel: &Kernel) -> u64 {
        let seam_work = self.fill_ghosts();
        let rows = self.grid.height as usize;
        for index in 0..self.stripes.len() {
            let east = self.stripes.get(index + 1).unwrap_or(&self.east);
            let columns = [&self.west[..], &self.stripes[index], east];
            let next = &mut self.spare[1..=rows];
            match kernel {
                Kernel::Conway(rule) => step_stripe(rule, columns, next),
                Kernel::Totalistic(rule) => step_stripe(&**rule, columns, next),
                Kernel::General(rule) => rule.circuit().step_column(columns, next),
            }
            // The old stripe is the next one's west, and the old west is free.
            std::mem::swap(&mut self.stripes[index], &mut self.spare);
            std::mem::swap(&mut self.west, &mut self.spare);
        }
        let per_two_words = match kernel {
            Kernel::Conway(_) => 3,
            Kernel::Totalistic(_) => 7,
            Kernel::General(_) => 60,
        };
        30 + seam_work + self.words() * per_two_words / 2
    }
}

#[inline(never)]
fn step_stripe(rule: &impl Counting, [west, middle, east]: [&[Word]; 3], next: &mut [Word]) {
    let mut above = Row::new(west[0], middle[0], east[0]).three;
    let mut row = Row::new(west[1], middle[1], east[1]);
    let mut advance = |west: Word, middle: Word, east: Word| {
        let below = Row::new(west, middle, east);
        let next = rule.next(above, &row, below.three);
        (above, row) = (row.three, below);
        next
    };
    // Three rows a turn let the three rows in flight rotate through registers without copies.
    let (next, last) = next.as_chunks_mut::<3>();
    let [(west, last_west), (middle, last_middle), (east, last_east)] =
        [west, middle, east].map(|stripe| stripe[2..].as_chunks::<3>());
    for (((next, west), middle), east) in next.iter_mut().zip(west).zip(middle).zip(east) {
        for at in 0..3 {
            next[at] = advance(west[at], middle[at], east[at]);
        }
    }
    for (at, next) in last.iter_mut().enumerate() {
        *next = advance(last_west[at], last_middle[at], last_east[at]);
    }
}

fn read_bit(stripe: &[Word], row: usize, bit: usize) -> bool {
    cast_slice::<_, u8>(stripe)[row * 16 + bit / 8] >> (bit % 8) & 1 == 1
}

fn write_bit(stripe: &mut [Word], row: usize, bit: usize, alive: bool) {
    let byte = &mut cast_slice_mut::<_, u8>(stripe)[row * 16 + bit / 8];
    *byte = *byte & !(1 << (bit % 8)) | u8::from(alive) << (bit % 8);
}
