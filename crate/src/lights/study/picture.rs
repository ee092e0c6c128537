//! The presses that light a whole square, as a picture with a dot for each.

use crate::gf2::Bits;
use crate::lights::Chase;

/// Small squares are enlarged to about this many pixels a side.
const LEAST_PIXELS: usize = 1024;
/// Not pressed, then pressed.
const PALETTE: [u8; 6] = [0x13, 0x1a, 0x30, 0xff, 0xc2, 0x47];

pub struct AllOn {
    pub rows: Vec<Bits>,
}

impl AllOn {
    /// One of the solutions, which need not be the shortest.
    pub fn new(side: usize) -> Self {
        let rows = Chase::new(side, side).solve(&vec![Bits::filled(side, true); side]);
        Self { rows: rows.expect("by the theorem, every square can be lit") }
    }

    pub fn presses(&self) -> u32 {
        self.rows.iter().map(Bits::weight).sum()
    }

    /// One bit a pixel, so that even the largest needs no canvas of its size.
    pub fn png(&self) -> Vec<u8> {
        let scale = (LEAST_PIXELS / self.rows.len()).max(1);
        let side = self.rows.len() * scale;
        let mut pixels = Vec::new();
        for row in &self.rows {
            let mut line = vec![0; side.div_ceil(8)];
            for x in row.ones().flat_map(|cell| cell * scale..(cell + 1) * scale) {
                line[x / 8] |= 0x80 >> (x % 8);
            }
            (0..scale).for_each(|_| pixels.extend_from_slice(&line));
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, side as u32, side as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::One);
        encoder.set_palette(&PALETTE[..]);
        let written = encoder.write_header().and_then(|mut png| png.write_image_data(&pixels));
        written.expect("the pixels fill the picture, and memory takes every write");
        file
    }
}
