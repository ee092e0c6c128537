//! Drawing, by pointer and by keyboard cursor.

use super::Session;
use crate::life::game::Moment;
use crate::life::{LifeError, Point, Result};

/// With fewer pixels to a cell than this, a short stroke would be an invisible, endless line.
pub(super) const MIN_DRAWING_SCALE: f64 = 1.0 / 16.0;

pub(super) struct Stroke {
    before: Moment,
    last: Point,
    alive: bool,
    pub changed: bool,
}

impl Session {
    pub(super) fn start_stroke(&mut self, x: f64, y: f64) -> Result<()> {
        if self.camera.scale() < MIN_DRAWING_SCALE {
            return Err(LifeError::TooFarToDraw);
        }
        let last = self.camera.cell_at(x, y);
        let alive = self.life.get(last) != Ok(true);
        self.stroke = Some(Stroke { before: self.life.moment()?, last, alive, changed: false });
        self.cursor = None;
        self.draw_over([last])
    }

    pub(super) fn continue_stroke(&mut self, x: f64, y: f64) -> Result<()> {
        let Some(stroke) = &mut self.stroke else { return Ok(()) };
        // A captured pointer can be far outside the picture, and the camera may have moved.
        let near = self.camera.visible().grown((64.0 / self.camera.scale()) as i64 + 1);
        let (from, to) = (near.nearest(stroke.last), near.nearest(self.camera.cell_at(x, y)));
        stroke.last = to;
        if self.camera.scale() < MIN_DRAWING_SCALE {
            Ok(())
        } else {
            self.draw_over(from.line_to(to).skip(1))
        }
    }

    fn draw_over(&mut self, cells: impl IntoIterator<Item = Point>) -> Result<()> {
        let Some(stroke) = &mut self.stroke else { return Ok(()) };
        for cell in cells {
            if self.life.get(cell) == Ok(!stroke.alive) {
                self.life.set(cell, stroke.alive)?;
                stroke.changed = true;
            }
        }
        Ok(())
    }

    pub(super) fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take().filter(|stroke| stroke.changed) {
            self.life.record(stroke.before);
        }
    }

    pub(super) fn cancel_stroke(&mut self) -> Result<()> {
        match self.stroke.take().filter(|stroke| stroke.changed) {
            Some(stroke) => self.life.return_to(stroke.before),
            None => Ok(()),
        }
    }

    /// A hidden cursor first appears in the middle of the picture.
    pub(super) fn move_cursor(&mut self, dx: i32, dy: i32) -> Point {
        let grid = self.life.rule().grid.rect();
        let wanted = self.cursor.map_or(self.camera.centre(), |at| at.offset(dx.into(), dy.into()));
        let at = *self.cursor.insert(grid.nearest(wanted));
        let before = self.camera;
        self.camera.reveal(at, grid);
        self.fitted &= self.camera == before;
        at
    }

    pub(super) fn toggle_at_cursor(&mut self) -> Result<()> {
        let at = self.move_cursor(0, 0);
        self.undoably(|life| life.set(at, !life.get(at)?))
    }
}
