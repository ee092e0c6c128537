//! A lower bound on the moves left: the sum of the pattern tables of a partition of the tiles.
//!
//! A position is one word, with the cell of each tile in four bits. The tiles are in the partition's
//! order, so each table's index is a field of the word.

use super::pattern::{self, Geometry, State};
use crate::{
    job::Meter,
    sliding::{Position, Shape},
};
use std::rc::Rc;

/// Groups for 4×4, of four tiles and of five. Other fives need three times the search.
const FIFTEEN: [[u8; 15]; 2] = [
    [1, 2, 5, 6, 3, 4, 7, 8, 9, 10, 13, 14, 11, 12, 15],
    [1, 2, 3, 4, 7, 5, 6, 9, 10, 13, 8, 11, 12, 14, 15],
];
const NIBBLES: u64 = 0x1111_1111_1111_1111;

/// How the tiles are divided into groups, with respect to the board's long side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    Across,
    Along,
}

#[derive(Clone, Copy, Default)]
struct Field {
    shift: u32,
    mask: u32,
    offset: u32,
    /// Where the group's two bits are in [`Reading::phases`].
    phase_shift: u32,
}

/// A position, as an estimate follows it.
#[derive(Clone, Copy, Default)]
#[repr(C, packed)]
pub struct Reading {
    places: u64,
    /// The lowest two bits of each group's distance.
    phases: u8,
    pub total: u8,
}

#[derive(Clone)]
pub struct Estimate {
    shape: Shape,
    /// The home of each tile, in the word's order.
    homes: Vec<u8>,
    group_size: usize,
    /// For each tile in the word, its group's.
    fields: [Field; 16],
    tables: Rc<Vec<u16>>,
    /// How the board is turned before it is read.
    cells: [u8; 16],
}

impl Estimate {
    /// `group_size` is 4 or 5.
    pub async fn build(shape: Shape, group_size: usize, cut: Cut, meter: &Meter) -> Self {
        let (mut geometry, homes) = (Geometry::new(shape), homes(shape, group_size, cut));
        let entries = |group: &[u8]| 1 << (4 * group.len());
        let mut tables = vec![0; homes.chunks(group_size).map(entries).sum()];
        let (mut fields, mut offset) = ([Field::default(); 16], 0);
        for (at, group) in homes.chunks(group_size).enumerate() {
            pattern::build(&mut geometry, group, &mut tables[offset..][..entries(group)], meter)
                .await;
            let [shift, mask, start, phase_shift] =
                [4 * at * group_size, entries(group) - 1, offset, 2 * at].map(|value| value as u32);
            fields[at * group_size..][..group.len()].fill(Field {
                shift,
                mask,
                offset: start,
                phase_shift,
            });
            offset += entries(group);
        }
        let cells = std::array::from_fn(|cell| cell as u8);
        Self { shape, homes, group_size, fields, tables: Rc::new(tables), cells }
    }

    /// A square board's mirror image is as far from sorted, which gives a second estimate for nothing.
    pub fn mirrored(&self) -> Option<Self> {
        let shape = self.shape;
        let cells = self
            .cells
            .map(|cell| shape.place(cell.into()))
            .map(|(x, y)| (x * shape.width() + y) as u8);
        (shape.width() == shape.height()).then(|| Self { cells, ..self.clone() })
    }

    pub fn read(&self, position: &Position) -> Reading {
        let place = |&home: &u8| self.cells[position.cell_of(self.cells[usize::from(home)] + 1)];
        let places =
            self.homes.iter().rev().map(place).fold(0, |word, cell| word << 4 | u64::from(cell));
        let mut reading = Reading { places, phases: 0, total: 0 };
        for (group, field) in
            self.homes.chunks(self.group_size).zip(self.fields.iter().step_by(self.group_size))
        {
            let state = State::new(
                (places >> field.shift) as u32 & field.mask,
                self.cells[position.blank()].into(),
            );
            let distance =
                pattern::distance(self.shape, group, &self.tables[field.offset as usize..], state);
            reading.phases |= (distance & 3) << field.phase_shift;
            reading.total += distance;
        }
        reading
    }

    /// After the tile in cell `from` slides to `to`.
    #[inline(always)]
    pub fn moved(&self, Reading { places, phases, total }: Reading, from: u8, to: u8) -> Reading {
        let [from, to] = [from, to].map(|cell| u64::from(self.cells[usize::from(cell & 15)]));
        // The borrow finds the first four bits that equal `from`.
        let differences = places ^ (from * NIBBLES);
        let shift =
            (differences.wrapping_sub(NIBBLES) & !differences & NIBBLES << 3).trailing_zeros() & 60;
        let (places, field) = (places ^ (from ^ to) << shift, self.fields[shift as usize / 4]);
        let entry =
            self.tables[(field.offset + ((places >> field.shift) as u32 & field.mask)) as usize];
        let phase = phases >> field.phase_shift;
        let high_changes = ((entry >> from) as u8 ^ phase >> 1) & 1;
        let is_nearer = (high_changes ^ phase) & 1;
        let phases = phases ^ (high_changes << 1 | 1) << field.phase_shift;
        Reading { places, phases, total: total + 1 - 2 * is_nearer }
    }
}

fn homes(shape: Shape, group_size: usize, cut: Cut) -> Vec<u8> {
    if shape == Shape::FIFTEEN {
        return FIFTEEN[group_size - 4].map(|tile| tile - 1).to_vec();
    }
    let mut homes: Vec<u8> = (0..shape.cells() as u8 - 1).collect();
    if (shape.width() > shape.height()) == (cut == Cut::Across) {
        homes.sort_by_key(|&home| shape.place(home.into()));
    }
    homes
}
