use glam::DVec3;
use lampglider::wire::*;
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

fn links(beads: &[DVec3]) -> Vec<Segment> {
    (0..beads.len()).map(|at| [beads[at], beads[(at + 1) % beads.len()]]).collect()
}

/// Whether two moving segments pass through each other: their four ends become coplanar, and they then
/// cross. It shares nothing with the simulation's test, which works with distances.
fn pass_through(before: [Segment; 2], after: [Segment; 2]) -> bool {
    let at = |time: f64| {
        [0, 1].map(|one| [0, 1].map(|end| before[one][end].lerp(after[one][end], time)))
    };
    let volume = |time| {
        let [a, b] = at(time);
        (a[1] - a[0]).cross(b[1] - b[0]).dot(b[0] - a[0])
    };
    let (mut early, mut late) = (0.0, 1.0);
    if (volume(early) > 0.0) == (volume(late) > 0.0) {
        return false;
    }
    for _ in 0..30 {
        let middle = (early + late) / 2.0;
        *(if (volume(middle) > 0.0) == (volume(early) > 0.0) { &mut early } else { &mut late }) =
            middle;
    }
    let [a, b] = at(late);
    let straddles = |line: Segment, other: Segment| {
        let [first, second] = other.map(|end| (line[1] - line[0]).cross(end - line[0]));
        first.dot(second) < 0.0
    };
    straddles(a, b) && straddles(b, a)
}

/// Visits each pair of segments that must not meet, and that are near enough to.
fn for_each_pair(
    metal: &Metal,
    before: &[DVec3],
    after: &[DVec3],
    near: f64,
    mut visit: impl FnMut([Segment; 2], [Segment; 2]),
) {
    let (before, after) = (links(before), links(after));
    for at in 0..before.len() {
        let bars = metal
            .0
            .iter()
            .flat_map(|curve| curve.windows(2))
            .map(|ends| ([ends[0], ends[1]], [ends[0], ends[1]]));
        let later = (at + 2..before.len() - usize::from(at == 0))
            .map(|other| (before[other], after[other]));
        for (from, to) in bars
            .chain(later)
            .filter(|(from, _)| from[0].distance_squared(before[at][0]) < near * near)
        {
            visit([before[at], from], [after[at], to]);
        }
    }
}

fn checked_frame(string: &mut Simulation, metal: &Metal) {
    string.frame_watched(|before, after| {
        for_each_pair(metal, before, after, 1.6, |before, after| {
            assert!(!pass_through(before, after))
        });
    });
}

fn hung(model: Model) -> (Simulation, Diagram) {
    (
        Simulation::new(model, &model.metal(), &Simulation::start(model)).unwrap(),
        Diagram::new(model.metal()),
    )
}

#[test]
fn the_swept_test_refuses_every_motion_that_passes_through() {
    let mut random = SplitMix64::seed_from_u64(1);
    let mut point = || DVec3::from_array(std::array::from_fn(|_| random.random_range(-1.0..1.0)));
    let (mut crossed, mut cleared) = (0, 0);
    for _ in 0..5000 {
        let [before, after] = [(); 2].map(|()| [[point(), point()], [point(), point()]]);
        let (crosses, is_clear) = (pass_through(before, after), stays_apart(before, after, 0.001));
        assert!(!(crosses && is_clear));
        (crossed, cleared) = (crossed + u32::from(crosses), cleared + u32::from(is_clear));
    }
    assert!(crossed > 300 && cleared > 3000);
}

#[test]
fn however_hard_it_is_pulled_coffins_string_stays_on() {
    for seed in 0..6 {
        let (mut random, (mut string, diagram)) =
            (SplitMix64::seed_from_u64(seed), hung(Model::Coffin));
        let labelling =
            diagram.presentation().certificate(&diagram.word_of(string.beads())).unwrap();
        let mut longest = 0;
        for _ in 0..60 {
            if random.random_bool(0.4) || string.hand().is_none() {
                string.grab(random.random_range(0..string.beads().len()));
            }
            let reach = if random.random() { 1e6 } else { 3.0 };
            string.pull(DVec3::from_array(
                [1.0, 1.0, 0.3].map(|share| share * random.random_range(-reach..reach)),
            ));
            for _ in 0..random.random_range(1..20) {
                if seed == 0 {
                    checked_frame(&mut string, diagram.metal())
                } else {
                    string.frame()
                }
                let word = diagram.word_of(string.beads());
                assert!(!labelling.value(&word).is_identity() && !diagram.frees(string.beads()));
                longest = longest.max(word.0.len());
            }
        }
        assert!(longest > 2, "the drags should tangle it");
    }
}

#[test]
fn each_escape_frees_the_string_with_no_collision() {
    for model in [Model::OneCrossing, Model::Swapped] {
        let (mut escape, (mut string, diagram)) = (Escape::of(model).unwrap(), hung(model));
        while escape.guide(&mut string) || string.is_moving() {
            checked_frame(&mut string, diagram.metal());
        }
        assert!(diagram.frees(string.beads()), "{model:?}");
    }
}

#[test]
fn the_reference_escape_passes_the_swept_test() {
    let point = |text: &str| {
        DVec3::from_slice(
            &text.split(',').map(|n| n.parse::<f64>().unwrap() / 1000.0).collect::<Vec<_>>(),
        )
    };
    let frames: Vec<Vec<_>> = include_str!("escape.txt")
        .lines()
        .map(|line| line.split(' ').skip(1).map(point).collect())
        .collect();
    let is_clear = |model: Model| {
        let mut is_clear = true;
        for pair in frames.windows(2) {
            for_each_pair(&model.metal(), &pair[0], &pair[1], 99.0, |before, after| {
                is_clear &= stays_apart(before, after, 0.001)
            });
        }
        is_clear
    };
    assert!(is_clear(Model::OneCrossing) && !is_clear(Model::Coffin));
    let diagram = Diagram::new(Model::OneCrossing.metal());
    assert!(!diagram.frees(&frames[0]) && diagram.frees(&frames[frames.len() - 1]));
}
