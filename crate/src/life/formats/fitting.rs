//! Putting cells on a grid. Nothing is clipped unless the user has asked for that.

use super::Remedy;
use crate::life::tree::Tree;
use crate::life::{Edges, Grid, LifeError, Point, Result};

/// Leaves the cells where they are if they are on the grid, and otherwise moves them as little as
/// brings them onto it.
pub fn fit(cells: Tree, grid: Grid, remedies: &[Remedy]) -> Result<(Grid, Tree)> {
    let rect = grid.rect();
    if rect.covers(cells.square()) || rect.covers(cells.bounds()) {
        return Ok((grid, cells));
    }
    let bounds = cells.bounds();
    if remedies.contains(&Remedy::Crop) {
        return Ok((grid, cells.cropped(rect)));
    }
    let roomy = with_room(grid, bounds.width(), bounds.height(), remedies)?;
    let (by, rect) = (roomy.middle() - grid.middle(), roomy.rect());
    let bounds = bounds.moved(by);
    let corners = rect.corners_for(bounds);
    Ok((roomy, cells.moved(by + (corners.nearest(bounds.corner()) - bounds.corner()))?))
}

/// Moves the cells to the middle of the grid, which must also be at least `room` each way.
pub fn centred(cells: &Tree, grid: Grid, room: i64, remedies: &[Remedy]) -> Result<(Grid, Tree)> {
    let bounds = cells.bounds();
    let grid = with_room(grid, bounds.width().max(room), bounds.height().max(room), remedies)?;
    let by = if cells.is_empty() { Point::ORIGIN } else { grid.middle() - bounds.centre() };
    Ok((grid, cells.moved(by)?))
}

fn with_room(grid: Grid, width: i64, height: i64, remedies: &[Remedy]) -> Result<Grid> {
    if width <= grid.rect().width() && height <= grid.rect().height() {
        return Ok(grid);
    }
    if remedies.contains(&Remedy::Plane) {
        return Ok(Grid::PLANE);
    }
    let at_least = |side: u32, needed: i64| if side == 0 { 0 } else { needed.max(side.into()) };
    let (mut needed_width, mut needed_height) =
        (at_least(grid.width, width), at_least(grid.height, height));
    if grid.edges == Edges::Sphere {
        needed_width = needed_width.max(needed_height);
        needed_height = needed_width;
    }
    if remedies.contains(&Remedy::Grow) {
        return Grid::new(grid.edges, needed_width, needed_height);
    }
    Err(LifeError::DoesNotFit {
        width: grid.width,
        height: grid.height,
        needed_width,
        needed_height,
    })
}
