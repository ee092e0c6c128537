//! The metal seen flat, from the front. An *arc* runs until it passes under metal or meets a junction.
//!
//! Passing under an arc gives its letter: plain if the arc points to the path's right, and inverse if
//! to its left. A small circle round a crossing or a junction, beneath everything, can shrink to
//! nothing, so its word is a relator (Wirtinger's presentation).

use super::{Letter, Metal, Presentation, Word};
use glam::{DVec2, DVec3};
use std::ops::Range;

const CURVE_NAMES: [char; 3] = ['w', 'a', 'b'];

/// A point of a curve, as a segment's number plus a fraction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub curve: usize,
    pub along: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Arc {
    pub name: String,
    pub curve: usize,
    pub span: Range<f64>,
}

#[derive(Clone, Debug)]
pub struct Relation {
    pub at: DVec2,
    pub word: Word,
    /// For a crossing, the ring and its segment, as [`Metal::flip`] takes them.
    pub hinge: Option<(usize, usize)>,
}

#[derive(Clone, Debug)]
pub struct Diagram {
    pub(super) metal: Metal,
    pub(super) arcs: Vec<Arc>,
    /// The crossings, in an order that depends on the shadow alone, and then the junctions.
    pub relations: Vec<Relation>,
}

/// Where the shadows of two curves cross.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub first: f64,
    pub second: f64,
    pub is_first_under: bool,
}

pub(super) fn crossings(first: &[DVec3], second: &[DVec3]) -> Vec<Crossing> {
    // A point exactly on a line counts as on its right, so a corner is never counted twice.
    let fraction = |path: &[DVec3], line: &[DVec3]| {
        let side =
            |point: DVec3| (line[1] - line[0]).truncate().perp_dot((point - line[0]).truncate());
        let (from, to) = (side(path[0]), side(path[1]));
        ((from > 0.0) != (to > 0.0)).then(|| from / (from - to))
    };
    let mut found = Vec::new();
    for (i, a) in first.windows(2).enumerate() {
        for (j, b) in second.windows(2).enumerate() {
            if let Some(s) = fraction(a, b)
                && let Some(t) = fraction(b, a).filter(|_| !a.iter().any(|end| b.contains(end)))
            {
                let is_first_under = a[0].lerp(a[1], s).z < b[0].lerp(b[1], t).z;
                let along =
                    |segment: usize, fraction: f64| segment as f64 + fraction.min(1.0 - 1e-9);
                found.push(Crossing { first: along(i, s), second: along(j, t), is_first_under });
            }
        }
    }
    found
}

pub(super) fn point_at(curve: &[DVec3], along: f64) -> DVec2 {
    let segment = (along as usize).min(curve.len() - 2);
    curve[segment].lerp(curve[segment + 1], along - segment as f64).truncate()
}

fn heading(curve: &[DVec3], along: f64) -> DVec2 {
    let segment = (along as usize).min(curve.len() - 2);
    (curve[segment + 1] - curve[segment]).truncate()
}

pub(super) fn closed(string: &[DVec3]) -> Vec<DVec3> {
    string.iter().chain(string.first()).copied().collect()
}

impl Diagram {
    pub fn new(metal: Metal) -> Self {
        let mut passes = Vec::new();
        for (a, b) in (0..3).flat_map(|a| (a..3).map(move |b| (a, b))) {
            for Crossing { first, second, is_first_under } in crossings(&metal.0[a], &metal.0[b]) {
                let places = [Place { curve: a, along: first }, Place { curve: b, along: second }];
                if a != b || first < second {
                    passes.push((places, places[usize::from(!is_first_under)]));
                }
            }
        }
        let ends = metal.0.each_ref().map(|curve| (curve.len() - 1) as f64);
        let mut arcs = Vec::new();
        for curve in 0..3 {
            let under = passes.iter().map(|pass| pass.1).filter(|under| under.curve == curve);
            let mut breaks: Vec<f64> =
                under.map(|under| under.along).chain([0.0, ends[curve]]).collect();
            breaks.sort_by(f64::total_cmp);
            for (number, span) in breaks.windows(2).enumerate() {
                arcs.push(Arc {
                    name: format!("{}{number}", CURVE_NAMES[curve]),
                    curve,
                    span: span[0]..span[1],
                });
            }
        }

        let mut diagram = Self { metal, arcs, relations: Vec::new() };
        for ([a, b], _) in passes {
            let spokes = [(a, false), (a, true), (b, false), (b, true)];
            diagram.relate(&spokes, Some((b.curve, b.along as usize)));
        }
        for (ring, along, wire_arrives) in [(1, 0.0, false), (2, ends[0], true)] {
            let [start, end] = [0.0, ends[ring]].map(|along| Place { curve: ring, along });
            diagram.relate(
                &[(Place { curve: 0, along }, wire_arrives), (start, false), (end, true)],
                None,
            );
        }
        diagram
    }

    /// Goes anticlockwise round a point. Each spoke is a place, and whether it is arriving there.
    fn relate(&mut self, spokes: &[(Place, bool)], hinge: Option<(usize, usize)>) {
        let angle = |&(Place { curve, along }, arrives): &(Place, bool)| {
            (heading(&self.metal.0[curve], along) * if arrives { -1.0 } else { 1.0 }).to_angle()
        };
        let mut spokes = spokes.to_vec();
        spokes.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        let letter = |&(place, arrives): &(Place, bool)| Letter {
            generator: self.arc_at(place, arrives),
            is_inverse: arrives,
        };
        let Place { curve, along } = spokes[0].0;
        let (at, word) =
            (point_at(&self.metal.0[curve], along), Word(spokes.iter().map(letter).collect()));
        self.relations.push(Relation { at, word, hinge });
    }

    /// Where two arcs meet, the one that `arrives` or else the one that leaves.
    fn arc_at(&self, Place { curve, along }: Place, arrives: bool) -> usize {
        let is_before = |arc: &&Arc| {
            (arc.curve, arc.span.end) < (curve, along)
                || !arrives && (arc.curve, arc.span.end) == (curve, along)
        };
        self.arcs.iter().take_while(is_before).count()
    }

    pub fn metal(&self) -> &Metal {
        &self.metal
    }

    pub fn name(&self, arc: usize) -> String {
        self.arcs[arc].name.clone()
    }

    pub fn presentation(&self) -> Presentation {
        let relators = self.relations.iter().map(|relation| relation.word.clone()).collect();
        Presentation { generators: self.arcs.len(), relators }
    }

    /// The arcs that a closed loop passes under, from its first point.
    pub fn word_of(&self, string: &[DVec3]) -> Word {
        let string = closed(string);
        let mut passes = Vec::new();
        for (curve, points) in self.metal.0.iter().enumerate() {
            for crossing in
                crossings(&string, points).into_iter().filter(|crossing| crossing.is_first_under)
            {
                let generator = self.arc_at(Place { curve, along: crossing.second }, false);
                let is_inverse = heading(points, crossing.second)
                    .perp_dot(heading(&string, crossing.first))
                    < 0.0;
                passes.push((crossing.first, Letter { generator, is_inverse }));
            }
        }
        passes.sort_by(|a, b| a.0.total_cmp(&b.0));
        Word(passes.into_iter().map(|pass| pass.1).collect())
    }

    /// Whether the loop is wholly in front of the metal or wholly behind it, and so can be lifted away.
    pub fn frees(&self, string: &[DVec3]) -> bool {
        let string = closed(string);
        let all: Vec<_> = self.metal.0.iter().flat_map(|curve| crossings(&string, curve)).collect();
        all.iter().all(|crossing| crossing.is_first_under == all[0].is_first_under)
    }
}
