//! Rows that a `/` or a `;` ends.

use super::alphabet::{Seen, Symbol};
use super::rows::{Ends, Rows};
use super::span::Span;
use crate::Error;
use crate::error::Problem;

/// Whether semicolons stand between single cells, as in the CSV of many spreadsheets.
pub(super) fn semicolons_part_cells(rows: &Rows<'_>) -> bool {
    let mut lines = rows.iter().filter(|row| !row.is_blank());
    let first = lines
        .next()
        .and_then(|line| line.fields(Symbol::Semicolon).next());
    // On a single line, `X  ;` is a row of three.
    let first = if lines.next().is_some() {
        first.map(Span::trim)
    } else {
        first
    };
    first.is_some_and(|field| field.filter(|token| token.character != '"').count() <= 1)
        && rows.iter().any(|row| has_inner(row, Symbol::Semicolon))
}

/// Whether anything follows an `end` on this line.
fn has_inner(line: Span<'_>, end: Symbol) -> bool {
    line.visible()
        .skip_while(|token| token.symbol != end)
        .nth(1)
        .is_some()
}

/// Turns lines into the rows that `end` ends: all on one line, or one on each.
pub(super) fn split(rows: &mut Rows<'_>, end: Symbol, seen: Seen) -> Result<(), Error> {
    rows.drop_margins(Span::is_blank)?;
    if rows.len() == 1 {
        let line = if seen.has(Symbol::Empty) {
            rows.get(0).trim_end()
        } else {
            rows.get(0)
        };
        rows.drop_outer(1, 0);
        rows.ends = Ends::Written;
        line.fields(end).try_for_each(|row| rows.push(row))?;
        if rows.get(rows.len() - 1).text.is_empty() {
            rows.drop_outer(0, 1);
        }
        return Ok(());
    }
    if let Some(line) = rows.iter().find(|&line| has_inner(line, end)) {
        return Err(Error::new(Problem::MixedRowEnds).at(line.trim().range()));
    }
    rows.ends = Ends::MarkedLines;
    rows.rewrite(&mut |_, line| line.fields(end).next());
    Ok(())
}
