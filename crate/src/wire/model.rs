//! The three wires, as curves in space.

use glam::{DMat3, DVec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Model {
    Coffin,
    /// The same shadow, but one ring lies in front of the wire.
    OneCrossing,
    /// The rings grip the wire in the other order.
    Swapped,
}

/// The wire, which runs from the first point of ring A to that of ring B, and then those rings.
/// A ring repeats its first point.
#[derive(Clone, Debug, PartialEq)]
pub struct Metal(pub [Vec<DVec3>; 3]);

impl Model {
    pub const ALL: [Self; 3] = [Self::Coffin, Self::OneCrossing, Self::Swapped];

    fn curve(self, index: usize) -> Vec<DVec3> {
        let line = include_str!("models.tsv").lines().nth(1 + 4 * self as usize + index);
        let numbers = line.into_iter().flat_map(|line| line.split(['\t', ' ', ',']).skip(2));
        let numbers: Vec<f64> =
            numbers.flat_map(str::parse::<i32>).map(|number| f64::from(number) / 1000.0).collect();
        numbers.chunks(3).map(DVec3::from_slice).collect()
    }

    pub fn metal(self) -> Metal {
        Metal([0, 1, 2].map(|index| self.curve(index)))
    }

    /// A closed loop that hangs on the wire. The first point is not repeated.
    pub fn string(self) -> Vec<DVec3> {
        let mut points = self.curve(3);
        points.pop();
        points
    }
}

impl Metal {
    pub fn turned(&self, turn: DMat3) -> Self {
        Self(self.0.each_ref().map(|curve| curve.iter().map(|&point| turn * point).collect()))
    }

    /// Mirrors, front to back, the half of a ring that holds one of its segments. Each half crosses the
    /// wire once, so this changes that crossing and leaves the shadow as it was.
    pub fn flip(&mut self, ring: usize, segment: usize) {
        let points = &mut self.0[ring];
        let middle = points.len() / 2;
        let half = if segment < middle { 1..middle } else { middle..points.len() - 1 };
        points[half].iter_mut().for_each(|point| point.z = -point.z);
    }
}
