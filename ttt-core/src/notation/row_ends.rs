//! Rows that a `/` or a `;` ends.

use super::alphabet::{Seen, Symbol};
use super::rows::{Ends, Rows};
use super::span::Span;
use crate::Error;
use crate::error::Problem;

/// Whether semicolons stand between single cells, as in the CSV of many spreadsheets.
pub(super) fn semicolons_part_cells(lines: &Rows<'_>) -> bool {
    let lines = lines.without(&Span::is_blank);
    let Some(first) = lines.get(0).fields(Symbol::Semicolon).next() else {
        return false;
    };
    // On a single line, `X  ;` is a row of three.
    let first = if lines.len() > 1 { first.trim() } else { first };
    (first.length() <= 1 || first.text.starts_with('"'))
        && lines.any(&|line| has_inner(line, Symbol::Semicolon))
}

/// Whether anything follows an `end` on this line.
fn has_inner(mut line: Span<'_>, end: Symbol) -> bool {
    line.next_of(end).is_some() && !line.is_blank()
}

/// Turns lines into the rows that `end` ends: all on one line, or one on each.
pub(super) fn split(rows: &mut Rows<'_>, end: Symbol, seen: Seen) -> Result<(), Error> {
    rows.drop_margins(&Span::is_blank)?;
    if rows.len() == 1 {
        let line = if seen.has(Symbol::Empty) { rows.get(0).trim_end() } else { rows.get(0) };
        rows.drop_outer(1, 0);
        rows.ends = Ends::Written;
        for row in line.fields(end) {
            rows.push(row)?;
        }
        rows.drop_outer(0, rows.last().text.is_empty().into());
        return Ok(());
    }
    if let Some(line) = rows.find(&|line| has_inner(line, end)) {
        return Err(Error::new(Problem::MixedRowEnds).at(line.trim().range()));
    }
    rows.ends = Ends::MarkedLines;
    rows.rewrite(&|line| line.fields(end).next());
    Ok(())
}
