//! A move list in a macro call, played out to a grid.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::corners::{MAX_MOVES, SquareNames};
use super::drawing::draw;
use super::gravity::drop_moves;
use super::options::{CORNERS, GRAVITY, HEIGHT, K, MARKS, WIDTH};
use crate::basics::{Player, Size};
use crate::error::Problem;
use crate::game::grid::Grid;
use crate::game::moves::list::MoveList;
use crate::game::moves::{is_sgf, replay};
use crate::game::{Status, legality};
use crate::host::diagnostic::Diagnostic;
use crate::host::printable::printable;
use crate::notation::pipeline::Pipeline;

/// The game that a call's move lists are played in.
pub(super) struct Game {
    pub size: Size,
    /// If it is missing, nobody wins here, and the pipeline reports that when it gets the grid.
    k: Option<usize>,
    first: Player,
    gravity: bool,
    /// Without `corners`, the names are those of `Board::from_moves`.
    pub names: Option<SquareNames>,
}

impl Game {
    pub(super) fn new(pipeline: &Pipeline, gravity: bool) -> Self {
        let Pipeline { first, options, .. } = *pipeline;
        let width = options.width.or(options.height).unwrap_or(3);
        let size = Size::new(width, options.height.unwrap_or(width));
        Self { size, k: pipeline.k(size), first, gravity, names: None }
    }

    /// The grid after a list. An error points at bytes of the list, and draws the board before that move.
    pub(super) fn play(&self, text: &str) -> Result<Grid, Diagnostic> {
        if is_sgf(text.as_bytes()) {
            return Err(Diagnostic::in_text(Problem::Sgf.anywhere()));
        }
        let mut moves = Vec::new();
        let mut read = match &self.names {
            Some(names) => names.read(text, &mut moves),
            None => MoveList::new(text)
                .take(MAX_MOVES)
                .try_for_each(|found| found.map(|it| moves.push(it)))
                .map_err(Diagnostic::in_text),
        };
        let mut grid = Grid::empty(self.size.width.into(), self.size.height.into());
        if self.gravity {
            if let (None, Err(error)) = (&self.names, &mut read) {
                error.fixes.push("if the moves are columns, name the first and the last in `corners`, as \"1 7\" does for seven that count from 1".into());
            }
            let are_columns = self.names.as_ref().is_some_and(|names| names.are_columns);
            read = drop_moves(&mut moves, text, are_columns, (grid.clone(), self.first)).and(read);
        }
        let (mut status, mut player) = (Status::Ongoing, self.first);
        let played = replay(
            || moves.iter().cloned().map(Ok),
            self.size,
            self.first,
            |square| {
                legality::check_move(square, status, true, grid.cell(square).is_some())?;
                grid.put(square, player);
                if self.k.is_some_and(|k| grid.has_run_through(square, player, k)) {
                    status = Status::Win(player);
                }
                player = player.opponent();
                Ok(status)
            },
        );
        let error = match (played, read) {
            (Ok(()), Ok(())) => return Ok(grid),
            (Ok(()), Err(error)) => error,
            (Err(mistake), _) => {
                let mut error =
                    Diagnostic { drawing: draw(&grid, self.k), ..Diagnostic::in_text(mistake) };
                if let Problem::MoveTaken { number, listed, .. }
                | Problem::MoveAfterWin { number, listed, .. } = mistake.problem
                    && self.names.is_some()
                {
                    // The engine got this move as a pair, and the user knows it by its name.
                    let name = &text[moves[usize::from(number) - 1].1.clone()];
                    error.cause = error.cause.replacen(&listed.to_string(), &printable(name), 1);
                }
                error
            }
        };
        Err(error.depending_on(&[
            MARKS.name,
            WIDTH.name,
            HEIGHT.name,
            CORNERS.name,
            GRAVITY.name,
            K.name,
        ]))
    }
}
