//! The option `gravity`: a mark falls to the lowest free cell of its column, as in Connect Four.
//!
//! A grid that passes the two rules of legality is reached by some game exactly when no mark floats,
//! and the marks can be lifted off the tops of the columns in turns, starting with any that won.

use alloc::format;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::budget::{Budget, Stop};
use super::drawing::{draw, draw_with_cell};
use super::fixture::Fixture;
use super::options::{BUDGET, FIRST, GRAVITY, K, LEGAL, MARKS};
use crate::basics::limits::MAX_SIDE;
use crate::basics::{ListedMove, Player, Square};
use crate::error::ErrorKind;
use crate::game::grid::Grid;
use crate::game::{State, Status, runs};
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::printable::printable;
use crate::memo::Memo;

/// Lets the moves of a list fall into an empty grid, and cuts the list off at the first that cannot.
/// With `are_columns`, only the column of each move counts, and it gets its row here.
pub(super) fn drop_moves(
    moves: &mut Vec<(ListedMove, Range<usize>)>,
    text: &str,
    are_columns: bool,
    (mut grid, mut player): (Grid, Player),
) -> Result<(), Diagnostic> {
    let mut free = [grid.height as u8; MAX_SIDE];
    for index in 0..moves.len() {
        // A move that is off the board or taken is reported when the list is played.
        let Some(Square { mut row, col }) = moves[index].0.square(grid.size()) else { break };
        let free = &mut free[usize::from(col)];
        if are_columns {
            row = free.saturating_sub(1);
            moves[index].0 = ListedMove::Pair { row: row.into(), col: col.into() };
        } else if row >= *free {
            break;
        }
        let square = Square::new(row, col);
        if *free > 0 {
            grid.put(square, player);
        }
        let (cause, fix) = match *free {
            0 => ("is in a full column", "correct it, or give a larger `height`"),
            _ if row + 1 < *free => {
                ("floats: the cell below it is empty", "name the lowest free cell of its column")
            }
            _ => {
                (*free, player) = (row, player.opponent());
                continue;
            }
        };
        let place = moves[index].1.clone();
        moves.truncate(index);
        let cause = format!("move {}, `{}`, {cause}", index + 1, printable(&text[place.clone()]));
        let drawing = draw_with_cell(&grid, square);
        return Err(Diagnostic {
            drawing,
            ..Diagnostic::new(Location::Bytes(0, place), cause, fix)
        });
    }
    Ok(())
}

/// Refuses a grid in which a mark has an empty cell below it.
pub(super) fn check_stacked(grid: &Grid) -> Result<(), Diagnostic> {
    let filled = |row: usize| grid.rows(Player::X)[row] | grid.rows(Player::O)[row];
    let floating = |row: usize| filled(row) & !filled(row + 1);
    let Some(row) = (0..grid.height - 1).rfind(|&row| floating(row) != 0) else { return Ok(()) };
    let square = Square::new(row as u8, floating(row).trailing_zeros() as u8);
    let cause = format!("the mark in {square} floats: the cell below it is empty");
    let fix = "move it down, or fill the cell below it; the top row is written first";
    let error =
        Diagnostic::new(Location::Board, cause, fix).depending_on(&[MARKS.name, GRAVITY.name]);
    Err(Diagnostic { drawing: draw_with_cell(grid, square), ..error })
}

/// Refuses a stacked grid that no order of drops gives. It has passed the two rules of legality.
pub(super) fn check_order(
    grid: &Grid,
    state: State,
    (k, first): (usize, Player),
    fixture: &Fixture,
) -> Result<(), Diagnostic> {
    let (status, budget) = (state.status(), fixture.budget.unwrap_or_default());
    let refuse = |cause: &str, fixes| {
        let error = Diagnostic {
            drawing: draw(grid, Some(k)),
            ..Diagnostic::with_fixes(Location::Board, cause.into(), fixes)
        };
        Err(error.depending_on(&[
            MARKS.name,
            LEGAL.name,
            GRAVITY.name,
            K.name,
            FIRST.name,
            BUDGET.name,
        ]))
    };
    let impossible = |cause: &str, fix: &str| {
        refuse(cause, fixture.fixes_for_impossible(vec![fix.into()], false))
    };
    let mut last_columns = u32::MAX;
    if let Status::Win(winner) = status {
        last_columns = winning_columns(grid, winner, k);
        if last_columns == 0 {
            let cause =
                "play continued after a win: each mark that could have won lies under another";
            return impossible(cause, "remove the marks that were dropped after the win");
        }
    }
    let has_order = |first| Stacks::new(grid, first, budget).can_be_emptied(last_columns, 0);
    match has_order(first) {
        Ok(true) => Ok(()),
        Ok(false) => {
            let cause = format!(
                "no order of moves gives this grid: a mark can be dropped only after those below it, so the players cannot have taken turns, starting with {first}{}",
                if let Status::Win(_) = status { " and ending with the win" } else { "" },
            );
            let other = first.opponent();
            // Only where both have as many marks, and nobody has won, can either have started.
            let is_open = state.moves().is_multiple_of(2) && !matches!(status, Status::Win(_));
            match is_open && matches!(has_order(other), Ok(true)) {
                true => impossible(&cause, &format!("if {other} started, give `first = {other}`")),
                false => impossible(
                    &cause,
                    "look for an X and an O that are swapped, or give the game as `moves`",
                ),
            }
        }
        Err(stop) => {
            let cause = format!(
                "{}, so it is not known whether a game reaches this grid",
                budget.explain(stop).cause
            );
            let fix =
                "give the game as `moves`, which needs no search, or give a larger `budget = N`";
            refuse(&cause, vec![fix.into()])
                .map_err(|error: Diagnostic| error.of_kind(ErrorKind::TooLarge))
        }
    }
}

/// The columns, as bits, whose top mark is in all of the winner's runs.
fn winning_columns(grid: &Grid, winner: Player, k: usize) -> u32 {
    let (mut rows, mut columns, mut covered) = (grid.rows(winner).to_vec(), 0, 0);
    for row in 0..grid.height {
        let (own, tops) = (rows[row], rows[row] & !covered);
        for mark in (0..grid.width).map(|col| 1 << col).filter(|mark| tops & mark != 0) {
            rows[row] = own - mark;
            columns |= if runs::count(&rows, k) == 0 { mark } else { 0 };
        }
        (rows[row], covered) = (own, covered | own | grid.rows(winner.opponent())[row]);
    }
    columns
}

/// Any large odd number would do.
const MIXER: u128 = 0x2545_f491_4f6c_dd1d_9e37_79b9_7f4a_7c15;

/// A search that takes the marks back off the grid, the last move first.
struct Stacks {
    /// For each column, a bit for each mark from the bottom up. It is 1 for the player who started.
    columns: Vec<u32>,
    heights: [u8; MAX_SIDE],
    marks: usize,
    /// The heights that have been tried. A key mixes their two halves, and its value is the right half
    /// plus one, so that no two sets of heights are taken for each other.
    tried: Memo<u128>,
    budget: Budget,
}

impl Stacks {
    fn new(grid: &Grid, first: Player, budget: Budget) -> Self {
        let (mut columns, mut heights) = (vec![0; grid.width], [0; MAX_SIDE]);
        for square in grid.squares() {
            if let Some(player) = grid.cell(square) {
                let col = usize::from(square.col);
                columns[col] = columns[col] << 1 | u32::from(player == first);
                heights[col] += 1;
            }
        }
        let marks = heights.iter().map(|&height| usize::from(height)).sum();
        Self { columns, heights, marks, tried: Memo::new(), budget }
    }

    /// Whether all the marks can be lifted in turns, the next from one of the `allowed` columns.
    ///
    /// It tries the columns from `col` on. Going round them keeps the stacks even, and so finds the
    /// order of a real game at once, even on a large board.
    fn can_be_emptied(&mut self, allowed: u32, mut col: usize) -> Result<bool, Stop> {
        if self.marks == 0 {
            return Ok(true);
        }
        if !self.is_new()? {
            return Ok(false);
        }
        let (width, mover) = (self.columns.len(), self.marks as u32 % 2);
        // On a wide board a position takes longer, so it counts as several.
        self.budget.charge(width.div_ceil(8))?;
        let end = col + width;
        while col < end {
            let (here, height) = (col % width, self.heights[col % width]);
            col += 1;
            if height > 0
                && self.columns[here] >> (height - 1) & 1 == mover
                && allowed >> here & 1 == 1
            {
                (self.heights[here], self.marks) = (height - 1, self.marks - 1);
                if self.can_be_emptied(u32::MAX, here + 1)? {
                    return Ok(true);
                }
                (self.heights[here], self.marks) = (height, self.marks + 1);
            }
        }
        Ok(false)
    }

    /// Whether the search is at these heights for the first time.
    fn is_new(&mut self) -> Result<bool, Stop> {
        let halves = self.heights.as_chunks().0;
        let (left, right) = (u128::from_le_bytes(halves[0]), u128::from_le_bytes(halves[1]));
        let tried = self.tried.try_entry(left.wrapping_add(right.wrapping_mul(MIXER)))?;
        Ok(core::mem::replace(tried, right + 1) != right + 1)
    }
}
