//! Which cells the pixels show. The position is a whole cell plus a fraction, so that it stays
//! exact far from the origin, where an `f64` could not tell neighbours apart.

use crate::life::{Life, MAX_COORDINATE, Point, Rect};
use serde::{Deserialize, Serialize};

/// A place along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Place {
    pub cell: i64,
    /// From 0 up to 1.
    pub fraction: f64,
}

impl Place {
    fn moved(self, cells: f64) -> Self {
        let total = self.fraction + cells;
        let whole = total.floor();
        Self {
            cell: self.cell.saturating_add(whole as i64),
            fraction: (total - whole).min(1.0 - f64::EPSILON),
        }
    }

    fn within(self, start: i64, end: i64) -> Self {
        match self.cell {
            cell if cell < start => Self { cell: start, fraction: 0.0 },
            cell if cell >= end => Self { cell: end, fraction: 0.0 },
            _ => self,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// What the middle of the picture shows.
    centre: [Place; 2],
    /// Pixels to a cell.
    scale: f64,
    size: [u32; 2],
    /// Device pixels to a CSS pixel.
    pixel_ratio: f64,
}

impl Camera {
    /// The longest side of a picture, in pixels.
    pub const MAX_SIDE: u32 = 8192;
    /// A cell can fill a fingertip twice over, in CSS pixels.
    const MAX_SCALE: f64 = 128.0;
    /// The whole plane in a few hundred pixels.
    const MIN_SCALE: f64 = 100.0 / MAX_COORDINATE as f64;

    /// A picture with `corner` at its top left, and `scale` pixels to a cell.
    pub fn new(corner: Point, scale: f64, width: u32, height: u32) -> Self {
        let size = [width, height].map(|side| side.clamp(1, Self::MAX_SIDE));
        let scale = scale.max(Self::MIN_SCALE).min(Self::MAX_SIDE.into());
        let middle =
            |cell, side| Place { cell, fraction: 0.0 }.moved(f64::from(side) / 2.0 / scale);
        Self {
            centre: [middle(corner.x, size[0]), middle(corner.y, size[1])],
            scale,
            size,
            pixel_ratio: 1.0,
        }
    }

    pub fn moved(mut self, by: Point) -> Self {
        (self.centre[0].cell, self.centre[1].cell) =
            (self.centre[0].cell + by.x, self.centre[1].cell + by.y);
        self
    }

    pub fn scale(&self) -> f64 {
        self.scale
    }

    pub fn pixel_ratio(&self) -> f64 {
        self.pixel_ratio
    }

    pub fn size(&self) -> [usize; 2] {
        self.size.map(|side| side as usize)
    }

    pub fn centre(&self) -> Point {
        Point::new(self.centre[0].cell, self.centre[1].cell)
    }

    /// Whether the numbers are ones that a camera can have, which stored ones need not be.
    pub fn is_sound(&self) -> bool {
        self.centre.iter().all(|place| (0.0..1.0).contains(&place.fraction))
            && (Self::MIN_SCALE..=Self::MAX_SIDE.into()).contains(&self.scale)
            && (0.1..=16.0).contains(&self.pixel_ratio)
    }

    /// Cells keep their size on the screen.
    pub fn resize(&mut self, width: u32, height: u32, pixel_ratio: f64) {
        let pixel_ratio = pixel_ratio.clamp(0.1, 16.0);
        self.scale = (self.scale * pixel_ratio / self.pixel_ratio).max(Self::MIN_SCALE);
        (self.size, self.pixel_ratio) =
            ([width, height].map(|side| side.clamp(1, Self::MAX_SIDE)), pixel_ratio);
    }

    /// Takes the position and the apparent size of cells from `other`.
    pub fn look_like(&mut self, other: Self) {
        let (size, pixel_ratio) = (self.size, self.pixel_ratio);
        *self = other;
        self.resize(size[0], size[1], pixel_ratio);
    }

    /// The cell at a position in pixels along one axis.
    pub(super) fn cell_along(&self, axis: usize, pixel: f64) -> i64 {
        self.centre[axis].moved((pixel - f64::from(self.size[axis]) / 2.0) / self.scale).cell
    }

    /// The position in pixels at which a cell starts.
    pub fn pixel_along(&self, axis: usize, cell: i64) -> f64 {
        let Place { cell: centre, fraction } = self.centre[axis];
        (cell.saturating_sub(centre) as f64 - fraction) * self.scale
            + f64::from(self.size[axis]) / 2.0
    }

    pub fn cell_at(&self, x: f64, y: f64) -> Point {
        Point::new(self.cell_along(0, x), self.cell_along(1, y))
    }

    /// The cells that at least partly show.
    pub fn visible(&self) -> Rect {
        let (first, last) =
            (self.cell_at(0.0, 0.0), self.cell_at(self.size[0].into(), self.size[1].into()));
        let last = last.offset(1, 1);
        Rect { left: first.x, top: first.y, right: last.x, bottom: last.y }
    }

    /// Moves the picture by some pixels, keeping its middle on `grid`.
    pub fn pan(&mut self, dx: f64, dy: f64, grid: Rect) {
        let [x, y] = self.centre;
        self.centre = [
            x.moved(-dx / self.scale).within(grid.left, grid.right),
            y.moved(-dy / self.scale).within(grid.top, grid.bottom),
        ];
    }

    /// Scales the picture about a pixel. A finite grid cannot shrink to less than a third of it.
    pub fn zoom(&mut self, x: f64, y: f64, factor: f64, grid: Rect) {
        let smallest = (self.scale_to_fit(grid) / 3.0).clamp(Self::MIN_SCALE, self.scale);
        let scale = (self.scale * factor)
            .max(smallest)
            .min((Self::MAX_SCALE * self.pixel_ratio).max(self.scale));
        let growth = 1.0 - scale / self.scale;
        self.scale = scale;
        self.pan(
            (x - f64::from(self.size[0]) / 2.0) * growth,
            (y - f64::from(self.size[1]) / 2.0) * growth,
            grid,
        );
    }

    fn scale_to_fit(&self, rect: Rect) -> f64 {
        let room = self
            .size
            .map(|side| (f64::from(side) - 16.0 * self.pixel_ratio).max(f64::from(side) / 2.0));
        (room[0] / rect.width().max(1) as f64).min(room[1] / rect.height().max(1) as f64)
    }

    /// Shows the whole board or, along an infinite axis, the whole pattern with some room.
    pub fn fit_life(&mut self, life: &Life) {
        let grid = life.rule().grid;
        if grid.is_finite() {
            return self.fit(grid.rect(), 96.0);
        }
        let bounds = life.bounds();
        self.fit(grid.rect_or(bounds.grown(4 + bounds.width().max(bounds.height()) / 16)), 20.0);
    }

    /// Drifts towards the pattern, and jumps if that would not keep all of it in view. It zooms
    /// in only when the pattern has shrunk a lot, so that an oscillator does not make it pump.
    pub fn follow(&mut self, life: &Life) {
        const EASING: f64 = 0.2;
        let (bounds, grid) = (life.bounds(), life.rule().grid.rect());
        if bounds.is_empty() {
            return;
        }
        let mut target = *self;
        target.fit_life(life);
        if !(self.scale..self.scale * 2.0).contains(&target.scale) {
            self.scale += (target.scale - self.scale) * EASING;
        }
        let [dx, dy] = [0, 1].map(|axis| {
            let off_centre =
                self.pixel_along(axis, target.centre[axis].cell) / f64::from(self.size[axis]) - 0.5;
            -(off_centre - off_centre.clamp(-0.05, 0.05)) * f64::from(self.size[axis]) * EASING
        });
        self.pan(dx, dy, grid);
        if !self.visible().grown(-1).covers(bounds) {
            *self = target;
        }
    }

    /// Shows all of `rect`, with cells of at most `largest` CSS pixels.
    pub fn fit(&mut self, rect: Rect, largest: f64) {
        let scale = self.scale_to_fit(rect).min(largest * self.pixel_ratio).max(Self::MIN_SCALE);
        // Whole pixels make every cell the same size, where that gives up little room.
        self.scale = if scale.floor() > 0.85 * scale { scale.floor() } else { scale };
        let middle = |start: i64, length: i64| Place {
            cell: start + length / 2,
            fraction: (length % 2) as f64 / 2.0,
        };
        self.centre = [middle(rect.left, rect.width()), middle(rect.top, rect.height())];
    }

    /// Pans as little as brings a cell well inside the picture.
    pub fn reveal(&mut self, cell: Point, grid: Rect) {
        let [dx, dy] = [(0, cell.x), (1, cell.y)].map(|(axis, cell)| {
            let (side, middle) =
                (f64::from(self.size[axis]), self.pixel_along(axis, cell) + self.scale / 2.0);
            let margin = (self.scale / 2.0 + 4.0 * self.pixel_ratio).min(side / 2.0);
            middle.clamp(margin, side - margin) - middle
        });
        self.pan(dx, dy, grid);
    }
}
