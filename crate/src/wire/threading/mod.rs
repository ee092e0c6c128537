//! Threadings as words, on two benches. On separate rings the visitor threads any word. On Coffin's
//! wire the word starts as `d`, and only moves that the string itself could make are allowed.

mod cancelling;
mod error;
pub mod relation;
pub mod text;
mod view;

pub use error::ThreadingError;
pub use view::ThreadingView;

use super::{Letter, Word};
use ThreadingError::{WordNoSuchMove, WordTooLong};
use serde::{Deserialize, Serialize};

const RING_NAMES: &str = "abcd";
/// More passes than this cannot be told apart in the drawing on a phone.
pub const MAX_THREADED: usize = 24;
pub const MAX_REWRITTEN: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Bench {
    Rings,
    Coffin,
}

/// Places in a word count from 0, and so do rings and generators.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ThreadingCommand {
    Bench {
        bench: Bench,
    },
    /// The letters of rings that go are dropped.
    Rings {
        count: usize,
    },
    /// Adds any rings that the word needs.
    Write {
        text: String,
    },
    Thread {
        ring: usize,
        inverse: bool,
    },
    /// Takes a ring away, or puts it back. One is away at a time, until the next change.
    Remove {
        ring: usize,
    },
    /// Cancels the letter at `place` with the next one round the loop.
    Cancel {
        place: usize,
    },
    Tighten,
    /// Moves the first letter to the end.
    Rotate,
    /// Back to the empty word, or to `d`.
    Clear,
    /// Picks the letter of Coffin's word at which to insert or rewrite.
    Choose {
        place: usize,
    },
    /// Puts a letter and its inverse after the chosen one.
    Insert {
        generator: usize,
        inverse: bool,
    },
    /// One of the view's `rewrites`.
    Rewrite {
        index: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Threading {
    bench: Bench,
    rings: usize,
    /// With the letters of a removed ring, so that putting it back loses nothing.
    threaded: Word,
    removed: Option<usize>,
    rewritten: Word,
    chosen: usize,
}

impl Default for Threading {
    fn default() -> Self {
        Self {
            bench: Bench::Rings,
            rings: 2,
            threaded: text::parse("ab").expect("a word"),
            removed: None,
            rewritten: relation::string(),
            chosen: 0,
        }
    }
}

fn below(index: usize, count: usize) -> Result<usize, ThreadingError> {
    if index < count { Ok(index) } else { Err(WordNoSuchMove) }
}

impl Threading {
    pub fn is_well_formed(&self) -> bool {
        let fits = |word: &Word, generators: usize, max: usize| {
            word.0.len() <= max && word.0.iter().all(|letter| letter.generator < generators)
        };
        (1..=RING_NAMES.len()).contains(&self.rings)
            && self.removed.is_none_or(|ring| ring < self.rings)
            && fits(&self.threaded, self.rings, MAX_THREADED)
            && fits(&self.rewritten, relation::NAMES.len(), MAX_REWRITTEN)
            && self.chosen < self.rewritten.0.len()
            && relation::LABELLING.iter().all(|found| !found.value(&self.rewritten).is_identity())
    }

    /// The word on show.
    pub fn word(&self) -> Word {
        match (self.bench, self.removed) {
            (Bench::Coffin, _) => self.rewritten.clone(),
            (Bench::Rings, None) => self.threaded.clone(),
            (Bench::Rings, removed) => cancelling::tightened(&self.threaded, removed),
        }
    }

    fn max_length(&self) -> usize {
        if self.bench == Bench::Rings { MAX_THREADED } else { MAX_REWRITTEN }
    }

    fn set_word(&mut self, word: Word) -> Result<(), ThreadingError> {
        if word.0.len() > self.max_length() {
            return Err(WordTooLong { max: self.max_length() });
        }
        match self.bench {
            Bench::Rings => (self.threaded, self.removed) = (word, None),
            Bench::Coffin => {
                self.chosen = self.chosen.min(word.0.len().saturating_sub(1));
                self.rewritten = word;
            }
        }
        Ok(())
    }

    /// A refused command changes nothing.
    pub fn apply(&mut self, command: ThreadingCommand) -> Result<(), ThreadingError> {
        use {Bench::Coffin, ThreadingCommand as Command};
        let mut word = self.word();
        match (command, self.bench) {
            (Command::Bench { bench }, _) => self.bench = bench,
            (Command::Rings { count }, Bench::Rings) if (1..=RING_NAMES.len()).contains(&count) => {
                self.threaded.0.retain(|letter| letter.generator < count);
                (self.rings, self.removed) = (count, None);
            }
            (Command::Write { text }, Bench::Rings) => {
                self.set_word(text::parse(&text)?)?;
                let needed = self.threaded.0.iter().map(|letter| letter.generator + 1);
                self.rings = needed.fold(self.rings, usize::max);
            }
            (Command::Thread { ring, inverse }, Bench::Rings) => {
                let letter = Letter { generator: below(ring, self.rings)?, is_inverse: inverse };
                self.set_word(Word([&self.threaded.0[..], &[letter]].concat()))?;
            }
            (Command::Remove { ring }, Bench::Rings) => {
                self.removed = (self.removed != Some(below(ring, self.rings)?)).then_some(ring);
            }
            (Command::Cancel { place }, _) => {
                let pair = cancelling::pairs(&word).into_iter().find(|pair| pair[0] == place);
                self.set_word(cancelling::without(&word, &pair.ok_or(WordNoSuchMove)?))?;
            }
            (Command::Tighten, _) => self.set_word(cancelling::tightened(&word, None))?,
            (Command::Rotate, _) if !word.0.is_empty() => {
                word.0.rotate_left(1);
                self.set_word(word)?;
            }
            (Command::Clear, Bench::Rings) => self.set_word(Word(Vec::new()))?,
            (Command::Clear, Coffin) => self.set_word(relation::string())?,
            (Command::Choose { place }, Coffin) => self.chosen = below(place, word.0.len())?,
            (Command::Insert { generator, inverse }, Coffin) => {
                let generator = below(generator, relation::NAMES.len())?;
                let letter = Letter { generator, is_inverse: inverse };
                word.0.splice(self.chosen + 1..self.chosen + 1, [letter, letter.inverse()]);
                self.set_word(word)?;
                self.chosen += 1;
            }
            (Command::Rewrite { index }, Coffin) => {
                let rewrite = relation::rewrites(&word, self.chosen).into_iter().nth(index);
                let relation::Rewrite { length, replacement } = rewrite.ok_or(WordNoSuchMove)?;
                word.0.splice(self.chosen..self.chosen + length, replacement.0);
                self.set_word(word)?;
            }
            _ => return Err(WordNoSuchMove),
        }
        Ok(())
    }
}
