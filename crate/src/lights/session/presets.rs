//! Boards from the article. Each starts dark, and is to be lit.

use crate::lights::{Board, Colours, Goal, Graph, Grid, Link, Puzzle};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    Classic,
    /// 5×5 without its last two lamps, where every board can be solved.
    TwentyThree,
    /// The two counter-examples to the theorem: one-way links, and presses that skip their own lamp.
    DirectedRing,
    NoSelf,
    Graph,
    EmptyGraph,
}

const TRIANGLE: [(f32, f32); 3] = [(0.5, 0.18), (0.84, 0.78), (0.16, 0.78)];
const HOUSE: [(f32, f32); 5] = [(0.5, 0.12), (0.2, 0.42), (0.8, 0.42), (0.2, 0.86), (0.8, 0.86)];
const HOUSE_LINKS: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 2), (1, 3), (2, 4), (3, 4)];

impl Preset {
    pub fn puzzle(self) -> Puzzle {
        let classic = |change: fn(&mut Grid)| {
            let mut grid = Grid::new(5, 5).expect("5×5 is within the limit");
            change(&mut grid);
            Board::Grid(grid)
        };
        let board = match self {
            Self::Classic => classic(|_| {}),
            Self::TwentyThree => classic(|grid| (23..25).for_each(|cell| grid.holes.flip(cell))),
            Self::NoSelf => classic(|grid| grid.stencil = grid.stencil.with_itself(false)),
            Self::DirectedRing => {
                Board::Graph(Graph::new(&TRIANGLE, &[(0, 1), (1, 2), (2, 0)], Link::OneWay))
            }
            Self::Graph => Board::Graph(Graph::new(&HOUSE, &HOUSE_LINKS, Link::TwoWay)),
            Self::EmptyGraph => Board::Graph(Graph::new(&[], &[], Link::None)),
        };
        Puzzle::dark(board, Colours::Two, Goal::On)
    }
}
