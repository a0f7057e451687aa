//! The options for boards.

use alloc::string::String;
use alloc::vec::Vec;

use crate::basics::Player;
use crate::host::option::{MOVES, MacroOption, OptionName};

/// `k = 4`: the marks in a row that win.
pub const K: MacroOption<usize> = MacroOption::new("k");
/// `first = O`: who started.
pub const FIRST: MacroOption<Player> = MacroOption::new("first");
/// `marks = "xob"` or `marks = [1, 2, [0, 9]]`: one or more symbols each for X, O and an empty cell.
pub const MARKS: MacroOption<[Vec<String>; 3]> = MacroOption::new("marks");
/// `width = 4`: the cells in a row.
pub const WIDTH: MacroOption<usize> = MacroOption::new("width");
/// `height = 4`: the rows.
pub const HEIGHT: MacroOption<usize> = MacroOption::new("height");

/// The options of every macro that reads a board.
pub const BOARD_OPTIONS: &[OptionName] = &[K.name, FIRST.name, MARKS.name, WIDTH.name, HEIGHT.name];

/// `corners = "7 9 / 1 3"`: how a move list names its squares.
pub const CORNERS: MacroOption<String> = MacroOption::new("corners");
/// `to_move = O`: whose turn it must be.
pub const TO_MOVE: MacroOption<Player> = MacroOption::new("to_move");
/// `gravity = true`: a mark falls to the lowest free cell of its column.
pub const GRAVITY: MacroOption<bool> = MacroOption::new("gravity");
/// `budget = 10_000`: the most positions that a search may visit.
pub const BUDGET: MacroOption<usize> = MacroOption::new("budget");

/// The further options of every macro that checks a position.
pub const POSITION_OPTIONS: &[OptionName] =
    &[MOVES.name, CORNERS.name, TO_MOVE.name, GRAVITY.name, BUDGET.name];

/// `into = [1, -1, 0]`: the user's own values for the cells. They stay tokens, so it has no type.
pub const INTO: MacroOption<()> = MacroOption::new("into");
/// `legal = false`: takes any grid.
pub const LEGAL: MacroOption<bool> = MacroOption::new("legal");

/// The options of the macros that can give an array of cells.
pub const CELL_OPTIONS: &[OptionName] = &[INTO.name, LEGAL.name];
