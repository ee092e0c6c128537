//! The commands beyond plain play: editing, looking closer and comparing.

use super::Session;
use super::drawing::{Mirrors, Tool};
use crate::life::formats::{self, Pattern, centred};
use crate::life::tree::Turn;
use crate::life::{About, LibraryEntry, Point, Remedy, Result};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum WorkbenchCommand {
    /// Drops a selection, floating piece or inspected cell that the tool has no use for.
    Tool {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "LifeTool"))]
        tool: Tool,
    },
    /// Mirrors all drawing about the middle of the picture.
    Mirror {
        across: bool,
        down: bool,
    },
    SelectAll,
    /// Drops the selection, the floating piece, and a line or selection begun by keyboard.
    Deselect,
    ClearSelection,
    FillSelection {
        density: f64,
        seed: u32,
    },
    /// The floating piece or, without one, the selection.
    Turn {
        turn: Turn,
    },
    Nudge {
        dx: i32,
        dy: i32,
    },
    /// Floats the pattern as a ghost, which strokes and the cursor keys then move.
    Paste {
        text: String,
        #[serde(default)]
        remedies: Vec<Remedy>,
    },
    /// Centres the ghost on a pixel.
    Hover {
        x: f64,
        y: f64,
    },
    /// With `keep`, another ghost stays afloat, for stamping.
    Land {
        keep: bool,
    },
    /// Starts a new run with a pattern of the library, on the present board.
    Library {
        name: String,
        #[serde(default)]
        remedies: Vec<Remedy>,
    },
    /// Marks the cells that are about to be born, with dots, or to die, with crosses.
    Forecast {
        on: bool,
    },
    /// Frames the objects of one row of the census, by its `key`.
    Highlight {
        #[serde(default)]
        key: Option<String>,
    },
    /// Up to two more boards, each with a rule and perhaps a grid. None ends the comparison.
    Compare {
        rules: Vec<String>,
    },
}

impl Session {
    /// Changes nothing if it fails.
    pub fn apply_workbench(&mut self, command: WorkbenchCommand) -> Result<()> {
        let rule = *self.life.rule();
        match command {
            WorkbenchCommand::Tool { tool } => {
                self.end_stroke()?;
                let selection = self.selection.filter(|_| tool == Tool::Select);
                self.deselect();
                (self.tool, self.selection, self.inspected) = (tool, selection, None);
            }
            WorkbenchCommand::Mirror { across, down } => {
                self.mirrors = Mirrors { across, down, middle: self.camera.centre() }
            }
            WorkbenchCommand::SelectAll => self.select_all(),
            WorkbenchCommand::Deselect => {
                self.cancel_stroke()?;
                self.deselect();
            }
            WorkbenchCommand::ClearSelection => self.clear_selection()?,
            WorkbenchCommand::FillSelection { density, seed } => {
                self.fill_selection(density, seed)?
            }
            WorkbenchCommand::Turn { turn } => self.turn(turn)?,
            WorkbenchCommand::Nudge { dx, dy } => self.nudge(Point::new(dx.into(), dy.into()))?,
            WorkbenchCommand::Paste { text, remedies } => self.paste(&text, &remedies)?,
            WorkbenchCommand::Hover { x, y } => {
                let (x, y) = self.in_pane(x, y);
                self.floating
                    .iter_mut()
                    .try_for_each(|piece| piece.centre_on(self.camera.cell_at(x, y), rule.grid))?;
            }
            WorkbenchCommand::Land { keep } => self.land(keep)?,
            WorkbenchCommand::Library { name, remedies } => {
                let entry = LibraryEntry::named(&name)?;
                let cells = formats::read(entry.rle, self.life.store(), &[])?.cells;
                let room = cells.bounds().width().min(cells.bounds().height()) + 4;
                let (grid, cells) = centred(&cells, rule.grid, room, &remedies)?;
                let about = About {
                    name: Some(entry.name.into()),
                    author: entry.finder.map(Into::into),
                    comments: Vec::new(),
                };
                // The library's facts are facts of Conway's rule.
                self.start(Pattern {
                    about,
                    ..Pattern::new(crate::life::Rule::life().on(grid), cells)
                })?;
            }
            WorkbenchCommand::Forecast { on } => self.forecast = on,
            WorkbenchCommand::Highlight { key } => {
                self.highlight = key.and_then(|key| u64::from_str_radix(&key, 16).ok())
            }
            WorkbenchCommand::Compare { rules } => self.compare(&rules)?,
        }
        Ok(())
    }

    pub(super) fn deselect(&mut self) {
        (self.selection, self.floating, self.anchor) = (None, None, None);
    }
}
