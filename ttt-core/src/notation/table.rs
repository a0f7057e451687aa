//! Cells between separators, one row to a line: CSV, and drawn tables once `bars` has cleaned them.

use super::alphabet::Symbol;
use super::cells::Cells;
use super::rows::Rows;
use super::ruling;
use super::span::{Fields, Span};
use crate::Error;
use crate::error::Doubt;

/// Reads cells between commas, semicolons or tabs.
pub(super) fn read(
    lines: &mut Rows<'_>,
    separator: Symbol,
    cells: &mut Cells<'_, '_>,
) -> Result<(), Error> {
    let tabs_may_be_a_row = separator == Symbol::Tab && !lines.seen().has(Symbol::Empty);
    lines.drop_margins(&|line| line.is_blank() && !(tabs_may_be_a_row && line.has(Symbol::Tab)))?;
    let table = Table { rows: lines, separator };
    let margins = if table.shows_empty_cells() {
        table.blank_columns()
    } else {
        table.spare_columns(cells.width())?
    };
    table.read(margins, cells)
}

/// The fields to the left and to the right that are outside the board.
pub(super) type Margins = (usize, usize);

pub(super) struct Table<'r, 't> {
    pub rows: &'r Rows<'t>,
    pub separator: Symbol,
}

impl<'t> Table<'_, 't> {
    fn fields(&self, row: Span<'t>) -> Fields<'t> {
        row.fields(self.separator)
    }

    /// A field without its padding, underlining or CSV quotes.
    fn content(&self, field: Span<'t>) -> Span<'t> {
        let field = field.trim();
        if self.separator == Symbol::Bar {
            return ruling::underlined(field).unwrap_or(field);
        }
        match field.text.as_bytes() {
            [b'"', .., b'"'] => field.slice(field.start + 1..field.end() - 1),
            _ => field,
        }
    }

    pub(super) fn shows_empty_cells(&self) -> bool {
        self.rows.any(&|row| {
            self.fields(row).how_many(&|field| self.content(field).has(Symbol::Empty)) > 0
        })
    }

    /// How many columns on each side are blank in every row.
    pub(super) fn blank_columns(&self) -> Margins {
        let (mut left, mut right) = (usize::MAX, usize::MAX);
        for row in self.rows.iter() {
            let (mut leading, mut trailing) = (None, 0);
            for field in self.fields(row) {
                if field.is_blank() || field.text == "\"\"" {
                    trailing += 1;
                } else {
                    (leading, trailing) = (leading.or(Some(trailing)), 0);
                }
            }
            (left, right) = (left.min(leading.unwrap_or(trailing)), right.min(trailing));
        }
        (left, right)
    }

    /// Spreadsheets and loops leave blank fields after a board, which look like its empty cells.
    /// That is in doubt when the board is square only without them, until `width` settles it.
    fn spare_columns(&self, width: Option<usize>) -> Result<Margins, Error> {
        let (columns, rows) =
            (self.rows.bounds(&|row| self.fields(row).count()).1, self.rows.len());
        let used_columns = columns - self.blank_columns().1.min(columns);
        let mut used = self.rows.clone();
        while used.len() > 0 && self.is_blank(used.last()) {
            used.drop_outer(0, 1);
        }
        let side = columns.min(rows);
        match width {
            Some(width) if rows > 1 && used_columns <= width => {
                Ok((0, columns.saturating_sub(width)))
            }
            None if columns != rows && side >= 3 && used_columns.max(used.len()) <= side => {
                Err(self.rows.doubt(Doubt::SpareFields { side }))
            }
            _ => Ok((0, 0)),
        }
    }

    fn is_blank(&self, row: Span<'t>) -> bool {
        self.fields(row).how_many(&|field| !self.content(field).is_blank()) == 0
    }

    pub(super) fn read(&self, margins: Margins, cells: &mut Cells<'_, '_>) -> Result<(), Error> {
        if self.shows_empty_cells()
            && let Some(row) = self.rows.find(&|row| self.is_blank(row))
        {
            return Err(Doubt::BlankRow.at(row.range()));
        }
        for row in self.rows.iter() {
            let fields = self.fields(row).within(margins);
            if self.rows.is_flat() {
                cells.wrap(fields.count(), row.range())?;
            }
            for field in fields {
                let content = self.content(field);
                cells.field(content, content.range())?;
            }
            cells.end_row(row.range())?;
        }
        Ok(())
    }
}
