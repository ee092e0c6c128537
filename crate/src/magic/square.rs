//! The lines of a square, and the properties that its numbers may have.

/// From the engraving Melencolia I.
pub const DURER: [u8; 16] = [16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1];
/// The middle of Dürer's bottom row, which reads 1514.
const DATE_CELLS: [usize; 2] = [13, 14];

pub fn order_of(square: &[u8]) -> usize {
    square.len().isqrt()
}

pub fn magic_sum(order: usize) -> usize {
    order * (order * order + 1) / 2
}

/// The rows, the columns, the falling diagonal and the rising one.
pub fn lines(order: usize) -> Vec<Vec<usize>> {
    let rows = (0..order).map(|row| (row * order, 1));
    let columns = (0..order).map(|column| (column, order));
    (rows.chain(columns).chain([(0, order + 1), (order - 1, order - 1)]))
        .map(|(first, stride)| (0..order).map(|step| first + step * stride).collect())
        .collect()
}

pub fn sum(square: &[u8], cells: impl IntoIterator<Item = usize>) -> usize {
    cells.into_iter().map(|cell| usize::from(square[cell])).sum()
}

/// Cells opposite each other about the centre sum to n² + 1.
pub fn is_associative(square: &[u8]) -> bool {
    let last = square.len() - 1;
    (0..=last).all(|cell| sum(square, [cell, last - cell]) == square.len() + 1)
}

/// The diagonals that wrap round the edges have the magic sum too.
pub fn is_pandiagonal(square: &[u8]) -> bool {
    let order = order_of(square);
    let diagonal = |start: usize, slope: usize| {
        sum(square, (0..order).map(|row| row * order + (start + row * slope) % order))
    };
    (0..order).all(|start| [1, order - 1].iter().all(|&s| diagonal(start, s) == magic_sum(order)))
}

pub fn has_date(square: &[u8]) -> bool {
    square.len() == DURER.len() && DATE_CELLS.iter().all(|&cell| square[cell] == DURER[cell])
}

/// The square under each of the eight rotations and reflections.
pub fn images(square: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let order = order_of(square);
    (0..8).map(move |symmetry| {
        let flip = |at: usize, bit: u8| if symmetry & bit == 0 { at } else { order - 1 - at };
        let source = |cell: usize| {
            let (row, column) = (flip(cell / order, 1), flip(cell % order, 2));
            if symmetry & 4 == 0 { row * order + column } else { column * order + row }
        };
        (0..square.len()).map(|cell| square[source(cell)]).collect()
    })
}
