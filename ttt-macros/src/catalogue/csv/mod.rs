//! A spreadsheet: the keys in the first column, and a column for each language.

use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};
use ttt_core::__host::texts::nfc;
use ttt_core::__host::texts::translation::{Catalogue, Content, Entry, Selection};
use ttt_core::__host::{Diagnostic, Location, printable};

pub fn read(
    text: &str,
    selection: Selection<'_>,
    catalogue: &mut Catalogue,
) -> Result<(), Diagnostic> {
    // A title or a text may hold any of the three, but only one cuts the rows as it cuts the header.
    let tables = ['\t', ';', ','].map(|separator| Table::cut(text, separator, selection));
    let table = tables.iter().max_by_key(|table| (table.names_a_language, table.even_rows()));
    let Some((table, [header, rows @ ..])) = table.map(|table| (table, &table.rows[..])) else {
        return Err(selection.refuse_language(&[]));
    };
    let column = table.column(header, selection)?;
    // A file that is typed as `undo, Undo` has that space in every row, the header's too.
    let cells =
        || table.rows.iter().filter_map(|row| row.get(column)).filter(|cell| !is_blank(cell));
    let is_padded = cells().all(|cell| cell.starts_with(' '));
    let is_filled_out = cells().all(|cell| cell.ends_with(' '));
    for row in rows {
        let (key, mut string) = (row[0].trim(), row.get(column).unwrap_or_default());
        let place = table.place(row, column)?;
        string = if is_padded { string.trim_start_matches(' ') } else { string };
        string = if is_filled_out { string.trim_end_matches(' ') } else { string };
        let content = if is_blank(key) && is_blank(string) {
            continue;
        } else if row.iter().skip(header.len()).all(is_blank) {
            Content::Text(string.into())
        } else {
            let fix =
                "put quotes around a cell that holds the separator, or give every column a header";
            Content::Refused { cause: "has more cells than the header".into(), fix }
        };
        catalogue.entries.push(Entry { key: key.into(), place, content });
    }
    Ok(())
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
        // The other language marks the header too, so that the text "No" is not taken for the language "no".
        let languages = [selection.language, selection.other_language];
        let names = |row, language| columns_of(row, language).next().is_some();
        let with_both = rows.iter().position(|row| languages.iter().all(|&it| names(row, it)));
        let header = with_both
            .or_else(|| rows.iter().position(|row| languages.iter().any(|&it| names(row, it))));
        let likeliest =
            || rows.iter().position(|row| row.iter().filter(|cell| !is_blank(cell)).count() > 1);
        rows.drain(..header.or_else(likeliest).unwrap_or(rows.len()));
        Self { text, separator, rows, names_a_language: header.is_some() }
    }

    fn even_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.len() == self.rows[0].len()).count()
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
        let after = row.position().map_or(0, |position| position.byte() as usize);
        let mut start = self.text.len() - self.text[after..].trim_start_matches(['\n', '\r']).len();
        let mut place = start..start;
        for (index, cell) in row.iter().enumerate() {
            let (rest, ends) = (&self.text[start..], [self.separator, '\n', '\r']);
            let end = rest.match_indices(ends).nth(cell.matches(ends).count());
            let written = end.map_or(rest, |(end, _)| &rest[..end]);
            let is_misquoted = written.trim_start().starts_with('"')
                && written != format!("\"{}\"", cell.replace('"', "\"\""));
            if is_misquoted && (index == 0 || index == column || cell.contains(ends)) {
                let cause = "the quotes of this cell do not enclose it";
                let fix = "put one quote at each end, with no space outside them, and double each quote inside";
                return Err(Diagnostic::new(
                    Location::Bytes(0, start..start + written.len()),
                    cause,
                    fix,
                ));
            }
            if index == 0 || index == column {
                place = start..start + written.len();
            }
            start = self.text.len().min(start + written.len() + 1);
        }
        Ok(place)
    }
}

/// The columns, after that of the keys, whose cell in this row names the language.
fn columns_of(row: &StringRecord, language: Option<&str>) -> impl Iterator<Item = usize> {
    let plain = |name: &str| nfc(name.trim()).to_lowercase();
    let language = language.map(plain).filter(|language| !language.is_empty());
    (1..row.len())
        .filter(move |&column| language.as_ref().is_some_and(|it| *it == plain(&row[column])))
}

fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}
