//! Token grids and matrices, which the compiler has already cut up.

use alloc::string::String;

use super::Reader;
use crate::game::grid::Grid;
use crate::notation::Rules;
use crate::notation::{Alphabet, Builder, Source, Span};

/// A part of a grid that is already cut into tokens.
pub enum Item {
    /// What one cell holds.
    Cell(String),
    /// Cells that run together, as in the token `XO_`. A word of the user's `marks` is one cell.
    Cells(String),
    /// The end of a row. A list without any is flat.
    RowEnd,
}

/// Whether a string holds at most one cell. A list of such strings is a flat board, not a column.
pub fn is_one_cell(text: &str, rules: &Rules) -> bool {
    Span::new(&Source { text, alphabet: Alphabet::new(rules.marks) }).length() <= 1
}

impl Reader<'_> {
    /// Reads a list of items. Errors point at items of the list.
    pub fn items(&mut self, items: &[Item]) -> Option<Grid> {
        let is_flat = !items.iter().any(|item| matches!(item, Item::RowEnd));
        let (mut grid, mut is_sound) = (Grid::empty(0, 0), true);
        let (alphabet, options) = (self.alphabet, self.options);
        let mut report = |mistake| {
            is_sound = false;
            self.fail(mistake);
        };
        let mut builder = Builder::new(Some(&mut grid), is_flat, &options, &mut report);
        while builder.next_pass() {
            let mut row_start = 0;
            for (index, item) in items.iter().enumerate() {
                let (Item::Cell(text) | Item::Cells(text)) = item else {
                    builder.end_row(core::mem::replace(&mut row_start, index + 1)..index + 1);
                    continue;
                };
                let source = Source { text, alphabet };
                let (whole, place) = (Span::new(&source), index..index + 1);
                match item {
                    Item::Cell(_) => builder.cell(whole, place),
                    _ => whole.for_each(|token| {
                        builder.cell(whole.at(token.start, token.end), place.clone())
                    }),
                }
            }
            if is_flat {
                builder.end_row(0..items.len());
            }
        }
        is_sound.then_some(grid)
    }
}
