//! The items of a bracketed list, as JSON, Python, NumPy and Rust's `{:?}` print it.

use super::{LineEnd, Span, Symbol};
use crate::error::{Foreign, Mistake, Problem};

impl Span<'_> {
    /// Takes the next item: a quoted string, a list, or whatever stands before a comma or a blank.
    pub(crate) fn next_item(&mut self) -> Option<Self> {
        let mut token = self.next_visible()?;
        if token.symbol == Symbol::Comma {
            token = self.next_visible()?;
        }
        let (start, mut depth, mut is_quoted) = (token.start, 0, false);
        loop {
            self.start = token.end;
            match token.symbol {
                Symbol::Quote => is_quoted = !is_quoted,
                Symbol::Open => depth += 1,
                Symbol::Close if depth == 1 => break,
                Symbol::Close => depth -= 1,
                _ => {}
            }
            match { *self }.next() {
                Some(next)
                    if depth > 0
                        || is_quoted
                        || !(next.symbol.is_blank() || next.symbol == Symbol::Comma) =>
                {
                    token = next
                }
                _ => break,
            }
        }
        Some(self.at(start, self.start))
    }

    /// What stands between the brackets or the quotes at the two ends of the span.
    pub(crate) fn unwrapped(self) -> Option<Self> {
        let ([b'[', .., b']'] | [b'(', .., b')'] | [b'"', .., b'"'] | [b'\'', .., b'\'']) =
            self.bytes()
        else {
            return None;
        };
        // The user's `marks` may include any of them.
        let are_punctuation =
            self.first()?.is_separator() && self.at(self.end - 1, self.end).first()?.is_separator();
        are_punctuation.then_some(self.at(self.start + 1, self.end - 1))
    }

    /// What is between the parentheses of a call such as `Some(…)`.
    pub(crate) fn arguments_of(self, function: &str) -> Option<Self> {
        self.bytes().strip_prefix(function.as_bytes())?;
        self.at(self.start + function.len(), self.end).unwrapped()
    }
}

/// The part of a text that holds its rows, and what ends each. The flag says that a row is a list
/// of cells, and not a string of them.
pub(super) type Form<'t> = (Span<'t>, LineEnd, bool);

/// Whether a text starts as a list does. NumPy's `repr` is `array([…], dtype=int8)`.
pub(crate) fn is_list(mut text: Span<'_>) -> bool {
    text.next_visible().is_some_and(|first| {
        first.symbol == Symbol::Open
            || text.at(first.start, text.end).bytes().starts_with(b"array([")
    })
}

pub(super) fn form(text: Span<'_>) -> Result<Form<'_>, Mistake> {
    let list = text.trim().arguments_of("array").and_then(|mut arguments| arguments.next_item());
    let mut rest = list.unwrap_or(text);
    let first = rest.next_item().unwrap_or(text);
    let inside = first.unwrapped().ok_or_else(|| malformed(first))?;
    let item = { inside }.next_item().unwrap_or(inside);
    let (rows, open) = match (rest.next_item(), item.first()) {
        (Some(_), _) => (text, Symbol::Open),
        (_, Some(Symbol::Open)) => (inside, Symbol::Open),
        // A string of several cells is a row. Its quotes are the other two tokens.
        (_, Some(Symbol::Quote)) if item.length() > 3 && !item.has(Symbol::Unknown) => {
            (inside, Symbol::Quote)
        }
        _ => return Ok((inside, LineEnd::Nothing, true)),
    };
    let mut items = rows;
    while let Some(item) = items.next_item() {
        let row = item.unwrapped().filter(|row| row.first() != Some(Symbol::Open));
        if row.is_none() || item.first() != Some(open) {
            return Err(malformed(item));
        }
    }
    // In `[X][ ][O]` each cell has brackets of its own, and each line is a row.
    let first_line = text.at(first.end, text.end).next_line();
    let are_cells = inside.visible() <= 1 && first_line.and_then(Span::first) == Some(Symbol::Open);
    Ok((rows, if are_cells { LineEnd::Break } else { LineEnd::Item }, open == Symbol::Open))
}

fn malformed(item: Span<'_>) -> Mistake {
    item.mistake(Problem::Foreign(Foreign::Brackets))
}
