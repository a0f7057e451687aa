//! The forms in which a macro takes a board, and how each becomes a grid.

mod located;
mod parts;
mod written_rows;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

pub(super) use located::LocatedInput;
pub use parts::GridToken;
use parts::Parts;
use written_rows::WrittenRows;

use super::game::Game;
use crate::host::diagnostic::Diagnostics;
use crate::notation::scan::{Alphabet, Source, TextSlice};

/// A board as it is written in a macro call.
pub enum Input<'a> {
    /// `"X../.O./..."`, in any notation.
    Text(&'a str),
    /// `["X..", ".O.", "..."]` or `["X", "", "O", …]`
    Strings(Vec<&'a str>),
    /// `['X', ' ', 'O', …]`
    Cells(Vec<&'a str>),
    /// `[['X', ' ', 'O'], …]`
    Matrix(&'a [Vec<String>]),
    /// `X . .; . O .; . . .`
    Tokens(&'a [GridToken]),
    /// `moves = "b2 a1"`
    Moves(&'a str),
}

impl<'a> Input<'a> {
    pub(super) fn prepare(
        &self,
        alphabet: Alphabet<'a>,
        game: &Game,
    ) -> Result<Box<dyn LocatedInput + 'a>, Diagnostics> {
        let is_one_cell = |text: &&str| TextSlice::new(&Source::new(text, alphabet)).count() <= 1;
        Ok(match self {
            Self::Text(text) => Box::new(Source::new(text, alphabet)),
            // Strings of one cell each are a flat board, and not the rows of a single column.
            Self::Strings(cells) if cells.iter().all(is_one_cell) => {
                Box::new(Parts::of_list(cells, alphabet))
            }
            Self::Strings(rows) => Box::new(WrittenRows::new(rows, alphabet)?),
            Self::Cells(cells) => Box::new(Parts::of_list(cells, alphabet)),
            Self::Matrix(rows) => Box::new(Parts::of_matrix(rows, alphabet)),
            Self::Tokens(tokens) => Box::new(Parts::of_tokens(tokens, alphabet)),
            Self::Moves(text) => Box::new(game.play(text)?),
        })
    }
}
