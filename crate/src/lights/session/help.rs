//! What the page marks on the board: a hint, any of the solutions, and a quiet pattern.

use super::Session;
use crate::lights::{Answer, Digits};
use serde::{Deserialize, Serialize};

/// Up to this many solutions are paged in order of length.
const SORTED_PAGES: u32 = 1024;
const MOST_PAGES: u32 = 1 << 31;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    #[default]
    None,
    /// One press, until the next move.
    Hint,
    /// All presses, until a restart or another puzzle.
    Solution,
}

/// A solution other than the shortest known.
pub struct Chosen {
    pub presses: Digits,
    pub page: Option<u32>,
}

#[derive(Default)]
pub struct Guide {
    pub help: Help,
    pub chosen: Option<Chosen>,
    pub quiet: Option<u32>,
}

impl Guide {
    pub fn new(help: Help) -> Self {
        Self { help, ..Self::default() }
    }

    /// A chosen solution stays for as long as it is followed.
    pub fn after_press(&self, cell: usize) -> Option<Chosen> {
        let mut presses = self.chosen.as_ref()?.presses.clone();
        presses.set(cell, presses.get(cell).checked_sub(1)?);
        Some(Chosen { presses, page: None })
    }
}

impl Session {
    fn shortest(&self) -> Option<&Digits> {
        match &self.game.answer {
            Some(Answer::Solution { presses, .. }) => Some(presses),
            _ => None,
        }
    }

    fn solution(&self) -> Option<&Digits> {
        self.guide.chosen.as_ref().map(|chosen| &chosen.presses).or(self.shortest())
    }

    pub(super) fn marks(&self) -> Digits {
        let mut marks = Digits::zeros(self.game.pressed.colours(), self.game.pressed.len());
        match (self.guide.help, self.solution()) {
            (Help::Solution, Some(presses)) => marks.add(presses, 1),
            (Help::Hint, Some(presses)) => {
                presses.support().take(1).for_each(|(cell, _)| marks.set(cell, 1))
            }
            _ => {}
        }
        marks
    }

    /// How many solutions of a solvable board can be paged through.
    pub(super) fn pages(&self) -> u32 {
        let nullity = self.thinker.solver().map_or(0, |solver| solver.nullity());
        u32::from(self.game.pressed.colours().count())
            .saturating_pow(nullity as u32)
            .min(MOST_PAGES)
    }

    pub(super) fn quiet_pattern(&self) -> Option<(u32, Digits)> {
        let index = self.guide.quiet.filter(|&index| index < self.pages() - 1)?;
        Some((index, self.thinker.solver()?.quiet_pattern(u64::from(index) + 1)))
    }

    pub(super) fn turn_to(&mut self, page: u32) {
        let (Some(shortest), Some(solver)) = (self.shortest(), self.thinker.solver()) else {
            return;
        };
        let solution = |index: u32| {
            let mut presses = solver.quiet_pattern(index.into());
            presses.add(shortest, 1);
            presses
        };
        let page = page.min(self.pages() - 1);
        let mut index = page;
        if self.pages() <= SORTED_PAGES {
            let mut others: Vec<u32> = (1..self.pages()).collect();
            others.sort_by_cached_key(|&index| solution(index).weight());
            index = page.checked_sub(1).map_or(0, |at| others[at as usize]);
        }
        self.guide.chosen =
            (page > 0).then(|| Chosen { presses: solution(index), page: Some(page) });
        self.guide.help = Help::Solution;
    }

    pub(super) fn add_quiet(&mut self) {
        if let (Some(solution), Some((_, mut presses))) = (self.solution(), self.quiet_pattern()) {
            presses.add(solution, 1);
            (self.guide.chosen, self.guide.help) =
                (Some(Chosen { presses, page: None }), Help::Solution);
        }
    }
}
