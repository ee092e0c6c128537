//! Why a typed word or a move on a word was refused.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", content = "args", rename_all = "kebab-case")]
pub enum ThreadingError {
    #[error("there is no ring \"{found}\": the rings are a, b, c and d")]
    WordUnknownLetter { found: char },
    #[error("\"{found}\" has no meaning at that place in a word")]
    WordStraySign { found: char },
    #[error("the power of {letter} must be a whole number")]
    WordBadPower { letter: char },
    #[error("a word can have at most {max} letters here")]
    WordTooLong { max: usize },
    #[error("that move does not apply to this word")]
    WordNoSuchMove,
}
