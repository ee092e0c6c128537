//! Boards as text: rows of 0 and 1, on lines or between slashes.

use super::{Grid, LightsError};
use crate::gf2::Bits;

/// What people and spreadsheets put between lamps, from the strongest break to the weakest.
const SEPARATORS: [char; 4] = [';', ',', '\t', ' '];

fn is_filler(character: char) -> bool {
    character.is_whitespace()
        || SEPARATORS.contains(&character)
        || matches!(character, '"' | '\u{feff}' | '\u{200b}')
}

fn lamps_of(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|&character| !is_filler(character))
}

fn pieces<'text>(text: &'text str, breaks: &[char]) -> Vec<&'text str> {
    text.split(breaks).filter(|piece| lamps_of(piece).next().is_some()).collect()
}

/// A lone line in groups, such as `110 001 111`, is those rows; but `1 0 1` is one row.
fn split_rows(text: &str) -> Vec<&str> {
    let lines = pieces(text, &['\n', '\r', '/']);
    if let [line] = lines[..] {
        for separator in SEPARATORS {
            let groups = pieces(line, &[separator]);
            if groups.len() > 1 && groups.iter().any(|group| lamps_of(group).count() > 1) {
                return groups;
            }
        }
    }
    lines
}

/// Whether a row of a table skips a cell, or starts in another column than the first row. To
/// close the gap up would move its lamps without a word.
fn has_empty_cell(row: &str, first_row: &str) -> bool {
    let counts = |row: &str| -> Vec<usize> {
        row.split([';', ',', '\t']).map(|cell| lamps_of(cell).count()).collect()
    };
    let indent = |cells: &[usize]| cells.iter().take_while(|&&lamps| lamps == 0).count();
    let cells = counts(row);
    let is_table = cells.iter().all(|&lamps| lamps <= 1);
    let mut from_gap = cells[indent(&cells)..].iter().skip_while(|&&lamps| lamps == 1);
    is_table && (indent(&cells) != indent(&counts(first_row)) || from_gap.any(|&lamps| lamps == 1))
}

pub fn read_rows(text: &str) -> Result<(Grid, Bits), LightsError> {
    let rows = split_rows(text);
    let width = lamps_of(rows.first().ok_or(LightsError::LightsEmpty)?).count();
    for (row, line) in (1..).zip(&rows) {
        if let Some(found) = lamps_of(line).find(|lamp| !matches!(lamp, '0' | '1')) {
            return Err(LightsError::LightsUnknownLamp { row, found });
        }
        if has_empty_cell(line, rows[0]) {
            return Err(LightsError::LightsEmptyCell { row });
        }
        let (found, expected) = (lamps_of(line).count() as u32, width as u32);
        if found != expected {
            return Err(LightsError::LightsRaggedRow { row, found, expected });
        }
    }
    let grid = Grid::new(width, rows.len())?;
    Ok((grid, rows.into_iter().flat_map(lamps_of).map(|lamp| lamp == '1').collect()))
}

pub fn write_rows(grid: Grid, cells: &Bits) -> Vec<String> {
    let digit = |bit| if bit { '1' } else { '0' };
    let row = |y| cells.slice(y * grid.width(), grid.width()).iter().map(digit).collect();
    (0..grid.height()).map(row).collect()
}
