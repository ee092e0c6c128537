//! What is drawn over the cells: frames, ghosts and signs. Each sign has a shape of its own, so
//! that colour is never the only signal.

use super::look::{blend, pixel};
use super::{Camera, Picture};
use crate::life::{Point, Rect};

/// A smaller cell is filled, whatever its sign.
pub const MIN_SIGN_PIXELS: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    /// The whole cell, see-through.
    Ghost,
    Dot,
    Cross,
    Ring,
}

/// Some cells as pixels, of which there is at least one.
fn pixels_of(camera: &Camera, cells: Rect) -> Rect {
    let edge = |axis, cell| (camera.pixel_along(axis, cell) - 0.5).ceil().clamp(-1e6, 1e6) as i64;
    let (left, top) = (edge(0, cells.left), edge(1, cells.top));
    Rect {
        left,
        top,
        right: edge(0, cells.right).max(left + 1),
        bottom: edge(1, cells.bottom).max(top + 1),
    }
}

impl Picture {
    /// `cover` gives the opacity of each pixel.
    fn tint(&mut self, camera: &Camera, pixels: Rect, colour: u32, cover: impl Fn(Point) -> f32) {
        let [width, height] = camera.size().map(|side| side as i64);
        let seen = pixels.intersection(Rect::new(0, 0, width, height));
        for y in (seen.top..seen.bottom).filter(|_| !seen.is_empty()) {
            let row = &mut self.pixels[(y * width + seen.left) as usize..][..seen.width() as usize];
            for (at, old) in row.iter_mut().enumerate() {
                *old = blend(*old, pixel(colour), cover(Point { x: seen.left + at as i64, y }));
            }
        }
    }

    /// Draws a frame around some cells, large enough to see at any scale.
    pub fn outline(&mut self, camera: &Camera, cells: Rect, colour: u32) {
        let inner = pixels_of(camera, cells);
        let outer = inner.grown((2.0 * camera.pixel_ratio()).round() as i64);
        let sides = [
            Rect { bottom: inner.top, ..outer },
            Rect { top: inner.bottom, ..outer },
            Rect { right: inner.left, ..outer },
            Rect { left: inner.right, ..outer },
        ];
        sides.into_iter().for_each(|side| self.tint(camera, side, colour, |_| 1.0));
    }

    /// Lays a faint wash over some cells.
    pub fn wash(&mut self, camera: &Camera, cells: Rect, colour: u32) {
        self.tint(camera, pixels_of(camera, cells), colour, |_| 0.16);
    }

    pub fn mark(&mut self, camera: &Camera, cell: Point, sign: Sign, colour: u32) {
        let pixels = pixels_of(camera, Rect::square(cell, 1));
        let side = pixels.width() as f32;
        self.tint(camera, pixels, colour, |at| {
            // From the middle of the cell, in pixels. The grid line takes the first row and column.
            let [x, y] = [at.x - pixels.left, at.y - pixels.top]
                .map(|along| (along as f32 - side / 2.0).abs());
            let radius = (x * x + y * y).sqrt();
            let inside = match sign {
                Sign::Ghost => return 0.6,
                _ if side < MIN_SIGN_PIXELS => return 1.0,
                Sign::Dot => side * 0.2 - radius,
                Sign::Ring => side * 0.08 - (radius - side * 0.27).abs(),
                Sign::Cross => (side * 0.09 - (x - y).abs() * 0.7).min(side * 0.36 - radius),
            };
            (inside + 0.5).clamp(0.0, 1.0)
        });
    }
}
