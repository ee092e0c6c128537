//! One wire, with some crossings flipped, and what has been proved about it.

use crate::wire::{Diagram, Escape, Labelling, Model, Simulation, Verdict};
use glam::DVec3;

pub struct Scene {
    pub model: Model,
    /// A bit for each crossing.
    pub flips: u8,
    pub diagram: Diagram,
    pub verdict: Verdict,
}

impl Scene {
    pub fn new(model: Model, flips: u8) -> Self {
        let mut metal = model.metal();
        let hinges =
            Diagram::new(model.metal()).relations.into_iter().filter_map(|relation| relation.hinge);
        for (crossing, (ring, segment)) in hinges.enumerate() {
            if flips >> crossing & 1 == 1 {
                metal.flip(ring, segment);
            }
        }
        let diagram = Diagram::new(metal);
        let verdict = diagram.presentation().verdict(&diagram.word_of(&model.string()));
        Self { model, flips, diagram, verdict }
    }

    pub fn labelling(&self) -> Option<&Labelling> {
        match &self.verdict {
            Verdict::Stuck(labelling) => Some(labelling),
            _ => None,
        }
    }

    pub fn escape(&self) -> Option<Escape> {
        Escape::of(self.model).filter(|_| self.flips == 0)
    }

    /// `None` if the beads are no string, or one that the proof shows was never hung on this wire.
    pub fn string(&self, beads: &[DVec3]) -> Option<Simulation> {
        let string = Simulation::new(self.model, self.diagram.metal(), beads)?;
        let is_off =
            |labelling: &Labelling| labelling.value(&self.diagram.word_of(beads)).is_identity();
        (!self.labelling().is_some_and(is_off)).then_some(string)
    }

    pub fn fresh_string(&self) -> Simulation {
        self.string(&Simulation::start(self.model)).expect("the model's string hangs clear")
    }
}
