use core::ops::Range;

use super::located::LocatedInput;
use crate::basics::Player;
use crate::game::grid::Grid;
use crate::game::{Status, legality};
use crate::host::diagnostic::Location;
use crate::notation::build::{Options, Report};
use crate::notation::moves::replay;
use crate::notation::pipeline::ReadGrid;

/// A move list, and the game that it is played in.
pub(super) struct Moves<'a> {
    pub text: &'a str,
    pub k: usize,
    pub first: Player,
}

/// After a mistake, the grid holds the board before that move.
impl ReadGrid for Moves<'_> {
    fn read_grid(&self, options: &Options, grid: &mut Grid, report: Report<'_>) -> bool {
        let width = options.width.or(options.height).unwrap_or(3);
        *grid = Grid::empty(width, options.height.unwrap_or(width));
        let (mut status, mut player) = (Status::Ongoing, self.first);
        let played = replay(self.text, grid.size(), self.first, |square| {
            legality::check_move(square, status, true, grid.cell(square).is_some())?;
            grid.put(square, player);
            player = player.opponent();
            status = grid.judge(self.k, self.first).expect("legal moves led here").status();
            Ok(status)
        });
        played.map_err(report).is_ok()
    }
}

impl LocatedInput for Moves<'_> {
    fn locate(&self, range: Range<usize>) -> Location {
        Location::Bytes(0, range)
    }
}
