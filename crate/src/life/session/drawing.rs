//! What a pointer's stroke and the keyboard cursor do, by the tool in hand.

use super::Session;
use crate::life::game::Moment;
use crate::life::{LifeError, Point, Rect, Result};
use serde::{Deserialize, Serialize};

/// With fewer pixels to a cell than this, a short stroke would be an invisible, endless line.
pub(super) const MIN_DRAWING_SCALE: f64 = 1.0 / 16.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "LifeTool"))]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    #[default]
    Draw,
    Line,
    /// A stroke from inside the selection moves its cells; any other makes a new one.
    Select,
    Inspect,
}

/// Mirrors for drawing, which pass through the cell `middle`.
#[derive(Clone, Copy, Default)]
pub(super) struct Mirrors {
    pub across: bool,
    pub down: bool,
    pub middle: Point,
}

impl Mirrors {
    /// A cell and its reflections, some of which may be the same.
    pub fn images(self, at: Point) -> [Point; 4] {
        let other = self.middle + (self.middle - at);
        let (x, y) =
            (if self.across { other.x } else { at.x }, if self.down { other.y } else { at.y });
        [at, Point::new(x, at.y), Point::new(at.x, y), Point::new(x, y)]
    }
}

pub(super) enum Action {
    Draw {
        alive: bool,
    },
    /// Drawn when the stroke ends.
    Line {
        alive: bool,
    },
    Select,
    /// Drags the floating piece. One that was `lifted` from the selection lands at the end.
    Carry {
        lifted: bool,
    },
    Inspect,
}

pub(super) struct Stroke {
    pub action: Action,
    pub first: Point,
    pub last: Point,
    /// From before the stroke's first change to the board, if it has made one.
    pub before: Option<Moment>,
}

impl Session {
    pub(super) fn start_stroke(&mut self, x: f64, y: f64) -> Result<()> {
        self.end_stroke()?;
        let at = self.camera.cell_at(x, y);
        let alive = self.life.get(at) != Ok(true);
        let action = match self.tool {
            _ if self.floating.is_some() => Action::Carry { lifted: false },
            Tool::Select if self.selection.is_some_and(|selection| selection.contains(at)) => {
                Action::Carry { lifted: true }
            }
            Tool::Select => Action::Select,
            Tool::Inspect => Action::Inspect,
            _ if self.camera.scale() < MIN_DRAWING_SCALE => return Err(LifeError::TooFarToDraw),
            Tool::Draw => Action::Draw { alive },
            Tool::Line => Action::Line { alive },
        };
        self.cursor = None;
        match action {
            Action::Select => self.selection = None,
            Action::Inspect => self.inspect(at),
            _ => {}
        }
        let draws = matches!(action, Action::Draw { .. });
        self.stroke = Some(Stroke { action, first: at, last: at, before: None });
        if draws { self.draw_over(at.line_to(at), alive) } else { Ok(()) }
    }

    pub(super) fn continue_stroke(&mut self, x: f64, y: f64) -> Result<()> {
        let Some(stroke) = &mut self.stroke else { return Ok(()) };
        // A captured pointer can be far outside the picture, and the camera may have moved.
        let near = self
            .camera
            .visible()
            .grown((64.0 / self.camera.scale()) as i64 + 1)
            .intersection(Rect::PLANE);
        let (first, from, to) =
            (stroke.first, near.nearest(stroke.last), near.nearest(self.camera.cell_at(x, y)));
        let (grid, can_draw) = (self.life.rule().grid, self.camera.scale() >= MIN_DRAWING_SCALE);
        if from == to
            || !can_draw && matches!(stroke.action, Action::Draw { .. } | Action::Line { .. })
        {
            return Ok(());
        }
        stroke.last = to;
        match stroke.action {
            Action::Draw { alive } => self.draw_over(from.line_to(to).skip(1), alive)?,
            Action::Line { .. } => {}
            Action::Select => self.select_between(first, to),
            Action::Inspect => self.inspect(to),
            Action::Carry { lifted } => {
                if lifted && self.floating.is_none() {
                    let piece = self.selected()?;
                    self.note_change()?;
                    self.life.change_cells(|cells| cells.without(&piece.cells))?;
                    (self.floating, self.selection) = (Some(piece), None);
                }
                if let Some(piece) = &mut self.floating {
                    piece.move_to(piece.frame.corner() + (to - from), grid)?;
                }
            }
        }
        Ok(())
    }

    fn select_between(&mut self, one: Point, other: Point) {
        let rect = Rect::square(one, 1).union(Rect::square(other, 1));
        self.selection =
            Some(rect.intersection(self.life.rule().grid.rect())).filter(|rect| !rect.is_empty());
    }

    pub(super) fn inspect(&mut self, at: Point) {
        self.inspected = Some(at).filter(|&at| self.life.get(at).is_ok());
    }

    fn note_change(&mut self) -> Result<()> {
        if let Some(Stroke { before: before @ None, .. }) = &mut self.stroke {
            *before = Some(self.life.moment()?);
        }
        Ok(())
    }

    fn draw_over(&mut self, cells: impl Iterator<Item = Point>, alive: bool) -> Result<()> {
        let mirrors = self.mirrors;
        for cell in cells.flat_map(|cell| mirrors.images(cell)) {
            if self.life.get(cell) == Ok(!alive) {
                self.note_change()?;
                self.life.set(cell, alive)?;
            }
        }
        Ok(())
    }

    pub(super) fn end_stroke(&mut self) -> Result<()> {
        let finished = match self.stroke {
            Some(Stroke { action: Action::Line { alive }, first, last, .. }) => {
                self.draw_over(first.line_to(last), alive)
            }
            Some(Stroke { action: Action::Carry { lifted: true }, .. }) => {
                self.floating.take().map_or(Ok(()), |piece| {
                    self.selection = Some(piece.frame);
                    self.life.change_cells(|cells| cells.with(&piece.cells))
                })
            }
            _ => Ok(()),
        };
        if let Some(before) = self.stroke.take().and_then(|stroke| stroke.before) {
            self.life.record(before);
        }
        finished
    }

    pub(super) fn cancel_stroke(&mut self) -> Result<()> {
        let Some(Stroke { action, before, .. }) = self.stroke.take() else { return Ok(()) };
        if matches!(action, Action::Carry { lifted: true }) {
            self.floating = None;
        }
        before.map_or(Ok(()), |before| self.life.return_to(before))
    }

    /// A hidden cursor first appears in the middle of the picture. A floating piece moves instead.
    pub(super) fn move_cursor(&mut self, dx: i32, dy: i32) -> Result<Point> {
        let (grid, by) = (self.life.rule().grid.rect(), Point::new(dx.into(), dy.into()));
        if self.floating.is_some() {
            self.nudge(by)?;
        }
        let at = match &self.floating {
            Some(piece) => piece.frame.centre(),
            None => *self
                .cursor
                .insert(grid.nearest(self.cursor.map_or(self.camera.centre(), |at| at + by))),
        };
        match (self.tool, self.anchor) {
            (Tool::Select, Some(anchor)) => self.select_between(anchor, at),
            (Tool::Inspect, _) => self.inspect(at),
            _ => {}
        }
        let before = self.camera;
        self.camera.reveal(at, grid);
        self.fitted &= self.camera == before;
        Ok(at)
    }

    /// Toggles a cell or lands the floating piece. A line or a selection takes one press at each end.
    pub(super) fn press_at_cursor(&mut self) -> Result<()> {
        if self.floating.is_some() {
            return self.land(false);
        }
        self.end_stroke()?;
        let at = self.move_cursor(0, 0)?;
        let first = match (self.tool, self.anchor.take()) {
            (Tool::Draw, _) => at,
            (Tool::Line, Some(anchor)) => anchor,
            (Tool::Line | Tool::Select, None) => {
                self.anchor = Some(at);
                return self.move_cursor(0, 0).map(drop);
            }
            _ => return Ok(()),
        };
        let action = Action::Line { alive: !self.life.get(first)? };
        self.stroke = Some(Stroke { action, first, last: at, before: None });
        self.end_stroke()
    }
}
