//! A board in any of the macros' notations, and the way back from the engine's errors to tokens.

use std::fmt::Write;

use ttt_core::__host::{Grid, Item, Reader, is_one_cell};
use ttt_core::{Error, ErrorKind, Rules};

use super::cells::Cells;
use super::tokens::{self, Token, place};
use super::{Source, strings};
use crate::expand::call::Call;
use crate::report::errors::Place;

pub struct GridInput {
    form: Form,
    whole: Place,
    /// A lone word that may be meant as the name of a constant.
    is_word: bool,
}

enum Form {
    Text(Source),
    /// Each row is ended by a line feed.
    Rows(Source),
    Cells(Cells),
}

impl GridInput {
    pub fn parse(subject: &[Token], rules: &Rules, call: &mut Call) -> Option<Self> {
        let form = match tokens::array(subject) {
            Some(array) => {
                let items = tokens::items(array, &mut call.errors);
                parse_array(&items, place(subject), rules, call)?
            }
            None if strings::is_text(subject) => return Self::parse_text(subject, call),
            None => Form::Cells(Cells::from_token_grid(subject, call)?),
        };
        let is_word = subject.iter().all(|token| token.is(':') || token.word().is_some())
            && (subject.len() == 1 || subject.iter().any(|token| token.is(':')));
        Some(Self { form, whole: place(subject), is_word })
    }

    pub fn parse_text(subject: &[Token], call: &mut Call) -> Option<Self> {
        let form = Form::Text(strings::text(subject, call)?.cleaned());
        Some(Self { form, whole: place(subject), is_word: false })
    }

    pub fn text(&self) -> &str {
        match &self.form {
            Form::Text(source) | Form::Rows(source) => &source.text,
            Form::Cells(_) => "",
        }
    }

    pub fn read(&self, reader: &mut Reader<'_>) -> Option<Grid> {
        match &self.form {
            Form::Text(source) => reader.text(&source.text),
            Form::Rows(source) => reader.rows(&source.text),
            Form::Cells(cells) => reader.items(&cells.items),
        }
    }

    /// Reports the mistakes that reading found.
    pub fn report(&self, errors: &[Error], call: &mut Call) {
        if self.is_word && errors.iter().any(|error| error.kind() == ErrorKind::UnknownSymbol) {
            let fix = "a macro cannot see the value of a constant; write the board here, or use `include_str!`";
            return call.errors.add(
                self.whole,
                "this is neither a grid of marks nor a literal",
                fix,
            );
        }
        errors.iter().for_each(|error| call.errors.add_with(&|| self.describe(error)));
    }

    /// The tokens at fault, and a message that shows the place where they cannot.
    pub fn describe(&self, error: &Error) -> (Place, String) {
        let mut message = error.__cause().to_string();
        let place = match (&self.form, error.__range()) {
            (Form::Text(source) | Form::Rows(source), Some(range)) => {
                let spot = source.spot(range);
                if spot.is_in_file {
                    let _ = write!(message, "\nat {}", spot.location);
                }
                message += &spot.excerpt;
                spot.place
            }
            (Form::Cells(cells), Some(range)) => match &cells.places[range] {
                [first, .., last] => first.to(*last),
                [only] => *only,
                [] => self.whole,
            },
            (_, None) => self.whole,
        };
        (place, format!("{message}\nhelp: {}", error.__fix()))
    }

    /// The same for a grid that no game reaches. `start` is where it stands in a pack.
    pub fn describe_impossible(
        &self,
        error: &Error,
        grid: &Grid,
        k: usize,
        start: Option<usize>,
    ) -> (Place, String) {
        let (mut message, mut place) = (error.__cause().to_string(), self.whole);
        if let Form::Text(source) = &self.form {
            let spot = source.spot(start.map_or(0..0, |start| start..start));
            if spot.is_in_file || start.is_some() {
                let _ = write!(message, "\nat {}", spot.location);
                place = spot.place;
            }
        }
        message += &grid.draw((error.kind() == ErrorKind::PlayAfterWin).then_some(k));
        (
            place,
            format!(
                "{message}\nhelp: {}\nhelp: `runs!` counts the runs on any grid, possible or not",
                error.__fix()
            ),
        )
    }
}

fn parse_array(items: &[&[Token]], whole: Place, rules: &Rules, call: &mut Call) -> Option<Form> {
    if items.iter().any(|item| tokens::array(item).is_some()) {
        return Cells::from_matrix(items, call).map(Form::Cells);
    }
    let is_null = |item: &&[Token]| matches!(item, [word] if word.word().is_some());
    if !items.first().is_some_and(|first| strings::is_text(first)) || items.iter().any(is_null) {
        return Cells::from_list(items, call).map(Form::Cells);
    }
    let rows: Vec<Option<Source>> = items.iter().map(|item| row(item, call)).collect();
    let rows: Vec<Source> = rows.into_iter().collect::<Option<_>>()?;
    if rows.iter().all(|row| is_one_cell(&row.text, rules)) {
        let places = items.iter().map(|item| place(item)).collect();
        return Some(Form::Cells(Cells {
            items: rows.into_iter().map(|row| Item::Cell(row.text)).collect(),
            places,
        }));
    }
    let mut joined = Source::new(String::new(), whole, None);
    for row in rows {
        joined.append(row);
        joined.text.push('\n');
    }
    Some(Form::Rows(joined))
}

fn row(item: &[Token], call: &mut Call) -> Option<Source> {
    let row = strings::text(item, call)?.cleaned();
    if row.text.strip_suffix('\r').unwrap_or(&row.text).contains(['\n', '\r']) {
        return call.fail(
            place(item),
            "a row cannot hold a line break",
            "write each row as a string of its own",
        );
    }
    Some(row)
}
