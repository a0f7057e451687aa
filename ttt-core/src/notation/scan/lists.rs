//! The rows of a bracketed list, as JSON, Python, NumPy and Rust's `{:?}` print it.

use super::lines::{LineEnd, Lines};
use super::slice::TextSlice;
use super::symbol::Symbol;
use crate::error::{Mistake, Problem};

/// Whether a text starts as a list does. NumPy's `repr` is `array([…], dtype=int8)`.
pub(crate) fn is_list(mut text: TextSlice<'_>) -> bool {
    text.next_visible().is_some_and(|first| {
        first.symbol == Symbol::Open
            || text.at(first.start, text.end).bytes().starts_with(b"array([")
    })
}

/// Makes the rows of a list the lines, and gives whether they are lists of cells, not strings.
pub(super) fn find_rows(lines: &mut Lines<'_>) -> Result<bool, Mistake> {
    let text = lines.rest;
    lines.listed = None;
    let mut rest = array_of(text).unwrap_or(text);
    let first = rest.next_item().unwrap_or(text);
    let inside = first.unwrapped().ok_or_else(|| malformed(first))?;
    let item = { inside }.next_item().unwrap_or(inside);
    let (rows, open) = match (rest.next_item(), item.first()) {
        (Some(_), _) => (text, Symbol::Open),
        (_, Some(Symbol::Open)) => (inside, Symbol::Open),
        // A string of several cells is a row. Its quotes are the other two tokens.
        (_, Some(Symbol::Quote)) if item.count() > 3 && !item.has(Symbol::Unknown) => {
            (inside, Symbol::Quote)
        }
        _ => {
            (lines.rest, lines.end) = (inside, LineEnd::Nothing);
            return Ok(true);
        }
    };
    for item in rows.items() {
        let row = item.unwrapped().filter(|row| row.first() != Some(Symbol::Open));
        if row.is_none() || item.first() != Some(open) {
            return Err(malformed(item));
        }
    }
    // In `[X][ ][O]` each cell has brackets of its own, and each line is a row.
    let first_line = text.at(first.end, text.end).next_line();
    let are_cells =
        inside.visible_count() <= 1 && first_line.and_then(TextSlice::first) == Some(Symbol::Open);
    (lines.rest, lines.end) = (rows, if are_cells { LineEnd::Break } else { LineEnd::Item });
    Ok(open == Symbol::Open)
}

/// The list in `array([…], dtype=int8)`, if that call is all of the text and has no other list.
fn array_of(mut text: TextSlice<'_>) -> Option<TextSlice<'_>> {
    let mut arguments = text.next_item()?.arguments_of("array")?;
    arguments.next_item().filter(|_| text.is_blank() && !arguments.bytes().contains(&b'['))
}

fn malformed(item: TextSlice<'_>) -> Mistake {
    item.mistake(Problem::MalformedList)
}
