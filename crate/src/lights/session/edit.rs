//! The commands that make one position from another.

use super::{GoalKind, Layer, LightsCommand};
use crate::lights::{
    Board, Colours, Digits, Goal, Graph, Grid, LightsError, Puzzle, Stencil, read_rows,
};

pub fn edited(mut puzzle: Puzzle, command: LightsCommand) -> Result<Puzzle, LightsError> {
    use LightsCommand as Command;
    let (colours, cells) = (puzzle.colours(), puzzle.board.cells());
    let existing = |cell| (cell < cells).then_some(cell).ok_or(LightsError::LightsNoSuchLamp);
    let mut board = puzzle.board.clone();
    match command {
        Command::Paint { layer, cells, value, .. } => {
            let cells = cells.into_iter().map(existing).collect::<Result<_, _>>()?;
            return painted(puzzle, layer, cells, value);
        }
        Command::Fill { layer, value } => {
            return painted(puzzle, layer, (0..cells).collect(), value);
        }
        Command::Load { text } => return loaded(&puzzle, &text),
        Command::Resize { width, height } => return resized(&puzzle, width, height),
        Command::Preset { name } => return Ok(name.puzzle()),
        Command::Colours { count } => {
            let colours = Colours::from_count(count).ok_or(LightsError::LightsWrongShape)?;
            return Ok(puzzle.moved(board, colours, Some));
        }
        Command::RemoveLamp { cell } => {
            graph(&mut board)?.remove(existing(cell)?);
            return Ok(puzzle.moved(board, colours, |lamp| Some(lamp + usize::from(lamp >= cell))));
        }
        Command::Goal { goal: GoalKind::Off } => puzzle.goal = Goal::Off,
        Command::Goal { goal: GoalKind::On } => puzzle.goal = Goal::On,
        Command::Goal { goal: GoalKind::Picture } => puzzle.goal = Goal::Picture(puzzle.target()),
        Command::Neighbourhood { name } => {
            let stencil = &mut grid(&mut board)?.stencil;
            *stencil = Stencil::named(name).with_itself(stencil.has_itself());
        }
        Command::Stencil { offsets } => {
            grid(&mut board)?.stencil = Stencil::drawn(&offsets)?.checked()?
        }
        Command::Itself { on } => match &mut board {
            Board::Grid(grid) => grid.stencil = grid.stencil.with_itself(on).checked()?,
            Board::Graph(graph) => graph.itself = on,
        },
        Command::Wrap { on } => grid(&mut board)?.wrap = on,
        Command::AddLamp { x, y } => graph(&mut board)?.add(x, y)?,
        Command::MoveLamp { cell, x, y, .. } => graph(&mut board)?.put(existing(cell)?, x, y),
        Command::Link { from, to, kind } => {
            graph(&mut board)?.link(existing(from)?, existing(to)?, kind)
        }
        _ => {}
    }
    Ok(puzzle.moved(board, colours, |cell| existing(cell).ok()))
}

fn grid(board: &mut Board) -> Result<&mut Grid, LightsError> {
    let Board::Grid(grid) = board else { return Err(LightsError::LightsWrongShape) };
    Ok(grid)
}

fn graph(board: &mut Board) -> Result<&mut Graph, LightsError> {
    let Board::Graph(graph) = board else { return Err(LightsError::LightsWrongShape) };
    Ok(graph)
}

fn painted(
    mut puzzle: Puzzle,
    layer: Layer,
    cells: Vec<usize>,
    value: u8,
) -> Result<Puzzle, LightsError> {
    let (mut board, colours) = (puzzle.board.clone(), puzzle.colours());
    let paint = |mut digits: Digits| {
        cells.iter().for_each(|&cell| digits.set(cell, value.min(colours.count() - 1)));
        digits
    };
    match layer {
        Layer::Lamps => puzzle.lamps = paint(puzzle.lamps),
        Layer::Goal => puzzle.goal = Goal::Picture(paint(puzzle.target())),
        Layer::Holes => {
            let holes = &mut grid(&mut board)?.holes;
            for cell in cells {
                if holes.get(cell) != (value > 0) {
                    holes.flip(cell);
                }
            }
        }
    }
    Ok(puzzle.moved(board, colours, Some))
}

/// Keeps what is in the top left corner. A graph gives way to a dark, classic grid.
pub fn resized(puzzle: &Puzzle, width: usize, height: usize) -> Result<Puzzle, LightsError> {
    let mut grid = Grid::new(width, height)?;
    let old = puzzle.board.grid();
    let source = |cell: usize| old?.cell(cell % width, cell / width);
    if let Some(old) = old {
        (grid.stencil, grid.wrap) = (old.stencil, old.wrap);
        grid.holes = (0..grid.cells())
            .map(|cell| source(cell).is_some_and(|at| old.holes.get(at)))
            .collect();
    }
    Ok(puzzle.moved(Board::Grid(grid), puzzle.colours(), source))
}

fn loaded(puzzle: &Puzzle, text: &str) -> Result<Puzzle, LightsError> {
    let colours = if text.contains('2') { Colours::Three } else { puzzle.colours() };
    let (read, lamps) = read_rows(text, colours)?;
    let like = resized(puzzle, read.width(), read.height())?;
    let mut board = like.board.clone();
    grid(&mut board)?.holes = read.holes;
    Ok(Puzzle { lamps, ..like.moved(board, colours, Some) })
}
