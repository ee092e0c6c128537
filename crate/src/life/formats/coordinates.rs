//! Life 1.06: one live cell a line, as `x y`.

use super::Reader;
use super::lines::{Lines, is_blank, tagged};
use super::plaintext::is_prose;
use crate::life::tree::Tree;
use crate::life::{LifeError, Point, Rect, Result};

/// `None` unless the text is two whole numbers; an error if they are off the plane.
pub fn parse_pair(text: &str) -> Option<Result<Point>> {
    let mut words =
        text.split(|c| is_blank(c) || c == ',' || c == ';').filter(|word| !word.is_empty());
    let mut number = || {
        let word = words.next()?;
        let (sign, digits) =
            word.strip_prefix(['-', '−', '–']).map_or((1, word), |digits| (-1, digits));
        let digits = digits.strip_prefix('+').unwrap_or(digits);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| sign * digits.parse().unwrap_or(i64::MAX))
    };
    let point = Point::new(number()?, number()?);
    let on_plane = if Rect::PLANE.contains(point) { Ok(point) } else { Err(LifeError::TooFar) };
    words.next().is_none().then_some(on_plane)
}

pub(super) fn read(reader: &mut Reader, lines: Lines) -> Result<Tree> {
    let mut builder = reader.builder(Point::ORIGIN);
    for line in lines.filter(|line| !line.text.is_empty()) {
        if line.text.starts_with('#') {
            reader.read_life_1_0_comment(line.text)?;
        } else if let Some(cell) = parse_pair(line.text) {
            builder.add_cells(cell?, 1)?;
        } else if is_prose(line.text)
            && !line.text.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        {
            reader.about.note(line.text);
        } else {
            return Err(line.invalid());
        }
    }
    builder.finish()
}

impl Reader<'_> {
    /// The `#` lines that Life 1.05 and 1.06 share.
    pub(super) fn read_life_1_0_comment(&mut self, text: &str) -> Result<()> {
        match tagged(text, "#R") {
            Some(rule) => self.set_rule(rule)?,
            None if text == "#N" || tagged(text, "#Life").is_some() => {}
            None => self.about.note_hash_line(text),
        }
        Ok(())
    }
}
