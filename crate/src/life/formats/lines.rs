//! Lines of text without what mail, forums and editors wrap around them.

use crate::life::{LifeError, error::excerpt};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: u32,
    /// Without indentation, quote marks, code tags or trailing space.
    pub text: &'a str,
    /// How many characters of indentation there were, after any quote marks.
    pub indent: usize,
}

impl Line<'_> {
    pub fn invalid(self) -> LifeError {
        LifeError::LineInvalid { text: excerpt(self.text), line: self.number }
    }

    pub fn unexpected(self, character: char) -> LifeError {
        LifeError::UnexpectedCharacter { character, line: self.number }
    }
}

#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    number: u32,
}

pub fn split(text: &str) -> Lines<'_> {
    Lines { rest: text, number: 0 }
}

/// White space, and the invisible characters that copying picks up or old editors leave.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}'
        )
}

fn strip_tag<'a>(text: &'a str, tag: &str, at_start: bool) -> &'a str {
    let split = text.split_at_checked(if at_start {
        tag.len()
    } else {
        text.len().wrapping_sub(tag.len())
    });
    match split {
        Some((head, tail)) if at_start && head.eq_ignore_ascii_case(tag) => tail,
        Some((head, tail)) if !at_start && tail.eq_ignore_ascii_case(tag) => head,
        _ => text,
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        let (mut text, ending) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let ending_length = ["\r\r\n", "\r\n"]
            .into_iter()
            .find(|known| ending.starts_with(known))
            .map_or(1, str::len);
        self.rest = ending.get(ending_length..).unwrap_or("");
        self.number += 1;

        text = text.trim_start_matches('\u{feff}');
        while let Some(quoted) = text.trim_start_matches(is_blank).strip_prefix('>') {
            text = quoted;
        }
        let indent = text.chars().take_while(|&character| is_blank(character)).count();
        text = text.trim_matches(is_blank);
        if !text.starts_with(['#', '!']) {
            let fence_name = text
                .strip_prefix("```")
                .filter(|name| name.bytes().all(|byte| byte.is_ascii_lowercase()));
            text = if fence_name.is_some() { "" } else { text.trim_matches('`') };
            text = text.split_once("[code]").map_or(text, |(_, code)| code);
            text = ["[code]", "Code: Select all"]
                .iter()
                .fold(text, |text, tag| strip_tag(text, tag, true));
            text = strip_tag(text, "[/code]", false).trim_matches(is_blank);
        }
        Some(Line { number: self.number, text, indent })
    }
}
