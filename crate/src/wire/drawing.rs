//! A diagram's lines as they are drawn, with a gap wherever one passes under another.

use super::{
    Diagram,
    diagram::{closed, crossings, point_at},
};
use glam::{DVec2, DVec3};
use std::ops::Range;

/// Half a gap.
const GAP: f64 = 0.22;
const LABEL_OFFSET: f64 = 0.55;

/// The part of a curve's shadow in `span`, drawn back from each end that is not an end of the curve.
fn piece(curve: &[DVec3], span: Range<f64>) -> Vec<DVec2> {
    let corners =
        (span.start as usize + 1..span.end.ceil() as usize).map(|at| curve[at].truncate());
    let mut points: Vec<_> = [point_at(curve, span.start)]
        .into_iter()
        .chain(corners)
        .chain([point_at(curve, span.end)])
        .collect();
    for has_gap in [span.end < (curve.len() - 1) as f64, span.start > 0.0] {
        let length: f64 = points.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        let mut left = if has_gap { GAP.min(length * 0.4) } else { 0.0 };
        while let [.., before, last] = &mut points[..] {
            let step = before.distance(*last);
            if step > left {
                *last = last.move_towards(*before, left);
                break;
            }
            left -= step;
            points.pop();
        }
        points.reverse();
    }
    points
}

impl Diagram {
    /// Each arc's points, and a place beside it for its name.
    pub(super) fn drawn_arcs(&self) -> impl Iterator<Item = (Vec<DVec2>, DVec2)> {
        self.arcs.iter().map(|arc| {
            let (curve, Range { start, end }) = (&self.metal.0[arc.curve], arc.span.clone());
            // The middle of a ring's arc is often on the wire.
            let along = start + (end - start) * if arc.curve == 0 { 0.5 } else { 0.6 };
            let [before, at, after] =
                [along - 0.01, along, along + 0.01].map(|along| point_at(curve, along));
            let side = (after - before).perp().normalize_or_zero() * LABEL_OFFSET;
            let room = |label: &DVec2| {
                let near = self
                    .metal
                    .0
                    .iter()
                    .flatten()
                    .map(|point| point.truncate().distance_squared(*label));
                near.map(|squared| -1.0 / (0.01 + squared)).sum::<f64>()
            };
            let label = if room(&(at + side)) > room(&(at - side)) { at + side } else { at - side };
            (piece(curve, start..end), label)
        })
    }

    pub(super) fn drawn_string(&self, string: &[DVec3]) -> Vec<Vec<DVec2>> {
        let string = closed(string);
        let all = self.metal.0.iter().chain([&string]).flat_map(|curve| crossings(&string, curve));
        let under = all.filter(|crossing| crossing.is_first_under).map(|crossing| crossing.first);
        let mut breaks: Vec<f64> = under.chain([0.0, (string.len() - 1) as f64]).collect();
        breaks.sort_by(f64::total_cmp);
        breaks.windows(2).map(|span| piece(&string, span[0]..span[1])).collect()
    }
}
