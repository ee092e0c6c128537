//! Writing RLE as Golly does, in lines of at most 70 characters.

use super::MAX_LIVE_RUN;
use crate::life::formats::{MAX_TEXT_BYTES, Pattern};
use crate::life::tree::Tree;
use crate::life::{LifeError, Point, Result};
use std::fmt::Write;

const LINE_LENGTH: usize = 70;

struct Writer {
    text: String,
    line_start: usize,
    /// Where the next run would start, if the pending one ended now.
    at: Point,
    pending_live: i64,
}

impl Writer {
    fn put(&mut self, count: i64, symbol: char) {
        if count == 0 {
            return;
        }
        let digits = if count > 1 { count.ilog10() as usize + 1 } else { 0 };
        if self.text.len() - self.line_start + digits >= LINE_LENGTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        match count {
            1 => {}
            2..=9 => self.text.push(char::from(b'0' + count as u8)),
            _ => drop(write!(self.text, "{count}")),
        }
        self.text.push(symbol);
    }

    fn flush(&mut self) {
        while self.pending_live > 0 {
            let run = self.pending_live.min(MAX_LIVE_RUN);
            self.put(run, 'o');
            self.pending_live -= run;
        }
    }

    fn live_run(&mut self, start: Point, length: i64) {
        if start != self.at {
            self.flush();
            self.put(start.y - self.at.y, '$');
            self.put(if start.y == self.at.y { start.x - self.at.x } else { start.x }, 'b');
        }
        self.pending_live += length;
        self.at = start.offset(length, 0);
    }
}

pub fn write(pattern: &Pattern, cells: &Tree) -> Result<String> {
    if cells.leaf_count() > (MAX_TEXT_BYTES / 100) as u128 {
        return Err(LifeError::TooLargeToSave);
    }
    let bounds = cells.bounds();
    // Golly looks for this only on the first line.
    let mut text = format!("#CXRLE Pos={},{}", bounds.left, bounds.top);
    if pattern.generation > 0 {
        text += &format!(" Gen={}", pattern.generation);
    }
    text.push('\n');
    pattern.about.write(["#N", "#O", "#C"], &mut text);
    text += &format!("x = {}, y = {}, rule = {}\n", bounds.width(), bounds.height(), pattern.rule);

    let mut writer = Writer { line_start: text.len(), text, at: Point::ORIGIN, pending_live: 0 };
    cells.for_each_band(&mut |top, leaves| {
        for y in 0..16 {
            for (left, leaf) in leaves {
                let mut row = u32::from(leaf.row(y));
                while row != 0 {
                    let x = row.trailing_zeros();
                    let length = (row >> x).trailing_ones();
                    writer.live_run(
                        Point::new(left + i64::from(x), top + y as i64) - bounds.corner(),
                        length.into(),
                    );
                    row &= u32::MAX << (x + length);
                }
            }
        }
    });
    writer.flush();
    writer.put(1, '!');
    Ok(writer.text + "\n")
}
