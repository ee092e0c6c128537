//! Coffin's relation in d, h and b, the ways to rewrite by it, and the labelling that survives them.

use crate::wire::{Labelling, Letter, Presentation, Word};
use std::sync::LazyLock;

pub const NAMES: &str = "dhb";
/// What d equals. A capital is an inverse.
const RIGHT_SIDE: &str = "BDhdHbhDHd";

fn spelt(text: &str) -> Word {
    let letter = |sign: char| Letter {
        generator: NAMES.find(sign.to_ascii_lowercase()).expect("one of the names"),
        is_inverse: sign.is_uppercase(),
    };
    Word(text.chars().map(letter).collect())
}

pub fn string() -> Word {
    spelt("d")
}

pub fn right_side() -> Word {
    spelt(RIGHT_SIDE)
}

fn relator() -> Word {
    Word([string().0, right_side().inverse().0].concat()).cyclically_reduced()
}

pub fn presentation() -> Presentation {
    Presentation { generators: NAMES.len(), relators: vec![relator()] }
}

/// The smallest labelling in which the string is not the identity.
pub static LABELLING: LazyLock<Option<Labelling>> =
    LazyLock::new(|| presentation().certificate(&string()));

/// Replaces `length` letters by others that the relation makes equal to them.
#[derive(Clone, Debug, PartialEq)]
pub struct Rewrite {
    pub length: usize,
    pub replacement: Word,
}

/// The rewrites that start at `place`, the relation as it is written and then the shortest first.
/// Any rotation `u v` of the relator or its inverse says that `u = v⁻¹`; each is matched as far as
/// it goes.
pub fn rewrites(word: &Word, place: usize) -> Vec<Rewrite> {
    let mut found = Vec::new();
    for (from, replacement) in [(string(), right_side()), (right_side(), string())] {
        if word.0[place..].starts_with(&from.0) {
            found.push(Rewrite { length: from.0.len(), replacement });
        }
    }
    let as_written = found.len();
    for Word(mut cycle) in [relator(), relator().inverse()] {
        for _ in 0..cycle.len() {
            let length = cycle.iter().zip(&word.0[place..]).take_while(|(a, b)| a == b).count();
            let rewrite = Rewrite { length, replacement: Word(cycle[length..].to_vec()).inverse() };
            if length > 0 && !found.contains(&rewrite) {
                found.push(rewrite);
            }
            cycle.rotate_left(1);
        }
    }
    found[as_written..].sort_by_key(|rewrite| rewrite.replacement.0.len());
    found
}
