//! Weighing every candidate: by Walsh–Hadamard transform where it applies, or else one at a time.

use super::{Record, sum};
use crate::{
    gf2::Walsh,
    job::Meter,
    lights::{Colours, Digits},
};
use std::rc::Rc;

pub async fn prove(record: Rc<Record>, meter: Meter) {
    weigh_all(&record, &record.generators, &meter).await;
    record.raise(u32::MAX);
}

/// Offers the lightest of the present best plus any sum of `generators`.
pub async fn weigh_all(record: &Record, generators: &[Digits], meter: &Meter) {
    let start = record.best();
    let Some(walsh) = walsh(&start, generators, 0..start.len()) else {
        return in_gray_order(record, generators, meter).await;
    };
    let offer = |weight, choice| {
        if weight < record.weight.get() {
            record.offer(&sum(&start, generators, choice));
        }
    };
    scan(&walsh, meter, offer).await;
}

pub fn walsh(
    start: &Digits,
    generators: &[Digits],
    places: impl Iterator<Item = usize>,
) -> Option<Walsh> {
    let planes: Vec<_> = generators.iter().map(Digits::bits).collect();
    (start.colours() == Colours::Two).then(|| Walsh::new(start.bits(), &planes, places))?
}

/// Reports the weight and the choice of generators of each block's best that beats those before it.
pub async fn scan(walsh: &Walsh, meter: &Meter, mut report: impl FnMut(u32, u64)) {
    let (mut table, mut highest) = (walsh.empty_block(), i16::MIN);
    for block in 0..walsh.blocks() {
        let peak = walsh.score(block, &mut table);
        if peak > highest {
            highest = peak;
            let scores: &[i16] = bytemuck::cast_slice(&table);
            let within = scores.iter().take_while(|&&score| score != peak).count();
            report(walsh.weight(peak), block << walsh.block_bits() | within as u64);
        }
        meter.spend(walsh.block_cost()).await;
    }
}

/// Each step adds one generator: the one at the digit where a counter's carry stops.
async fn in_gray_order(record: &Record, generators: &[Digits], meter: &Meter) {
    let mut candidate = record.best();
    let (highest, cost) = (candidate.colours().count() - 1, 3 * candidate.cost());
    let mut counter = vec![0; generators.len()];
    while let Some(at) = counter.iter().position(|&digit| digit < highest) {
        counter[..at].fill(0);
        counter[at] += 1;
        candidate.add(&generators[at], 1);
        record.offer(&candidate);
        meter.spend(cost).await;
    }
}
