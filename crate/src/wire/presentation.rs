//! A group given by generators and relators, and what can be proved about a word in it.

use super::{Labelling, Word};

/// Substituting can make words grow exponentially, so simplifying stops at this length.
const LONGEST: usize = 100;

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

    fn cancels(&self, word: &Word) -> bool {
        let rewrite = |word: Word, (generator, value): &(usize, Word)| {
            word.substituted(*generator, value).reduced()
        };
        self.simplified().0.iter().fold(word.clone(), rewrite).reduced().0.is_empty()
    }

    /// Solves for one generator after another, shortest relator first (Tietze's moves). Returns each
    /// with its value in terms of those after it, and the relators among the generators that are left.
    pub(super) fn simplified(&self) -> (Vec<(usize, Word)>, Vec<Word>) {
        let (mut solved, mut relators) = (Vec::new(), self.relators.clone());
        let solve = |relator: &Word| {
            relator
                .0
                .iter()
                .find_map(|letter| Some((letter.generator, relator.solved_for(letter.generator)?)))
        };
        loop {
            relators.iter_mut().for_each(|relator| *relator = relator.cyclically_reduced());
            relators.sort_by_key(|relator| relator.0.len());
            let Some((generator, value)) =
                relators.iter().filter(|relator| relator.0.len() < LONGEST).find_map(solve)
            else {
                return (solved, relators);
            };
            relators
                .iter_mut()
                .for_each(|relator| *relator = relator.substituted(generator, &value));
            solved.push((generator, value));
        }
    }
}
