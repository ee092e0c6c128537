//! What chat programs and forums add to a board that is pasted from them.

/// The lines of `text`, each with its line break, without those that only fence off code.
pub fn unfenced_lines(text: &str) -> impl Iterator<Item = &str> {
    let is_fence =
        |line: &str| line.trim_start().starts_with("```") && line.matches('`').count() == 3;
    text.split_inclusive('\n').filter(move |line| !is_fence(line))
}
