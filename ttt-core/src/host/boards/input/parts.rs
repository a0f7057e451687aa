//! Token grids, lists of cells and matrices.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::located::LocatedInput;
use crate::basics::Word;
use crate::error::Problem;
use crate::game::grid::Grid;
use crate::host::diagnostic::Location;
use crate::notation::build::{Builder, Options, Report};
use crate::notation::pipeline::ReadGrid;
use crate::notation::scan::{Alphabet, Source, Symbol, TextSlice};

/// A token of a token grid.
pub enum GridToken {
    /// One character of punctuation.
    Punct(char),
    /// A word, a number or the value of a character literal.
    Text(String),
}

/// A board that the compiler has already cut up. Without a `RowEnd`, it is flat.
pub(super) struct Parts<'a> {
    alphabet: Alphabet<'a>,
    parts: Vec<(Part<'a>, Location)>,
}

enum Part<'a> {
    /// What one cell holds.
    Cell(&'a str),
    /// A token, such as `XO_`, in which each mark is a cell.
    Token(&'a GridToken),
    RowEnd,
}

impl<'a> Parts<'a> {
    pub(super) fn of_list(cells: &[&'a str], alphabet: Alphabet<'a>) -> Self {
        let part = |(index, &text)| (Part::Cell(text), Location::Items(index..index + 1));
        Self { alphabet, parts: cells.iter().enumerate().map(part).collect() }
    }

    pub(super) fn of_matrix(rows: &'a [Vec<String>], alphabet: Alphabet<'a>) -> Self {
        let mut parts = Vec::new();
        for (row, cells) in rows.iter().enumerate() {
            for (col, text) in cells.iter().enumerate() {
                parts.push((Part::Cell(text), Location::MatrixCell(row, col)));
            }
            parts.push((Part::RowEnd, Location::Items(row..row + 1)));
        }
        Self { alphabet, parts }
    }

    /// `;` and `/` end a row, and the last row needs neither. If one of the two is among the
    /// user's `marks` and the other is there to end the rows, the mark is a cell.
    pub(super) fn of_tokens(tokens: &'a [GridToken], alphabet: Alphabet<'a>) -> Self {
        let is_mark = |punct| alphabet.has_mark(Word::of(punct));
        let has = |punct| tokens.iter().any(|token| token.is(punct));
        let ends_row = |punct, other| !(is_mark(punct) && !is_mark(other) && has(other));
        let (semicolon_ends_row, slash_ends_row) = (ends_row(';', '/'), ends_row('/', ';'));
        let (mut parts, mut row_start) = (Vec::new(), 0);
        for (index, token) in tokens.iter().enumerate() {
            if (token.is(';') && semicolon_ends_row) || (token.is('/') && slash_ends_row) {
                parts.push((Part::RowEnd, Location::Items(row_start..index + 1)));
                row_start = index + 1;
            } else {
                parts.push((Part::Token(token), Location::Items(index..index + 1)));
            }
        }
        if 0 < row_start && row_start < tokens.len() {
            parts.push((Part::RowEnd, Location::Items(row_start..tokens.len())));
        }
        Self { alphabet, parts }
    }

    /// The digits in its numbers, unless `marks` is given or some cell has a player's mark.
    fn digits(&self) -> usize {
        let texts = self.parts.iter().filter_map(|(part, _)| match part {
            Part::Cell(text) => Some(*text),
            Part::Token(GridToken::Text(text)) => Some(text),
            _ => None,
        });
        let has_player = |text| {
            TextSlice::new(&Source::new(text, self.alphabet))
                .symbols()
                .has_any(&[Symbol::X, Symbol::O])
        };
        let numbers = texts.clone().filter(|text| !text.starts_with(char::is_alphabetic));
        let digits = numbers.flat_map(str::bytes).filter(u8::is_ascii_digit);
        if self.alphabet.marks.is_some() || { texts }.any(has_player) { 0 } else { digits.count() }
    }
}

impl GridToken {
    fn is(&self, punct: char) -> bool {
        matches!(*self, Self::Punct(own) if own == punct)
    }
}

/// The place of a mistake is the index of its part.
impl ReadGrid for Parts<'_> {
    fn read_grid(&self, options: &Options, grid: &mut Grid, report: Report<'_>) -> bool {
        let is_flat = !self.parts.iter().any(|(part, _)| matches!(part, Part::RowEnd));
        // A lone `0` is likelier a typo.
        if let digits @ 2.. = self.digits() {
            let is_short = is_flat && digits < 9 && options.width.or(options.height).is_none();
            report(
                if is_short { Problem::ListOfMoves } else { Problem::NumbersWithoutMarks }
                    .anywhere(),
            );
            return false;
        }
        let mut is_sound = true;
        let mut report = |mistake| {
            is_sound = false;
            report(mistake);
        };
        let (mut builder, mut buffer) = (Builder::new(grid, is_flat, options, &mut report), [0; 4]);
        while builder.next_pass() {
            for (index, (part, _)) in self.parts.iter().enumerate() {
                let place = index..index + 1;
                let text = match part {
                    Part::Cell(text) => text,
                    Part::Token(GridToken::Text(text)) => text.as_str(),
                    Part::Token(GridToken::Punct(punct)) => punct.encode_utf8(&mut buffer),
                    Part::RowEnd => {
                        builder.end_row(place);
                        continue;
                    }
                };
                let source = Source::new(text, self.alphabet);
                let whole = TextSlice::new(&source);
                match part {
                    Part::Cell(_) => builder.cell(whole, place),
                    _ => whole.tokens().for_each(|mark| builder.cell(mark, place.clone())),
                }
            }
            if is_flat {
                builder.end_row(0..self.parts.len());
            }
        }
        is_sound
    }
}

impl LocatedInput for Parts<'_> {
    fn locate(&self, range: Range<usize>) -> Location {
        match &self.parts[range] {
            [(_, location)] => location.clone(),
            _ => Location::Input,
        }
    }
}
