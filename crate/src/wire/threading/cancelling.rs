//! Cancelling in a closed loop, whose last letter is next to its first, one pair at a time.

use crate::wire::Word;

/// The neighbours that cancel among the letters at `places`, from the left.
fn pairs_among(word: &Word, places: &[usize]) -> Vec<[usize; 2]> {
    let neighbours = places.iter().zip(places.iter().cycle().skip(1));
    // Two letters are neighbours on both sides, but only one pair.
    let count = if places.len() == 2 { 1 } else { places.len() };
    (neighbours.take(count))
        .filter(|&(&first, &second)| word.0[first] == word.0[second].inverse())
        .map(|(&first, &second)| [first, second])
        .collect()
}

pub fn pairs(word: &Word) -> Vec<[usize; 2]> {
    pairs_among(word, &Vec::from_iter(0..word.0.len()))
}

/// The pairs that go, in order, when the string is pulled tight with the ring `removed` gone.
pub fn tightening(word: &Word, removed: Option<usize>) -> Vec<[usize; 2]> {
    let mut places = Vec::from_iter(0..word.0.len());
    places.retain(|&place| Some(word.0[place].generator) != removed);
    let mut order = Vec::new();
    while let Some(&pair) = pairs_among(word, &places).first() {
        places.retain(|place| !pair.contains(place));
        order.push(pair);
    }
    order
}

pub fn without(word: &Word, places: &[usize]) -> Word {
    let kept = word.0.iter().enumerate().filter(|(place, _)| !places.contains(place));
    Word(kept.map(|(_, &letter)| letter).collect())
}

/// What `tightening` leaves.
pub fn tightened(word: &Word, removed: Option<usize>) -> Word {
    let mut rest = without(word, tightening(word, removed).as_flattened());
    rest.0.retain(|letter| Some(letter.generator) != removed);
    rest
}
