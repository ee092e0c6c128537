//! The size of a board and how its edges join, in the notation of Golly's bounded grids.
//!
//! Along a finite axis, cells are numbered from 0. Golly puts its 0 in the middle instead; files
//! are moved by [`Grid::middle`] as they are read and written.

use crate::life::{LifeError, Point, Rect, Result, error::excerpt};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// The top and bottom edges.
    Horizontal,
    /// The left and right edges.
    Vertical,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    Infinite,
    Walls,
    /// One pair of edges may be joined with a shift. With one infinite side, a tube.
    Torus {
        shift: Option<(Axis, i32)>,
    },
    Klein {
        twisted: Axis,
        shifted: bool,
    },
    CrossSurface,
    Sphere,
}

impl Edges {
    pub const TORUS: Self = Self::Torus { shift: None };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grid {
    pub edges: Edges,
    /// 0 for infinite.
    pub width: u32,
    /// 0 for infinite.
    pub height: u32,
}

impl Grid {
    pub const PLANE: Self = Self { edges: Edges::Infinite, width: 0, height: 0 };
    pub const MAX_SIDE: u32 = 1_000_000;
    pub const MAX_CELLS: u32 = 1 << 27;
    pub const TOO_LARGE: LifeError =
        LifeError::BoardSize { max_side: Self::MAX_SIDE, max_cells: Self::MAX_CELLS };

    /// A side of 0 is infinite, which only walls and the plain torus allow.
    pub fn new(edges: Edges, width: i64, height: i64) -> Result<Self> {
        if edges == Edges::Infinite || (width, height) == (0, 0) {
            return Ok(Self::PLANE);
        }
        let sides = 0..=i64::from(Self::MAX_SIDE);
        if !sides.contains(&width)
            || !sides.contains(&height)
            || width * height > Self::MAX_CELLS.into()
        {
            return Err(Self::TOO_LARGE);
        }
        let grid = Self { edges, width: width as u32, height: height as u32 };
        let may_be_infinite = edges == Edges::Walls || edges == Edges::TORUS;
        if !grid.is_finite() && !may_be_infinite || edges == Edges::Sphere && width != height {
            return Err(LifeError::GridInvalid { grid: grid.to_string() });
        }
        let side = |axis| if axis == Axis::Horizontal { width } else { height } as i32;
        let edges = match edges {
            Edges::Torus { shift: Some((axis, by)) } => {
                Edges::Torus { shift: Some((axis, by % side(axis))).filter(|&(_, by)| by != 0) }
            }
            // On an odd side a shift only moves the mirror's axis, so Golly drops it.
            Edges::Klein { twisted, shifted } => {
                Edges::Klein { twisted, shifted: shifted && side(twisted) % 2 == 0 }
            }
            other => other,
        };
        Ok(Self { edges, ..grid })
    }

    pub fn is_finite(&self) -> bool {
        self.width > 0 && self.height > 0
    }

    /// Every cell of the grid.
    pub fn rect(&self) -> Rect {
        self.rect_or(Rect::PLANE)
    }

    /// The whole grid along its finite axes, and `otherwise` along the others.
    pub fn rect_or(&self, otherwise: Rect) -> Rect {
        let mut rect = otherwise;
        if self.width > 0 {
            (rect.left, rect.right) = (0, self.width.into());
        }
        if self.height > 0 {
            (rect.top, rect.bottom) = (0, self.height.into());
        }
        rect
    }

    pub fn middle(&self) -> Point {
        Point::new((self.width / 2).into(), (self.height / 2).into())
    }

    /// The cell of a plain torus or tube that `at` stands for. On other grids, `at` itself.
    #[inline]
    pub fn folded(&self, at: Point) -> Point {
        let fold = |at: i64, side: u32| if side > 0 { at.rem_euclid(side.into()) } else { at };
        if self.edges == Edges::TORUS {
            Point::new(fold(at.x, self.width), fold(at.y, self.height))
        } else {
            at
        }
    }

    /// The cell that stands in for `outside`, which is just beyond an edge.
    /// Beyond a wall there is none.
    pub fn across_edge(&self, outside: Point) -> Option<Point> {
        if !self.is_finite() {
            return (self.edges == Edges::TORUS).then(|| self.folded(outside));
        }
        let (width, height) = (i64::from(self.width), i64::from(self.height));
        let Point { x, y } = outside;
        let (past_x, past_y) = (x.div_euclid(width), y.div_euclid(height));
        let (x, y) = match self.edges {
            Edges::Infinite | Edges::Walls => return None,
            Edges::Torus { shift: Some((Axis::Horizontal, by)) } => (x + past_y * i64::from(by), y),
            Edges::Torus { shift: Some((Axis::Vertical, by)) } => (x, y + past_x * i64::from(by)),
            // The shift goes the way that Golly steps, which is opposite to its diagrams.
            Edges::Klein { twisted: Axis::Horizontal, shifted } if past_y != 0 => {
                (-1 - x - i64::from(shifted), y)
            }
            Edges::Klein { twisted: Axis::Vertical, shifted } if past_x != 0 => {
                (x, -1 - y - i64::from(shifted))
            }
            Edges::Torus { shift: None } | Edges::Klein { .. } => (x, y),
            Edges::CrossSurface | Edges::Sphere if past_x != 0 && past_y != 0 => {
                return Some(self.rect().nearest(outside));
            }
            Edges::CrossSurface if past_x != 0 => (x, -1 - y),
            Edges::CrossSurface => (-1 - x, y),
            Edges::Sphere => return Some(self.rect().nearest(Point::new(y, x))),
        };
        Some(Point::new(x.rem_euclid(width), y.rem_euclid(height)))
    }
}

/// One side of a grid, such as `30*+1`.
#[derive(Clone, Copy)]
struct Side {
    length: i64,
    twisted: bool,
    shift: i32,
}

impl Side {
    fn parse(text: &str) -> Option<Self> {
        let plain = text.replacen('*', "", 1);
        let (length, shift) = plain.split_at(plain.find(['+', '-']).unwrap_or(plain.len()));
        Some(Self {
            length: length.parse().ok()?,
            twisted: plain.len() < text.len(),
            shift: if shift.is_empty() { 0 } else { shift.parse().ok()? },
        })
    }
}

fn parse_parts(text: &str) -> Option<(Edges, i64, i64)> {
    let (kind, sides) = text.split_at_checked(1)?;
    let (across, down) = match sides.split_once([',', 'X', '×']) {
        Some((across, down)) => (Side::parse(across)?, Side::parse(down)?),
        None => Side::parse(sides).map(|side| (side, Side { twisted: false, shift: 0, ..side }))?,
    };
    let edges = match (kind, across.twisted, down.twisted, across.shift, down.shift) {
        ("P", false, false, 0, 0) => Edges::Walls,
        ("T", false, false, 0, 0) => Edges::TORUS,
        ("T", false, false, by, 0) => Edges::Torus { shift: Some((Axis::Horizontal, by)) },
        ("T", false, false, 0, by) => Edges::Torus { shift: Some((Axis::Vertical, by)) },
        ("K", true, false, by, 0) => Edges::Klein { twisted: Axis::Horizontal, shifted: by != 0 },
        ("K", false, _, 0, by) => Edges::Klein { twisted: Axis::Vertical, shifted: by != 0 },
        ("C", false, false, 0, 0) => Edges::CrossSurface,
        ("S", false, false, 0, 0) => Edges::Sphere,
        _ => return None,
    };
    Some((edges, across.length, down.length))
}

impl FromStr for Grid {
    type Err = LifeError;

    fn from_str(text: &str) -> Result<Self> {
        let tight = text.replace(char::is_whitespace, "").to_ascii_uppercase();
        if tight.is_empty() {
            return Ok(Self::PLANE);
        }
        let (edges, width, height) =
            parse_parts(&tight).ok_or_else(|| LifeError::GridInvalid { grid: excerpt(text) })?;
        Self::new(edges, width, height)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (kind, mark) = match self.edges {
            Edges::Infinite => return Ok(()),
            Edges::Sphere if self.width == self.height => return write!(out, "S{}", self.width),
            Edges::Sphere => ('S', None),
            Edges::Walls => ('P', None),
            Edges::CrossSurface => ('C', None),
            Edges::Torus { shift } => ('T', shift.map(|(axis, by)| (axis, format!("{by:+}")))),
            Edges::Klein { twisted, shifted } => {
                ('K', Some((twisted, if shifted { "*+1" } else { "*" }.to_owned())))
            }
        };
        let on =
            |side| mark.as_ref().filter(|(axis, _)| *axis == side).map_or("", |(_, mark)| mark);
        write!(
            out,
            "{kind}{}{},{}{}",
            self.width,
            on(Axis::Horizontal),
            self.height,
            on(Axis::Vertical)
        )
    }
}
