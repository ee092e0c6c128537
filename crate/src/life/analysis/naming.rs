//! Names that do not depend on phase, position or orientation.

use super::object::{Motion, Object};
use super::{CELL_WORK, bounds};
use crate::job::Meter;
use crate::life::{Point, library, mix};

/// Catagolue spells out only the objects that fit in a square of this side.
const MAX_SPELLED_SIDE: i64 = 40;
const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

/// The cells turned and mirrored each way that the rule allows, with their corner at the origin.
fn orientations(cells: &[Point], isotropic: bool) -> impl Iterator<Item = Vec<Point>> {
    let bounds = bounds(cells);
    (0..if isotropic { 8 } else { 1 }).map(move |way| {
        let orient = |at: &Point| {
            let x = if way & 1 == 0 { at.x - bounds.left } else { bounds.right - 1 - at.x };
            let y = if way & 2 == 0 { at.y - bounds.top } else { bounds.bottom - 1 - at.y };
            if way & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }
        };
        cells.iter().map(orient).collect()
    })
}

/// A number for a shape, the same in each orientation. `salt` tells its uses apart.
pub fn shape_key(cells: &[Point], isotropic: bool, salt: u64) -> u64 {
    let sum = |cells: Vec<Point>| {
        cells.iter().fold(0u64, |sum, at| sum.wrapping_add(mix(at.offset(1, 1).digest(), 1)))
    };
    mix(orientations(cells, isotropic).map(sum).min().unwrap_or(0), salt)
}

/// The extended Wechsler format, which `formats::apgcode` describes.
fn spelled(cells: Vec<Point>) -> Vec<u8> {
    let size = bounds(&cells);
    let mut strips = vec![[0; MAX_SPELLED_SIDE as usize]; (size.bottom as usize).div_ceil(5)];
    cells.iter().for_each(|at| strips[at.y as usize / 5][at.x as usize] |= 1 << (at.y % 5));
    let mut code = Vec::new();
    for strip in strips {
        let mut gap = 0;
        for &column in &strip[..size.right as usize] {
            match (column, gap) {
                (0, _) | (_, 0) => {}
                (_, 1) => code.push(b'0'),
                (_, 2) => code.push(b'w'),
                (_, 3) => code.push(b'x'),
                _ => code.extend([b'y', DIGITS[gap - 4]]),
            }
            gap = if column == 0 { gap + 1 } else { 0 };
            code.extend((column != 0).then_some(DIGITS[column]));
        }
        code.push(b'z');
    }
    code.pop();
    code
}

impl Object {
    pub(super) async fn named(motion: Motion, isotropic: bool, meter: &Meter) -> Self {
        let (mut key, mut shortest) = (u64::MAX, None::<Vec<u8>>);
        for cells in &motion.phases {
            key = key.min(shape_key(cells, isotropic, motion.period()));
            let size = bounds(cells);
            if size.width().max(size.height()) <= MAX_SPELLED_SIDE {
                let codes = orientations(cells, isotropic).map(spelled).chain(shortest);
                shortest = codes.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
            }
            meter.spend(1500 + cells.len() as u64 * CELL_WORK * 8).await;
        }
        let (kind, number) = match motion.period() {
            period if motion.moves() => ('q', period),
            1 => ('s', motion.phases[0].len() as u64),
            period => ('p', period),
        };
        let apgcode = match shortest {
            Some(code) => format!("x{kind}{number}_{}", String::from_utf8_lossy(&code)),
            None => format!("ov_{kind}{number}"),
        };
        Self { motion, apgcode, name: library::name_of(key), key }
    }
}
