//! Many runs of moves have the same effect: three turns round a square of four cells do nothing.
//! Of each such family a search need try only the shortest, and among those the first in order.
//!
//! The other runs are found by breadth-first search. An automaton then follows the blank, remembers
//! as much of its route as could start one of them, and never offers the move that would complete it
//! (Taylor and Korf, 1993).

use crate::{
    job::Meter,
    sliding::{Direction, Shape},
};
use hashbrown::{HashMap, HashSet};

/// The longest run that is looked at. Longer ones cost more to find than they save.
const DEPTH: usize = 10;

/// The blank's cells, four bits each and the latest lowest, under a leading one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Route(u64);

impl Route {
    fn at(cell: usize) -> Self {
        Self(1).then(cell)
    }

    fn then(self, cell: usize) -> Self {
        Self(self.0 << 4 | cell as u64)
    }

    fn end(self) -> usize {
        self.0 as usize & 15
    }

    /// Without its first cell, unless that is the only one.
    fn tail(self) -> Option<Self> {
        let lead = 1 << (self.0.ilog2() - 4);
        (lead > 1).then_some(Self(self.0 & (lead - 1) | lead))
    }

    fn head(self) -> Option<Self> {
        (self.0 >= 1 << 8).then_some(Self(self.0 >> 4))
    }
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub next: u16,
    pub from: u8,
    pub to: u8,
    pub direction: Direction,
}

#[derive(Clone, Copy)]
pub struct Choices {
    /// Those past `count` are padding.
    pub turns: [Turn; 4],
    pub count: u8,
}

/// Each state's choices. State `n` is a blank that has not yet left cell `n`.
pub async fn automaton(shape: Shape, meter: &Meter) -> Vec<Choices> {
    let needless = needless(shape, meter).await;
    let mut routes: Vec<Route> = (0..shape.cells()).map(Route::at).collect();
    let mut states: HashMap<Route, u16> = routes.iter().copied().zip(0..).collect();
    for route in
        needless.iter().flat_map(|route| std::iter::successors(route.head(), |head| head.head()))
    {
        states.entry(route).or_insert_with(|| {
            routes.push(route);
            u16::try_from(routes.len() - 1).expect("the depth keeps the automaton small")
        });
    }
    let needless: HashSet<Route> = needless.into_iter().collect();
    let mut automaton = Vec::new();
    for route in routes {
        let turn = |(direction, from): (Direction, usize)| {
            let mut endings = std::iter::successors(Some(route.then(from)), |route| route.tail());
            let is_needed = !endings.clone().any(|ending| needless.contains(&ending));
            let next = *endings.find_map(|ending| states.get(&ending)).filter(|_| is_needed)?;
            Some(Turn { next, from: from as u8, to: route.end() as u8, direction })
        };
        let mut choices = Choices {
            turns: [Turn { next: 0, from: 0, to: 0, direction: Direction::U }; 4],
            count: 0,
        };
        for turn in shape.moves(route.end()).filter_map(turn) {
            choices.turns[usize::from(choices.count)] = turn;
            choices.count += 1;
        }
        automaton.push(choices);
        meter.spend(300).await;
    }
    automaton
}

/// The routes that repeat an earlier one's effect, though no part of them does.
async fn needless(shape: Shape, meter: &Meter) -> Vec<Route> {
    const UNMOVED: u64 = 0xfedc_ba98_7654_3210;
    let mut level: Vec<(Route, u64)> =
        (0..shape.cells()).map(|cell| (Route::at(cell), UNMOVED)).collect();
    let mut effects: HashSet<(u64, usize)> =
        level.iter().map(|(route, tiles)| (*tiles, route.end())).collect();
    let mut needless = Vec::new();
    for _ in 0..DEPTH {
        let needed: HashSet<Route> = level.iter().map(|&(route, _)| route).collect();
        for (route, tiles) in std::mem::take(&mut level) {
            for (_, cell) in shape.moves(route.end()) {
                let (longer, change) =
                    (route.then(cell), (tiles >> (4 * cell) ^ tiles >> (4 * route.end())) & 15);
                let tiles = tiles ^ change << (4 * cell) ^ change << (4 * route.end());
                if !longer.tail().is_some_and(|tail| needed.contains(&tail)) {
                    continue;
                } else if effects.insert((tiles, cell)) {
                    level.push((longer, tiles));
                } else {
                    needless.push(longer);
                }
            }
            meter.spend(100).await;
        }
    }
    needless
}
