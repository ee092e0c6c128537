//! Running a pattern on the plane until it has settled, and finding when it did.

use super::contact::contacts;
use super::survey::{Survey, Surveyor};
use super::{CELL_WORK, MAX_WINDOW, advance, copy, step};
use crate::job::Meter;
use crate::life::board::Board;
use crate::life::{MAX_GENERATION, Result};

/// The periods of nearly all natural objects divide this.
const COMMON_PERIOD: u64 = 12;
/// Most soups have settled by this generation.
const FIRST_LONG_LOOK: u64 = 4096;

#[derive(Clone)]
pub struct Census {
    /// Whether it is proved that the objects will go on for ever, and that there is nothing else
    /// but, on a bounded board, what repeats with the help of its edges.
    pub settled: bool,
    /// The first generation that is just those objects. If not settled, the one that was reached.
    pub generation: u64,
    pub survey: Survey,
}

/// The objects, if they are all that there is and can never meet.
pub async fn is_settled(
    surveyor: &mut Surveyor,
    board: &Board,
    window: u64,
) -> Result<Option<Survey>> {
    let survey = surveyor.survey(board, window, true).await?;
    let settled = survey.other_cells == 0
        && contacts(&survey, board.generation(), &surveyor.meter).await.is_empty();
    Ok(settled.then_some(survey))
}

/// Gives up, with the objects so far, once it has done `limit` work.
pub async fn census(start: Board, limit: u64, meter: Meter) -> Result<Census> {
    let mut surveyor = Surveyor::new(&start, meter.clone());
    let (mut board, mut earlier) = (copy(&start, &meter).await, None::<[Board; 2]>);
    let (mut last_population, mut long_look_at) = (None, FIRST_LONG_LOOK);
    loop {
        // Looking costs far more than stepping. A steady population is the hint that it is worth
        // it, and now and then a long look catches the periods that this misses.
        let (age, population) = (board.generation() - start.generation(), board.population());
        let window = match age >= long_look_at {
            true => Some((age / 32).min(MAX_WINDOW)).inspect(|_| long_look_at = age * 2),
            false => (last_population == Some(population)).then_some(COMMON_PERIOD),
        };
        if let Some(window) = window
            && let Some(survey) = is_settled(&mut surveyor, &board, window).await?
        {
            let before = match earlier {
                Some([before, _]) if !shows(&before, &survey, &meter).await => before,
                _ => start,
            };
            let generation = first_generation(before, board.generation(), &survey, &meter).await?;
            return Ok(Census { settled: true, generation, survey });
        }
        let goal = board.generation() + (age / 8 + 1).next_multiple_of(2 * COMMON_PERIOD);
        if meter.total() >= limit || goal > MAX_GENERATION {
            let survey = surveyor.survey(&board, COMMON_PERIOD, false).await?;
            return Ok(Census { settled: false, generation: board.generation(), survey });
        }
        // The last two stops at which the population was still changing.
        if last_population.replace(population) != Some(population) {
            let latest = copy(&board, &meter).await;
            earlier = Some([earlier.map_or_else(|| latest.clone(), |[_, before]| before), latest]);
        }
        while !meter.lend(|budget| board.advance_to(goal, budget)).await? && meter.total() < limit {
        }
    }
}

/// Whether the board is exactly the objects, as they would be at its generation.
async fn shows(board: &Board, survey: &Survey, meter: &Meter) -> bool {
    let parts = || survey.objects.iter().map(|placed| placed.at(board.generation()));
    meter.spend(survey.objects.len() as u64 * CELL_WORK + board.snapshot_work() / 20).await;
    if parts().map(|(cells, _)| cells.len() as u128).sum::<u128>() != board.population() {
        return false;
    }
    meter.spend(board.population() as u64 * CELL_WORK * 3).await;
    let mut expected: Vec<_> =
        parts().flat_map(|(cells, offset)| cells.iter().map(move |&at| at + offset)).collect();
    expected.sort_unstable();
    expected == super::points(board)
}

/// The first generation from `board`'s on after which the run is always just the objects, given
/// that it is so from `settled` on.
async fn first_generation(
    mut board: Board,
    settled: u64,
    survey: &Survey,
    meter: &Meter,
) -> Result<u64> {
    let mut first = if shows(&board, survey, meter).await { board.generation() } else { settled };
    while first > board.generation() + 1 {
        let mut probe = copy(&board, meter).await;
        advance(&mut probe, board.generation().midpoint(first), meter).await?;
        if shows(&probe, survey, meter).await { first = probe.generation() } else { board = probe }
    }
    // The run can part from the objects again only where two pass close, as when a glider strikes
    // a spark from a blinker and both carry on.
    for contact in contacts(survey, first, meter).await {
        advance(&mut board, *contact.start(), meter).await?;
        while board.generation() < settled
            && (board.generation() <= *contact.end() || first > board.generation())
        {
            step(&mut board, meter).await?;
            if !shows(&board, survey, meter).await {
                first = board.generation() + 1;
            }
        }
    }
    Ok(first)
}
