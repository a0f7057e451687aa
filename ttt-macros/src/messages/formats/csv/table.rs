//! A spreadsheet's text, cut into cells that know their places.

use std::collections::HashSet;
use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};
use ttt_core::__host::messages::Selection;
use ttt_core::__host::{Diagnostic, Location};

use super::header::{self, columns_of, is_key_heading, is_named};

/// The text as one separator cuts it.
pub struct Table<'t> {
    text: &'t str,
    separator: char,
    /// From the header on. If no row names a language, the first that could stands in for it.
    pub rows: Vec<StringRecord>,
    pub names_a_language: bool,
}

pub struct Row<'t> {
    pub record: &'t StringRecord,
    pub cells: Vec<Cell<'t>>,
    pub has_stray_separator: bool,
}

pub struct Cell<'t> {
    pub text: &'t str,
    /// As the file has it, with any quotes.
    written: &'t str,
    pub place: Range<usize>,
}

impl Cell<'_> {
    pub fn is_quoted(&self) -> bool {
        self.written.trim_start().starts_with('"')
    }

    /// The csv crate takes any quotes, so a stray one would silently change a text or swallow rows.
    pub fn check_quotes(&self) -> Result<(), Diagnostic> {
        if self.is_quoted() && self.written != format!("\"{}\"", self.text.replace('"', "\"\"")) {
            let cause = "the quotes of this cell do not enclose it";
            let fix = "put one quote at each end, with no space outside them, and double each quote inside";
            return Err(Diagnostic::new(Location::Bytes(0, self.place.clone()), cause, fix));
        }
        Ok(())
    }
}

impl<'t> Table<'t> {
    pub fn cut(text: &'t str, separator: char, selection: Selection<'_>) -> Self {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(separator as u8).has_headers(false).flexible(true);
        // It could fail only on input that is not UTF-8, or on uneven rows.
        let mut rows = Vec::from_iter(reader.from_reader(text.as_bytes()).into_records().flatten());
        let header = header::find(&rows, selection);
        let has_cells = |row: &StringRecord| row.iter().filter(|cell| !is_blank(cell)).count() > 1;
        let likeliest = || rows.iter().position(|row| has_cells(row) && !header::is_title(row));
        rows.drain(..header.or_else(likeliest).unwrap_or(rows.len()));
        Self { text, separator, rows, names_a_language: header.is_some() }
    }

    pub fn even_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.len() == self.rows[0].len()).count()
    }

    /// It fails if a stray quote spoils the key, or may have swallowed other cells.
    pub fn row<'r>(&'r self, record: &'r StringRecord) -> Result<Row<'r>, Diagnostic> {
        let cells = self.cells(record);
        cells[0].check_quotes()?;
        for cell in cells
            .iter()
            .filter(|it| it.is_quoted() && it.text.contains([self.separator, '\n', '\r']))
        {
            cell.check_quotes()?;
        }
        Ok(Row { record, has_stray_separator: self.has_stray_separator(&cells), cells })
    }

    /// Whether a row is longer than the header because a text holds the separator. If the extra cells
    /// are blank, only the space in `Press, then turn,` tells that from a harmless last comma.
    fn has_stray_separator(&self, cells: &[Cell<'_>]) -> bool {
        let header = &self.rows[0];
        let follows_a_space = |text: &str| text.starts_with(' ') && !is_blank(text);
        cells.len() > header.len()
            && (!cells[header.len()..].iter().all(|cell| is_blank(cell.text))
                || !header.iter().any(follows_a_space)
                    && cells[1..].iter().any(|cell| follows_a_space(cell.written)))
    }

    /// Refuses a table whose first column holds a language, or stands before the keys and is unlike any.
    pub fn check_keys_come_first(&self, selection: Selection<'_>) -> Result<(), Diagnostic> {
        let (header, rows) = (&self.rows[0], &self.rows[1..]);
        let (mut filled, mut seen) =
            (rows.iter().filter(|row| !row.iter().all(is_blank)), HashSet::new());
        let is_key = |row: &'_ StringRecord| {
            row[0].trim().starts_with(char::is_lowercase) && seen.insert(row[0].to_owned())
        };
        let cause = if is_named(&header[0], selection.language)
            && columns_of(header, selection.language).next().is_none()
        {
            "the keys must be in the first column, and it holds the language"
        } else if header.iter().position(is_key_heading).is_some_and(|column| column > 0)
            && !filled.all(is_key)
        {
            "the keys must be in the first column, and the heading `key` is above another"
        } else {
            return Ok(());
        };
        Err(Diagnostic::new(
            Location::Bytes(0, self.cells(header).swap_remove(0).place),
            cause,
            "move the keys to the first column",
        ))
    }

    fn cells<'r>(&'r self, row: &'r StringRecord) -> Vec<Cell<'r>> {
        let after = row.position().map_or(0, |position| position.byte() as usize);
        let mut next = self.text.len() - self.text[after..].trim_start_matches(['\n', '\r']).len();
        let cells = row.iter().map(|cell| {
            let (start, ends) = (next, [self.separator, '\n', '\r']);
            let end = self.text[start..].match_indices(ends).nth(cell.matches(ends).count());
            let end = end.map_or(self.text.len(), |(len, _)| start + len);
            next = self.text.len().min(end + 1);
            Cell { text: cell, written: &self.text[start..end], place: start..end }
        });
        cells.collect()
    }
}

pub fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}
