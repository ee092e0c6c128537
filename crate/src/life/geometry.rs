//! Places on the board. x grows to the right and y downwards.

use serde::{Deserialize, Serialize};

/// No cell lies further than this from the origin, along either axis.
pub const MAX_COORDINATE: i64 = 2_000_000_000_000_000_000;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, dx: i64, dy: i64) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// Good in every bit, since `hashbrown` uses the top of a `usize`, whatever its width.
    #[inline]
    pub(super) fn digest(self) -> u64 {
        let hash = super::mix(super::mix(0, self.x as u64), self.y as u64);
        hash ^ hash << 32
    }

    /// The cells of a line from here to `end`, each touching the one before.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (dx, dy) = (i128::from(end.x - self.x), i128::from(end.y - self.y));
        let steps = dx.abs().max(dy.abs());
        let along = move |delta: i128, step: i128| {
            (2 * delta * step + steps).div_euclid(2 * steps.max(1)) as i64
        };
        (0..=steps).map(move |step| self.offset(along(dx, step), along(dy, step)))
    }
}

impl std::ops::Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.offset(other.x, other.y)
    }
}

impl std::ops::Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.offset(-other.x, -other.y)
    }
}

/// The cells from `left`, `top` up to but not including `right`, `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Rect {
    /// Every cell of the plane.
    pub const PLANE: Self = Self::new(0, 0, 1, 1).grown(MAX_COORDINATE);

    pub const fn new(x: i64, y: i64, width: i64, height: i64) -> Self {
        Self { left: x, top: y, right: x.saturating_add(width), bottom: y.saturating_add(height) }
    }

    pub const fn square(corner: Point, side: i64) -> Self {
        Self::new(corner.x, corner.y, side, side)
    }

    pub const fn width(self) -> i64 {
        self.right.saturating_sub(self.left)
    }

    pub const fn height(self) -> i64 {
        self.bottom.saturating_sub(self.top)
    }

    pub const fn area(self) -> i64 {
        if self.is_empty() { 0 } else { self.width().saturating_mul(self.height()) }
    }

    pub const fn corner(self) -> Point {
        Point::new(self.left, self.top)
    }

    pub const fn centre(self) -> Point {
        self.corner().offset(self.width() / 2, self.height() / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    pub fn covers(self, other: Self) -> bool {
        other.is_empty() || self.intersection(other) == other
    }

    pub fn touches(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest rectangle that covers both.
    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self {
                left: self.left.min(other.left),
                top: self.top.min(other.top),
                right: self.right.max(other.right),
                bottom: self.bottom.max(other.bottom),
            },
        }
    }

    pub const fn grown(self, margin: i64) -> Self {
        Self {
            left: self.left.saturating_sub(margin),
            top: self.top.saturating_sub(margin),
            right: self.right.saturating_add(margin),
            bottom: self.bottom.saturating_add(margin),
        }
    }

    pub const fn moved(self, by: Point) -> Self {
        let corner = self.corner().offset(by.x, by.y);
        Self::new(corner.x, corner.y, self.width(), self.height())
    }

    /// The cell of this rectangle that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        Point::new(
            point.x.min(self.right - 1).max(self.left),
            point.y.min(self.bottom - 1).max(self.top),
        )
    }

    /// The places for the corner of `inner` at which it would be inside this rectangle.
    pub fn corners_for(self, inner: Self) -> Self {
        Self {
            right: self.right - inner.width() + 1,
            bottom: self.bottom - inner.height() + 1,
            ..self
        }
    }

    /// Row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.top..self.bottom)
            .flat_map(move |y| (self.left..self.right).map(move |x| Point::new(x, y)))
    }
}
