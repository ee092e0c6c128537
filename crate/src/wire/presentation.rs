//! A group given by generators and relators, and what can be proved about a word in it.

use super::{Labelling, Word};

/// Substituting can make words grow exponentially, so simplifying stops at this length.
const LONGEST: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Presentation {
    pub generators: usize,
    /// Words that equal the empty word.
    pub relators: Vec<Word>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Stuck(Labelling),
    /// That is no proof of an escape, because words let the string pass through itself.
    Cancels,
    Unknown,
}

impl Presentation {
    pub fn verdict(&self, word: &Word) -> Verdict {
        if self.cancels(word) {
            return Verdict::Cancels;
        }
        self.certificate(word).map_or(Verdict::Unknown, Verdict::Stuck)
    }

    /// Whether `word` vanishes as generators are solved for, shortest relator first (Tietze's moves).
    fn cancels(&self, word: &Word) -> bool {
        let (mut relators, mut word) = (self.relators.clone(), word.cyclically_reduced());
        while !word.0.is_empty() && word.0.len() < LONGEST {
            relators.sort_by_key(|relator| relator.0.len());
            let solve = |relator: &Word| {
                relator.0.iter().find_map(|letter| {
                    Some((letter.generator, relator.solved_for(letter.generator)?))
                })
            };
            let Some((generator, value)) =
                relators.iter().filter(|relator| relator.0.len() < LONGEST).find_map(solve)
            else {
                break;
            };
            for word in relators.iter_mut().chain([&mut word]) {
                *word = word.substituted(generator, &value).cyclically_reduced();
            }
        }
        word.0.is_empty()
    }
}
