//! Token grids and matrices, as lists of cells with a place for each.

use proc_macro2::Delimiter;
use syn::Lit;
use ttt_core::__host::Item;

use super::strings;
use super::tokens::{self, Kind, Token, place};
use crate::expand::call::Call;
use crate::report::errors::Place;

#[derive(Default)]
pub struct Cells {
    pub items: Vec<Item>,
    pub places: Vec<Place>,
}

impl Cells {
    fn push(&mut self, item: Item, place: Place) {
        self.items.push(item);
        self.places.push(place);
    }

    /// `X . O; . X .; O . X`. A token may hold several cells.
    pub fn from_token_grid(tokens: &[Token], call: &mut Call) -> Option<Self> {
        let mut cells = Self::default();
        let mut is_sound = true;
        for (index, token) in tokens.iter().enumerate() {
            let at = Place::of(token.span);
            let text = match (&token.kind, token.character()) {
                (Kind::Punct(';' | '/'), _) => {
                    cells.push(Item::RowEnd, at);
                    continue;
                }
                (&Kind::Punct(symbol), _) | (_, Some(symbol)) => symbol.to_string(),
                (Kind::Word(word), _) => word.clone(),
                (Kind::Literal(Lit::Int(number)), _) => number.token().to_string(),
                (Kind::Literal(Lit::Float(number)), _) => number.token().to_string(),
                _ if !is_sound => continue,
                _ => {
                    let fix = "write a grid of marks, one string, or one array with commas between its rows";
                    call.errors.add(at, "this cannot be part of a token grid", fix);
                    is_sound = false;
                    continue;
                }
            };
            let is_negative = index > 0
                && tokens[index - 1].is('-')
                && text.starts_with(|first: char| first.is_ascii_digit());
            match (cells.items.last_mut(), cells.places.last_mut()) {
                // The compiler makes two tokens of `-1`, which may be one mark.
                (Some(Item::Cells(minus)), Some(place)) if is_negative => {
                    *minus += &text;
                    *place = place.to(at);
                }
                _ => cells.push(Item::Cells(text), at),
            }
        }
        let has_rows = cells.items.iter().any(|item| matches!(item, Item::RowEnd));
        if let (true, Some(Item::Cells(_)), Some(&last)) =
            (has_rows, cells.items.last(), cells.places.last())
        {
            cells.push(Item::RowEnd, last);
        }
        is_sound.then_some(cells)
    }

    /// `[['X', ' ', 'O'], …]`
    pub fn from_matrix(rows: &[&[Token]], call: &mut Call) -> Option<Self> {
        let mut cells = Self::default();
        let mut is_sound = true;
        for &row in rows {
            let row_cells = match tokens::array(row) {
                Some(inner) => {
                    let items = tokens::items(inner, &mut call.errors);
                    cells.extend(&items, call)
                }
                None => call.fail(
                    place(row),
                    "this row of the matrix is not an array",
                    "write it as in `['X', ' ', 'O']`",
                ),
            };
            is_sound &= row_cells.is_some();
            cells.push(Item::RowEnd, place(row));
        }
        is_sound.then_some(cells)
    }

    /// `['X', ' ', 'O', …]`
    pub fn from_list(items: &[&[Token]], call: &mut Call) -> Option<Self> {
        let mut cells = Self::default();
        cells.extend(items, call).map(|()| cells)
    }

    fn extend(&mut self, items: &[&[Token]], call: &mut Call) -> Option<()> {
        let mut is_sound = true;
        for &item in items {
            let text = text(item, call);
            is_sound &= text.is_some();
            self.push(Item::Cell(text.unwrap_or_default()), place(item));
        }
        is_sound.then_some(())
    }
}

/// What an item of a list holds: a literal, a word such as `null`, or either in `Some(…)`.
pub fn text(item: &[Token], call: &mut Call) -> Option<String> {
    match (item, strings::scalar(item)) {
        (_, Some(scalar)) => Some(scalar),
        ([Token { kind: Kind::Word(word), .. }], _) => Some(word.clone()),
        ([Token { kind: Kind::Punct(punct), .. }], _) => Some(punct.to_string()),
        ([some, Token { kind: Kind::Group(Delimiter::Parenthesis, inner), .. }], _)
            if some.word() == Some("Some") =>
        {
            text(inner, call)
        }
        _ if strings::is_text(item) => {
            strings::text(item, call).map(|source| source.cleaned().text)
        }
        _ => call.fail(
            place(item),
            "this is not a cell",
            "write out each cell as a character, a string or an integer",
        ),
    }
}
