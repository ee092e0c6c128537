//! Threadings as words: typing them, cancelling, and rewriting by Coffin's relation.
#![cfg(all(feature = "wire", not(target_arch = "wasm32")))]

use lampglider::wire::{
    Letter, Session, WireCommand, Word,
    threading::{
        Bench, MAX_REWRITTEN, MAX_THREADED, Threading, ThreadingCommand as Command,
        ThreadingError::*, relation, text::parse,
    },
};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A capital is an inverse.
fn word(names: &str, text: &str) -> Word {
    let letter = |sign: char| Letter {
        generator: names.find(sign.to_ascii_lowercase()).unwrap(),
        is_inverse: sign.is_uppercase(),
    };
    Word(text.chars().map(letter).collect())
}

fn after(commands: impl IntoIterator<Item = Command>) -> Threading {
    let mut threading = Threading::default();
    commands.into_iter().for_each(|command| threading.apply(command).unwrap());
    threading
}

fn write(text: &str) -> Command {
    Command::Write { text: text.into() }
}

#[test]
fn every_spelling_is_read() {
    let cases: [(&str, &[&str]); 6] = [
        ("aB", &["a b^-1", "aB", "a b'", "a b⁻¹", "a b’", "a·b^{−1}", "a*b^(-1)", " a, b ^ -1\n"]),
        ("aaa", &["a^3", "a³", "a^2 a", "A^-3", "a''^3", "\u{feff}a\u{a0}a²"]),
        ("CCd", &["c⁻²d", "c'^2 d", "C² d a^0"]),
        ("aaaaaaaaaaaa", &["a^12", "a¹²"]),
        ("aA", &["a a⁻¹"]),
        ("", &["", "  ", "1", "ε"]),
    ];
    for (expected, spellings) in cases {
        for text in spellings {
            assert_eq!(parse(text), Ok(word("abcd", expected)), "{text}");
        }
    }
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let too_long = WordTooLong { max: MAX_THREADED };
    for (text, error) in [
        ("a x", WordUnknownLetter { found: 'x' }),
        ("aÉ", WordUnknownLetter { found: 'É' }),
        ("(ab)^2", WordStraySign { found: '(' }),
        ("'a", WordStraySign { found: '\'' }),
        ("a2", WordStraySign { found: '2' }),
        ("a^", WordBadPower { letter: 'a' }),
        ("a b⁻ c", WordBadPower { letter: 'b' }),
        ("a^{2", WordBadPower { letter: 'a' }),
        ("a^24 b", too_long.clone()),
        ("b a^99999999999999999999999", too_long),
    ] {
        let mut threading = Threading::default();
        assert_eq!(threading.apply(write(text)), Err(error), "{text}");
        assert_eq!(threading, Threading::default());
    }
    assert_eq!(parse("a^24").unwrap().0.len(), MAX_THREADED);
}

#[test]
fn the_commutator_holds_on_two_rings_and_falls_from_either() {
    assert!(after([write("abAB")]).view().holds);
    for ring in 0..2 {
        let mut threading = after([write("abAB"), Command::Remove { ring }]);
        assert!(!threading.view().holds);
        threading.apply(Command::Remove { ring }).unwrap();
        assert_eq!(threading.word(), word("ab", "abAB"));
    }
}

#[test]
fn tightening_agrees_with_plain_reduction() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..500 {
        let length = random.random_range(0..=MAX_THREADED);
        let text: String =
            (0..length).map(|_| b"aAbB"[random.random_range(0..4)] as char).collect();
        let expected = word("ab", &text).cyclically_reduced();
        assert_eq!(after([write(&text)]).view().holds, !expected.0.is_empty(), "{text}");
        assert_eq!(after([write(&text), Command::Tighten]).word(), expected, "{text}");
    }
}

#[test]
fn the_relation_is_the_talks() {
    assert_eq!(relation::right_side(), word("dhb", "BDhdHbhDHd"));
    // Its other form, d = e b e⁻¹ b⁻¹ with e = h d h⁻¹, is a rotation of it or of its inverse.
    let other = word("dhb", "DhdHbhDHB");
    let relator = relation::presentation().relators[0].cyclically_reduced();
    let is_rotation =
        |word: Word| word.0.repeat(2).windows(word.0.len()).any(|turned| turned == other.0);
    assert!(is_rotation(relator.inverse()) || is_rotation(relator));
}

#[test]
fn the_triangle_is_the_smallest_certificate() {
    let count = |degree| relation::presentation().count_labellings(degree, &relation::string());
    assert_eq!(count(2), (4, 0));
    assert_eq!(count(3), (54, 18));
    assert_eq!(count(4), (1248, 672));

    // The lesson says that d turns the triangle, and that h and b flip it.
    let found = relation::LABELLING.as_ref().unwrap();
    let flips = found.labels.iter().map(|&label| label.then(label).is_identity());
    assert_eq!((found.degree, flips.collect()), (3, vec![false, true, true]));
    assert!(found.labels.iter().all(|label| !label.is_identity()));
}

#[test]
fn a_rewrite_can_be_rewritten_back() {
    let mut threading = after([Command::Bench { bench: Bench::Coffin }]);
    threading.apply(Command::Rewrite { index: 0 }).unwrap();
    assert!(threading.word().0.len() > 1);
    threading.apply(Command::Rewrite { index: 0 }).unwrap();
    assert_eq!(threading.word(), relation::string());
}

#[test]
fn random_rewriting_never_reaches_the_identity() {
    let labelling = relation::LABELLING.as_ref().unwrap();
    let mut rewritten = 0;
    for seed in 0..20 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut threading = after([Command::Bench { bench: Bench::Coffin }]);
        for _ in 0..500 {
            let before = threading.clone();
            let place = random.random_range(0..before.word().0.len());
            let command = match random.random_range(0..8) {
                0 => Command::Insert { generator: place % 3, inverse: random.random() },
                1 => Command::Cancel { place },
                2 => Command::Tighten,
                3 => Command::Rotate,
                4 | 5 => Command::Choose { place },
                _ => Command::Rewrite { index: random.random_range(0..3) },
            };
            let is_rewrite = matches!(command, Command::Rewrite { .. });
            if threading.apply(command).is_err() {
                assert_eq!(threading, before);
            } else if is_rewrite {
                rewritten += 1;
                assert_eq!(labelling.value(&threading.word()), labelling.value(&before.word()));
            }
            assert!(!labelling.value(&threading.word()).is_identity(), "seed {seed}");
            assert!(threading.word().0.len() <= MAX_REWRITTEN && threading.is_well_formed());
        }
    }
    assert!(rewritten > 500, "{rewritten}");
}

#[test]
fn the_session_undoes_and_stores_words() {
    let length = |session: &Session| session.view().threading.word.letters.len();
    let mut session = Session::default();
    session.apply(WireCommand::Threading { command: write("a b c d^2") }).unwrap();
    let mut bytes = session.snapshot();
    assert_eq!(Session::restore(&bytes).unwrap().view().threading, session.view().threading);
    session.apply(WireCommand::Undo).unwrap();
    assert_eq!(length(&session), 2);
    session.apply(WireCommand::Redo).unwrap();
    assert_eq!(length(&session), 5);

    // The stored form ends with Coffin's word, here d, and the chosen place.
    *bytes.last_mut().unwrap() = 1;
    assert!(Session::restore(&bytes).is_err());
}
