//! Words: a letter for each pass through a ring or under an arc, inverted if it goes the other way.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub generator: usize,
    pub is_inverse: bool,
}

impl Letter {
    pub fn inverse(self) -> Self {
        Self { is_inverse: !self.is_inverse, ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word(pub Vec<Letter>);

impl Word {
    pub fn inverse(&self) -> Self {
        Self(self.0.iter().rev().map(|letter| letter.inverse()).collect())
    }

    /// With every `x x⁻¹` cancelled.
    pub fn reduced(&self) -> Self {
        let mut kept = Vec::new();
        for &letter in &self.0 {
            if kept.pop_if(|last| *last == letter.inverse()).is_none() {
                kept.push(letter);
            }
        }
        Self(kept)
    }

    /// Reduced as a closed loop, whose ends are neighbours too.
    pub fn cyclically_reduced(&self) -> Self {
        let reduced = self.reduced();
        let mut letters = &reduced.0[..];
        while let [first, inner @ .., last] = letters
            && *first == last.inverse()
        {
            letters = inner;
        }
        Self(letters.to_vec())
    }

    /// For a relator in which `generator` occurs once: what the relation says that it equals.
    pub(super) fn solved_for(&self, generator: usize) -> Option<Self> {
        let mut places = (0..self.0.len()).filter(|&at| self.0[at].generator == generator);
        let at = places.next().filter(|_| places.next().is_none())?;
        let others = Self([&self.0[at + 1..], &self.0[..at]].concat());
        Some(if self.0[at].is_inverse { others } else { others.inverse() })
    }

    pub(super) fn substituted(&self, generator: usize, word: &Self) -> Self {
        let spelled = |&letter: &Letter| match letter {
            _ if letter.generator != generator => vec![letter],
            Letter { is_inverse: true, .. } => word.inverse().0,
            Letter { is_inverse: false, .. } => word.0.clone(),
        };
        Self(self.0.iter().flat_map(spelled).collect())
    }
}
