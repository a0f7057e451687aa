//! The limits on input. Past one, the answer is an error that names it.

/// Cells in a row or a column. A row of one player's marks is one `u32`.
pub const MAX_SIDE: usize = 32;

/// Bytes in a text or an included file. A 16-bit `usize` could not hold it.
pub const MAX_TEXT_BYTES: u64 = 16 << 20;

/// Boards in a pack.
#[cfg(feature = "__host")]
pub const MAX_BOARDS: usize = 100_000;

/// Positions that one search visits, unless its caller gives a budget.
#[cfg(feature = "__host")]
pub const DEFAULT_BUDGET: usize = 2_000_000;
