//! Comments, gaps and drawn lines in a pack.

use crate::notation::scan::{Symbol, TextSlice};

/// Whether a line starts with `#`, and that is not one of the user's marks. A spreadsheet may have
/// put the comment in quotes.
pub(super) fn is_comment(mut line: TextSlice<'_>) -> bool {
    line.start += usize::from(matches!(line.bytes(), [b'"', b'#', next, ..] if *next != b'"'));
    let first = { line }.next_visible().filter(|first| first.symbol == Symbol::Unknown);
    first.is_some_and(|first| line.source.text.as_bytes()[first.start] == b'#')
}

pub(super) fn all_lines(mut text: TextSlice<'_>) -> impl Iterator<Item = TextSlice<'_>> {
    core::iter::from_fn(move || text.next_line())
}

/// The lines that are not comments.
pub(super) fn content(text: TextSlice<'_>) -> impl Iterator<Item = TextSlice<'_>> {
    all_lines(text).filter(|&line| !is_comment(line))
}

/// Which lines separate blocks. Where tabs separate blank cells, a line of tabs may be a row.
pub(super) fn gap_rule<'t>(text: TextSlice<'t>) -> fn(TextSlice<'t>) -> bool {
    let is_tab_row = |line: TextSlice<'_>| {
        line.trim().has(Symbol::Tab) || (!line.is_blank() && line.bytes().ends_with(b"\t"))
    };
    let has_blank_cells = text.bytes().contains(&b'\t')
        && !content(text).any(|line| line.symbols().shows_empty_cells())
        && content(text).any(is_tab_row);
    if has_blank_cells {
        |line| line.is_blank() && !line.has(Symbol::Tab)
    } else {
        TextSlice::is_blank
    }
}

/// Whether a line belongs to a drawn table, and could not be cells alone.
pub(super) fn is_drawn(line: TextSlice<'_>) -> bool {
    let symbols = line.symbols();
    let is_long_dash = |pair: &[u8]| pair == b"--" || pair == b"__";
    let has_row_ends = symbols.has_any(&[Symbol::Slash, Symbol::Semicolon]);
    (symbols.is_drawing() && symbols.has_rule())
        || (symbols.has(Symbol::Bar) && !has_row_ends && line.bytes().windows(2).any(is_long_dash))
}

/// Takes the next stretch of lines between those that `is_gap` picks, less its outer comments.
pub(super) fn next_part<'t>(
    rest: &mut TextSlice<'t>,
    is_gap: fn(TextSlice<'t>) -> bool,
) -> Option<TextSlice<'t>> {
    let mut part = None::<TextSlice<'t>>;
    while let Some(line) = rest.next_line() {
        if is_gap(line) {
            if part.is_some() {
                break;
            }
        } else if !is_comment(line) {
            part = Some(line.at(part.unwrap_or(line).start, line.end));
        }
    }
    part
}
