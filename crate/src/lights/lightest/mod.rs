//! The lightest vector of a coset: a start, plus any sum of some generators.
//!
//! Several methods take turns on one [`Record`]. Each may find a lighter vector or raise the lower
//! bound, and the best is proved when the two meet.

mod exhaustive;
mod information_sets;
mod split;

use super::{Colours, Digits};
use crate::{budget::Budget, job::Job};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

/// With up to this many generators, weighing every candidate takes microseconds.
const FEW: [usize; 2] = [16, 6];
/// With more than this many, it would take hours.
const HOPELESS: [usize; 2] = [42, 24];
const TURN: u64 = 200_000;

struct Record {
    generators: Rc<[Digits]>,
    best: RefCell<Digits>,
    weight: Cell<u32>,
    bound: Cell<u32>,
}

impl Record {
    fn best(&self) -> Digits {
        self.best.borrow().clone()
    }

    /// Of equally light vectors the first stays, so that marks on a board move no more than needed.
    fn offer(&self, candidate: &Digits) {
        let weight = candidate.weight();
        if weight < self.weight.get() {
            self.weight.set(weight);
            self.best.replace(candidate.clone());
        }
    }

    /// Notes that every vector not yet offered weighs at least `bound`.
    fn raise(&self, bound: u32) {
        self.bound.set(self.bound.get().max(bound.min(self.weight.get())));
    }

    fn is_proved(&self) -> bool {
        self.bound.get() >= self.weight.get()
    }
}

struct Method {
    job: Job<()>,
    /// Its share of the work, against the others'.
    share: u64,
    spent: u64,
}

pub struct Lightest {
    record: Rc<Record>,
    methods: Vec<Method>,
}

impl Lightest {
    /// `bound` is a lower bound known already. `class_of` may give each place's parity class on a
    /// grid, from 0 to 3, as [`split`] needs.
    pub fn new(
        start: Digits,
        generators: Rc<[Digits]>,
        bound: u32,
        class_of: impl Fn(usize) -> Option<usize>,
    ) -> Self {
        let (count, weight, places) = (generators.len(), start.weight(), start.len());
        let kind = usize::from(start.colours() == Colours::Three);
        let bound = if count == 0 { weight } else { bound };
        let (best, weight, bound) = (start.into(), weight.into(), bound.into());
        let record = Rc::new(Record { generators, best, weight, bound });
        let mut methods = Vec::new();
        let mut add = |share, job| methods.push(Method { job, share, spent: 0 });
        if count > FEW[kind] {
            let classes = (0..places).map(class_of).collect::<Option<Vec<_>>>();
            if let Some(classes) = classes.filter(|_| kind == 0) {
                let share = if count <= split::TABLE_NULLITY { 200 } else { 8 };
                add(share, Job::new(|meter| split::search(record.clone(), classes, meter)));
            }
            add(1, Job::new(|meter| information_sets::prove(record.clone(), meter)));
        }
        if count > HOPELESS[kind] {
            add(2, Job::new(|meter| information_sets::improve(record.clone(), meter)));
        } else if count > 0 {
            add(6, Job::new(|meter| exhaustive::prove(record.clone(), meter)));
        }
        Self { record, methods }
    }

    pub fn best(&self) -> Digits {
        self.record.best()
    }

    /// No vector of the coset is lighter than this.
    pub fn bound(&self) -> u32 {
        self.record.bound.get()
    }

    /// Works for one short turn, and returns whether the best is proved.
    pub fn take_turn(&mut self, budget: &mut Budget) -> bool {
        let methods = &mut self.methods;
        let next =
            (0..methods.len()).min_by_key(|&at| (methods[at].spent + TURN) / methods[at].share);
        if let Some(next) = next.filter(|_| !self.record.is_proved()) {
            let (ended, spent) = Budget::units(TURN).metered(|turn| methods[next].job.resume(turn));
            methods[next].spent += spent;
            budget.spend(spent);
            if ended.is_some() {
                methods.remove(next);
            }
        }
        if self.record.is_proved() {
            methods.clear();
        }
        self.record.is_proved()
    }
}

/// Recombines `generators` so that each of the first few has a one at its own place, its pivot, where
/// all the others have a zero. Takes `places` until every generator has one, and returns the pivots
/// and the places that it passed over.
async fn isolate(
    generators: &mut [Digits],
    mut places: impl Iterator<Item = usize>,
    meter: &crate::job::Meter,
) -> (Vec<usize>, Vec<usize>) {
    let (mut pivots, mut passed) = (Vec::new(), Vec::new());
    while pivots.len() < generators.len() {
        let (Some(place), rank) = (places.next(), pivots.len()) else { break };
        let mut work = 2 * generators.len() as u64;
        if let Some(found) = (rank..generators.len()).find(|&at| generators[at].get(place) != 0) {
            generators.swap(rank, found);
            generators[rank].normalise_at(place);
            let pivot = generators[rank].clone();
            for (at, other) in generators.iter_mut().enumerate() {
                if at != rank && other.get(place) != 0 {
                    other.subtract(&pivot, other.get(place));
                    work += pivot.cost();
                }
            }
            pivots.push(place);
        } else {
            passed.push(place);
        }
        meter.spend(work).await;
    }
    (pivots, passed)
}

/// `start` plus the binary generators whose bits are set in `choice`.
fn sum(start: &Digits, generators: &[Digits], choice: u64) -> Digits {
    let mut sum = start.clone();
    crate::gf2::ones_of(choice).for_each(|at| sum.add(&generators[at], 1));
    sum
}
