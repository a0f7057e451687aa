//! The text of a move list: names such as `b2 a1`, or pairs such as `[[1, 1], [0, 0]]`.

use core::mem::discriminant;
use core::ops::Range;

use crate::basics::ListedMove;
use crate::error::{Mistake, Problem};
use crate::lines::BYTE_ORDER_MARK;

/// An iterator over the moves of a text, and their bytes. It is not to be used after an error.
pub(crate) struct MoveList<'t> {
    pub rest: &'t str,
    /// The byte of the text where `rest` ends.
    end: usize,
    pub count: u16,
    first: Option<ListedMove>,
    /// The last `2.`, or 0.
    numbered: u16,
    /// The moves that each number stands for: 2 in `1. b2 a1 2. c3`, and 1 in `1. b2 2. a1`.
    moves_to_a_number: u16,
}

impl<'t> MoveList<'t> {
    pub(crate) fn new(text: &'t str) -> Self {
        let text = text.trim_end_matches(|symbol| is_gap(symbol) || symbol == '\0');
        let list = text.trim_start_matches(|symbol| is_gap(symbol) || symbol == BYTE_ORDER_MARK);
        // `(1, 1) (0, 0)` has no brackets around it. But `[4, 0]` may be two bare numbers.
        let starts_with_pair =
            pair(list).is_some_and(|(_, rest)| !rest.is_empty() || list.starts_with('('));
        let inside = open(list).and_then(|(closer, rest)| rest.strip_suffix(closer));
        let (rest, end) = match inside {
            Some(inside) if !starts_with_pair => (inside, text.len() - 1),
            _ => (list, text.len()),
        };
        Self { rest, end, count: 0, first: None, numbered: 0, moves_to_a_number: 0 }
    }

    /// Skips any gap, and gives the byte of the text that follows it.
    pub(crate) fn skip_gap(&mut self) -> usize {
        self.rest = self.rest.trim_start_matches(is_gap);
        self.end - self.rest.len()
    }

    /// Takes any `2.` before a move. One that is out of step shows that moves were lost.
    pub(crate) fn take_numbering(&mut self) -> Result<(), Mistake> {
        let start = self.skip_gap();
        let Some((written, rest)) = number(self.rest) else { return Ok(()) };
        let Some(rest) = rest.strip_prefix('.') else { return Ok(()) };
        self.rest = rest;
        if written == 2 {
            self.moves_to_a_number = self.count.clamp(1, 2);
        }
        if (written, self.count) == (self.numbered + 1, self.numbered * self.moves_to_a_number) {
            self.numbered = written;
            return Ok(());
        }
        Err(Problem::WrongNumbering { written, moves: self.count }.at(start..self.end - rest.len()))
    }

    fn take_move(&mut self) -> Result<Option<(ListedMove, Range<usize>)>, Mistake> {
        self.take_numbering()?;
        let (start, number) = (self.skip_gap(), self.count.saturating_add(1));
        if self.rest.is_empty() {
            return Ok(None);
        }
        let Some((listed, rest)) = name(self.rest).or_else(|| pair(self.rest)) else {
            let word = self.rest.split(is_gap).next().unwrap_or(self.rest);
            let is_bare = word.bytes().all(|byte| byte.is_ascii_digit());
            let problem =
                if is_bare { Problem::BareNumber { number } } else { Problem::NotAMove { number } };
            return Err(problem.at(start..start + word.len()));
        };
        (self.rest, self.count) = (rest, number);
        let place = start..self.end - rest.len();
        if discriminant(self.first.get_or_insert(listed)) != discriminant(&listed) {
            return Err(Problem::MixedMoves { number, listed }.at(place));
        }
        Ok(Some((listed, place)))
    }
}

impl Iterator for MoveList<'_> {
    type Item = Result<(ListedMove, Range<usize>), Mistake>;

    fn next(&mut self) -> Option<Self::Item> {
        self.take_move().transpose()
    }
}

/// What may stand between moves. Quotes are among it, for lists such as `["b2", "a1"]`.
pub(crate) fn is_gap(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '\n' | '\r' | '\u{a0}' | ',' | ';' | '_' | '"' | '\'')
}

// Each of these reads the start of a text, and gives the rest too.

/// `b2`
fn name(text: &str) -> Option<(ListedMove, &str)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let (row, rest) = number(text.get(1..)?)?;
    Some((ListedMove::Name { col: letter.to_ascii_lowercase() - b'a', row }, rest))
}

/// `(1, 1)` or `[1, 1]`
pub(crate) fn pair(text: &str) -> Option<(ListedMove, &str)> {
    let (closer, rest) = open(text)?;
    let (row, rest) = number(rest.trim_start_matches(is_gap))?;
    let (col, rest) = number(rest.trim_start_matches(is_gap))?;
    Some((ListedMove::Pair { row, col }, rest.trim_start_matches(is_gap).strip_prefix(closer)?))
}

/// An opening bracket. It gives the one that closes it.
fn open(text: &str) -> Option<(char, &str)> {
    text.strip_prefix('[')
        .map(|rest| (']', rest))
        .or(text.strip_prefix('(').map(|rest| (')', rest)))
}

/// Up to four digits. It looks at no more than five, since a list may run thousands together.
fn number(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) =
        text.split_at_checked(text.bytes().take(5).take_while(u8::is_ascii_digit).count())?;
    let value = || digits.bytes().fold(0, |value, digit| 10 * value + u16::from(digit - b'0'));
    (1..=4).contains(&digits.len()).then(|| (value(), rest))
}
