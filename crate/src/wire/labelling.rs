//! The search for a permutation for each generator, such that every relator is the identity.
//!
//! Most generators can be written in terms of the others, so only those few are tried freely.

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

impl Presentation {
    fn plan(&self) -> Vec<Step> {
        let (solved, mut relators) = self.simplified();
        let mut steps = Vec::new();
        for generator in (0..self.generators).filter(|&one| solved.iter().all(|pair| pair.0 != one))
        {
            let is_known =
                |relator: &mut Word| relator.0.iter().all(|letter| letter.generator <= generator);
            steps.push(Step::Try(generator));
            steps.extend(relators.extract_if(.., is_known).map(Step::Check));
        }
        steps.extend(
            solved.into_iter().rev().map(|(generator, value)| Step::Force(generator, value)),
        );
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
