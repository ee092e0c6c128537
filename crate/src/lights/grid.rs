//! The board's shape and wiring: which lamps each press toggles.

use super::LightsError;
use crate::gf2::Bits;

const PLUS: [(isize, isize); 5] = [(0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)];

/// A flat rectangle where a press toggles its own lamp and the four beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    height: usize,
}

impl Grid {
    pub const MAX_SIDE: usize = 200;

    pub fn new(width: usize, height: usize) -> Result<Self, LightsError> {
        Self { width, height }.at_most(Self::MAX_SIDE)
    }

    pub fn at_most(self, side: usize) -> Result<Self, LightsError> {
        let Self { width, height } = self;
        if (1..=side).contains(&width) && (1..=side).contains(&height) {
            return Ok(self);
        }
        let (width, height, max) = (width as u32, height as u32, side as u32);
        Err(LightsError::LightsBadSize { width, height, max })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn cells(&self) -> usize {
        self.width * self.height
    }

    pub fn cell(&self, x: usize, y: usize) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// The lamps that a press of `cell` toggles.
    pub fn reach(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (x, y) = (cell % self.width, cell / self.width);
        PLUS.iter().filter_map(move |&(dx, dy)| {
            self.cell(x.checked_add_signed(dx)?, y.checked_add_signed(dy)?)
        })
    }

    /// The lamps that change when all of `presses` are made.
    pub fn effect(&self, presses: &Bits) -> Bits {
        let mut lamps = Bits::zeros(self.cells());
        presses.ones().for_each(|cell| self.reach(cell).for_each(|lamp| lamps.flip(lamp)));
        lamps
    }
}
