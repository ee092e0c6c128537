//! Light chasing on any wiring. A lamp with one undecided press forces that press. When no lamp has
//! just one, a press is left *free*, as the first row is on the classic board. As many lamps force
//! nothing, and become *checks*. Only the small map from free presses to checks is eliminated.

use super::elimination::Elimination;
use crate::{
    gf2::ones_of,
    job::Meter,
    lights::{Colours, Digits, digits::Lanes},
};

/// For each cell, the other ends of its links, and how many steps each link advances its lamp.
pub type Wiring = Vec<Vec<(u32, u8)>>;

pub fn transposed(wiring: &Wiring) -> Wiring {
    let mut reverse: Wiring = wiring.iter().map(|links| Vec::with_capacity(links.len())).collect();
    for (from, links) in (0..).zip(wiring) {
        links.iter().for_each(|&(to, steps)| reverse[to as usize].push((from, steps)));
    }
    reverse
}

#[derive(Clone, Debug)]
struct Order {
    colours: Colours,
    /// For each lamp, the presses that change it.
    sources: Wiring,
    free: Vec<usize>,
    /// A lamp, the press that it forces, and that link's steps.
    forced: Vec<(usize, usize, u8)>,
    checks: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Peeling {
    order: Order,
    elimination: Elimination,
}

impl Peeling {
    /// Also returns a basis of the quiet patterns.
    pub async fn new(reach: &Wiring, colours: Colours, meter: &Meter) -> (Self, Vec<Digits>) {
        let order = Order::new(reach, colours);
        let (cells, size) = (reach.len(), order.free.len());
        let pass = 2 * reach.iter().map(Vec::len).sum::<usize>() as u64;
        meter.spend(20 * pass).await;

        let dark = Digits::zeros(colours, cells);
        let mut rows = vec![Elimination::empty_row(colours, size); size];
        for (rows, free) in rows.chunks_mut(64).zip(order.free.chunks(64)) {
            let mut presses = vec![Lanes::default(); cells];
            free.iter().enumerate().for_each(|(lane, &press)| presses[press].put(lane, 1));
            order.chase(&mut presses, &dark);
            unzip(order.leftovers(&presses, &dark), rows);
            meter.spend(pass + 100 * size as u64).await;
        }
        let elimination = Elimination::new(rows, meter).await;

        let mut quiet = Vec::new();
        for choices in elimination.kernel.chunks(64) {
            quiet.extend(order.complete(choices, &dark));
            meter.spend(pass + (2 * cells * choices.len()) as u64).await;
        }
        (Self { order, elimination }, quiet)
    }

    pub fn solve(&self, changes: &Digits) -> Option<Digits> {
        let order = &self.order;
        let mut presses = vec![Lanes::default(); changes.len()];
        order.chase(&mut presses, changes);
        let mut rows = [Elimination::empty_row(order.colours, order.free.len())];
        unzip(order.leftovers(&presses, changes), &mut rows);
        let [row] = rows;
        order.complete(&[self.elimination.cancel(row)?], changes).pop()
    }
}

/// Deals each lane to its own vector, which starts as zeros.
fn unzip(places: impl Iterator<Item = Lanes>, vectors: &mut [Digits]) {
    for (place, lanes) in places.enumerate() {
        ones_of(lanes.ones | lanes.twos)
            .for_each(|lane| vectors[lane].add_at(place, lanes.get(lane)));
    }
}

impl Order {
    fn new(reach: &Wiring, colours: Colours) -> Self {
        let sources = transposed(reach);
        let cells = reach.len();
        let mut undecided: Vec<usize> = sources.iter().map(Vec::len).collect();
        let mut ready: Vec<usize> = (0..cells).filter(|&lamp| undecided[lamp] == 1).collect();
        let (mut is_decided, mut is_check) = (vec![false; cells], vec![true; cells]);
        let (mut free, mut forced) = (Vec::new(), Vec::new());
        let mut candidates = 0..cells;
        loop {
            let press = if let Some(lamp) = ready.pop() {
                let open = sources[lamp].iter().find(|link| !is_decided[link.0 as usize]);
                let Some(&(press, steps)) = open else { continue };
                is_check[lamp] = false;
                forced.push((lamp, press as usize, steps));
                press as usize
            } else if let Some(press) = candidates.find(|&press| !is_decided[press]) {
                free.push(press);
                press
            } else {
                break;
            };
            is_decided[press] = true;
            for lamp in reach[press].iter().map(|link| link.0 as usize) {
                undecided[lamp] -= 1;
                if undecided[lamp] == 1 {
                    ready.push(lamp);
                }
            }
        }
        let checks = (0..cells).filter(|&lamp| is_check[lamp]).collect();
        Self { colours, sources, free, forced, checks }
    }

    /// How far the presses so far overshoot a lamp, in each lane. `changes` apply to lane 0 alone.
    #[inline]
    fn excess(&self, lamp: usize, presses: &[Lanes], changes: &Digits) -> Lanes {
        let mut wanted = Lanes::default();
        wanted.put(0, self.colours.minus(changes.get(lamp)));
        self.sources[lamp].iter().fold(wanted, |sum, &(press, steps)| {
            sum.plus(presses[press as usize].times(steps), self.colours)
        })
    }

    /// Fills in the forced presses. Modulo 2 or 3, dividing by a digit is multiplying by it.
    fn chase(&self, presses: &mut [Lanes], changes: &Digits) {
        for &(lamp, press, steps) in &self.forced {
            presses[press] = self.excess(lamp, presses, changes).times(self.colours.minus(steps));
        }
    }

    fn leftovers(&self, presses: &[Lanes], changes: &Digits) -> impl Iterator<Item = Lanes> {
        self.checks.iter().map(|&lamp| self.excess(lamp, presses, changes))
    }

    /// All the presses, for each of up to 64 choices of the free ones.
    fn complete(&self, choices: &[Digits], changes: &Digits) -> Vec<Digits> {
        let mut presses = vec![Lanes::default(); changes.len()];
        for (lane, choice) in choices.iter().enumerate() {
            choice.support().for_each(|(at, digit)| presses[self.free[at]].put(lane, digit));
        }
        self.chase(&mut presses, changes);
        let mut whole = vec![Digits::zeros(self.colours, changes.len()); choices.len()];
        unzip(presses.into_iter(), &mut whole);
        whole
    }
}
