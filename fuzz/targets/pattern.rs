//! A Life pattern in any format, which must reopen the same after saving in each.

#![no_main]

use lampglider::life::{Format, Life, LifeError, Remedy};

const MEMORY_CAP: usize = 32 << 20;
/// Text formats spell out every cell, which is slow for more than this.
const LONGEST_SPELLED_SIDE: i64 = 500;
const REMEDIES: [&[Remedy]; 4] =
    [&[], &[Remedy::Grow, Remedy::First], &[Remedy::Crop, Remedy::DropBoundary], &[Remedy::Plane]];

fn check_reopening(life: &mut Life, format: Format) {
    let facts = |life: &Life| (*life.rule(), life.generation(), life.population(), life.bounds());
    let text = life.save(format).expect("a small pattern saves");
    match Life::open_with(&text, &[], 4 * MEMORY_CAP) {
        Ok(reopened) => assert_eq!(facts(&reopened), facts(life), "{text}"),
        // A short macrocell file can describe more than a longer text may.
        Err(LifeError::TooManyCells { .. }) => {}
        Err(error) => panic!("{error}:\n{text}"),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let open = |remedies: &&[Remedy]| Life::open_with(&text, remedies, MEMORY_CAP).ok();
    let Some(mut life) = REMEDIES.iter().find_map(open) else { return };
    check_reopening(&mut life, Format::Mc);
    let bounds = life.bounds();
    if bounds.width().max(bounds.height()) <= LONGEST_SPELLED_SIDE {
        check_reopening(&mut life, Format::Rle);
        check_reopening(&mut life, Format::Cells);
    }
});
