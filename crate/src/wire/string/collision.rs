//! Distances between segments, at rest and in motion.

use glam::DVec3;

pub type Segment = [DVec3; 2];

/// The nearest points of two segments: how far along each, and the vector from the second's to the first's.
#[inline]
pub fn nearest(a: Segment, b: Segment) -> (f64, f64, DVec3) {
    let (u, v, w) = (a[1] - a[0], b[1] - b[0], a[0] - b[0]);
    let (uu, uv, vv) = (u.dot(u).max(1e-18), u.dot(v), v.dot(v).max(1e-18));
    let skew = uu * vv - uv * uv;
    // The best `s` for the whole lines, then the best `t` for that, then the best `s` for that.
    let s =
        if skew > 1e-18 { ((uv * v.dot(w) - vv * u.dot(w)) / skew).clamp(0.0, 1.0) } else { 0.0 };
    let t = ((uv * s + v.dot(w)) / vv).clamp(0.0, 1.0);
    let s = ((uv * t - u.dot(w)) / uu).clamp(0.0, 1.0);
    (s, t, w + u * s - v * t)
}

#[inline]
pub fn distance(a: Segment, b: Segment) -> f64 {
    nearest(a, b).2.length()
}

/// A lower bound on the distance between two segments, all through a straight motion that takes it from
/// `before` to `after`. `travel` is the furthest that an end of one moves, plus the same for the other:
/// the distance cannot change faster than that.
#[inline]
pub fn least_on_the_way(before: f64, after: f64, travel: f64) -> f64 {
    (before + after - travel) / 2.0
}

/// The swept test for a motion of any size: whether two segments stay more than `gap` apart while their
/// ends move in straight lines. It halves the motion until the bound decides, and refuses if it cannot.
pub fn stays_apart(before: [Segment; 2], after: [Segment; 2], gap: f64) -> bool {
    let (first, last) = (distance(before[0], before[1]), distance(after[0], after[1]));
    let moved =
        |at: usize| before[at][0].distance(after[at][0]).max(before[at][1].distance(after[at][1]));
    let travel = moved(0) + moved(1);
    if least_on_the_way(first, last, travel) > gap {
        return true;
    }
    let middle = [0, 1].map(|at| [0, 1].map(|end| before[at][end].midpoint(after[at][end])));
    first.min(last) > gap
        && travel > 1e-6
        && stays_apart(before, middle, gap)
        && stays_apart(middle, after, gap)
}
