//! A word as the page shows it: its letters, and what each does to the triangle.

use super::{Labelling, Letter, Permutation, Word};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ActedLetter {
    pub name: String,
    pub inverse: bool,
    /// Where this letter sends each corner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<Vec<u8>>,
    /// Where the word so far has sent each corner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pose: Option<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Acted {
    pub letters: Vec<ActedLetter>,
    /// Whether the triangle ends where it began.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returns: Option<bool>,
}

impl Acted {
    pub fn new(word: &Word, name: impl Fn(usize) -> String, labelling: Option<&Labelling>) -> Self {
        let mut pose = labelling.map(|labelling| Permutation::identity(labelling.degree));
        let act = |&letter: &Letter| {
            let action = labelling.map(|labelling| labelling.action(letter));
            pose = pose.zip(action).map(|(pose, action)| pose.then(action));
            let [action, pose] =
                [action, pose].map(|known| known.map(|known| known.images().to_vec()));
            ActedLetter { name: name(letter.generator), inverse: letter.is_inverse, action, pose }
        };
        Self {
            letters: word.0.iter().map(act).collect(),
            returns: pose.map(Permutation::is_identity),
        }
    }
}
