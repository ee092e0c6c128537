//! Methods for cosets too large to weigh in full. An *information set* is a set of places, one for
//! each generator, whose digits can be chosen freely and then decide the whole vector.

use super::{Record, exhaustive::weigh_all, isolate};
use crate::{
    job::Meter,
    lights::{Colours, Digits},
};
use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::SplitMix64;
use std::{collections::VecDeque, rc::Rc};

/// Brouwer and Zimmermann's bound. Once every vector that weighs at most `level` on an information
/// set has been tried, any other weighs more there; and disjoint sets add up. This proves light
/// solutions quickly, whatever the number of generators.
pub async fn prove(record: Rc<Record>, meter: Meter) {
    let (mut generators, mut base) = (record.generators.to_vec(), record.best());
    let mut is_covered = vec![false; base.len()];
    for generator in &generators {
        generator.support().for_each(|(place, _)| is_covered[place] = true);
        meter.spend(base.len() as u64).await;
    }
    let (mut places, fixed): (Vec<_>, Vec<_>) = (0..base.len()).partition(|&at| is_covered[at]);
    let mut bound: u32 = fixed.into_iter().map(|place| u32::from(base.get(place))).sum();
    places.shuffle(&mut SplitMix64::seed_from_u64(0));

    for level in 0.. {
        // Which places make a set does not depend on the basis, so every level finds the same sets.
        let mut unused = VecDeque::from(places.clone());
        loop {
            let taken = std::iter::from_fn(|| unused.pop_front());
            let (pivots, passed) = isolate(&mut generators, taken, &meter).await;
            if pivots.len() < generators.len() {
                break;
            }
            unused.extend(passed);
            for (generator, pivot) in generators.iter().zip(pivots) {
                base.subtract(generator, base.get(pivot));
            }
            try_level(&record, &mut base, &generators, level, &meter).await;
            bound += 1;
            record.raise(bound);
        }
    }
}

/// Offers `base` plus each sum of `level` generators, and leaves it as it was.
async fn try_level(
    record: &Record,
    base: &mut Digits,
    generators: &[Digits],
    level: usize,
    meter: &Meter,
) {
    let (mut chosen, mut next) = (Vec::new(), 0);
    loop {
        if chosen.len() == level {
            record.offer(base);
        }
        if chosen.len() < level && next < generators.len() {
            let may_repeat = base.colours() == Colours::Three && chosen.last() != Some(&next);
            base.add(&generators[next], 1);
            chosen.push(next);
            next += usize::from(!may_repeat);
        } else if let Some(last) = chosen.pop() {
            base.subtract(&generators[last], 1);
            next = last + 1;
        } else {
            return;
        }
        meter.spend(base.cost()).await;
    }
}

/// Searches round the best vector for ever, in a fresh basis each time. It proves nothing.
pub async fn improve(record: Rc<Record>, meter: Meter) {
    let mut generators = record.generators.to_vec();
    let mut places: Vec<_> = (0..record.best().len()).collect();
    let mut random = SplitMix64::seed_from_u64(1);
    let at_once =
        if record.best().colours() == Colours::Two && places.len() < 1 << 15 { 25 } else { 9 };
    loop {
        places.shuffle(&mut random);
        isolate(&mut generators, places.iter().copied(), &meter).await;
        for generator in &generators {
            let mut candidate = record.best();
            for _ in 1..candidate.colours().count() {
                candidate.add(generator, 1);
                record.offer(&candidate);
            }
            meter.spend(6 * generator.cost()).await;
        }
        weigh_all(&record, &generators[..at_once], &meter).await;
    }
}
