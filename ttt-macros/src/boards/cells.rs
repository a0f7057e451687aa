//! The cells of a token grid or of a list.

use proc_macro2::Delimiter;
use ttt_core::__host::boards::GridToken;

use crate::input::strings::{self, is_string};
use crate::input::tokens::{Kind, Token, place};
use crate::input::{Context, literals};
use crate::report::{Errors, Place, Result, all};

/// `X . O; . X .; O . X`, with the place of each token.
pub fn token_grid(tokens: &[Token], errors: &Errors) -> Result<(Vec<GridToken>, Vec<Place>)> {
    let (mut grid, mut places) = (Vec::new(), Vec::<Place>::new());
    for token in tokens {
        let mut at = Place::of(token.span());
        let grid_token = grid_token(token).ok_or_else(|| {
            let fix =
                "write a grid of marks, one string, or one array with commas between its rows";
            errors.add(at, "this cannot be part of a token grid", fix)
        })?;
        let grid_token = match (grid.last(), grid_token) {
            // The compiler makes two tokens of `-1`, which may be one mark.
            (Some(GridToken::Punct('-')), GridToken::Text(number))
                if number.starts_with(|first: char| first.is_ascii_digit()) =>
            {
                grid.pop();
                at = places.pop().map_or(at, |minus| minus.to(at));
                GridToken::Text(format!("-{number}"))
            }
            (_, grid_token) => grid_token,
        };
        grid.push(grid_token);
        places.push(at);
    }
    Ok((grid, places))
}

fn grid_token(token: &Token) -> Option<GridToken> {
    match &token.kind {
        Kind::Punct(punct) => Some(GridToken::Punct(*punct)),
        Kind::Word(word) => Some(GridToken::Text(word.clone())),
        Kind::Literal(literal) => {
            let character = literals::character(literal).map(String::from);
            character.or_else(|| literals::spelling(literal)).map(GridToken::Text)
        }
        Kind::Group(..) => None,
    }
}

/// What each item of a list holds.
pub fn cells(items: &[&[Token]], cx: &Context) -> Result<Vec<String>> {
    all(items.iter().map(|item| cell(item, cx)))
}

/// A literal, a word such as `null`, or either in `Some(…)`.
fn cell(item: &[Token], cx: &Context) -> Result<String> {
    match (item, literals::scalar(item)) {
        (_, Some(scalar)) => Ok(scalar),
        ([Token { kind: Kind::Word(word), .. }], _) => Ok(word.clone()),
        ([Token { kind: Kind::Punct(punct), .. }], _) => Ok(punct.to_string()),
        ([some, Token { kind: Kind::Group(Delimiter::Parenthesis, inner), .. }], _)
            if some.word() == Some("Some") =>
        {
            cell(inner, cx)
        }
        _ if is_string(item) => Ok(strings::cleaned(item, cx)?.value),
        _ => Err(cx.errors.add(
            place(item),
            "this is not a cell",
            "write out each cell as a character, a string or an integer",
        )),
    }
}
