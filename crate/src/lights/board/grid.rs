//! A rectangle of cells, numbered by rows. A hole has neither a lamp nor a button.

use super::{Neighbourhood, Stencil};
use crate::{gf2::Bits, lights::LightsError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    width: usize,
    height: usize,
    pub stencil: Stencil,
    /// Whether it is a torus.
    pub wrap: bool,
    pub holes: Bits,
}

impl Grid {
    pub const MAX_SIDE: usize = 200;

    /// The classic wiring: flat and whole, with the plus neighbourhood.
    pub fn new(width: usize, height: usize) -> Result<Self, LightsError> {
        if ![width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            let (width, height, max) = (width as u32, height as u32, Self::MAX_SIDE as u32);
            return Err(LightsError::LightsBadSize { width, height, max });
        }
        let stencil = Stencil::named(Neighbourhood::Plus);
        Ok(Self { width, height, stencil, wrap: false, holes: Bits::zeros(width * height) })
    }

    pub fn is_classic(&self) -> bool {
        Self::new(self.width, self.height).as_ref() == Ok(self)
    }

    pub(super) fn is_well_formed(&self) -> bool {
        Self::new(self.width, self.height).is_ok()
            && self.stencil.checked().is_ok()
            && self.holes.is_well_formed(self.cells())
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

    /// The column and the row.
    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    pub(super) fn reach(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (x, y) = self.place(cell);
        let moved = |from: usize, by: i32, side: usize| {
            let to = from as i32 + by;
            if self.wrap && to as usize >= side {
                to.rem_euclid(side as i32) as usize
            } else {
                to as usize
            }
        };
        let is_button = !self.holes.get(cell);
        (self.stencil.offsets())
            .filter_map(move |(dx, dy)| {
                self.cell(moved(x, dx, self.width), moved(y, dy, self.height))
            })
            .filter(move |&lamp| is_button && !self.holes.get(lamp))
    }
}
