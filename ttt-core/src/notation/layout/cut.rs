//! The ways to cut a row into cells.

use crate::basics::limits::MAX_SIDE;
use crate::notation::build::Builder;
use crate::notation::scan::{Span, Symbol};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    /// Each token but the blanks is a cell: `X . O`.
    Visible,
    /// Each token is a cell, spaces included: `X O`.
    Every,
    /// `width` cells stand `step` apart from column `first` on. Those past the row's end are empty.
    Columns { first: u16, step: u8, width: u8 },
    /// Every `step`-th field is a cell, but for the blank ones on the `left` and on the `right`.
    Fields { separator: Symbol, left: u16, right: u16, step: u8 },
    /// The same for tabs that an editor has trimmed: a row is filled up to `width` cells.
    Tabs { width: u8 },
    /// Each item of a list with no commas is a cell: `'X' ' ' 'O'`.
    Items,
}

impl Cut {
    /// A width past the limit is stored as one past it, which is refused just the same.
    pub(super) fn columns(first: usize, step: usize, width: usize) -> Self {
        Self::Columns {
            first: first as u16,
            step: step as u8,
            width: width.min(MAX_SIDE + 1) as u8,
        }
    }

    pub(super) fn fields(separator: Symbol, left: usize, right: usize) -> Self {
        Self::Fields { separator, left: left as u16, right: right as u16, step: 1 }
    }

    /// Hands the cells of a row to the builder.
    #[inline(never)]
    pub(super) fn apply(self, row: Span<'_>, builder: &mut Builder<'_>) {
        // The parts of the row with these indexes are cells, and there are at least `least` cells.
        let (separator, first, step, end, least) = match self {
            Self::Columns { first, step, width } => {
                let (first, step, width) =
                    (usize::from(first), usize::from(step), usize::from(width));
                (None, first, step, first + step * width, width)
            }
            Self::Fields { separator, left, right, step } => {
                let (mut rest, mut fields) = (row, 1_usize);
                while rest.next_of(separator).is_some() {
                    fields += 1;
                }
                (Some(separator), left.into(), step.into(), fields.saturating_sub(right.into()), 0)
            }
            Self::Tabs { width } => (Some(Symbol::Tab), 0, 1, usize::MAX, width.into()),
            _ => (None, 0, 1, usize::MAX, 0),
        };
        let (mut rest, mut cells, mut is_last) = (row, 0, false);
        for index in 0..end {
            let part = match (self, separator) {
                _ if is_last => None,
                (_, Some(separator)) => {
                    let field = rest.next_field(separator);
                    is_last = field.is_none();
                    Some(content(field.unwrap_or(rest), separator))
                }
                (Self::Items, _) => rest.next_item().map(|item| content(item, Symbol::Comma)),
                (Self::Visible, _) => {
                    rest.next_visible().map(|token| row.at(token.start, token.end))
                }
                _ => rest.next().map(|token| row.at(token.start, token.end)),
            };
            let Some(part) = part else { break };
            if index == first + step * cells {
                builder.cell(part, part.place());
                cells += 1;
            }
        }
        for _ in cells..least {
            builder.cell(row.at(row.end, row.end), row.place());
        }
    }
}

/// A field without its padding, and without the underscores of `_X_` between bars, or else without
/// its quotes, its brackets or `Some(…)`.
pub(super) fn content(field: Span<'_>, separator: Symbol) -> Span<'_> {
    let mut field = field.trim();
    if separator != Symbol::Bar {
        // `{:#?}` prints a comma after the argument.
        if let Some(argument) =
            field.arguments_of("Some").filter(|inside| !inside.has_inner(Symbol::Comma))
        {
            field = argument.first_field(Symbol::Comma).trim();
        }
        return field.unwrapped().unwrap_or(field);
    }
    if let [b'_', .., b'_'] = field.bytes()
        && let Some(Symbol::Dash | Symbol::Rule) = field.first()
    {
        while let [b'_', ..] = field.bytes() {
            field.start += 1;
        }
        while let [.., b'_'] = field.bytes() {
            field.end -= 1;
        }
    }
    field
}
