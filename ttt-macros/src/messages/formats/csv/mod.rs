//! A spreadsheet: the keys in the first column, and a column for each language.

mod header;
mod table;

use ttt_core::__host::messages::{Content, Entry, Flags, Selection};
use ttt_core::__host::{Diagnostic, Location, printable};

use header::columns_of;
use table::{Cell, Row, Table, is_blank};

use super::Languages;

pub fn read(text: &str, selections: &[Selection<'_>]) -> Result<Languages, Diagnostic> {
    let selection = selections[0];
    // Excel takes the separator from a first line such as `sep=|`.
    let stated = text
        .lines()
        .next()
        .and_then(|line| line.strip_prefix("sep=")?.parse().ok())
        .filter(char::is_ascii);
    // A title or a text may hold any of them, but only one cuts the rows as it cuts the header.
    let separators = ['\t', ';', ','].into_iter().chain(stated);
    let tables = Vec::from_iter(separators.map(|separator| Table::cut(text, separator, selection)));
    let table = tables.iter().max_by_key(|table| (table.named_languages, table.even_rows()));
    let Some(table) = table.filter(|table| !table.rows.is_empty()) else {
        return Err(selection.refuse_language(&[]));
    };
    table.check_keys_come_first(selections)?;
    let rows = table.rows.iter().map(|row| table.row(row)).collect::<Result<Vec<_>, _>>()?;
    Ok(selections.iter().map(|&selection| entries(&rows, column(&rows[0], selection)?)).collect())
}

fn column(header: &Row<'_>, selection: Selection<'_>) -> Result<usize, Diagnostic> {
    match Vec::from_iter(columns_of(header.record, selection.language))[..] {
        [only] => header.cells[only].check_quotes().map(|()| only),
        [] => {
            let names = header.record.iter().skip(1).map(str::trim).filter(|name| !name.is_empty());
            Err(selection.refuse_language(&Vec::from_iter(names)))
        }
        [_, second, ..] => {
            let Cell { text, place, .. } = &header.cells[second];
            let cause = format!("two columns have the header \"{}\"", printable(text.trim()));
            Err(Diagnostic::new(Location::Bytes(0, place.clone()), cause, "rename one"))
        }
    }
}

/// The strings of one column. The first row is the header.
fn entries(rows: &[Row<'_>], column: usize) -> Result<Vec<Entry>, Diagnostic> {
    // A file that is typed as `undo, Undo` has that space in its whole header, or in a whole column.
    let bare = |cell: &&Cell<'_>| !cell.is_quoted() && !is_blank(cell.text);
    let cells = || rows.iter().filter_map(|row| row.cells.get(column)).filter(bare);
    let is_padded = rows[0].cells[column].text.starts_with(' ')
        && (rows[0].cells[1..].iter().filter(bare).all(|it| it.text.starts_with(' '))
            || cells().all(|it| it.text.starts_with(' ')));
    let is_filled_out =
        rows[0].cells[column].text.ends_with(' ') && cells().all(|it| it.text.ends_with(' '));
    let mut entries = Vec::new();
    for Row { cells, has_stray_separator, .. } in &rows[1..] {
        let (key, cell) = (cells[0].text.trim(), cells.get(column));
        cell.map(Cell::check_quotes).transpose()?;
        let mut string = cell.map_or("", |cell| cell.text);
        if !cell.is_some_and(Cell::is_quoted) {
            string = if is_padded { string.trim_start_matches(' ') } else { string };
            string = if is_filled_out { string.trim_end_matches(' ') } else { string };
        }
        let content = if is_blank(key) && is_blank(string) {
            continue;
        } else if !has_stray_separator {
            Content::Text(string.into())
        } else {
            let fix = "put quotes around a cell that holds the separator; if none does, give every column a heading";
            Content::refused("has more cells than the header", fix)
        };
        let place = cell.unwrap_or(&cells[0]).place.clone();
        entries.push(Entry {
            key: key.into(),
            context: None,
            place,
            content,
            flags: Flags::default(),
        });
    }
    Ok(entries)
}
