//! A board in any of the forms that the macros take.

use quote::quote;
use ttt_core::__host::boards::{Checker, GridToken, Input};
use ttt_core::__host::{Diagnostic, Location};

use super::cells::{cells, token_grid};
use crate::input::Context;
use crate::input::strings::{self, is_string};
use crate::input::tokens::{self, Token, place};
use crate::report::{Place, Result, ShowLocation, Shown, Text, all};

/// An [`Input`] that owns its parts, and knows their places.
pub struct BoardInput {
    form: Form,
    /// The place of each token of a token grid, or of each item of an array.
    items: Vec<Place>,
}

enum Form {
    Text(Text),
    Moves(Text),
    Strings(Vec<Text>),
    Cells(Vec<String>),
    Matrix(Vec<Vec<String>>, Vec<Vec<Place>>),
    Tokens(Vec<GridToken>),
}

impl BoardInput {
    pub fn parse(subject: &[Token], cx: &Context) -> Result<Self> {
        let (form, items) = match tokens::array(subject) {
            // The engine names MATLAB's `[1 0; 0 2]` in a text. `[0; 9]` is Rust's.
            Some(array)
                if array.rsplit(|it| it.is(';')).take(2).filter(|row| row.len() != 1).count()
                    == 2 =>
            {
                let text = quote!(#(#subject)*).to_string();
                (Form::Text(Text::new(text, place(subject), None)), Vec::new())
            }
            Some(array) => {
                let items = tokens::items(array, &cx.errors);
                (parse_array(&items, cx)?, places(&items))
            }
            None if is_string(subject) => (Form::Text(strings::cleaned(subject, cx)?), Vec::new()),
            None => {
                let (grid, places) = token_grid(subject, &cx.errors)?;
                (Form::Tokens(grid), places)
            }
        };
        Ok(Self { form, items })
    }

    /// The value of `moves`: a string, or an array whose items are read as if they were one.
    pub fn parse_moves(value: &[Token], cx: &Context) -> Result<Self> {
        let Some(array) = tokens::array(value) else {
            if !is_string(value) {
                let fix = "write it as in `moves = \"b2 a1\"` or `moves = [(1, 1), (2, 0)]`";
                return Err(cx.errors.add(place(value), "`moves` takes a string or an array", fix));
            }
            return Ok(Self { form: Form::Moves(strings::cleaned(value, cx)?), items: Vec::new() });
        };
        let items = tokens::items(array, &cx.errors);
        let part = |text: &str, tokens| Text::new(text.into(), place(tokens), None);
        let mut list = part("[", value);
        for &item in &items {
            list.append(match is_string(item) {
                true => strings::cleaned(item, cx)?,
                false => part(&quote!(#(#item)*).to_string(), item),
            });
            list.append(part(",", item));
        }
        list.append(part("]", value));
        Ok(Self { form: Form::Moves(list), items: places(&items) })
    }

    /// Refuses a string in which a backslash may have skipped empty cells.
    pub fn check_backslashes(&self, checker: &Checker) -> std::result::Result<(), Diagnostic> {
        match &self.form {
            Form::Text(text) => checker.check_backslashes(&text.value, &text.backslashes()),
            _ => Ok(()),
        }
    }

    pub fn as_input(&self) -> Input<'_> {
        match &self.form {
            Form::Text(text) => Input::Text(&text.value),
            Form::Moves(text) => Input::Moves(&text.value),
            Form::Strings(texts) => Input::Strings(texts.iter().map(|text| &*text.value).collect()),
            Form::Cells(cells) => Input::Cells(cells.iter().map(String::as_str).collect()),
            Form::Matrix(rows, _) => Input::Matrix(rows),
            Form::Tokens(tokens) => Input::Tokens(tokens),
        }
    }
}

impl ShowLocation for BoardInput {
    fn show(&self, location: &Location) -> Option<Shown> {
        match (&self.form, location) {
            (_, Location::Items(range)) => {
                Some(self.items[range.start].to(self.items[range.end - 1]).into())
            }
            (Form::Matrix(_, places), &Location::MatrixCell(row, col)) => {
                Some(places[row][col].into())
            }
            (Form::Strings(texts), &Location::Bytes(index, _)) => texts[index].show(location),
            // The compiler can underline the item of an array, so it needs no excerpt.
            (Form::Moves(text), _) if !self.items.is_empty() => {
                Some(text.show(location)?.place.into())
            }
            (Form::Text(text) | Form::Moves(text), _) => text.show(location),
            _ => None,
        }
    }
}

fn parse_array(items: &[&[Token]], cx: &Context) -> Result<Form> {
    let is_word = |item: &&[Token]| matches!(item, [word] if word.word().is_some());
    if items.iter().any(|item| tokens::array(item).is_some()) {
        parse_matrix(items, cx)
    } else if items.first().is_some_and(|first| is_string(first)) && !items.iter().any(is_word) {
        all(items.iter().map(|item| strings::cleaned(item, cx))).map(Form::Strings)
    } else {
        cells(items, cx).map(Form::Cells)
    }
}

fn parse_matrix(rows: &[&[Token]], cx: &Context) -> Result<Form> {
    let mut cell_places = Vec::new();
    let rows = all(rows.iter().map(|&row| {
        let Some(inner) = tokens::array(row) else {
            let cause = "this row of the matrix is not an array";
            return Err(cx.errors.add(place(row), cause, "write it as in `['X', ' ', 'O']`"));
        };
        let items = tokens::items(inner, &cx.errors);
        cell_places.push(places(&items));
        cells(&items, cx)
    }))?;
    Ok(Form::Matrix(rows, cell_places))
}

fn places(items: &[&[Token]]) -> Vec<Place> {
    items.iter().map(|item| place(item)).collect()
}
