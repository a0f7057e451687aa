//! Cutting coordinate labels from a line. `labels` decides which sides have them.

use super::doubtful::Doubtful;
use crate::notation::scan::{Symbol, TextSlice, take_digits};

/// The labels that a layout drops.
#[derive(Clone, Copy, Default)]
pub(super) struct Labels<'t> {
    pub header: Option<Header<'t>>,
    pub left: bool,
    pub right: bool,
    /// Whether the first column could as well be cells, or labels.
    pub doubtful: Doubtful,
}

/// A line of column labels, above or below the board.
#[derive(Clone, Copy)]
pub(super) struct Header<'t> {
    pub line: TextSlice<'t>,
    pub count: usize,
    /// The width of the labels on the left, if all are as wide.
    pub left_width: Option<usize>,
}

impl Labels<'_> {
    pub(super) fn any(&self) -> bool {
        self.header.is_some() || self.are_beside_rows()
    }

    pub(super) fn are_beside_rows(&self) -> bool {
        self.left || self.right
    }

    /// A line without the labels at its ends. A ruled line has none.
    pub(super) fn strip<'t>(&self, mut line: TextSlice<'t>) -> TextSlice<'t> {
        if self.left {
            take_left(&mut line);
        }
        if self.right {
            take_right(&mut line);
        }
        line
    }
}

/// The number or the letter that a text starts with.
pub(super) fn label_at(text: TextSlice<'_>) -> Option<TextSlice<'_>> {
    let length = take_digits(&mut text.bytes()).len().max(1);
    let is_label = text.bytes().first()?.is_ascii_alphanumeric();
    is_label.then_some(text.at(text.start, text.start + length))
}

/// Takes the label that starts a line. It may stand in a frame or in quotes, or before a colon.
pub(super) fn take_left<'t>(line: &mut TextSlice<'t>) -> Option<TextSlice<'t>> {
    let mut rest = *line;
    let mut first = rest.next_visible()?;
    if matches!(first.symbol, Symbol::Bar | Symbol::Quote) {
        first = rest.next_visible()?;
    }
    let label = label_at(line.at(first.start, line.end))?;
    rest.start = label.end;
    let has_suffix = matches!(rest.bytes(), [b':' | b')' | b'"', ..]) && !rest.first()?.is_mark();
    rest.start += usize::from(has_suffix);
    match { rest }.next() {
        Some(next) if is_delimiter(next.symbol) => rest.start = next.end,
        Some(next) if !has_suffix && !may_touch(label, next.symbol) => return None,
        _ => {}
    }
    *line = rest;
    Some(label)
}

/// Takes the label that ends a line.
pub(super) fn take_right<'t>(line: &mut TextSlice<'t>) -> Option<TextSlice<'t>> {
    let text = line.trim();
    let length = match text.bytes() {
        [.., b'0'..=b'9', b'0'..=b'9'] => 2,
        [.., last] if last.is_ascii_alphanumeric() => 1,
        _ => return None,
    };
    let label = text.at(text.end - length, text.end);
    let before =
        line.at(line.start, label.start).last().filter(|before| may_touch(label, before.symbol))?;
    line.end = if is_delimiter(before.symbol) { before.start } else { before.end };
    Some(label)
}

fn is_delimiter(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Comma | Symbol::Semicolon | Symbol::Tab)
}

/// Whether a label may stand right beside this symbol. The user's own marks may be digits.
fn may_touch(label: TextSlice<'_>, symbol: Symbol) -> bool {
    symbol.is_separator() || (label.source.alphabet.marks.is_none() && symbol != Symbol::Unknown)
}
