//! Reading a grid as people write it. `docs/notations.md` states the rules.
//!
//! Text is cut into [`Rows`]. The symbols in them choose one module to cut rows into cells, which
//! it hands to [`Cells`]. A module returns an error when it cannot tell the layout; mistakes in
//! single cells or rows are reported as they come, so that one reading finds them all.

mod alphabet;
mod bars;
mod cells;
#[cfg(feature = "__host")]
mod pack;
mod plain;
mod row_ends;
mod rows;
mod rules;
mod ruling;
mod spaces;
mod span;
mod table;

use alphabet::{Alphabet, Symbol};
use cells::Cells;
use rows::{Ends, Rows};
pub use rules::{Rules, check, state_code};
use span::Span;

use crate::Error;
use crate::error::Problem;
use crate::grid::Grid;
use crate::limits::MAX_TEXT_BYTES;
use crate::show::BYTE_ORDER_MARK;

/// Which letters are marks.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    /// Only upper case.
    Upper,
    /// Upper or lower case, but not both on one board.
    Either,
}

/// A part of a grid that is already cut into cells.
#[cfg(feature = "__host")]
pub enum Item {
    /// What one cell holds.
    Cell(alloc::string::String),
    /// The end of a row. A list without any is flat.
    RowEnd,
}

/// Reads grids, and reports every mistake. It gives no grid once it has reported one.
pub struct Reader<'a> {
    alphabet: Alphabet,
    width: Option<usize>,
    case: Case,
    in_pack: bool,
    report: &'a mut dyn FnMut(Error),
}

impl<'a> Reader<'a> {
    /// A reader for rules that have been validated.
    pub fn new(rules: &Rules, case: Case, report: &'a mut dyn FnMut(Error)) -> Self {
        Self { alphabet: Alphabet(rules.marks), width: rules.width, case, in_pack: false, report }
    }

    /// Reads one board in any notation. Errors point at bytes of the text.
    pub fn text(&mut self, text: &str) -> Option<Grid> {
        let text = self.content(text)?;
        self.board(text, Ends::Lines)
    }

    /// Reads rows as they are written, each ended by a line feed.
    #[cfg(feature = "__host")]
    pub fn rows(&mut self, text: &str) -> Option<Grid> {
        let text = self.content(text)?;
        self.board(text, Ends::Written)
    }

    /// Reads a list of cells. Errors point at items of the list.
    #[cfg(feature = "__host")]
    pub fn items(&mut self, items: &[Item]) -> Option<Grid> {
        let alphabet = self.alphabet;
        let mut cells = Cells::new(self);
        let mut layout = Ok(());
        if !items.iter().any(|item| matches!(item, Item::RowEnd)) {
            layout = cells.wrap(items.len(), 0..items.len());
        }
        let mut row_start = 0;
        for (index, item) in items.iter().enumerate() {
            let step = match item {
                Item::Cell(text) => cells.field(Span::new(text, alphabet), index..index + 1),
                Item::RowEnd => {
                    cells.end_row(core::mem::replace(&mut row_start, index + 1)..index + 1)
                }
            };
            if step.is_err() {
                return cells.finish(layout.and(step));
            }
        }
        cells.finish(layout)
    }

    /// The text without a byte-order mark or a final NUL.
    fn content<'t>(&mut self, text: &'t str) -> Option<Span<'t>> {
        if text.len() as u64 > MAX_TEXT_BYTES {
            (self.report)(Error::new(Problem::TextTooLong));
            return None;
        }
        let start = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 };
        let end = text.len() - usize::from(text.ends_with('\0'));
        Some(Span::new(text, self.alphabet).slice(start..end))
    }

    fn board(&mut self, text: Span<'_>, ends: Ends) -> Option<Grid> {
        let mut rows = Rows::new(text, ends);
        let split = rows.split_lines(self.in_pack);
        let mut cells = Cells::new(self);
        let layout = split.and_then(|()| cut_into_cells(&mut rows, &mut cells));
        // Text that is no board at all is better told so than that its width is in doubt.
        if layout.is_err_and(|error| error.kind() != crate::ErrorKind::TooLarge)
            && cells.blame_unknown_symbols(&rows)
        {
            return None;
        }
        cells.finish(layout)
    }
}

/// Chooses the notation.
fn cut_into_cells(rows: &mut Rows<'_>, cells: &mut Cells<'_, '_>) -> Result<(), Error> {
    let seen = rows.seen();
    if rows.ends == Ends::Lines && seen.has(Symbol::Slash) {
        row_ends::split(rows, Symbol::Slash, seen)?;
    } else if rows.ends == Ends::Lines && seen.has(Symbol::Semicolon) {
        if row_ends::semicolons_part_cells(rows) {
            return table::read(rows, Symbol::Semicolon, cells);
        }
        row_ends::split(rows, Symbol::Semicolon, seen)?;
    }
    if seen.has(Symbol::Bar) {
        bars::read(rows, cells)
    } else if seen.has(Symbol::Comma) {
        table::read(rows, Symbol::Comma, cells)
    } else if seen.has(Symbol::Tab)
        && (!seen.has(Symbol::Empty) || rows.any(&|row| row.trim().has(Symbol::Tab)))
    {
        table::read(rows, Symbol::Tab, cells)
    } else {
        plain::read(rows, seen, cells)
    }
}
