//! The picture of a board, as pixels.
//!
//! The visible cells become a [`Raster`], and each pixel row and column is mapped once to a raster
//! row or column. Edges therefore always fall between pixels, at any scale.

mod camera;
mod look;
mod marks;
mod raster;
mod steady;

pub use camera::Camera;
pub use look::Look;
pub use marks::{MIN_SIGN_PIXELS, Sign};
pub use steady::{Cause, Steadier};

use super::{Life, Rect};
use look::{Pixel, Shading, blend, pixel};
use raster::Raster;

/// Up to this many cells are drawn one by one even when two share a pixel.
const MAX_CELLS_DRAWN: i64 = 5_000_000;
/// From this many CSS pixels to a cell, there are grid lines and cells have round corners.
const GRID_SCALE: f64 = 6.0;

/// What one pixel row or column shows.
#[derive(Clone, Copy, PartialEq)]
enum Strip {
    Outside,
    GridLine,
    /// One row or column of the raster, or two if they share the pixel.
    Cells(u32, u32),
}

/// Keeps its buffers between frames.
#[derive(Default)]
pub struct Picture {
    pixels: Vec<Pixel>,
    raster: Raster,
}

impl Picture {
    /// The cells that the camera shows one by one, and so with their ages. `None` if it is too far.
    pub fn detailed_cells(life: &Life, camera: &Camera) -> Option<Rect> {
        let rect = camera.visible().intersection(life.rule().grid.rect());
        let close =
            camera.scale() >= 1.0 || camera.scale() >= 0.5 && rect.area() <= MAX_CELLS_DRAWN;
        (close && !rect.is_empty()).then_some(rect)
    }

    /// Red, green, blue and alpha, row by row.
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels)
    }

    pub fn fill(&mut self, colour: u32) {
        self.pixels.fill(pixel(colour));
    }

    /// Cells have their age colours if the ages of [`Self::detailed_cells`] are ready.
    pub fn draw(&mut self, life: &Life, camera: &Camera, look: &Look) {
        let [width, height] = camera.size();
        self.pixels.resize(width * height, 0);
        let rect = camera.visible().intersection(life.rule().grid.rect());
        let shading = if rect.is_empty() {
            return self.fill(look.outside);
        } else if Self::detailed_cells(life, camera).is_some() {
            self.raster.fill_cells(life, rect, !look.ages.is_empty())
        } else {
            let level = ((1.0 / camera.scale()).ceil() as u64).next_power_of_two().ilog2();
            self.raster.fill_blocks(life.board(), rect, level as u8)
        };
        let columns = self.strips(camera, 0, rect.left..rect.right, self.raster.corner.x);
        let rows = self.strips(camera, 1, rect.top..rect.bottom, self.raster.corner.y);
        self.draw_strips(&columns, &rows, look, shading);
        if camera.scale() >= GRID_SCALE * camera.pixel_ratio() && !look.square {
            self.round_corners(camera, &columns, &rows, pixel(look.background));
        }
    }

    fn strips(
        &self,
        camera: &Camera,
        axis: usize,
        cells: std::ops::Range<i64>,
        first: i64,
    ) -> Vec<Strip> {
        let has_grid = camera.scale() >= GRID_SCALE * camera.pixel_ratio();
        let line_width = if has_grid {
            camera.pixel_ratio().floor().max(1.0).min((camera.scale() / 12.0).ceil())
        } else {
            0.0
        };
        let shared = self.raster.level == 0 && camera.scale() < 1.0;
        let index = |cell: i64| {
            ((i128::from(cell.clamp(cells.start, cells.end - 1)) - i128::from(first))
                >> self.raster.level) as u32
        };
        let strip = |middle: f64| {
            let cell = camera.cell_along(axis, middle);
            let before = camera.cell_along(axis, middle - if shared { 1.0 } else { line_width });
            match cells.contains(&cell) {
                _ if has_grid
                    && before != cell
                    && (cells.contains(&cell) || cells.contains(&before)) =>
                {
                    Strip::GridLine
                }
                // The board's last cells may end before the middle of any pixel.
                false
                    if camera.scale() < 1.0
                        && cell >= cells.end
                        && camera.cell_along(axis, middle - 1.0) < cells.end - 1 =>
                {
                    Strip::Cells(index(cell), index(cell))
                }
                false => Strip::Outside,
                true => Strip::Cells(index(if shared { before + 1 } else { cell }), index(cell)),
            }
        };
        (0..camera.size()[axis]).map(|at| strip(at as f64 + 0.5)).collect()
    }

    fn draw_strips(&mut self, columns: &[Strip], rows: &[Strip], look: &Look, shading: Shading) {
        let Raster { values, columns: stride, .. } = &self.raster;
        let palette = look.palette(shading);
        let (outside, grid_line) = (pixel(look.outside), pixel(look.grid_line));
        let width = columns.len();
        let is_inside = |strip: &Strip| *strip != Strip::Outside;
        let inside = columns.iter().position(is_inside).unwrap_or(0)
            ..columns.iter().rposition(is_inside).map_or(0, |last| last + 1);
        let sources: Vec<(u32, u32)> = columns[inside.clone()]
            .iter()
            .map(|strip| match *strip {
                Strip::Cells(first, last) => (first, last),
                _ => (0, 0),
            })
            .collect();
        let lines: Vec<usize> = (0..width).filter(|&x| columns[x] == Strip::GridLine).collect();
        let shared = sources.iter().any(|(first, last)| first != last);
        // Of two cells in one pixel the younger shows, and never a dead one over a live one.
        let younger = |a: u8, b: u8| a.wrapping_sub(1).min(b.wrapping_sub(1)).wrapping_add(1);
        let mut merged = vec![0; *stride];

        for (y, row) in rows.iter().enumerate() {
            if y > 0 && rows[y - 1] == *row {
                self.pixels.copy_within((y - 1) * width..y * width, y * width);
                continue;
            }
            let pixels = &mut self.pixels[y * width..][..width];
            pixels[..inside.start].fill(outside);
            pixels[inside.end..].fill(outside);
            let cells = &mut pixels[inside.clone()];
            let &Strip::Cells(first, last) = row else {
                cells.fill(if *row == Strip::Outside { outside } else { grid_line });
                continue;
            };
            let [first, last] =
                [first, last].map(|row| &values[row as usize * stride..][..*stride]);
            merged
                .iter_mut()
                .zip(first)
                .zip(last)
                .for_each(|((merged, &a), &b)| *merged = younger(a, b));
            let pairs = cells.iter_mut().zip(&sources);
            if shared {
                pairs.for_each(|(pixel, &(a, b))| {
                    *pixel = palette[usize::from(younger(merged[a as usize], merged[b as usize]))]
                });
            } else {
                pairs
                    .for_each(|(pixel, &(a, _))| *pixel = palette[usize::from(merged[a as usize])]);
            }
            lines.iter().for_each(|&x| pixels[x] = grid_line);
        }
    }

    fn round_corners(
        &mut self,
        camera: &Camera,
        columns: &[Strip],
        rows: &[Strip],
        background: Pixel,
    ) {
        let radius = (camera.scale() / 4.5) as usize;
        let fades: Vec<(usize, usize, f32)> = (0..radius * radius)
            .map(|at| {
                let [dx, dy] =
                    [at % radius, at / radius].map(|inwards| (radius - inwards) as f32 - 0.5);
                (
                    at % radius,
                    at / radius,
                    ((dx * dx + dy * dy).sqrt() - radius as f32 + 0.5).min(1.0),
                )
            })
            .filter(|&(_, _, fade)| fade > 0.0)
            .collect();
        // Where each cell starts and ends along an axis: its raster index, the pixel and the way in.
        let sides = |strips: &[Strip]| {
            let mut sides = Vec::new();
            for (at, pair) in strips.windows(2).enumerate() {
                match *pair {
                    [Strip::GridLine, Strip::Cells(index, _)] => {
                        sides.push((index as usize, at + 1, 1))
                    }
                    [Strip::Cells(index, _), Strip::GridLine] => {
                        sides.push((index as usize, at, -1))
                    }
                    _ => {}
                }
            }
            sides
        };
        let across = sides(columns);
        for (row, y, down) in sides(rows) {
            let values = &self.raster.values[row * self.raster.columns..];
            for &(_, x, right) in across.iter().filter(|(column, ..)| values[*column] != 0) {
                for &(dx, dy, fade) in &fades {
                    let (x, y) = (
                        x.wrapping_add_signed(right * dx as isize),
                        y.wrapping_add_signed(down * dy as isize),
                    );
                    if x < columns.len() && y < rows.len() {
                        let pixel = &mut self.pixels[y * columns.len() + x];
                        *pixel = blend(*pixel, background, fade);
                    }
                }
            }
        }
    }
}
