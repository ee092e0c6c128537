//! The picture's colours.

use crate::life::AGE_CAP;
use serde::Deserialize;

/// Colours as `0xRRGGBB`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "LifeLook"))]
#[serde(rename_all = "camelCase")]
pub struct Look {
    /// Beyond the edge of a bounded board.
    pub outside: u32,
    pub background: u32,
    pub grid_line: u32,
    pub cursor: u32,
    /// Selections, ghosts and other marks.
    pub mark: u32,
    /// A live cell whose age is not shown.
    pub alive: u32,
    /// From newborn to the oldest, evenly spaced in the logarithm of age. Empty for no age colours.
    pub ages: Vec<u32>,
    /// Whether the page holds back frames that would strobe. Scripts may leave it out.
    #[serde(default)]
    pub steady: bool,
    /// Large cells keep their corners, which takes fewer colours.
    #[serde(skip)]
    pub square: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            outside: 0x0b0e14,
            background: 0x141924,
            grid_line: 0x1f2635,
            cursor: 0xffffff,
            mark: 0x5fd4e0,
            square: false,
            steady: true,
            alive: 0xffc857,
            ages: vec![0xfff3b0, 0xffc857, 0xf98e52, 0xe2607a, 0xb15cb5, 0x7a6fe0, 0x4f8fe6],
        }
    }
}

/// The bytes red, green, blue and alpha, in memory order.
pub(super) type Pixel = u32;

pub(super) fn pixel(colour: u32) -> Pixel {
    let [_, red, green, blue] = colour.to_be_bytes();
    Pixel::from_ne_bytes([red, green, blue, 255])
}

/// `share` of the way from one pixel to another.
#[inline]
pub(super) fn blend(from: Pixel, to: Pixel, share: f32) -> Pixel {
    // Two channels to a product, in a form that vectorises.
    const EVEN: u32 = 0x00ff_00ff;
    let share = (share * 256.0) as u32;
    let mix = |from: u32, to: u32| {
        ((from & EVEN) * (256 - share) + (to & EVEN) * share + 0x0080_0080) >> 8 & EVEN
    };
    mix(from, to) | mix(from >> 8, to >> 8) << 8
}

/// What the values of a raster mean. 0 is always dead.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shading {
    Plain,
    Age,
    /// 255ths of a block that are alive, rounded up.
    Density,
}

impl Look {
    pub(super) fn palette(&self, shading: Shading) -> [Pixel; 256] {
        let (background, alive) = (pixel(self.background), pixel(self.alive));
        std::array::from_fn(|value| match shading {
            _ if value == 0 => background,
            Shading::Age if !self.ages.is_empty() => {
                let last = self.ages.len() - 1;
                // Straight between powers of two: close to the logarithm, and exact at each stop.
                let octave = value.ilog2();
                let octaves = octave as f32 + value as f32 / (1 << octave) as f32 - 1.0;
                let position = octaves / AGE_CAP.ilog2() as f32 * last as f32;
                let stop = |at: usize| pixel(self.ages[at.min(last)]);
                blend(stop(position as usize), stop(position as usize + 1), position.fract())
            }
            // One cell in a million must still show, and a soup is as dense as Life gets.
            Shading::Density => {
                blend(background, alive, (0.3 + (value as f32 / 255.0).sqrt()).min(1.0))
            }
            _ => alive,
        })
    }
}
