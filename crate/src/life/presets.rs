//! The thirteen patterns that everyone meets first.

use super::tree::{Store, Tree};
use super::{DEFAULT_MEMORY_CAP, LifeError, Result, error::excerpt, formats};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    StillLife,
    Oscillator,
    Spaceship,
    Gun,
    Methuselah,
    /// Puffers, rakes and others that grow without being guns.
    Growth,
}

pub struct Preset {
    pub id: &'static str,
    pub family: Family,
    pub rle: &'static str,
    /// The side of the smallest square torus on which it shows what it is known for.
    pub room: i64,
}

const fn preset(id: &'static str, family: Family, room: i64, rle: &'static str) -> Preset {
    Preset { id, family, rle, room }
}

pub const PRESETS: [Preset; 13] = [
    preset("block", Family::StillLife, 4, "2o$2o!"),
    preset("beehive", Family::StillLife, 6, "b2o$o2bo$b2o!"),
    preset("blinker", Family::Oscillator, 5, "3o!"),
    preset("toad", Family::Oscillator, 6, "b3o$3o!"),
    preset("beacon", Family::Oscillator, 6, "2o$2o$2b2o$2b2o!"),
    preset(
        "pulsar",
        Family::Oscillator,
        17,
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!",
    ),
    preset("pentadecathlon", Family::Oscillator, 18, "2bo4bo$2ob4ob2o$2bo4bo!"),
    preset("glider", Family::Spaceship, 6, "bo$2bo$3o!"),
    preset("lightweight-spaceship", Family::Spaceship, 8, "o2bo$4bo$o3bo$b4o!"),
    preset(
        "gosper-gun",
        Family::Gun,
        48,
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
    ),
    preset("r-pentomino", Family::Methuselah, 8, "b2o$2o$bo!"),
    preset("acorn", Family::Methuselah, 10, "bo$3bo$2o2b3o!"),
    preset("diehard", Family::Methuselah, 32, "6bo$2o$bo3b3o!"),
];

/// What the page needs to draw a preset's picture.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PresetCard {
    pub id: &'static str,
    pub family: Family,
    pub width: u32,
    pub height: u32,
    pub cells: Vec<(u32, u32)>,
}

impl Preset {
    pub fn named(id: &str) -> Result<&'static Self> {
        let known = PRESETS.iter().find(|preset| preset.id == id);
        known.ok_or_else(|| LifeError::PatternUnknown { id: excerpt(id) })
    }

    pub(super) fn cells(&self, store: &Store) -> Result<Tree> {
        Ok(formats::read(self.rle, store, &[])?.cells)
    }

    pub fn card(&self) -> Result<PresetCard> {
        let (width, height, cells) = thumbnail(self.rle)?;
        Ok(PresetCard { id: self.id, family: self.family, width, height, cells })
    }
}

type Cell = (u32, u32);

/// The width, the height and the cells, from 0, 0.
pub(super) fn thumbnail(rle: &str) -> Result<(u32, u32, Vec<Cell>)> {
    let cells = formats::read(rle, &Store::new(DEFAULT_MEMORY_CAP), &[])?.cells;
    let bounds = cells.bounds();
    let points = cells
        .points()
        .into_iter()
        .map(|at| ((at.x - bounds.left) as u32, (at.y - bounds.top) as u32));
    Ok((bounds.width() as u32, bounds.height() as u32, points.collect()))
}
