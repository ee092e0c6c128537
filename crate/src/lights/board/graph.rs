//! Lamps placed freely, and joined by links.

use crate::lights::LightsError;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Link {
    TwoWay,
    OneWay,
    None,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    /// Where each lamp is drawn, in the unit square.
    pub places: Vec<(f32, f32)>,
    /// A press of the first changes the second. Sorted, with no repeats and no loops.
    pub links: Vec<(u8, u8)>,
    /// Whether a press changes its own lamp.
    pub itself: bool,
}

fn inside(x: f32, y: f32) -> (f32, f32) {
    let clamped = |value: f32| if value > 0.0 { value.min(1.0) } else { 0.0 };
    (clamped(x), clamped(y))
}

impl Graph {
    pub const MAX_LAMPS: usize = 100;

    /// `pairs` name existing lamps.
    pub fn new(places: &[(f32, f32)], pairs: &[(usize, usize)], kind: Link) -> Self {
        let mut graph = Self { places: places.to_vec(), links: Vec::new(), itself: true };
        pairs.iter().for_each(|&(from, to)| graph.link(from, to, kind));
        graph
    }

    pub fn joins(&self, from: u8, to: u8) -> bool {
        self.links.binary_search(&(from, to)).is_ok()
    }

    pub(super) fn reach(&self, cell: usize) -> impl Iterator<Item = usize> {
        let onward = self.links.iter().filter(move |link| usize::from(link.0) == cell);
        onward.map(|link| link.1.into()).chain(self.itself.then_some(cell))
    }

    pub fn add(&mut self, x: f32, y: f32) -> Result<(), LightsError> {
        if self.places.len() >= Self::MAX_LAMPS {
            return Err(LightsError::LightsTooManyLamps { max: Self::MAX_LAMPS as u32 });
        }
        self.places.push(inside(x, y));
        Ok(())
    }

    pub fn put(&mut self, lamp: usize, x: f32, y: f32) {
        self.places[lamp] = inside(x, y);
    }

    /// Later lamps move down one number.
    pub fn remove(&mut self, lamp: usize) {
        self.places.remove(lamp);
        let lamp = lamp as u8;
        self.links.retain(|&(from, to)| from != lamp && to != lamp);
        let renumbered = |end: u8| end - u8::from(end > lamp);
        self.links.iter_mut().for_each(|link| *link = (renumbered(link.0), renumbered(link.1)));
    }

    /// Replaces whatever joined the two lamps.
    pub fn link(&mut self, from: usize, to: usize, kind: Link) {
        let ways = [(from as u8, to as u8), (to as u8, from as u8)];
        self.links.retain(|link| !ways.contains(link));
        self.links.extend(match kind {
            _ if from == to => &[],
            Link::TwoWay => &ways[..],
            Link::OneWay => &ways[..1],
            Link::None => &[],
        });
        self.links.sort_unstable();
    }

    pub(super) fn is_well_formed(&self) -> bool {
        let count = self.places.len();
        count <= Self::MAX_LAMPS
            && self.places.iter().all(|&(x, y)| inside(x, y) == (x, y))
            && self.links.is_sorted_by(|a, b| a < b)
            && self.links.iter().all(|&(from, to)| from != to && usize::from(from.max(to)) < count)
    }
}
