//! All that the page shows.

use super::{Session, WireGuess};
use crate::wire::{
    Acted, Model, Permutation, Relation, Simulation, Verdict, Word, threading::ThreadingView,
};
use glam::{DVec2, DVec3};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum WireVerdict {
    Stuck {
        degree: u8,
    },
    /// Only with an escape, scripted or by hand.
    ComesOff,
    Cancels,
    /// No labelling up to this degree proves it stuck.
    Unknown {
        degree: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WireArc {
    pub name: String,
    pub points: Vec<(f64, f64)>,
    /// Where to write the name.
    pub label: (f64, f64),
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WireRelation {
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""crossing" | "junction""#))]
    pub kind: &'static str,
    pub at: (f64, f64),
    pub flipped: bool,
    pub word: Acted,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WireDiagram {
    pub arcs: Vec<WireArc>,
    pub relations: Vec<WireRelation>,
    /// In pieces, broken where it passes under anything.
    pub string: Vec<Vec<(f64, f64)>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WireHand {
    pub bead: u32,
    pub at: (f64, f64, f64),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WireView {
    pub model: Model,
    pub flipped: bool,
    pub guesses: Vec<WireGuess>,
    pub metal: Vec<Vec<(f64, f64, f64)>>,
    pub metal_radius: f64,
    pub string_radius: f64,
    /// Changes exactly when `metal` does.
    pub shape: String,
    pub string: Vec<(f64, f64, f64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<WireHand>,
    pub moving: bool,
    pub escaping: bool,
    /// Whether the string can be lifted straight away.
    pub free: bool,
    pub has_escape: bool,
    pub diagram: WireDiagram,
    pub word: Acted,
    pub verdict: WireVerdict,
    pub threading: ThreadingView,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Session {
    pub fn view(&self) -> WireView {
        let (scene, diagram, beads) = (&self.scene, &self.scene.diagram, self.string.beads());
        let solid = |points: &[DVec3]| points.iter().map(|&point| point.into()).collect();
        let (free, has_escape) = (diagram.frees(beads), scene.escape().is_some());
        WireView {
            model: scene.model,
            flipped: scene.flips != 0,
            guesses: self.guesses.clone(),
            metal: diagram.metal().0.iter().map(|curve| solid(curve)).collect(),
            metal_radius: Simulation::METAL_RADIUS,
            string_radius: Simulation::STRING_RADIUS,
            shape: format!("{}-{}", scene.model as u8, scene.flips),
            string: solid(beads),
            hand: self
                .string
                .hand()
                .map(|(bead, at)| WireHand { bead: bead as u32, at: at.into() }),
            moving: self.is_moving(),
            escaping: self.escape.is_some(),
            free,
            has_escape,
            diagram: self.drawn_diagram(),
            word: self.acted(&diagram.word_of(beads).reduced()),
            verdict: match &scene.verdict {
                Verdict::Stuck(labelling) => WireVerdict::Stuck { degree: labelling.degree as u8 },
                _ if free || has_escape => WireVerdict::ComesOff,
                Verdict::Cancels => WireVerdict::Cancels,
                Verdict::Unknown => WireVerdict::Unknown { degree: Permutation::MAX_DEGREE as u8 },
            },
            threading: self.threading.view(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
        }
    }

    fn acted(&self, word: &Word) -> Acted {
        Acted::new(word, |arc| self.scene.diagram.name(arc), self.scene.labelling())
    }

    fn drawn_diagram(&self) -> WireDiagram {
        let (scene, diagram) = (&self.scene, &self.scene.diagram);
        let flat = |points: Vec<DVec2>| points.into_iter().map(Into::into).collect();
        let arc = |(index, (points, label)): (usize, (Vec<DVec2>, DVec2))| WireArc {
            name: diagram.name(index),
            points: flat(points),
            label: label.into(),
            value: scene.labelling().map(|labelling| labelling.labels[index].images().to_vec()),
        };
        let relation = |(index, Relation { at, word, hinge }): (usize, &Relation)| WireRelation {
            kind: if hinge.is_some() { "crossing" } else { "junction" },
            at: (*at).into(),
            flipped: scene.flips >> index & 1 == 1,
            word: self.acted(word),
        };
        WireDiagram {
            arcs: diagram.drawn_arcs().enumerate().map(arc).collect(),
            relations: diagram.relations.iter().enumerate().map(relation).collect(),
            string: diagram.drawn_string(self.string.beads()).into_iter().map(flat).collect(),
        }
    }
}
