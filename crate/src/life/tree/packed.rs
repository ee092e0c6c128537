//! Trees as a flat list of squares, children first, in which shared squares appear once. The
//! stored state and the macrocell format are both written from it.

use super::nodes::{EMPTY, Id, Nodes};
use super::{MAX_LEVEL, MIN_LEVEL, Store, Tree};
use crate::life::{Leaf, Point};
use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

/// Squares are numbered from 1 in the order of the list; 0 is empty.
#[derive(Serialize, Deserialize)]
pub enum PackedSquare {
    /// Rows from the top, two bytes each, with the leftmost cell in the lowest bit of the first.
    Leaf([u8; 32]),
    Node {
        level: u8,
        children: [u32; 4],
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PackedTree {
    pub root: u32,
    pub level: u8,
    pub centre: Point,
}

#[derive(Default)]
pub struct Packer {
    pub squares: Vec<PackedSquare>,
    numbers: HashMap<Id, u32>,
}

impl Packer {
    /// All trees must share a store, and must exist until the last is added.
    pub fn add(&mut self, tree: &Tree) -> PackedTree {
        let root = self.add_square(&tree.store.read(), tree.root.id, tree.root.level);
        PackedTree { root, level: tree.root.level, centre: tree.centre }
    }

    fn add_square(&mut self, nodes: &Nodes, id: Id, level: u8) -> u32 {
        if id == EMPTY {
            return 0;
        }
        if let Some(&number) = self.numbers.get(&id) {
            return number;
        }
        let square = if level == Leaf::LEVEL {
            let rows: [[u8; 2]; 16] = std::array::from_fn(|y| nodes.leaf(id).row(y).to_le_bytes());
            PackedSquare::Leaf(bytemuck::cast(rows))
        } else {
            let children = nodes.children(id).map(|child| self.add_square(nodes, child, level - 1));
            PackedSquare::Node { level, children }
        };
        self.squares.push(square);
        *self.numbers.entry(id).or_insert(self.squares.len() as u32)
    }
}

/// Nothing may collect the store while this is in use.
pub struct Unpacker {
    store: Store,
    squares: Vec<(Id, u8)>,
}

impl Unpacker {
    /// Gives `None` if the list is not one that a [`Packer`] could have made.
    pub fn new(store: &Store, squares: &[PackedSquare]) -> Option<Self> {
        let mut unpacker =
            Self { store: store.clone(), squares: Vec::with_capacity(squares.len()) };
        let mut nodes = store.write();
        for square in squares {
            let square = match *square {
                PackedSquare::Leaf(bytes) => {
                    let leaf =
                        Leaf::from_rows(|y| u16::from_le_bytes([bytes[2 * y], bytes[2 * y + 1]]));
                    (nodes.add_leaf(&leaf), Leaf::LEVEL)
                }
                PackedSquare::Node { level: level @ MIN_LEVEL..=MAX_LEVEL, children } => {
                    let [a, b, c, d] = children.map(|number| unpacker.id(number, level - 1));
                    (nodes.join([a?, b?, c?, d?], level), level)
                }
                PackedSquare::Node { .. } => return None,
            };
            unpacker.squares.push(square);
        }
        Some(unpacker)
    }

    fn id(&self, number: u32, level: u8) -> Option<Id> {
        let Some(index) = number.checked_sub(1) else { return Some(EMPTY) };
        self.squares.get(index as usize).filter(|square| square.1 == level).map(|square| square.0)
    }

    pub fn tree(&self, PackedTree { root, level, centre }: PackedTree) -> Option<Tree> {
        let id = self.id(root, level).filter(|_| (MIN_LEVEL..=MAX_LEVEL).contains(&level))?;
        Tree::checked(&self.store, id, level, centre).ok()
    }
}
