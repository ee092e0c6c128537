//! Boards as text: rows of digits or marks, on lines or between slashes.

use super::{Colours, Digits, Grid, LightsError};
use std::iter::repeat_n;

/// What people and spreadsheets put between lamps, from the strongest break to the weakest.
const SEPARATORS: [char; 4] = [';', ',', '\t', ' '];
const TABLE: [char; 3] = [';', ',', '\t'];
const HOLE: char = '_';

fn is_filler(character: char) -> bool {
    character.is_whitespace()
        || SEPARATORS.contains(&character)
        || matches!(
            character,
            '"' | '\'' | '`' | '|' | '[' | ']' | '“' | '”' | '\u{feff}' | '\u{200b}'
        )
}

fn lamps_of(row: &str) -> impl Iterator<Item = char> {
    // Phones and word processors make one character of three dots.
    let dots = |character| {
        repeat_n(
            if character == '…' { '.' } else { character },
            if character == '…' { 3 } else { 1 },
        )
    };
    row.chars().filter(|&character| !is_filler(character)).flat_map(dots)
}

fn pieces<'text>(text: &'text str, breaks: &[char]) -> Vec<&'text str> {
    text.split(breaks).filter(|piece| lamps_of(piece).next().is_some()).collect()
}

/// A lone line in groups, such as `110 001 111`, is those rows; but `1 0 1` is one row.
fn split_rows(text: &str) -> Vec<&str> {
    let lines = pieces(text, &['\n', '\r', '/', ']']);
    // In a list of lists, the comma before a bracket parts rows and not cells.
    let lines: Vec<_> = lines.into_iter().filter_map(|line| line.rsplit('[').next()).collect();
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
    if !row.contains(TABLE) && !first_row.contains(TABLE) {
        return false;
    }
    let counts =
        |row: &str| -> Vec<usize> { row.split(TABLE).map(|cell| lamps_of(cell).count()).collect() };
    let indent = |cells: &[usize]| cells.iter().take_while(|&&lamps| lamps == 0).count();
    let cells = counts(row);
    let is_table = cells.iter().all(|&lamps| lamps <= 1);
    let mut from_gap = cells[indent(&cells)..].iter().skip_while(|&&lamps| lamps == 1);
    is_table && (indent(&cells) != indent(&counts(first_row)) || from_gap.any(|&lamps| lamps == 1))
}

/// Drops code fences, and the decimal points of a table of whole numbers such as `1.0 0.0`.
fn undecorated(text: &str) -> String {
    let is_fence =
        |line: &&str| line.trim_start().starts_with("```") && line.matches('`').count() == 3;
    let text: String = text.split_inclusive(['\n', '\r']).filter(|line| !is_fence(line)).collect();
    let mut numbers =
        text.split(|mark| is_filler(mark) || mark == '/').filter(|word| !word.is_empty());
    let is_decimal = |word: &str| matches!(word.trim_end_matches('0'), "0." | "1." | "2.");
    if !text.contains('0') || !numbers.all(is_decimal) {
        return text;
    }
    text.split('.')
        .enumerate()
        .map(|(at, piece)| if at == 0 { piece } else { piece.trim_start_matches('0') })
        .collect()
}

/// The colour that a mark stands for. That of `o` depends on the other marks.
fn colour_of(mark: char, ring: u8) -> Option<u8> {
    match mark {
        '0' | '.' | '·' | HOLE => Some(0),
        '1' | '#' | 'x' | 'X' | '×' | '*' => Some(1),
        '2' => Some(2),
        'o' | 'O' => Some(ring),
        _ => None,
    }
}

/// `o` is a dark lamp beside `x`, and a lit one beside dots.
fn ring_colour(text: &str) -> Result<u8, LightsError> {
    if !text.contains(['.', '·', '…']) || !text.contains(['o', 'O']) {
        return Ok(0);
    }
    let has_lit = text.chars().any(|mark| colour_of(mark, 0).is_some_and(|colour| colour > 0));
    if has_lit { Err(LightsError::LightsMixedMarks) } else { Ok(1) }
}

/// The classic wiring, with a hole for each `_`, and the lamps.
pub fn read_rows(text: &str, colours: Colours) -> Result<(Grid, Digits), LightsError> {
    let text = &undecorated(text);
    let rows = split_rows(text);
    let width = lamps_of(rows.first().ok_or(LightsError::LightsEmpty)?).count();
    for (row, line) in (1..).zip(&rows).take(Grid::MAX_SIDE) {
        if let Some(found) = lamps_of(line).find(|&mark| colour_of(mark, 0).is_none()) {
            return Err(LightsError::LightsUnknownLamp { row, found });
        }
        if colours == Colours::Two && line.contains('2') {
            return Err(LightsError::LightsThirdColour { row });
        }
        if has_empty_cell(line, rows[0]) {
            return Err(LightsError::LightsEmptyCell { row });
        }
        let (found, expected) = (lamps_of(line).count() as u32, width as u32);
        if found != expected {
            return Err(LightsError::LightsRaggedRow { row, found, expected });
        }
    }
    let (mut grid, ring) = (Grid::new(width, rows.len())?, ring_colour(text)?);
    let mut lamps = Digits::zeros(colours, grid.cells());
    rows.into_iter().flat_map(lamps_of).enumerate().for_each(|(cell, mark)| match mark {
        HOLE => grid.holes.flip(cell),
        _ => lamps.add_at(cell, colour_of(mark, ring).unwrap_or(0)),
    });
    Ok((grid, lamps))
}

pub fn write_rows(grid: &Grid, cells: &Digits) -> Vec<String> {
    let mut marks: Vec<char> =
        cells.values().into_iter().map(|digit| (b'0' + digit).into()).collect();
    grid.holes.ones().for_each(|hole| marks[hole] = HOLE);
    marks.chunks(grid.width()).map(String::from_iter).collect()
}
