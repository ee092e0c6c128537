//! The escapes, as the moves of a hand. They go through the same simulation as a visitor's own, so they
//! pass the same collision test, and show that it can be done by hand.

use super::Simulation;
use crate::wire::Model;
use glam::DVec3;
use std::collections::VecDeque;

/// How far the hand moves in a frame.
const SPEED: f64 = 0.09;
const PAUSE_FRAMES: u32 = 30;

/// The hand takes the bead nearest the first point, goes through the others, and lets go.
type Pull = &'static [[f64; 3]];

/// Along the wire: behind the loose ring, through the other, round the far loop and over its end.
const ONE_CROSSING: &[Pull] = &[&[
    [-1.4, 8.2, 0.0],
    [-4.5, 6.5, 0.0],
    [-6.5, 3.0, 0.0],
    [-5.0, 0.3, 0.0],
    [-3.0, 0.5, -0.3],
    [-1.0, 0.5, -0.3],
    [1.3, 0.5, 0.0],
    [2.4, 0.6, 0.0],
    [3.2, 1.8, 0.0],
    [6.5, 2.0, 0.0],
    [7.0, -2.0, 0.0],
    [4.0, -7.0, 0.0],
    [-1.0, -6.5, 0.0],
    [-4.5, -3.0, 0.0],
    [-3.5, -0.5, 0.8],
    [-1.3, 2.0, 1.5],
    [-1.0, 5.0, 3.0],
    [5.5, 7.5, 1.0],
]];
/// Through the near ring to the middle of the wire, and then over that ring and its whole loop.
const SWAPPED: &[Pull] = &[
    &[
        [-3.2, 8.2, 0.0],
        [-6.0, 6.0, 0.0],
        [-7.0, 2.0, 0.0],
        [-5.5, -0.8, 0.0],
        [-3.0, -0.5, 0.0],
        [-1.3, -0.5, 0.0],
        [-0.2, -0.5, 0.0],
        [0.0, -2.0, 0.0],
        [0.0, -5.5, 0.0],
    ],
    &[
        [0.0, -3.0, 0.0],
        [-2.0, -3.0, 0.0],
        [-6.0, -1.0, 0.0],
        [-7.0, 3.0, 0.0],
        [-4.0, 6.0, 0.0],
        [0.0, 5.0, 0.0],
        [2.0, 4.0, 0.0],
        [5.0, 6.0, 0.0],
    ],
];

enum Move {
    Grab(DVec3),
    Go(DVec3),
    Release,
    Wait(u32),
}

pub struct Escape(VecDeque<Move>);

impl Escape {
    /// From the model's starting position.
    pub fn of(model: Model) -> Option<Self> {
        match model {
            Model::Coffin => None,
            Model::OneCrossing => Some(Self::from_pulls(ONE_CROSSING)),
            Model::Swapped => Some(Self::from_pulls(SWAPPED)),
        }
    }

    fn from_pulls(pulls: &[Pull]) -> Self {
        let moves = |pull: &Pull| {
            let path = pull[1..].iter().map(|&point| Move::Go(point.into()));
            [Move::Grab(pull[0].into())].into_iter().chain(path).chain([
                Move::Wait(10),
                Move::Release,
                Move::Wait(PAUSE_FRAMES),
            ])
        };
        Self(pulls.iter().flat_map(moves).collect())
    }

    /// Moves the hand for one frame, and returns whether it has more to do.
    pub fn guide(&mut self, string: &mut Simulation) -> bool {
        match self.0.pop_front() {
            Some(Move::Grab(near)) => {
                let distances = string.beads().iter().map(|bead| bead.distance(near)).enumerate();
                string.grab(
                    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |nearest| nearest.0),
                );
            }
            Some(Move::Go(goal)) => {
                let at = string.hand().map_or(goal, |hand| hand.1);
                string.pull(at.move_towards(goal, SPEED));
                if at.distance(goal) > SPEED {
                    self.0.push_front(Move::Go(goal));
                }
            }
            Some(Move::Release) => string.release(),
            Some(Move::Wait(frames @ 1..)) => self.0.push_front(Move::Wait(frames - 1)),
            Some(Move::Wait(0)) | None => {}
        }
        !self.0.is_empty()
    }
}
