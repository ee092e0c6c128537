//! The session's picture: each board in its pane, with the marks that belong on it.

use super::Session;
use super::drawing::{Action, Stroke, Tool};
use crate::life::picture::{Cause, MIN_SIGN_PIXELS, Sign};
use crate::life::{Life, Picture, Point, Rect};
use hashbrown::HashSet;

/// More cells than this are not marked one by one.
const MAX_MARKS: u128 = 300_000;
/// The forecast needs this many CSS pixels to a cell.
const FORECAST_SCALE: f64 = 4.0;

impl Session {
    /// The picture's bytes, and its width.
    pub fn draw(&mut self) -> (&[u8], usize) {
        let mut picture = std::mem::take(&mut self.picture);
        picture.draw(&self.life, &self.camera, &self.look);
        self.mark_main_board(&mut picture);
        self.picture = picture;
        if self.rivals.is_empty() {
            return (self.picture.bytes(), self.camera.size()[0]);
        }
        self.draw_panes()
    }

    /// [`Self::draw`] for the screen, at a time in milliseconds. `None` if the picture would strobe, and
    /// should be offered again later.
    pub fn draw_steadily(&mut self, now: f64) -> Option<(&[u8], usize)> {
        let (generation, camera) = (self.life.generation(), self.camera);
        let cause = match self.on_show {
            _ if !self.look.steady => Cause::Gesture,
            Some((then, from)) if then != generation && from == camera => Cause::Play,
            Some((then, from)) if then != generation && from.size() == camera.size() => Cause::Both,
            _ => Cause::Gesture,
        };
        let mut steadier = std::mem::take(&mut self.steadier);
        let (bytes, width) = self.draw();
        let is_shown = steadier.admits(bytes, width, camera.pixel_ratio(), cause, now);
        self.steadier = steadier;
        if is_shown {
            self.on_show = Some((generation, camera));
        }
        is_shown.then(|| {
            (if self.rivals.is_empty() { self.picture.bytes() } else { &self.panes }, width)
        })
    }

    pub(super) fn can_forecast(&self) -> bool {
        self.camera.scale() >= FORECAST_SCALE * self.camera.pixel_ratio()
    }

    fn mark_main_board(&self, picture: &mut Picture) {
        let (camera, look) = (&self.camera, &self.look);
        let visible = camera.visible().intersection(self.life.rule().grid.rect());
        if self.mirrors.across
            || self.mirrors.down
            || self.selection.is_some()
            || self.floating.is_some()
            || self.tool != Tool::Draw
        {
            self.mark_editing(picture, visible);
        }
        if self.forecast && self.can_forecast() {
            let [born, dying] = self.life.forecast(visible);
            born.into_iter().for_each(|at| picture.mark(camera, at, Sign::Dot, look.mark));
            dying.into_iter().for_each(|at| picture.mark(camera, at, Sign::Cross, look.background));
        }
        if let Some(key) = self.highlight {
            self.frames_of(key)
                .into_iter()
                .for_each(|frame| picture.outline(camera, frame.grown(1), look.mark));
        }
        if let Some(cursor) = self.cursor {
            picture.outline(camera, Rect::square(cursor, 1), look.cursor);
        }
    }

    #[inline(never)]
    fn mark_editing(&self, picture: &mut Picture, visible: Rect) {
        let (camera, colour, mirrors) = (&self.camera, self.look.mark, self.mirrors);
        let axes = [
            (
                mirrors.across,
                Rect { left: mirrors.middle.x, right: mirrors.middle.x + 1, ..visible },
            ),
            (mirrors.down, Rect { top: mirrors.middle.y, bottom: mirrors.middle.y + 1, ..visible }),
        ];
        axes.into_iter()
            .filter(|(on, _)| *on)
            .for_each(|(_, axis)| picture.wash(camera, axis, colour));
        let around = self.inspected.map(|at| Rect::square(at, 1).grown(1));
        for frame in [self.selection, self.floating.as_ref().map(|piece| piece.frame), around]
            .into_iter()
            .flatten()
        {
            picture.wash(camera, frame, colour);
            picture.outline(camera, frame, colour);
        }
        self.inspected
            .inspect(|&at| picture.outline(camera, Rect::square(at, 1), self.look.cursor));

        let mut ghost = |at: Point| picture.mark(camera, at, Sign::Ghost, colour);
        if let Some(piece) =
            self.floating.as_ref().filter(|piece| piece.cells.population() <= MAX_MARKS)
        {
            piece
                .cells
                .for_each_leaf(visible, &mut |corner, leaf| leaf.for_each_cell(corner, &mut ghost));
        }
        let line = match self.stroke {
            Some(Stroke { action: Action::Line { .. }, first, last, .. }) => Some((first, last)),
            _ => self.anchor.zip(self.cursor).filter(|_| self.tool == Tool::Line),
        };
        line.into_iter()
            .flat_map(|(first, last)| first.line_to(last))
            .flat_map(|at| mirrors.images(at))
            .for_each(ghost);
    }

    #[inline(never)]
    fn draw_panes(&mut self) -> (&[u8], usize) {
        let ([across, down], [width, height]) =
            (self.panes().map(|count| count as usize), self.camera.size());
        let (mut picture, mut whole) =
            (std::mem::take(&mut self.picture), std::mem::take(&mut self.panes));
        whole.resize(width * across * height * down * 4, 0);
        for pane in 0..across * down {
            match pane.checked_sub(1).map(|rival| &self.rivals[rival].life) {
                Some(Some(rival)) => self.draw_rival(&mut picture, rival),
                Some(None) => picture.fill(self.look.outside),
                None => {}
            }
            let first = (pane / across * height * across + pane % across) * width;
            for (y, row) in picture.bytes().chunks(width * 4).enumerate() {
                whole[(first + y * width * across) * 4..][..row.len()].copy_from_slice(row);
            }
        }
        (self.picture, self.panes) = (picture, whole);
        (&self.panes, width * across)
    }

    /// A cell that only the rival has gets a dot, and one that only the main board has gets a ring.
    fn draw_rival(&self, picture: &mut Picture, rival: &Life) {
        let (camera, offset) = (self.camera_of(rival), self.offset_of(rival));
        picture.draw(rival, &camera, &self.look);
        let is_small = Picture::detailed_cells(rival, &camera).is_some()
            || rival.population().max(self.life.population()) <= MAX_MARKS;
        if !is_small || rival.generation() != self.life.generation() {
            return;
        }
        let mut missing = HashSet::new();
        self.life
            .board()
            .for_each_cell(self.camera.visible(), |at| _ = missing.insert(at + offset));
        // A small cell has no room for a dot, so there the cells that both boards have fade instead.
        let has_room = camera.scale() >= MIN_SIGN_PIXELS.into();
        rival.board().for_each_cell(camera.visible(), |at| match (missing.remove(&at), has_room) {
            (false, true) => picture.mark(&camera, at, Sign::Dot, self.look.background),
            (true, false) => picture.mark(&camera, at, Sign::Ghost, self.look.background),
            _ => {}
        });
        missing.into_iter().for_each(|at| picture.mark(&camera, at, Sign::Ring, self.look.mark));
    }
}
