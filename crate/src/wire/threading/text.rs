//! Words on separate rings as people type them: `a b^-1`, `aB`, `a b'`, `a b⁻¹`, `a^2` and `a³`.

use super::{MAX_THREADED, RING_NAMES, ThreadingError};
use crate::wire::{Letter, Word};
use std::iter::{Peekable, repeat_n};

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const PRIMES: &str = "'’‘′´`";
const MINUSES: &str = "-−–‑⁻";
const SEPARATORS: &str = "*·⋅×.,";
const INVISIBLE: &str = "\u{200b}\u{2060}\u{feff}";

fn superscript(sign: char) -> Option<usize> {
    SUPERSCRIPTS.chars().position(|each| each == sign)
}

fn digit(sign: char) -> Option<usize> {
    sign.to_digit(10).map(|digit| digit as usize).or_else(|| superscript(sign))
}

/// Reads the power that may follow a letter, as whether it is negative and its size.
fn power(signs: &mut Peekable<impl Iterator<Item = char>>) -> Option<(bool, usize)> {
    let has_caret = signs.next_if_eq(&'^').is_some();
    let is_raised = |&sign: &char| sign == '⁻' || superscript(sign).is_some();
    if !has_caret && !signs.peek().is_some_and(is_raised) {
        return Some((false, 1));
    }
    let bracket = signs.next_if(|sign| "({".contains(*sign));
    let is_negative = signs.next_if(|sign| MINUSES.contains(*sign)).is_some();
    let mut size = digit(signs.next()?)?;
    while let Some(next) = signs.peek().copied().and_then(digit) {
        size = size.saturating_mul(10).saturating_add(next);
        signs.next();
    }
    if let Some(bracket) = bracket {
        signs.next_if_eq(&if bracket == '(' { ')' } else { '}' })?;
    }
    Some((is_negative, size))
}

/// Nothing is cancelled. No text, `1` and `ε` are the empty word.
pub fn parse(text: &str) -> Result<Word, ThreadingError> {
    let mut letters = Vec::new();
    if matches!(text.trim(), "1" | "ε") {
        return Ok(Word(letters));
    }
    let mut signs =
        text.chars().filter(|&sign| !sign.is_whitespace() && !INVISIBLE.contains(sign)).peekable();
    while let Some(found) = signs.next() {
        if SEPARATORS.contains(found) {
            continue;
        }
        let generator = match RING_NAMES.find(found.to_ascii_lowercase()) {
            Some(ring) => ring,
            None if found.is_alphabetic() => Err(ThreadingError::WordUnknownLetter { found })?,
            None => Err(ThreadingError::WordStraySign { found })?,
        };
        let mut is_inverse = found.is_uppercase();
        while signs.next_if(|sign| PRIMES.contains(*sign)).is_some() {
            is_inverse ^= true;
        }
        let (is_negative, size) =
            power(&mut signs).ok_or(ThreadingError::WordBadPower { letter: found })?;
        if size > MAX_THREADED - letters.len() {
            return Err(ThreadingError::WordTooLong { max: MAX_THREADED });
        }
        letters.extend(repeat_n(Letter { generator, is_inverse: is_inverse ^ is_negative }, size));
    }
    Ok(Word(letters))
}
