//! Reading a rule in any usual spelling, and writing it in Golly's canonical one.

use super::arrangement::{arrangements, symmetries};
use super::{CENTRE, Neighbourhood, Transitions};
use crate::life::{LifeError, Result, error::excerpt};
use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use serde::Serialize;
use std::fmt::{self, Write};

/// Several times the longest rule that repeats nothing.
const MAX_BYTES: usize = 1000;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NamedRule {
    pub id: &'static str,
    pub rule: &'static str,
}

pub const NAMED_RULES: [NamedRule; 12] = [
    NamedRule { id: "life", rule: "B3/S23" },
    NamedRule { id: "highlife", rule: "B36/S23" },
    NamedRule { id: "seeds", rule: "B2/S" },
    NamedRule { id: "maze", rule: "B3/S12345" },
    NamedRule { id: "day-and-night", rule: "B3678/S34678" },
    NamedRule { id: "life-without-death", rule: "B3/S012345678" },
    NamedRule { id: "replicator", rule: "B1357/S1357" },
    NamedRule { id: "two-by-two", rule: "B36/S125" },
    NamedRule { id: "morley", rule: "B368/S245" },
    NamedRule { id: "diamoeba", rule: "B35678/S5678" },
    NamedRule { id: "coral", rule: "B3/S45678" },
    NamedRule { id: "anneal", rule: "B4678/S35678" },
];

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// Also tells whether the name ended in "History".
pub fn parse(text: &str) -> Result<(Transitions, bool)> {
    let text = text.trim();
    let invalid = || LifeError::RuleInvalid { rule: excerpt(text) };
    if text.len() > MAX_BYTES {
        return Err(invalid());
    }
    if let Some(digits) = text.strip_prefix("MAP") {
        return Ok((parse_map(digits).ok_or_else(invalid)?, false));
    }
    let tight: String = text
        .chars()
        .filter(|&c| !c.is_whitespace() && !"'’\"".contains(c))
        .map(|c| if "−–".contains(c) { '-' } else { c.to_ascii_lowercase() })
        .collect();
    let (name, history) =
        tight.strip_suffix("history").map_or((&*tight, false), |name| (name, true));
    let name = named(name).map_or_else(|| name.to_owned(), str::to_ascii_lowercase);
    let (first, rest) = name.split_at_checked(1).ok_or_else(invalid)?;
    let numbered = rest.starts_with(|c: char| c.is_ascii_digit());
    let transitions = match first {
        "w" if numbered => wolfram(rest.parse().map_err(|_| invalid())?),
        "r" if numbered => return Err(LifeError::RuleLargerThanLife { rule: excerpt(text) }),
        "g" if numbered => return Err(LifeError::RuleGenerations { rule: excerpt(text) }),
        _ if name.split(',').count() == 5 && !name.contains(['b', 's', '/']) => {
            return Err(LifeError::RuleLargerThanLife { rule: excerpt(text) });
        }
        _ if is_table_name(&name) => return Err(LifeError::RuleTable { rule: excerpt(text) }),
        _ => parse_birth_survival(&name, text)?,
    };
    Ok((transitions, history))
}

fn named(name: &str) -> Option<&'static str> {
    let name = match name {
        "conway" | "conwayslife" | "gameoflife" | "conwaysgameoflife" => "life",
        "day&night" => "dayandnight",
        "2x2" => "twobytwo",
        other => other,
    };
    let letters = |text: &str| text.replace('-', "");
    NAMED_RULES.iter().find(|named| letters(named.id) == letters(name)).map(|named| named.rule)
}

/// Any name that starts as a word does, and not as `B3`, `S23`, `B/` or `BS` do.
fn is_table_name(name: &str) -> bool {
    name.trim_start_matches(['b', 's']).starts_with(char::is_alphabetic)
        && !matches!(name, "bsh" | "bsv")
}

/// One of Wolfram's one-dimensional rules: each row is the generation after the row above.
fn wolfram(number: u8) -> Transitions {
    Transitions::from_fn(Neighbourhood::Moore, &|view| {
        view & CENTRE != 0 || number >> (view >> 6) & 1 == 1
    })
}

/// The views of a neighbourhood, in the order in which a MAP rule lists their outcomes.
fn map_views(neighbourhood: Neighbourhood) -> impl Iterator<Item = u16> {
    (0..512).filter(move |view| view & !(neighbourhood.mask() | CENTRE) == 0)
}

fn parse_map(digits: &str) -> Option<Transitions> {
    let bytes = BASE64.decode(digits.trim_end_matches('=')).ok()?;
    let neighbourhood = match bytes.len() {
        64 => Neighbourhood::Moore,
        16 => Neighbourhood::Hexagonal,
        4 => Neighbourhood::VonNeumann,
        _ => return None,
    };
    let mut outcomes = [false; 512];
    for (bit, view) in map_views(neighbourhood).enumerate() {
        outcomes[usize::from(view)] = bytes[bit / 8] << (bit % 8) & 0x80 != 0;
    }
    Some(Transitions::from_fn(neighbourhood, &|view| outcomes[usize::from(view)]))
}

/// `name` is `original` in lower case, without spaces.
fn parse_birth_survival(name: &str, original: &str) -> Result<Transitions> {
    let rule = || excerpt(original);
    let (name, neighbourhood) = match (name.strip_suffix('h'), name.strip_suffix('v')) {
        (Some(name), _) => (name, Neighbourhood::Hexagonal),
        (_, Some(name)) => (name, Neighbourhood::VonNeumann),
        _ => (name, Neighbourhood::Moore),
    };
    let mut parts: Vec<&str> = name.split(['/', '_', '\\']).collect();
    if let [_, _, states] = parts[..] {
        match states.trim_start_matches(['c', 'g']).parse::<u32>() {
            Ok(2) => parts.truncate(2),
            Ok(3..) => return Err(LifeError::RuleGenerations { rule: rule() }),
            _ => {}
        }
    }
    if let [whole] = parts[..]
        && let Some(second) = whole.rfind(['b', 's']).filter(|&at| at > 0)
    {
        parts = vec![&whole[..second], &whole[second..]];
    }
    let (birth, survival) = match parts[..] {
        [birth] if birth.starts_with('b') => (birth, ""),
        [survival] if survival.starts_with('s') => ("", survival),
        [birth, survival] if birth.starts_with('b') || survival.starts_with('s') => {
            (birth, survival)
        }
        [survival, birth] => (birth, survival),
        _ => return Err(LifeError::RuleInvalid { rule: rule() }),
    };
    let birth = parse_views(birth.strip_prefix('b').unwrap_or(birth), neighbourhood, original)?;
    let survival = survival.strip_prefix('s').unwrap_or(survival);
    let survival = parse_views(survival, neighbourhood, original)?;
    Ok(Transitions::from_fn(neighbourhood, &|view| {
        (if view & CENTRE == 0 { &birth } else { &survival })[usize::from(view & !CENTRE)]
    }))
}

/// Which views a list such as `2-a34q` names.
fn parse_views(list: &str, neighbourhood: Neighbourhood, original: &str) -> Result<[bool; 512]> {
    let rule = || excerpt(original);
    let mut named = [false; 512];
    let mut symbols = list.chars().filter(|&c| c != ',').peekable();
    while let Some(symbol) = symbols.next() {
        let count = symbol.to_digit(10).ok_or_else(|| LifeError::RuleInvalid { rule: rule() })?;
        if count > neighbourhood.size() {
            return Err(LifeError::RuleCount { rule: rule(), count, max: neighbourhood.size() });
        }
        let except = symbols.next_if_eq(&'-').is_some();
        let mut listed = Vec::new();
        while let Some(letter) = symbols.next_if(char::is_ascii_alphabetic) {
            let (_, view) = arrangements(count)
                .find(|&(known, _)| known == letter && neighbourhood == Neighbourhood::Moore)
                .ok_or_else(|| LifeError::RuleLetter { rule: rule(), count, letter })?;
            listed.extend(symmetries(view));
        }
        if except && listed.is_empty() {
            // Golly reads `2-3` as 2 and 3, but people also mean a range by it. They agree
            // only when the counts are adjacent.
            if symbols.peek().and_then(|next| next.to_digit(10)) != Some(count + 1) {
                return Err(LifeError::RuleInvalid { rule: rule() });
            }
        }
        for view in (0..512u16).filter(|view| view.count_ones() == count) {
            named[usize::from(view)] |= listed.is_empty() || listed.contains(&view) != except;
        }
    }
    Ok(named)
}

impl Transitions {
    /// Whether turning or mirroring a pattern turns or mirrors its future.
    pub fn is_isotropic(&self) -> bool {
        (0..512)
            .all(|view| symmetries(view).iter().all(|&image| self.next(image) == self.next(view)))
    }

    fn write_list(&self, centre: u16, out: &mut fmt::Formatter) -> fmt::Result {
        let mask = self.neighbourhood().mask();
        for count in 0..=self.neighbourhood().size() {
            let mut views =
                (0..512u16).filter(|view| view & !mask == 0 && view.count_ones() == count);
            if !views.any(|view| self.next(view | centre)) {
                continue;
            }
            write!(out, "{count}")?;
            let letters = |wanted: bool| -> String {
                arrangements(count)
                    .filter(|&(_, view)| self.next(view | centre) == wanted)
                    .map(|(letter, _)| letter)
                    .collect()
            };
            let (present, absent) = (letters(true), letters(false));
            if self.neighbourhood() != Neighbourhood::Moore || absent.is_empty() {
                continue;
            }
            if absent.len() + 1 < present.len() {
                write!(out, "-{absent}")?;
            } else {
                out.write_str(&present)?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Transitions {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let moore = self.neighbourhood() == Neighbourhood::Moore;
        if self.counts().is_some() || moore && self.is_isotropic() {
            out.write_char('B')?;
            self.write_list(0, out)?;
            out.write_str("/S")?;
            self.write_list(CENTRE, out)?;
            return out.write_str(match self.neighbourhood() {
                Neighbourhood::Moore => "",
                Neighbourhood::Hexagonal => "H",
                Neighbourhood::VonNeumann => "V",
            });
        }
        let number = (0..8).fold(0, |number, top| number | u8::from(self.next(top << 6)) << top);
        if number % 2 == 0 && wolfram(number) == *self {
            return write!(out, "W{number}");
        }
        let mut bytes = vec![0u8; 1 << (self.neighbourhood().size() - 2)];
        for (bit, view) in map_views(self.neighbourhood()).enumerate() {
            bytes[bit / 8] |= u8::from(self.next(view)) << (7 - bit % 8);
        }
        write!(out, "MAP{}", BASE64.encode(bytes))
    }
}
