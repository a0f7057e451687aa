//! A spreadsheet: the keys in the first column, and a column for each language.

mod header;

use std::collections::HashSet;
use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};
use ttt_core::__host::messages::{Content, Entry, FormatFlag, Selection};
use ttt_core::__host::{Diagnostic, Location, printable};

use header::{columns_of, is_key_heading, is_named};

pub fn read(text: &str, selection: Selection<'_>) -> Result<Vec<Entry>, Diagnostic> {
    // Excel takes the separator from a first line such as `sep=|`.
    let stated = text
        .lines()
        .next()
        .and_then(|line| line.strip_prefix("sep=")?.parse().ok())
        .filter(char::is_ascii);
    // A title or a text may hold any of them, but only one cuts the rows as it cuts the header.
    let separators = ['\t', ';', ','].into_iter().chain(stated);
    let tables = Vec::from_iter(separators.map(|separator| Table::cut(text, separator, selection)));
    let table = tables.iter().max_by_key(|table| (table.names_a_language, table.even_rows()));
    let Some((table, [header, rows @ ..])) = table.map(|table| (table, &table.rows[..])) else {
        return Err(selection.refuse_language(&[]));
    };
    table.check_keys_come_first(selection)?;
    let column = table.column(header, selection)?;
    // A file that is typed as `undo, Undo` has that space in every row, the header's too.
    let cells =
        || table.rows.iter().filter_map(|row| row.get(column)).filter(|cell| !is_blank(cell));
    let is_padded = cells().all(|cell| cell.starts_with(' '));
    let is_filled_out = cells().all(|cell| cell.ends_with(' '));
    let mut entries = Vec::new();
    for row in rows {
        let (key, mut string) = (row[0].trim(), row.get(column).unwrap_or_default());
        let place = table.place(row, column)?;
        string = if is_padded { string.trim_start_matches(' ') } else { string };
        string = if is_filled_out { string.trim_end_matches(' ') } else { string };
        let content = if is_blank(key) && is_blank(string) {
            continue;
        } else if !table.has_stray_separator(row) {
            Content::Text(string.into())
        } else {
            let fix =
                "put quotes around a cell that holds the separator, or give every column a header";
            Content::refused("has more cells than the header", fix)
        };
        entries.push(Entry {
            key: key.into(),
            context: None,
            place,
            content,
            flag: FormatFlag::Unmarked,
        });
    }
    Ok(entries)
}

/// The text as one separator cuts it.
struct Table<'t> {
    text: &'t str,
    separator: char,
    /// From the header on. If no row names a language, the first that could stands in for it.
    rows: Vec<StringRecord>,
    names_a_language: bool,
}

impl<'t> Table<'t> {
    fn cut(text: &'t str, separator: char, selection: Selection<'_>) -> Self {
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

    fn even_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.len() == self.rows[0].len()).count()
    }

    /// Whether a row is longer than the header because a text holds the separator. If the extra cells
    /// are blank, only the space in `Press, then turn,` tells that from a harmless last comma.
    fn has_stray_separator(&self, row: &StringRecord) -> bool {
        let header = &self.rows[0];
        let follows_a_space = |(cell, place): (&str, Range<usize>)| {
            self.text[place].starts_with(' ') && !is_blank(cell)
        };
        let is_padded = header.iter().any(|cell| cell.starts_with(' ') && !is_blank(cell));
        !row.iter().skip(header.len()).all(is_blank)
            || (row.len() > header.len()
                && !is_padded
                && row.iter().zip(self.places(row)).skip(1).any(follows_a_space))
    }

    /// Refuses a table whose first column holds a language, or stands before the keys and is unlike any.
    fn check_keys_come_first(&self, selection: Selection<'_>) -> Result<(), Diagnostic> {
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
            Location::Bytes(0, self.place(header, 0)?),
            cause,
            "move the keys to the first column",
        ))
    }

    fn column(&self, header: &StringRecord, selection: Selection<'_>) -> Result<usize, Diagnostic> {
        match Vec::from_iter(columns_of(header, selection.language))[..] {
            [only] => self.place(header, only).map(|_| only),
            [] => {
                let names = header.iter().skip(1).map(str::trim).filter(|name| !name.is_empty());
                Err(selection.refuse_language(&Vec::from_iter(names)))
            }
            [_, second, ..] => {
                let cause =
                    format!("two columns have the header \"{}\"", printable(header[second].trim()));
                Err(Diagnostic::new(
                    Location::Bytes(0, self.place(header, second)?),
                    cause,
                    "rename one",
                ))
            }
        }
    }

    /// The bytes of a row's cell, or else of its key.
    ///
    /// The csv crate takes any quotes, so a stray one would silently change a text or swallow rows.
    fn place(&self, row: &StringRecord, column: usize) -> Result<Range<usize>, Diagnostic> {
        let mut found = 0..0;
        for (index, (cell, place)) in row.iter().zip(self.places(row)).enumerate() {
            let (written, is_wanted) = (&self.text[place.clone()], index == 0 || index == column);
            let is_misquoted = written.trim_start().starts_with('"')
                && written != format!("\"{}\"", cell.replace('"', "\"\""));
            if is_misquoted && (is_wanted || cell.contains([self.separator, '\n', '\r'])) {
                let cause = "the quotes of this cell do not enclose it";
                let fix = "put one quote at each end, with no space outside them, and double each quote inside";
                return Err(Diagnostic::new(Location::Bytes(0, place), cause, fix));
            }
            found = if is_wanted { place } else { found };
        }
        Ok(found)
    }

    /// The bytes of each cell of a row, with any quotes.
    fn places(&self, row: &StringRecord) -> impl Iterator<Item = Range<usize>> {
        let after = row.position().map_or(0, |position| position.byte() as usize);
        let mut next = self.text.len() - self.text[after..].trim_start_matches(['\n', '\r']).len();
        row.iter().map(move |cell| {
            let (start, ends) = (next, [self.separator, '\n', '\r']);
            let end = self.text[start..].match_indices(ends).nth(cell.matches(ends).count());
            let end = end.map_or(self.text.len(), |(len, _)| start + len);
            next = self.text.len().min(end + 1);
            start..end
        })
    }
}

fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}
