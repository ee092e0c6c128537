//! Generations as people type them: `1e9`, `10^9`, `2^30`, `1,000,000`, `1 000 000`, `+500`.

use super::error::excerpt;
use super::{LifeError, Result};

pub const MAX_GENERATION: u64 = 1_000_000_000_000_000_000;

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const WORDS: [(&str, &str); 6] = [
    ("thousand", "e3"),
    ("million", "e6"),
    ("billion", "e9"),
    ("trillion", "e12"),
    ("k", "e3"),
    ("m", "e6"),
];

/// With a sign, the text counts from `now`. Going back stops at generation 0.
pub fn parse_generation(text: &str, now: u64) -> Result<u64> {
    let (mut plain, mut has_caret) = (String::new(), false);
    for character in text.trim().chars() {
        has_caret |= character == '^';
        match (character, SUPERSCRIPTS.iter().position(|&known| known == character)) {
            (_, Some(digit)) => {
                if !std::mem::replace(&mut has_caret, true) {
                    plain.push('^');
                }
                plain.push(char::from(b'0' + digit as u8));
            }
            ('−' | '–', _) => plain.push('-'),
            ('×' | '·' | 'x' | 'X', _) => plain.push('*'),
            ('_' | '\'' | '’', _) => plain.push(' '),
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(character.to_ascii_lowercase()),
        }
    }
    let plain = WORDS.iter().fold(plain.replace("**", "^"), |plain, (word, power)| {
        plain.strip_suffix(word).map_or(plain.clone(), |number| format!("{number}{power}"))
    });
    let unsigned = plain.strip_prefix(['+', '-']).unwrap_or(&plain);
    let amount = product(unsigned)
        .ok_or_else(|| LifeError::GenerationInvalid { text: excerpt(text.trim()) })?;
    let generation = match plain.as_bytes()[0] {
        b'+' => now.saturating_add(amount),
        b'-' => now.saturating_sub(amount),
        _ => amount,
    };
    if generation > MAX_GENERATION { Err(LifeError::GenerationTooLate) } else { Ok(generation) }
}

/// A number, a power, or a number times a power. What is too large comes out as `u64::MAX`.
fn product(text: &str) -> Option<u64> {
    let (factor, base, exponent) = match (text.split_once('e'), text.split_once('^')) {
        (Some((factor, exponent)), None) => {
            (factor, "10", exponent.strip_prefix('+').unwrap_or(exponent))
        }
        (None, Some((before, exponent))) => {
            let (factor, base) = before.split_once('*').unwrap_or(("1", before));
            (factor, base, exponent)
        }
        _ => return grouped(text.trim()),
    };
    let power =
        u128::from(digits(base.trim())?).saturating_pow(digits(exponent.trim())?.min(200) as u32);
    let (whole, decimals) = match factor.trim().split_once(['.', ',']) {
        // 1,500e3 is 1,500 to some and 1,500,000 to others.
        Some((_, decimals)) if decimals.len() == 3 && factor.contains(',') => return None,
        Some(parts) => parts,
        None => (factor.trim(), ""),
    };
    let scaled = u128::from(digits(&format!("{whole}{decimals}"))?).saturating_mul(power);
    let unit = 10u128.checked_pow(decimals.len() as u32)?;
    (scaled == u128::MAX || scaled.is_multiple_of(unit))
        .then(|| u64::try_from(scaled / unit).unwrap_or(u64::MAX))
}

/// Digits, perhaps in groups of three.
fn grouped(text: &str) -> Option<u64> {
    let Some(separator) = text.chars().find(|character| ",. ".contains(*character)) else {
        return digits(text);
    };
    let mut groups = text.split(separator);
    let regular = matches!(groups.next()?.len(), 1..=3)
        && !text.starts_with('0')
        && groups.all(|group| group.len() == 3);
    digits(&text.replace(separator, "")).filter(|_| regular)
}

fn digits(text: &str) -> Option<u64> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(u64::MAX))
}
