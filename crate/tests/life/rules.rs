use crate::support::*;
use lampglider::life::{LifeError, Rule};
use proptest::prelude::*;

fn canonical(text: &str) -> String {
    text.parse::<Rule>().unwrap_or_else(|error| panic!("{text}: {error}")).to_string()
}

#[test]
fn every_usual_spelling_is_understood() {
    let life = [
        "B3/S23",
        "b3s23",
        "23/3",
        "S23/B3",
        "s23b3",
        " B3 / S32 ",
        "B3_S23",
        "B3/23",
        "B3/S2,3",
        "B3/S2-3",
        "Life",
        "Conway’s Life",
        "LifeHistory",
        "B3/S23History",
        "23/3/2",
        "B3/S23:T0,0",
        "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA==",
    ];
    life.iter().for_each(|text| assert_eq!(canonical(text), "B3/S23"));
    for (text, expected) in [
        ("HighLife", "B36/S23"),
        ("Day & Night", "B3678/S34678"),
        ("/2", "B2/S"),
        ("B234", "B234/S"),
        ("b2cekin_s12", "B2-a/S12"),
        ("B2nic/S", "B2cin/S"),
        ("B4-qjrtwz/S", "B4aceikny/S"),
        ("B2aceikn3/S", "B23/S"),
        ("B2-aceikn3/S", "B3/S"),
        ("b245s3h", "B245/S3H"),
        ("012/13V", "B13/S012V"),
        ("w110", "W110"),
        ("life:t30", "B3/S23:T30,30"),
        ("B3/S23:p30,0", "B3/S23:P30,0"),
        ("B3/S23:T30,20-2", "B3/S23:T30,20-2"),
        ("B3/S23:K30*+3,20", "B3/S23:K30*+1,20"),
        ("B3/S23:K30,20", "B3/S23:K30,20*"),
        ("B3/S23:S30", "B3/S23:S30"),
    ] {
        assert_eq!(canonical(text), expected);
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        ("", "invalid rule"),
        ("23", "invalid rule"),
        ("B3/S2-5", "invalid rule"),
        ("B39/S23", "at most 8 neighbours, not 9"),
        ("B7/S2H", "at most 6 neighbours, not 7"),
        ("B1a/S", "no arrangement a"),
        ("345/2/4", "Generations"),
        ("B2/S/C3", "Generations"),
        ("g4b2s345", "Generations"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("WireWorld", "rule tables"),
        ("Banks-IV", "rule tables"),
        ("B3/S23:Q5,5", "invalid grid"),
        ("B3/S23:K0,5", "invalid grid"),
        ("B3/S23:S4,5", "invalid grid"),
        ("B3/S23:T5+1,5+1", "invalid grid"),
        ("B3/S23:T99999,99999", "a board can have"),
    ] {
        let error: LifeError = text.parse::<Rule>().unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_canonical_form_reads_back_as_the_same_rule(rule in any_rule(), grid in any_grid()) {
        let rule: Rule = (rule + &grid).parse().unwrap();
        prop_assert_eq!(rule.to_string().parse(), Ok(rule));
    }

    #[test]
    fn counts_mean_what_they_say(birth in "0?1?2?3?4?5?6?7?8?", survival in "0?1?2?3?4?5?6?7?8?") {
        let rule: Rule = format!("B{birth}/S{survival}").parse().unwrap();
        for view in 0..512u16 {
            let list = if view & 16 == 0 { &birth } else { &survival };
            prop_assert_eq!(rule.transitions.next(view), list.contains(&(view & !16).count_ones().to_string()));
        }
    }
}
