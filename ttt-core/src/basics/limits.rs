//! The limits on input. Past one, the answer is an error that names it.

/// Cells in a row or a column. A row of one player's marks is one `u32`.
pub const MAX_SIDE: usize = 32;

/// Cells on a board.
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// Lines of one board: room for three lines and a ruling to each row, and blank lines around them.
pub const MAX_LINES: usize = 5 * MAX_SIDE;

/// Bytes in a line of a board: room for the largest board on one line, with 16 bytes to a cell.
pub const MAX_LINE_BYTES: usize = 16 * MAX_CELLS;

/// KiB in a bracketed board: room for `{:#?}`, which prints each `Some(X)` on three indented lines.
pub const MAX_LIST_KIB: usize = 128;

/// Bytes in a text or an included file. A 16-bit `usize` could not hold it.
pub const MAX_TEXT_BYTES: u64 = 16 << 20;
