use crate::support::*;
use lampglider::budget::Budget;
use lampglider::life::WorkbenchCommand as Bench;
use lampglider::life::{
    Answer, Clause, Command, LibraryEntry, LifeError, Point, Question, Rect, Session, Tool, Turn,
};
use proptest::prelude::*;
use std::collections::BTreeSet;

/// A 40×40 board at ten pixels a cell, with its corner at pixel 8, 8.
fn session(grid: &str, rle: &str) -> Session {
    let mut session = Session::new(1 << 28).unwrap();
    session.apply(Command::Viewport { width: 416, height: 416, pixel_ratio: 1.0 }).unwrap();
    open(
        &mut session,
        &format!("#CXRLE Pos=-20,-20\nx = 0, y = 0, rule = B3/S23:{grid}40,40\n{rle}"),
    );
    session
}

fn open(session: &mut Session, text: &str) {
    session.apply(Command::Open { text: text.into(), remedies: vec![] }).unwrap();
}

fn on_plane(name: &str) -> Session {
    let mut session = Session::new(1 << 28).unwrap();
    open(&mut session, LibraryEntry::named(name).unwrap().rle);
    session
}

fn bench(session: &mut Session, command: Bench) {
    session.apply_workbench(command).unwrap();
}

fn drag(session: &mut Session, tool: Tool, from: (i64, i64), to: (i64, i64)) {
    let pixel = |cell: i64| cell as f64 * 10.0 + 13.0;
    bench(session, Bench::Tool { tool });
    session.apply(Command::StrokeStart { x: pixel(from.0), y: pixel(from.1) }).unwrap();
    session.apply(Command::StrokeTo { x: pixel(to.0), y: pixel(to.1) }).unwrap();
    session.draw();
    session.apply(Command::StrokeEnd).unwrap();
}

fn cells(session: &mut Session) -> Vec<(i64, i64)> {
    cells_of(session.life()).iter().map(|at| (at.x, at.y)).collect()
}

fn go_to(session: &mut Session, generation: u64) {
    session.go_to(&generation.to_string()).unwrap();
    Budget::until_done(|budget| session.work(budget)).unwrap();
    while !session.ponder(&mut Budget::units(5000)).unwrap() {}
}

fn ask(session: &mut Session, question: Question) -> Answer {
    session.ask(question).unwrap();
    std::iter::repeat_with(|| session.inquire(&mut Budget::units(5000)).unwrap())
        .flatten()
        .next()
        .unwrap()
}

#[test]
fn a_selection_is_moved_as_one_step_of_undo_and_stays_on_the_board() {
    let mut session = session("P", "2o7bo$o!");
    let before = cells(&mut session);
    drag(&mut session, Tool::Select, (0, 0), (2, 2));
    drag(&mut session, Tool::Select, (1, 1), (6, 60));
    assert_eq!(cells(&mut session), [(5, 37), (5, 38), (6, 37), (9, 0)]);
    assert_eq!(session.copy().unwrap(), "x = 2, y = 2, rule = B3/S23\n2o$o!\n");
    session.apply(Command::Undo).unwrap();
    assert_eq!(cells(&mut session), before);
}

#[test]
fn a_ghost_changes_nothing_until_it_lands() {
    let mut session = session("T", "o!");
    let paste = |text: &str| Bench::Paste { text: text.into(), remedies: vec![] };
    assert_eq!(
        session.apply_workbench(paste("41o!")),
        Err(LifeError::PieceTooLarge { width: 41, height: 1 })
    );
    bench(&mut session, paste("3o!"));
    bench(&mut session, Bench::Turn { turn: Turn::Clockwise });
    bench(&mut session, Bench::Hover { x: 63.0, y: 63.0 });
    assert_eq!(cells(&mut session), [(0, 0)]);
    bench(&mut session, Bench::Land { keep: false });
    assert_eq!(cells(&mut session), [(0, 0), (5, 4), (5, 5), (5, 6)]);
    assert_eq!(session.status().bench.floating, None);
}

#[test]
fn lines_are_mirrored() {
    let mut session = session("T", "b!");
    bench(&mut session, Bench::Mirror { across: true, down: false });
    drag(&mut session, Tool::Line, (17, 1), (19, 3));
    assert_eq!(cells(&mut session), [(17, 1), (18, 2), (19, 3), (21, 3), (22, 2), (23, 1)]);
}

#[test]
fn inspecting_looks_across_joined_edges() {
    let mut session = session("T", "2o37bo39$o!");
    for (at, count, clause) in
        [((0, 0), 3, Clause::Survives), ((39, 39), 3, Clause::Born), ((9, 9), 0, Clause::StaysDead)]
    {
        drag(&mut session, Tool::Inspect, at, at);
        let inspection = session.status().bench.inspection.unwrap();
        assert_eq!((inspection.count, inspection.clause), (count, clause));
    }
}

#[test]
fn the_status_tells_of_settling_only_once_it_has_happened() {
    let mut session = on_plane("R-pentomino");
    let since = |session: &Session| session.status().settled.map(|settled| settled.since);
    for (generation, expected) in
        [(1000, None), (1_000_000_000, Some(1103)), (1102, None), (1103, Some(1103))]
    {
        go_to(&mut session, generation);
        assert_eq!(since(&session), expected);
    }
    let Answer::Census { rows, other_cells: 0, .. } = ask(&mut session, Question::Census) else {
        panic!("no census")
    };
    assert_eq!((rows.len(), &*rows[0].tally.name, rows[0].tally.count), (7, "block", 8));
    session.apply(Command::CursorToggle).unwrap();
    assert_eq!(since(&session), None);
}

#[test]
fn the_chart_has_every_generation_of_a_jump() {
    let mut session = on_plane("diehard");
    session.set_charting(true).unwrap();
    go_to(&mut session, 130);
    go_to(&mut session, 3);
    let csv = session.chart_csv();
    assert!(
        csv.starts_with("generation,population\r\n0,7\r\n") && csv.ends_with("129,2\r\n130,0\r\n"),
        "{csv}"
    );
    go_to(&mut session, 100_000);
    assert_eq!(session.chart_points().generations[..2], [0.0, 16.0]);
}

#[test]
fn rivals_keep_in_step_and_follow_edits() {
    let mut session = on_plane("R-pentomino");
    bench(
        &mut session,
        Bench::Compare { rules: vec!["B3/S23:T300,300".into(), "B3/S23:P2,2".into()] },
    );
    let rivals = |session: &Session| {
        Vec::from_iter(session.status().bench.rivals.iter().map(|rival| rival.population))
    };
    go_to(&mut session, 1103);
    assert_eq!((session.status().population, rivals(&session)), (116, vec![Some(161), None]));
    session.draw();
    session.apply(Command::Clear).unwrap();
    go_to(&mut session, 0);
    assert_eq!(rivals(&session), [Some(0), Some(0)]);
}

#[test]
fn a_gif_of_an_oscillator_has_one_period() {
    for (name, period, loops) in
        [("pentadecathlon", 15, true), ("glider", 4, true), ("acorn", 150, false)]
    {
        let Answer::Gif { bytes, frames, seamless } = ask(&mut on_plane(name), Question::Gif)
        else {
            panic!("no GIF")
        };
        let decoded = gif::Decoder::new(&bytes[..]).unwrap().into_iter().count();
        assert_eq!((frames, decoded, seamless), (period, period as usize, loops));
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn turning_a_selection_matches_turning_its_cells(
        seed: u64,
        generations in 0..3u64,
        turn in prop::sample::select(&[Turn::Clockwise, Turn::Anticlockwise, Turn::MirrorAcross, Turn::MirrorDown][..]),
        (width, height) in (3..70i64, 3..70i64),
    ) {
        let mut session = Session::new(1 << 28).unwrap();
        soup(Rect::new(-30, 7, width, height), seed).into_iter().for_each(|at| session.life().set(at, true).unwrap());
        go_to(&mut session, generations);
        let (before, bounds) = (cells_of(session.life()), session.life().bounds());
        prop_assume!(!before.is_empty());
        bench(&mut session, Bench::SelectAll);
        bench(&mut session, Bench::Turn { turn });
        let corner = session.life().bounds().corner();
        let turned: BTreeSet<Point> = (before.iter().map(|&at| at - bounds.corner()))
            .map(|Point { x, y }| match turn {
                Turn::Clockwise => corner.offset(bounds.height() - 1 - y, x),
                Turn::Anticlockwise => corner.offset(y, bounds.width() - 1 - x),
                Turn::MirrorAcross => corner.offset(bounds.width() - 1 - x, y),
                Turn::MirrorDown => corner.offset(x, bounds.height() - 1 - y),
            })
            .collect();
        prop_assert_eq!(cells_of(session.life()), turned);
        (0..3).for_each(|_| bench(&mut session, Bench::Turn { turn }));
        prop_assert_eq!(cells_of(session.life()), before);
    }

    #[test]
    fn the_forecast_is_the_next_generation(rule in any_rule(), grid in any_grid(), seed: u64) {
        let (life, mut naive) = pair(&(rule + &grid), seed);
        let (now, rect) = (naive.cells(), naive.rule.grid.rect_or(life.bounds().grown(1)));
        naive.step();
        let changes = [&naive.cells() - &now, &now - &naive.cells()];
        prop_assert_eq!(life.forecast(rect).map(BTreeSet::from_iter), changes);
    }
}
