//! The data of an RLE file.
//!
//! Nearly all of it is short runs of `b` and `o`, in an order that no processor can predict. Those
//! are gathered into a word without branching, and only the rest is read case by case.

use super::MAX_LIVE_RUN;
use crate::life::formats::Reader;
use crate::life::formats::lines::{Line, is_blank};
use crate::life::tree::{Builder, Tree};
use crate::life::{LifeError, MAX_COORDINATE, Point, Result};

/// What a byte does to the count and to the word, as factors and masks.
#[derive(Clone, Copy)]
struct Effect {
    count_factor: u8,
    digit: u8,
    /// -1 if the byte ends a run, and if that run is alive.
    ends_run: i8,
    alive: i8,
    /// 64 for a byte that the fast path must leave alone.
    stop: u8,
}

const EFFECTS: [Effect; 256] = {
    let plain = Effect { count_factor: 0, digit: 0, ends_run: 0, alive: 0, stop: 0 };
    let mut effects = [Effect { stop: 64, ..plain }; 256];
    let mut digit = 0;
    while digit < 10 {
        effects[(b'0' + digit) as usize] = Effect { count_factor: 10, digit, ..plain };
        digit += 1;
    }
    effects[b'b' as usize] = Effect { ends_run: -1, ..plain };
    effects[b'o' as usize] = Effect { ends_run: -1, alive: -1, ..plain };
    effects
};

/// The state of the data between lines, since even a count may be broken across two.
pub struct Runs {
    builder: Builder,
    at: Point,
    /// 0 for none, which means one.
    count: u64,
    /// The furthest column that any row reached.
    width: i64,
}

impl Runs {
    pub fn new(builder: Builder) -> Self {
        Self { builder, at: Point::ORIGIN, count: 0, width: 0 }
    }

    pub fn is_in_count(&self) -> bool {
        self.count > 0
    }

    /// The columns and rows that the data has covered.
    pub fn extent(&self) -> Point {
        Point::new(self.width.max(self.at.x), self.at.y.saturating_add((self.at.x > 0).into()))
    }

    pub fn finish(self) -> Result<Tree> {
        self.builder.finish()
    }

    /// Reads as many runs as fit in a word, and returns how many bytes that was.
    #[inline]
    fn read_short_runs(&mut self, bytes: &[u8]) -> Result<usize> {
        let (mut count, mut cells, mut filled, mut read) = (self.count, 0u64, 0, 0);
        for &byte in bytes {
            let effect = EFFECTS[usize::from(byte)];
            let length = (count + u64::from(count == 0)) & effect.ends_run as u64;
            if (filled + length) | u64::from(effect.stop) | count >> 26 >= 64 {
                break;
            }
            cells |= (((1 << length) - 1) & effect.alive as u64) << filled;
            count = count * u64::from(effect.count_factor) + u64::from(effect.digit);
            (filled, read) = (filled + length, read + 1);
        }
        self.builder.add_cells(self.at, cells)?;
        (self.count, self.at.x) = (count, self.at.x.saturating_add(filled as i64));
        Ok(read)
    }

    /// Returns what follows the `!`, if the line has one.
    pub fn read<'a>(&mut self, reader: &Reader, line: Line<'a>) -> Result<Option<&'a str>> {
        let bytes = line.text.as_bytes();
        let too_long = || LifeError::RunTooLong { line: line.number };
        let mut index = 0;
        loop {
            index += self.read_short_runs(&bytes[index..])? + 1;
            let Some(&byte) = bytes.get(index - 1) else { return Ok(None) };
            let length = self.count.max(1) as i64;
            let alive = match byte {
                b'0'..=b'9' if length > MAX_COORDINATE / 5 * 2 => return Err(too_long()),
                b'0'..=b'9' => {
                    self.count = self.count * 10 + u64::from(byte - b'0');
                    continue;
                }
                b'b' | b'.' => false,
                b'o' => true,
                b'$' => {
                    let y = self.at.y.saturating_add(length);
                    if y >> 4 != self.at.y >> 4 {
                        self.builder.close_leaves();
                    }
                    (self.width, self.at, self.count) =
                        (self.width.max(self.at.x), Point::new(0, y), 0);
                    continue;
                }
                b'!' => return Ok(Some(&line.text[index..])),
                b'A'..=b'X' => reader.is_alive(u32::from(byte - b'A') + 1, line)?,
                b'p'..=b'y' if matches!(bytes.get(index), Some(b'A'..=b'X')) => reader.is_alive(
                    u32::from(byte - b'o') * 24 + u32::from(bytes[index] - b'A') + 1,
                    line,
                )?,
                // Old files mark some live cells with these.
                b'x'..=b'z' => true,
                _ => {
                    let character = line.text[index - 1..].chars().next().unwrap_or_default();
                    if !is_blank(character) {
                        return Err(line.unexpected(character));
                    }
                    index += character.len_utf8() - 1;
                    continue;
                }
            };
            if alive {
                if length > MAX_LIVE_RUN {
                    return Err(too_long());
                }
                self.builder.add_run(self.at, length)?;
            }
            (self.at.x, self.count) = (self.at.x.saturating_add(length), 0);
        }
    }
}
