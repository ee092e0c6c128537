//! The parity split, which looks at about the square root of the number of candidates.
//!
//! A grid's cells fall into four classes, by the parities of row and column. Suppose that the
//! generators can be recombined so that each touches only one of classes 0 and 1, and also so that
//! each touches only one of classes 2 and 3. This is checked, and holds for the classic squares.
//! Then a candidate is any pattern on class 0 with any on class 1, and likewise for the other pair.
//!
//! Each class's weights are tabulated. For both pairs, combinations are tried in order of their
//! weight on the pair, and the other pair's weight is looked up. A candidate not yet seen is heavier
//! on both pairs than all those tried, which gives a rising lower bound.

use super::{
    Record,
    exhaustive::{scan, walsh},
    isolate, sum,
};
use crate::{
    gf2::{Walsh, ones_of},
    job::Meter,
    lights::Digits,
};
use std::rc::Rc;
use wide::i16x8;

/// Up to this many generators the tables fit, in at most `TABLE_ENTRIES` of two bytes.
pub const TABLE_NULLITY: usize = 46;
const TABLE_ENTRIES: u64 = 40 << 20;
/// The most patterns that a class may list, at eight bytes each.
const LIST_ENTRIES: usize = 2 << 20;
/// Beyond this rank, a class's lightest pattern would take more than a minute to find.
const SCAN_RANK: usize = 36;

struct Class {
    generators: Vec<Digits>,
    pivots: Vec<usize>,
    walsh: Walsh,
}

pub async fn search(record: Rc<Record>, class_of: Vec<usize>, meter: Meter) {
    let start = record.best();
    let Some(classes) = separate(&record, &start, &class_of, &meter).await else { return };
    if classes.iter().map(|class| 1 << class.pivots.len()).sum::<u64>() <= TABLE_ENTRIES {
        meet(&record, &start, &classes, &meter).await;
    } else {
        bound_by_minima(&record, &start, &classes, &meter).await;
    }
}

async fn separate(
    record: &Record,
    start: &Digits,
    class_of: &[usize],
    meter: &Meter,
) -> Option<Vec<Class>> {
    let cells = |class| (0..class_of.len()).filter(move |&place| class_of[place] == class);
    let (mut classes, mut generators) = (Vec::new(), record.generators.to_vec());
    if generators.len() > 2 * SCAN_RANK {
        return None;
    }
    for first in [0, 2] {
        let second_rank = isolate(&mut generators, cells(first + 1), meter).await.0.len();
        let pivots = isolate(&mut generators, cells(first).chain(cells(first + 1)), meter).await.0;
        let first_rank = pivots.iter().filter(|&&place| class_of[place] == first).count();
        if pivots.len() < generators.len() || first_rank + second_rank > generators.len() {
            return None;
        }
        for (class, own) in [(first, 0..first_rank), (first + 1, first_rank..pivots.len())] {
            let (generators, pivots) = (generators[own.clone()].to_vec(), pivots[own].to_vec());
            let walsh =
                walsh(start, &generators, cells(class)).filter(|_| pivots.len() <= SCAN_RANK)?;
            meter.spend((start.len() * pivots.len()) as u64).await;
            classes.push(Class { generators, pivots, walsh });
        }
    }
    Some(classes)
}

/// With no room for tables, each class's lightest pattern still gives a strong bound.
async fn bound_by_minima(record: &Record, start: &Digits, classes: &[Class], meter: &Meter) {
    let mut bound = 0;
    for pair in classes.chunks(2) {
        let mut candidate = start.clone();
        for class in pair {
            let mut lightest = (0, 0);
            scan(&class.walsh, meter, |weight, choice| lightest = (weight, choice)).await;
            candidate = sum(&candidate, &class.generators, lightest.1);
            record.offer(&candidate);
            bound += lightest.0;
            record.raise(bound);
        }
    }
}

/// A class's weights. A pattern's *excess* is its weight above the class's lightest.
struct Table {
    scores: Vec<i16x8>,
    patterns: usize,
    peak: i16,
    /// For each generator, what it adds to the indices of the other pair's classes, 32 bits each.
    across: Vec<u64>,
    /// For each excess so far, those indices of each pattern that has it.
    lists: Vec<Vec<u64>>,
}

impl Table {
    async fn new(class: &Class, others: &[Class], meter: &Meter) -> Self {
        let Class { walsh, generators, .. } = class;
        let (mut block, mut peak) = (walsh.empty_block(), i16::MIN);
        let mut scores = Vec::with_capacity(walsh.blocks() as usize * block.len());
        for index in 0..walsh.blocks() {
            peak = peak.max(walsh.score(index, &mut block));
            scores.extend_from_slice(&block);
            meter.spend(2 * walsh.block_cost()).await;
        }
        let index = |generator: &Digits, class: &Class| {
            class
                .pivots
                .iter()
                .rev()
                .fold(0, |index, &at| index << 1 | u64::from(generator.get(at)))
        };
        let across =
            generators.iter().map(|one| index(one, &others[0]) | index(one, &others[1]) << 32);
        Self {
            scores,
            patterns: 1 << generators.len(),
            peak,
            across: across.collect(),
            lists: Vec::new(),
        }
    }

    #[inline]
    fn excess(&self, index: u32) -> u32 {
        let scores: &[i16] = bytemuck::cast_slice(&self.scores);
        (i32::from(self.peak) - i32::from(scores[index as usize])) as u32 / 2
    }

    /// Lists the patterns up to `excess`, and a few more to save passes. False if there are too many.
    async fn list(&mut self, excess: usize, meter: &Meter) -> bool {
        const CHUNK: usize = 1 << 12;
        let listed = self.lists.len();
        if excess < listed {
            return true;
        }
        self.lists.resize(excess + (self.peak.max(0) as usize / 24).clamp(1, 8), Vec::new());
        let floor = i32::from(self.peak) - 2 * self.lists.len() as i32;
        let floor = i16x8::splat(floor.max(i16::MIN.into()) as i16);
        let mut count: usize = self.lists.iter().map(Vec::len).sum();
        for first in (0..self.scores.len()).step_by(CHUNK) {
            let before = count;
            for at in first..self.scores.len().min(first + CHUNK) {
                let light = self.scores[at].simd_gt(floor).to_bitmask();
                for index in ones_of(light.into()).map(|lane| at * 8 + lane) {
                    let excess = self.excess(index as u32) as usize;
                    if excess >= listed && index < self.patterns {
                        let across =
                            ones_of(index as u64).fold(0, |sum, bit| sum ^ self.across[bit]);
                        self.lists[excess].push(across);
                        count += 1;
                    }
                }
            }
            if count > LIST_ENTRIES {
                return false;
            }
            meter.spend((2 * CHUNK.min(self.scores.len()) + 30 * (count - before)) as u64).await;
        }
        true
    }
}

async fn meet(record: &Record, start: &Digits, classes: &[Class], meter: &Meter) {
    let other = |pair: usize| 2 - 2 * pair..4 - 2 * pair;
    let (mut tables, mut least) = (Vec::new(), 0);
    for (at, class) in classes.iter().enumerate() {
        tables.push(Table::new(class, &classes[other(at / 2)], meter).await);
        least += class.walsh.weight(tables[at].peak);
    }
    // Each pair has tried every combination whose excess is less than its depth.
    let mut depths = [0, 0];
    loop {
        record.raise(least + (depths[0] + depths[1]) as u32);
        if record.is_proved() {
            return;
        }
        for (at, table) in tables.iter_mut().enumerate() {
            if !table.list(depths[at / 2], meter).await {
                return;
            }
        }
        let shell = |pair: usize| {
            let lists = |at: usize| tables[2 * pair + at].lists[..=depths[pair]].iter();
            lists(0).zip(lists(1).rev())
        };
        let size = |pair| shell(pair).map(|(a, b)| a.len() as u64 * b.len() as u64).sum::<u64>();
        let pair = usize::from(size(1) < size(0));
        let ([c, d], others) =
            ([0, 1].map(|at| &tables[other(pair).start + at]), &classes[other(pair)]);
        for (a, b) in shell(pair) {
            let (few, many) = if a.len() < b.len() { (a, b) } else { (b, a) };
            for first in few {
                let room = || record.weight.get().saturating_sub(least + depths[pair] as u32);
                for both in many.iter().map(|second| first ^ second) {
                    let (low, high) = (both as u32, (both >> 32) as u32);
                    if c.excess(low) < room() && c.excess(low) + d.excess(high) < room() {
                        let half = sum(start, &others[0].generators, low.into());
                        record.offer(&sum(&half, &others[1].generators, high.into()));
                    }
                }
                meter.spend(8 * many.len() as u64).await;
            }
        }
        depths[pair] += 1;
    }
}
