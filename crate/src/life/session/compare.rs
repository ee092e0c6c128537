//! The same drawing on other boards, in lockstep. The picture is cut into equal panes that share
//! the camera. Each rival starts from the last change by hand to the main board.

use super::Session;
use crate::budget::Budget;
use crate::life::{Camera, Life, LifeError, Point, Result, Rule};

pub const MAX_RIVALS: usize = 2;

pub(super) struct Rival {
    pub rule: Rule,
    /// Missing while the drawing does not fit its grid, or the memory.
    pub life: Option<Life>,
    /// The main board's revision and last change when this was made.
    made_from: Option<(u64, u64)>,
}

impl Session {
    pub(super) fn compare(&mut self, rules: &[String]) -> Result<()> {
        let mut rivals = Vec::new();
        for text in rules.iter().take(MAX_RIVALS) {
            rivals.push(Rival { rule: text.parse()?, life: None, made_from: None });
        }
        self.rivals = rivals;
        self.lay_out();
        Ok(())
    }

    /// Panes across and down.
    pub(super) fn panes(&self) -> [u32; 2] {
        let (count, [width, height]) = (self.rivals.len() as u32 + 1, self.viewport);
        if width >= height { [count, 1] } else { [1, count] }
    }

    pub(super) fn lay_out(&mut self) {
        let ([across, down], [width, height]) = (self.panes(), self.viewport);
        self.camera.resize(
            width.div_ceil(across),
            height.div_ceil(down),
            self.camera.pixel_ratio(),
        );
        if self.fitted {
            self.fit();
        }
    }

    /// A position in the picture, as one in the pane that it falls in.
    pub(super) fn in_pane(&self, x: f64, y: f64) -> (f64, f64) {
        let ([across, down], [width, height]) =
            (self.panes(), self.camera.size().map(|side| side as f64));
        let within = |at: f64, side: f64, panes: u32| {
            at - (at / side).floor().clamp(0.0, f64::from(panes - 1)) * side
        };
        (within(x, width, across), within(y, height, down))
    }

    /// How far a rival's cells are from the main board's, whose grid may have another middle.
    pub(super) fn offset_of(&self, rival: &Life) -> Point {
        rival.rule().grid.middle() - self.life.rule().grid.middle()
    }

    pub(super) fn camera_of(&self, rival: &Life) -> Camera {
        self.camera.moved(self.offset_of(rival))
    }

    /// Returns whether every rival is at the main board's generation, with its ages.
    #[inline(never)]
    pub(super) fn keep_rivals_in_step(&mut self, budget: &mut Budget) -> Result<bool> {
        for at in 0..self.rivals.len() {
            let source = Some((self.life.revision(), self.life.changed_at()?));
            if self.rivals[at].made_from != source {
                let life = match self.life.restarted_under(self.rivals[at].rule) {
                    Err(LifeError::DoesNotFit { .. } | LifeError::OutOfMemory { .. }) => None,
                    other => Some(other?),
                };
                self.rivals[at] = Rival { life, made_from: source, ..self.rivals[at] };
            }
            let aged = self.rivals[at]
                .life
                .as_ref()
                .and_then(|rival| self.aged_cells_of(rival, &self.camera_of(rival)));
            let rival = &mut self.rivals[at].life;
            let Some(life) = rival else { continue };
            match life.pursue(self.life.generation(), budget) {
                Ok(true)
                    if aged.is_none_or(|rect| life.prepare_ages(rect, budget) != Ok(false)) => {}
                Ok(_) => return Ok(false),
                Err(_) => *rival = None,
            }
        }
        Ok(true)
    }
}
