//! A move list in a macro call, played out to a grid.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::corners::{MAX_MOVES, SquareNames};
use super::drawing::draw;
use super::fixture::{Fixture, Gives};
use super::gravity::drop_moves;
use super::options::{CORNERS, GRAVITY, HEIGHT, K, MARKS, WIDTH};
use crate::basics::{ListedMove, Player, Size};
use crate::error::{Mistake, Problem};
use crate::game::grid::Grid;
use crate::game::moves::list::MoveList;
use crate::game::moves::{is_sgf, replay};
use crate::game::{Status, legality};
use crate::host::diagnostic::{Diagnostic, Location, in_words};
use crate::host::printable::printable;
use crate::notation::pipeline::Pipeline;

/// The game that a call's move lists are played in.
pub(super) struct Game {
    pub size: Size,
    /// If it is missing, nobody wins here, and the pipeline reports that when it gets the grid.
    k: Option<usize>,
    first: Player,
    gravity: bool,
    /// The macro takes `gravity`, so a help may offer it. The solver's macros do not.
    may_have_gravity: bool,
    /// Without `corners`, the names are those of `Board::from_moves`.
    pub names: Option<SquareNames>,
}

impl Game {
    pub(super) fn new(pipeline: &Pipeline, &Fixture { gravity, gives, .. }: &Fixture) -> Self {
        let Pipeline { first, options, .. } = *pipeline;
        let width = options.width.or(options.height).unwrap_or(3);
        let size = Size::new(width, options.height.unwrap_or(width));
        let may_have_gravity = gives != Gives::Solution;
        Self { size, k: pipeline.k(size), first, gravity, may_have_gravity, names: None }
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
                .map_err(|mistake| self.describe_unread(mistake)),
        };
        let mut grid = Grid::empty(self.size.width.into(), self.size.height.into());
        if self.gravity {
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
                // The engine got a move with `corners` as a pair, and the user knows it by its name.
                let place = mistake.range.filter(|_| self.names.is_some());
                let name = place.map(|(start, end)| printable(&text[start..end]));
                let (cause, usual) = in_words(mistake, None, name.as_ref().map(|it| it as _));
                let fixes = match mistake.problem {
                    Problem::MoveOffBoard { .. } => self.fixes_off_the_board(&moves, usual),
                    _ => vec![usual],
                };
                let error = Diagnostic::with_fixes(Location::in_text(mistake), cause, fixes);
                Diagnostic { drawing: draw(&grid, self.k), ..error.of_kind(mistake.problem.kind()) }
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

    /// The error for a list with no `corners`. Moves that name no square may be columns.
    fn describe_unread(&self, mistake: Mistake) -> Diagnostic {
        let (cause, usual) = in_words(mistake, None, None);
        let may_be_columns = self.may_have_gravity
            && matches!(mistake.problem, Problem::BareNumber { .. } | Problem::NotAMove { .. });
        let gravity = if self.gravity { "" } else { "give `gravity = true`, and " };
        let columns = format!(
            "if the moves are columns, {gravity}name the first and the last in `corners`, as \"1 7\" does for seven that count from 1"
        );
        let fixes = match may_be_columns {
            true if self.gravity || self.size.width != self.size.height => vec![columns, usual],
            true => vec![usual, columns],
            false => vec![usual],
        };
        Diagnostic::with_fixes(Location::in_text(mistake), cause, fixes)
            .of_kind(mistake.problem.kind())
    }

    /// A move may be off the board only since the list names the squares in another way.
    fn fixes_off_the_board(
        &self,
        moves: &[(ListedMove, Range<usize>)],
        usual: String,
    ) -> Vec<String> {
        let Size { width, height } = self.size;
        let counts_from_1 = |listed| {
            matches!(listed, ListedMove::Pair { row, col }
            if (1..=height.into()).contains(&row) && (1..=width.into()).contains(&col))
        };
        if !moves.iter().all(|found| counts_from_1(found.0)) {
            let other = "if the list names its squares in another way, give the four `corners`";
            return vec![usual, other.into()];
        }
        let corners = format!("(1, 1) (1, {width}) / ({height}, 1) ({height}, {width})");
        let condition = "each pair is a row and a column from 1 at the top left";
        vec![format!("if {condition}, give `corners = \"{corners}\"`"), usual]
    }
}
