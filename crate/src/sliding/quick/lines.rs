//! Solving as people do: finish the top row or the left column, then the smaller board that is left.

use crate::sliding::{Direction, Position, Shape};
use hashbrown::{HashMap, hash_map::Entry};
use std::{cmp::Reverse, collections::BinaryHeap};

struct Solver {
    position: Position,
    is_finished: Vec<bool>,
    moves: Vec<Direction>,
}

/// Finishes the top row or the left column, whichever is shorter, of a board larger than 2×2.
/// Returns the moves, and the rest of the board as a position of its own.
pub fn finish_one(position: Position) -> (Vec<Direction>, Position) {
    let shape = position.shape();
    let (left, top) = if shape.height() >= shape.width() { (0, 1) } else { (1, 0) };
    let is_in_line = |&cell: &usize| shape.place(cell).0 < left || shape.place(cell).1 < top;
    let (line, rest): (Vec<_>, Vec<_>) = (0..shape.cells()).partition(is_in_line);
    let mut solver =
        Solver { position, is_finished: vec![false; shape.cells()], moves: Vec::new() };
    // The last tile of a line cannot go in without moving the one before, so they go together.
    let (singles, pair) = line.split_at(line.len() - 2);
    singles.chunks(1).chain([pair]).for_each(|homes| solver.bring(homes));

    let renumbered = |tile: u8| {
        rest.iter().position(|&home| home + 1 == tile.into()).map_or(0, |at| at as u32 + 1)
    };
    let tiles: Vec<_> =
        rest.iter().map(|&cell| renumbered(solver.position.tiles()[cell])).collect();
    let smaller = Shape::new(shape.width() - left, shape.height() - top)
        .and_then(|shape| Position::new(shape, &tiles));
    (solver.moves, smaller.expect("the other tiles are all in the other cells"))
}

impl Solver {
    /// Brings one or two tiles home, by A* over their cells and the blank's. The estimate is too
    /// high on purpose, which keeps the search narrow.
    fn bring(&mut self, homes: &[usize]) {
        let shape = self.position.shape();
        let mut start = [u8::MAX; 3];
        start[2] = self.position.blank() as u8;
        for (cell, &home) in start.iter_mut().zip(homes) {
            *cell = self.position.cell_of(home as u8 + 1) as u8;
        }
        let estimate = |cells: [u8; 3]| {
            let tiles = cells
                .iter()
                .map(|&cell| usize::from(cell))
                .zip(homes)
                .filter(|&(cell, &home)| cell != home);
            let reach = tiles.clone().map(|(cell, _)| shape.distance(cell, cells[2].into())).min();
            tiles.map(|(cell, &home)| 6 * shape.distance(cell, home)).sum::<usize>()
                + reach.unwrap_or(0)
        };
        let mut came_from: HashMap<_, _> = HashMap::from([(start, (start, Direction::U))]);
        let mut open = BinaryHeap::from([(Reverse(estimate(start)), 0, start)]);
        let mut end = loop {
            let (Reverse(total), spent, cells) = open.pop().expect("a solvable position has a way");
            if total == spent {
                break cells;
            }
            for (direction, source) in
                shape.moves(cells[2].into()).filter(|way| !self.is_finished[way.1])
            {
                let mut next = cells.map(|cell| if cell == source as u8 { cells[2] } else { cell });
                next[2] = source as u8;
                if let Entry::Vacant(entry) = came_from.entry(next) {
                    entry.insert((cells, direction));
                    let spent = spent + 1;
                    open.push((Reverse(spent + estimate(next)), spent, next));
                }
            }
        };
        let first = self.moves.len();
        while end != start {
            self.moves.push(came_from[&end].1);
            end = came_from[&end].0;
        }
        self.moves[first..].reverse();
        self.position.play(&self.moves[first..]).expect("the search makes legal moves");
        homes.iter().for_each(|&home| self.is_finished[home] = true);
    }
}
