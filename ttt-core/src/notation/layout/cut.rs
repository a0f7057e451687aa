//! The ways to cut a row into cells.

use crate::notation::build::Builder;
use crate::notation::scan::{Symbol, TextSlice};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    /// Each token but the blanks is a cell: `X . O`.
    Visible,
    /// Each token is a cell, spaces included: `X O`.
    Every,
    /// The cells stand in columns. Those past the row's end are empty.
    Columns(Columns),
    /// Every `step`-th field is a cell, but for the blank ones on the `left` and on the `right`.
    Fields { separator: Symbol, left: usize, right: usize, step: usize },
    /// The same for tabs that an editor has trimmed: a row is filled up to `width` cells.
    Tabs { width: usize },
    /// Each item of a list with no commas is a cell: `'X' ' ' 'O'`.
    Items,
}

/// `width` columns, `step` apart from column `first` on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Columns {
    pub first: usize,
    pub step: usize,
    pub width: usize,
}

impl Columns {
    /// The column after the last.
    pub(super) fn end(self) -> usize {
        self.first + self.step * (self.width - 1) + 1
    }
}

impl Cut {
    /// The first `width` tokens.
    pub(super) fn first(width: usize) -> Self {
        Self::Columns(Columns { first: 0, step: 1, width })
    }

    pub(super) fn fields(separator: Symbol, left: usize, right: usize) -> Self {
        Self::Fields { separator, left, right, step: 1 }
    }

    /// Hands the cells of a row to the builder.
    pub(super) fn apply(self, row: TextSlice<'_>, builder: &mut Builder<'_>) {
        let mut cells = 0;
        let mut add = |cell: TextSlice<'_>| {
            builder.cell(cell, cell.place());
            cells += 1;
        };
        match self {
            Self::Visible => row.tokens().filter(|token| !token.is_blank()).for_each(add),
            Self::Every => row.tokens().for_each(add),
            Self::Columns(Columns { first, step, width }) => {
                row.tokens().skip(first).step_by(step).take(width).for_each(add)
            }
            Self::Fields { separator, left, right, step } => {
                let end = row.fields(separator).count().saturating_sub(right);
                let fields = row.fields(separator).take(end).skip(left).step_by(step);
                fields.for_each(|field| add(content(field, separator)));
            }
            Self::Tabs { .. } => {
                row.fields(Symbol::Tab).for_each(|field| add(content(field, Symbol::Tab)))
            }
            Self::Items => row.items().for_each(|item| add(content(item, Symbol::Comma))),
        }
        if let Self::Columns(Columns { width, .. }) | Self::Tabs { width } = self {
            (cells..width).for_each(|_| builder.cell(row.at(row.end, row.end), row.place()));
        }
    }
}

/// A field without its padding, and without the underscores of `_X_` between bars, or else without
/// its quotes, its brackets or `Some(…)`.
pub(super) fn content(field: TextSlice<'_>, separator: Symbol) -> TextSlice<'_> {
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
