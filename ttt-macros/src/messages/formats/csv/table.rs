//! A spreadsheet's text, cut into cells that know their places.

use std::collections::HashSet;
use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};
use ttt_core::__host::messages::Selection;
use ttt_core::__host::{Diagnostic, Location, printable};

use super::header::{self, columns_of, is_key_heading, is_named};

/// The text as one separator cuts it.
pub struct Table<'t> {
    text: &'t str,
    separator: char,
    /// From the header on. If no row names a language, the first that could stands in for it.
    pub rows: Vec<StringRecord>,
    /// How many of the first two languages the header names. It is at least 1 if any row names one.
    pub named_languages: usize,
    /// Several rows follow the header, and all are as long as it is.
    is_filled_out: bool,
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
        let named_languages =
            header.map_or(0, |index| header::count_languages(&rows[index], selection).max(1));
        let has_cells = |row: &StringRecord| row.iter().filter(|cell| !is_blank(cell)).count() > 1;
        let likeliest = || rows.iter().position(|row| has_cells(row) && !header::is_title(row));
        rows.drain(..header.or_else(likeliest).unwrap_or(rows.len()));
        let is_filled_out = rows.len() > 2 && rows.iter().all(|row| row.len() == rows[0].len());
        Self { text, separator, rows, named_languages, is_filled_out }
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

    /// Whether a row reaches past the last heading because a text holds the separator.
    fn has_stray_separator(&self, cells: &[Cell<'_>]) -> bool {
        let header = &self.rows[0];
        let headed = header.len() - header.iter().rev().take_while(|cell| is_blank(cell)).count();
        let Some(extra @ [_, ..]) = cells.get(headed..) else { return false };
        let follows_a_space = |text: &str| text.starts_with(' ') && !is_blank(text);
        // The space in `Press, then turn`
        let has_space = !header.iter().any(follows_a_space)
            && cells[1..].iter().any(|cell| follows_a_space(cell.written));
        match (extra.iter().all(|cell| is_blank(cell.text)), cells.len() > header.len()) {
            (false, true) => true,
            // A column with no heading may hold notes, and a last comma may be harmless.
            (false, false) | (true, true) => has_space,
            // A spreadsheet fills out every row, and there a text may well start with a space.
            (true, false) => has_space && !self.is_filled_out,
        }
    }

    /// Refuses a table whose first column holds a language, or is unlike keys while another has their heading.
    pub fn check_keys_come_first(&self, selections: &[Selection<'_>]) -> Result<(), Diagnostic> {
        let (header, language) = (&self.rows[0], selections[0].language);
        let cause = if is_named(&header[0], language)
            && columns_of(header, language).next().is_none()
        {
            "the keys must be in the first column, and it holds the language".into()
        } else if let Some(column) = self.column_of_keys(selections) {
            let heading = printable(header[column].trim());
            format!(
                "the keys must be in the first column, and the heading `{heading}` is above another"
            )
        } else {
            return Ok(());
        };
        Err(Diagnostic::new(
            Location::Bytes(0, self.cells(header).swap_remove(0).place),
            cause,
            "move the keys to the first column",
        ))
    }

    /// Another column than the first, if that is likelier to hold the keys.
    fn column_of_keys(&self, selections: &[Selection<'_>]) -> Option<usize> {
        let (header, rows) = (&self.rows[0], self.rows[1..].iter());
        if let Some(column @ 1..) = header.iter().position(is_key_heading) {
            let filled = Vec::from_iter(rows.filter(|row| !row.iter().all(is_blank)));
            let is_like_keys = count_distinct(&filled, 0) == filled.len()
                && filled.iter().all(|row| row[0].trim().starts_with(char::is_lowercase));
            return (!is_like_keys).then_some(column);
        }
        // Another heading, such as `ID`, counts only if its column tells more texts apart than the first.
        let column = header::column_like_keys(header, selections)?;
        let texts = columns_of(header, selections[0].language).next()?;
        let with_text =
            Vec::from_iter(rows.filter(|row| row.get(texts).is_some_and(|it| !is_blank(it))));
        (count_distinct(&with_text, column) > count_distinct(&with_text, 0)).then_some(column)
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

/// The cells of a column that are not blank, without repeats.
fn count_distinct(rows: &[&StringRecord], column: usize) -> usize {
    let cells = rows.iter().filter_map(|row| row.get(column)).filter(|cell| !is_blank(cell));
    HashSet::<_>::from_iter(cells).len()
}

pub fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}
