//! What the page shows of a threading, and the order in which it animates cancelling.

use super::{Bench, RING_NAMES, Threading, cancelling, relation};
use crate::wire::{Acted, Word};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RingView {
    pub name: String,
    pub removed: bool,
    /// The pairs of `threaded` that cancel, in order, once this ring is removed.
    pub loosens: Vec<[u32; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RewriteView {
    pub from: Acted,
    pub to: Acted,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ThreadingView {
    pub bench: Bench,
    pub word: Acted,
    pub max_length: u32,
    /// The places of neighbours in `word` that cancel.
    pub pairs: Vec<[u32; 2]>,
    /// The pairs that `Tighten` cancels, in order.
    pub tightening: Vec<[u32; 2]>,
    /// Whether any letter is left after that.
    pub holds: bool,
    pub rings: Vec<RingView>,
    /// The word on the rings, with none removed.
    pub threaded: Acted,
    /// The letters of Coffin's relation, and what it says that d equals.
    pub generators: Vec<String>,
    pub relation: Acted,
    pub chosen: u32,
    pub rewrites: Vec<RewriteView>,
}

fn name(names: &str, index: usize) -> String {
    names[index..=index].into()
}

fn on_rings(word: &Word) -> Acted {
    Acted::new(word, |ring| name(RING_NAMES, ring), None)
}

fn on_wire(word: &Word) -> Acted {
    Acted::new(word, |generator| name(relation::NAMES, generator), relation::LABELLING.as_ref())
}

/// A `usize` would reach the page as a `bigint`.
fn narrowed(pairs: Vec<[usize; 2]>) -> Vec<[u32; 2]> {
    pairs.into_iter().map(|pair| pair.map(|place| place as u32)).collect()
}

impl Threading {
    pub fn view(&self) -> ThreadingView {
        let word = self.word();
        let tightening = cancelling::tightening(&word, None);
        let ring = |ring| RingView {
            name: name(RING_NAMES, ring),
            removed: self.removed == Some(ring),
            loosens: narrowed(cancelling::tightening(&self.threaded, Some(ring))),
        };
        let rewrite = |rewrite: relation::Rewrite| RewriteView {
            from: on_wire(&Word(self.rewritten.0[self.chosen..][..rewrite.length].to_vec())),
            to: on_wire(&rewrite.replacement),
        };
        let rewrites = relation::rewrites(&self.rewritten, self.chosen);
        ThreadingView {
            bench: self.bench,
            word: if self.bench == Bench::Rings { on_rings(&word) } else { on_wire(&word) },
            max_length: self.max_length() as u32,
            pairs: narrowed(cancelling::pairs(&word)),
            holds: 2 * tightening.len() < word.0.len(),
            tightening: narrowed(tightening),
            rings: (0..self.rings).map(ring).collect(),
            threaded: on_rings(&self.threaded),
            generators: relation::NAMES.chars().map(String::from).collect(),
            relation: on_wire(&relation::right_side()),
            chosen: self.chosen as u32,
            rewrites: rewrites.into_iter().map(rewrite).collect(),
        }
    }
}
