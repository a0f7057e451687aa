//! The cells of a token grid or of a list.

use proc_macro::Delimiter;
use ttt_core::__host::boards::GridToken;

use super::decode::{Literal, Value};
use super::literals;
use super::strings::{Strings, is_string};
use super::tokens::{Kind, Token, place};
use crate::report::{Errors, Place, Result};

/// `X . O; . X .; O . X`, with the place of each token.
pub fn token_grid(tokens: &[Token], errors: &Errors) -> Result<(Vec<GridToken>, Vec<Place>)> {
    let (mut grid, mut places) = (Vec::new(), Vec::<Place>::new());
    for token in tokens {
        let mut at = Place::of(token.span);
        let grid_token = match (&token.kind, token.character()) {
            (_, Some(character)) => GridToken::Text(character.into()),
            (&Kind::Punct(punct), _) => GridToken::Punct(punct),
            (Kind::Word(word, _), _) => GridToken::Text(word.clone()),
            (
                Kind::Literal(Literal {
                    value: Value::Integer(_) | Value::Float, spelling, ..
                }),
                _,
            ) => GridToken::Text(spelling.clone()),
            _ => {
                let fix =
                    "write a grid of marks, one string, or one array with commas between its rows";
                return Err(errors.add(at, "this cannot be part of a token grid", fix));
            }
        };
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

/// What an item of a list holds: a literal, a word such as `null`, or either in `Some(…)`.
pub fn cell(item: &[Token], strings: &Strings<'_>) -> Result<String> {
    match (item, literals::scalar(item)) {
        (_, Some(scalar)) => Ok(scalar),
        ([Token { kind: Kind::Word(word, _), .. }], _) => Ok(word.clone()),
        ([Token { kind: Kind::Punct(punct), .. }], _) => Ok(punct.to_string()),
        ([some, Token { kind: Kind::Group(Delimiter::Parenthesis, inner), .. }], _)
            if some.word() == Some("Some") =>
        {
            cell(inner, strings)
        }
        _ if is_string(item) => Ok(strings.cleaned(item)?.value),
        _ => Err(strings.errors.add(
            place(item),
            "this is not a cell",
            "write out each cell as a character, a string or an integer",
        )),
    }
}
