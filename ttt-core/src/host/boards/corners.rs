//! The option `corners`: the names of all squares, from those of the four corners.
//!
//! A name has one or two parts, each a letter or a number. There is one rule: each part changes by
//! equal steps along the rows and down the columns, so that no name is left out or used twice.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use super::options::{CORNERS, GRAVITY, HEIGHT, WIDTH};
use crate::basics::limits::{MAX_CELLS, MAX_SIDE};
use crate::basics::{ListedMove, Size, Square};
use crate::game::moves::list::{MoveList, is_gap, pair};
use crate::host::diagnostic::{Diagnostic, Location};
use crate::host::printable::printable;

const FOUR_NAMES: &str = "name the top two corners, then `/`, then the bottom two, as in `corners = \"A1 C1 / A3 C3\"` or `corners = \"0 2 / 6 8\"`";

const TWO_NAMES: &str =
    "name the leftmost and the rightmost column, as in `corners = \"1 7\"` or `corners = \"a g\"`";

/// One more move than any board holds. A longer list has a mistake among these.
pub(super) const MAX_MOVES: usize = MAX_CELLS + 1;

/// The value of the letter I, which Go leaves out.
const I: i32 = 8;

/// `b2`, `7` or `(1, 1)`
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Name {
    /// What each part is.
    form: [Part; 2],
    /// The value of each part. The letter A is 0.
    values: [i32; 2],
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    #[default]
    None,
    Letter,
    Number,
}

impl Name {
    /// Reads the start of a text, with at most so many parts and digits. It gives the rest too.
    fn read(mut text: &str, parts: usize, digits: usize) -> Option<(Self, &str)> {
        if let Some((ListedMove::Pair { row, col }, rest)) = pair(text) {
            return Some((
                Self { form: [Part::Number; 2], values: [row.into(), col.into()] },
                rest,
            ));
        }
        let mut name = Self::default();
        for index in 0..parts {
            let len = text.bytes().take(digits).take_while(u8::is_ascii_digit).count();
            (name.form[index], name.values[index], text) = match text.as_bytes().first() {
                Some(letter) if letter.is_ascii_alphabetic() => {
                    (Part::Letter, (letter.to_ascii_lowercase() - b'a').into(), &text[1..])
                }
                _ if len > 0 => {
                    (Part::Number, text[..len].parse::<u16>().ok()?.into(), &text[len..])
                }
                _ => break,
            };
        }
        (name.form[0] != Part::None).then_some((name, text))
    }

    /// The name with `change` applied to each of its letters.
    fn with_letters(mut self, change: impl Fn(i32) -> i32) -> Self {
        for index in (0..2).filter(|&index| self.form[index] == Part::Letter) {
            self.values[index] = change(self.values[index]);
        }
        self
    }
}

/// The squares of a board by their names.
pub(super) struct SquareNames {
    squares: BTreeMap<Name, Square>,
    /// The option as it is written, for a message.
    corners: String,
    /// What the parts of every name are.
    form: [Part; 2],
    /// Every name is one digit.
    are_digits: bool,
    /// The names are those of columns, and each stands for its top square.
    pub are_columns: bool,
}

impl SquareNames {
    pub(super) fn new(corners: &str, size: Size, gravity: bool) -> Result<Self, Diagnostic> {
        let refuse = |cause: &str, fix: &str| {
            Diagnostic::new(Location::Option(CORNERS.name), cause, fix).depending_on(&[
                WIDTH.name,
                HEIGHT.name,
                GRAVITY.name,
            ])
        };
        // The names of columns are those of a board with one row.
        let are_columns = !corners.contains('/');
        let (top, bottom) = corners.split_once('/').unwrap_or((corners, corners));
        let named =
            |Size { width, height }| Size { width, height: if are_columns { 1 } else { height } };
        let how = if are_columns && gravity { TWO_NAMES } else { FOUR_NAMES };
        let (Some([a, b]), Some([c, d])) = (two_names(top), two_names(bottom)) else {
            return Err(refuse(
                "`corners` must name the corners, with names such as `A1`, `7` or `(0, 2)`",
                how,
            ));
        };
        if are_columns && !gravity {
            return Err(refuse(
                "`corners` has two names, which can only be columns",
                &format!("if the moves are columns, give `gravity = true`; otherwise {how}"),
            ));
        }
        if let Some(squares) = name_all([a, b, c, d], named(size)) {
            let are_digits = a.form == [Part::Number, Part::None]
                && squares.keys().all(|name| name.values[0] < 10);
            return Ok(Self {
                squares,
                corners: printable(corners),
                form: a.form,
                are_digits,
                are_columns,
            });
        }
        let heights = if are_columns { size.height..=size.height } else { 1..=MAX_SIDE as u8 };
        let sizes = heights
            .flat_map(|height| (1..=MAX_SIDE as u8).map(move |width| Size { width, height }));
        let fitting = sizes.filter(|&size| name_all([a, b, c, d], named(size)).is_some());
        // Letters past I fit two sizes, and nothing says which is meant.
        let (other, fix) = match Vec::from_iter(fitting)[..] {
            [] => {
                let cause = "no way of counting the squares one by one has these `corners`";
                return Err(refuse(cause, how));
            }
            [Size { width, .. }] if are_columns => {
                (format!("{width} columns"), format!("`width = {width}`"))
            }
            [only @ Size { width, height }] => {
                (format!("a {only} board"), format!("`width = {width}, height = {height}`"))
            }
            _ => ("another size".into(), "its `width` and `height`".into()),
        };
        Err(refuse(
            &format!("these are the `corners` of {other}, and this board is {size}"),
            &format!("correct `corners`, or give {fix} if they are right"),
        ))
    }

    /// The name of a square, with its letters in the case that `corners` has.
    pub(super) fn name(&self, square: Square) -> Option<String> {
        let (Name { form, values }, _) =
            self.squares.iter().find(|(_, named)| **named == square)?;
        let a = if self.corners.bytes().any(|it| it.is_ascii_lowercase()) { b'a' } else { b'A' };
        let [first, second] = [0, 1].map(|index| match form[index] {
            Part::None => String::new(),
            Part::Letter => char::from(a + values[index] as u8).into(),
            Part::Number => values[index].to_string(),
        });
        Some(if *form == [Part::Number; 2] {
            format!("({first}, {second})")
        } else {
            first + &second
        })
    }

    /// Adds each move of a list and its bytes, up to the first mistake.
    pub(super) fn read(
        &self,
        text: &str,
        moves: &mut Vec<(ListedMove, Range<usize>)>,
    ) -> Result<(), Diagnostic> {
        let mut list = MoveList::new(text);
        // `519` is three moves. But the `10` of `4 10 8` is a square that the board lacks.
        let is_one_word = !list.rest.trim_matches(is_gap).contains(is_gap);
        let digits = if self.are_digits && is_one_word { 1 } else { usize::MAX };
        let parts = if self.form[1] == Part::None { 1 } else { 2 };
        loop {
            list.take_numbering().map_err(Diagnostic::in_text)?;
            let (start, rest) = (list.skip_gap(), list.rest);
            if rest.is_empty() || moves.len() == MAX_MOVES {
                return Ok(());
            }
            let name = Name::read(rest, parts, digits).filter(|(name, _)| name.form == self.form);
            let len = match name {
                Some((_, after)) => rest.len() - after.len(),
                None => pair(rest).map_or(rest.find(is_gap).unwrap_or(rest.len()), |(_, after)| {
                    rest.len() - after.len()
                }),
            };
            let Some(&Square { row, col }) = name.and_then(|(name, _)| self.squares.get(&name))
            else {
                let what = if self.are_columns { "column" } else { "square" };
                let cause = format!(
                    "move {}, `{}`, names no {what}",
                    moves.len() + 1,
                    printable(&rest[..len])
                );
                let fix =
                    format!("correct it, or correct `corners`, which are \"{}\"", self.corners);
                return Err(Diagnostic::new(Location::Bytes(0, start..start + len), cause, fix));
            };
            moves.push((ListedMove::Pair { row: row.into(), col: col.into() }, start..start + len));
            (list.rest, list.count) = (&rest[len..], list.count.saturating_add(1));
        }
    }
}

/// The names of the left and the right corner.
fn two_names(text: &str) -> Option<[Name; 2]> {
    let (left, rest) = Name::read(text.trim_start_matches(is_gap), 2, usize::MAX)?;
    let (right, rest) = Name::read(rest.trim_start_matches(is_gap), 2, usize::MAX)?;
    rest.chars().all(is_gap).then_some([left, right])
}

/// Every square by its name, if corners in reading order fit this size. The letters may skip I.
fn name_all(corners: [Name; 4], size: Size) -> Option<BTreeMap<Name, Square>> {
    [i32::MAX, I].into_iter().find_map(|skipped| {
        let counted =
            corners.map(|name| name.with_letters(|letter| letter - i32::from(letter > skipped)));
        let [origin, right, bottom, _] = counted.map(|name| name.values);
        let (width, height) = (i32::from(size.width), i32::from(size.height));
        let name = |row: i32, col: i32| {
            let values = [0, 1].map(|part| {
                let across = (right[part] - origin[part]) / (width - 1).max(1);
                let down = (bottom[part] - origin[part]) / (height - 1).max(1);
                origin[part] + col * across + row * down
            });
            Name { values, ..corners[0] }
                .with_letters(|letter| letter + i32::from(letter >= skipped))
        };
        let range = |part: usize| {
            let values = counted.map(|name| i64::from(name.values[part]));
            values.iter().fold(0, |most, &it| it.max(most))
                - values.iter().fold(i64::MAX, |least, &it| it.min(least))
                + 1
        };
        let (last_row, last_col) = (height - 1, width - 1);
        let own_corners =
            [name(0, 0), name(0, last_col), name(last_row, 0), name(last_row, last_col)];
        if own_corners != corners || range(0) * range(1) != i64::from(width * height) {
            return None;
        }
        let mut squares = BTreeMap::new();
        let mut all = (0..width * height).map(|index| Square::nth(index as usize, width as usize));
        all.all(|square| {
            squares.insert(name(square.row.into(), square.col.into()), square).is_none()
        })
        .then_some(squares)
    })
}
