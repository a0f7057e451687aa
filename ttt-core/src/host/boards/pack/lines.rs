//! Comments, gaps and drawn lines in a pack.

use crate::notation::scan::{Span, Symbol};

/// Whether a line starts with `#`, and that is not one of the user's marks.
pub(super) fn is_comment(line: Span<'_>) -> bool {
    let first = { line }.next_visible().filter(|first| first.symbol == Symbol::Unknown);
    first.is_some_and(|first| line.source.text.as_bytes()[first.start] == b'#')
}

/// Which lines separate blocks. Where tabs separate blank cells, a line of tabs may be a row.
pub(super) fn gap_rule<'t>(text: Span<'t>) -> fn(Span<'t>) -> bool {
    if text.bytes().contains(&b'\t') {
        let mut rest = text;
        let is_sparse_row =
            |line: Span<'_>| line.trim().has(Symbol::Tab) && !line.symbols().shows_empty_cells();
        let (mut has_tab_row, mut shows_empty_cells) = (false, false);
        while let Some(line) = next_content(&mut rest).filter(|_| !shows_empty_cells) {
            has_tab_row |=
                is_sparse_row(line) || (!line.is_blank() && line.bytes().ends_with(b"\t"));
            shows_empty_cells |= line.symbols().shows_empty_cells();
        }
        if has_tab_row && !shows_empty_cells {
            return |line| line.is_blank() && !line.has(Symbol::Tab);
        }
    }
    Span::is_blank
}

/// Whether a line belongs to a drawn table, and could not be cells alone.
pub(super) fn is_drawn(line: Span<'_>) -> bool {
    let symbols = line.symbols();
    let is_long_dash = |pair: &[u8]| pair == b"--" || pair == b"__";
    let has_bars =
        symbols.has(Symbol::Bar) && !symbols.has(Symbol::Slash) && !symbols.has(Symbol::Semicolon);
    (symbols.is_drawing() && symbols.has_rule())
        || (has_bars && line.bytes().windows(2).any(is_long_dash))
}

/// Takes the next line that is not a comment.
pub(super) fn next_content<'t>(rest: &mut Span<'t>) -> Option<Span<'t>> {
    loop {
        let line = rest.next_line()?;
        if !is_comment(line) {
            return Some(line);
        }
    }
}

/// Takes the next stretch of lines between those that `is_gap` picks, less its outer comments.
pub(super) fn next_part<'t>(rest: &mut Span<'t>, is_gap: fn(Span<'t>) -> bool) -> Option<Span<'t>> {
    let mut part = None::<Span<'t>>;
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
