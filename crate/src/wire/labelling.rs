//! The search for a permutation for each generator, such that every relator is the identity.
//!
//! A relator with one unknown generator forces it. So only a few are tried freely, in an order that
//! is planned first.

use super::{Letter, Permutation, Presentation, Word};
use std::ops::ControlFlow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labelling {
    pub degree: usize,
    pub labels: Vec<Permutation>,
}

impl Labelling {
    #[inline]
    pub fn action(&self, letter: Letter) -> Permutation {
        let label = self.labels[letter.generator];
        if letter.is_inverse { label.inverse() } else { label }
    }

    /// The leftmost letter acts first.
    pub fn value(&self, word: &Word) -> Permutation {
        word.0.iter().fold(Permutation::identity(self.degree), |pose, &letter| {
            pose.then(self.action(letter))
        })
    }
}

enum Step {
    Try(usize),
    Force(usize, Word),
    Check(Word),
}

#[derive(Clone)]
struct Planner {
    unknown: Vec<usize>,
    unused: Vec<Word>,
}

impl Planner {
    /// Tries `generator` freely, and returns that step with all that follows from it.
    fn choose(&mut self, generator: usize) -> Vec<Step> {
        let mut steps = vec![Step::Try(generator)];
        self.unknown.retain(|&other| other != generator);
        let consequence = |unknown: &[usize], relator: &Word| {
            let mut open =
                relator.0.iter().map(|letter| letter.generator).filter(|one| unknown.contains(one));
            match (open.next(), open.next()) {
                (None, _) => Some(Step::Check(relator.clone())),
                (Some(forced), None) => Some(Step::Force(forced, relator.solved_for(forced)?)),
                _ => None,
            }
        };
        while let Some((at, step)) = self
            .unused
            .iter()
            .enumerate()
            .find_map(|(at, relator)| Some((at, consequence(&self.unknown, relator)?)))
        {
            self.unused.remove(at);
            if let Step::Force(forced, _) = step {
                self.unknown.retain(|&other| other != forced);
            }
            steps.push(step);
        }
        steps
    }

    /// The most steps that the next `depth` choices can give, and the first of those choices.
    fn best(&self, depth: usize) -> Option<(usize, usize)> {
        let outcome = |&generator: &usize| {
            let mut next = self.clone();
            let steps = next.choose(generator).len();
            let later = (depth > 1).then(|| next.best(depth - 1)).flatten();
            (steps + later.map_or(0, |later| later.0), generator)
        };
        self.unknown.iter().map(outcome).max()
    }
}

impl Presentation {
    fn plan(&self) -> Vec<Step> {
        let mut planner =
            Planner { unknown: (0..self.generators).collect(), unused: self.relators.clone() };
        let mut steps = Vec::new();
        while let Some((_, generator)) = planner.best(2) {
            steps.extend(planner.choose(generator));
        }
        steps
    }

    fn visit_labellings<T>(
        &self,
        degree: usize,
        mut visit: impl FnMut(&Labelling) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let labels = vec![Permutation::identity(degree); self.generators];
        follow(
            &self.plan(),
            &Permutation::all(degree),
            &mut Labelling { degree, labels },
            &mut visit,
        )
    }

    /// A labelling of the smallest degree in which `word` is not the identity.
    pub fn certificate(&self, word: &Word) -> Option<Labelling> {
        let stop_if_moved = |labelling: &Labelling| match labelling.value(word).is_identity() {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(labelling.clone()),
        };
        (2..=Permutation::MAX_DEGREE)
            .find_map(|degree| self.visit_labellings(degree, stop_if_moved).break_value())
    }

    /// All the labellings, and those in which `word` is not the identity.
    pub fn count_labellings(&self, degree: usize, word: &Word) -> (usize, usize) {
        let (mut all, mut moved) = (0, 0);
        let _: ControlFlow<()> = self.visit_labellings(degree, |labelling| {
            all += 1;
            moved += usize::from(!labelling.value(word).is_identity());
            ControlFlow::Continue(())
        });
        (all, moved)
    }
}

fn follow<T>(
    steps: &[Step],
    choices: &[Permutation],
    labelling: &mut Labelling,
    visit: &mut impl FnMut(&Labelling) -> ControlFlow<T>,
) -> ControlFlow<T> {
    for (at, step) in steps.iter().enumerate() {
        match step {
            Step::Force(generator, word) => labelling.labels[*generator] = labelling.value(word),
            Step::Check(relator) if labelling.value(relator).is_identity() => {}
            Step::Check(_) => return ControlFlow::Continue(()),
            Step::Try(generator) => {
                return choices.iter().try_for_each(|&choice| {
                    labelling.labels[*generator] = choice;
                    follow(&steps[at + 1..], choices, labelling, visit)
                });
            }
        }
    }
    visit(labelling)
}
