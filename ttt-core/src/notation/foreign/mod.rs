//! Notations that are not read. Each gets one error that names it, not one for each character.

mod side_by_side;

pub(super) use side_by_side::side_by_side;

use super::scan::{Lines, Symbol, SymbolSet, TextSlice, Token, is_list};
use crate::basics::Square;
use crate::error::{Mistake, Problem};
use crate::game::moves::is_move_list;

/// What a text's characters show, apart from any layout.
#[derive(Default)]
struct Census<'t> {
    symbols: SymbolSet,
    lines: usize,
    marks: usize,
    /// The digits that are no marks, which values they have, and how many follow a letter.
    digits: usize,
    values: [bool; 10],
    coordinates: usize,
    /// The marks and the numbers so far.
    cells: usize,
    /// The ways to number empty cells that the text rules out: from 1, from 0, and as a keypad.
    misnumbered: [bool; 3],
    /// The first number's cell, value and digit.
    first_number: Option<(usize, usize, TextSlice<'t>)>,
    comment: Option<TextSlice<'t>>,
}

impl<'t> Census<'t> {
    fn add(&mut self, mut line: TextSlice<'t>) {
        self.lines += 1;
        let (bytes, mut before) = (line.source.text.as_bytes(), (Symbol::Space, line.start));
        while let Some(Token { symbol, start, .. }) = line.next() {
            self.symbols.add(symbol);
            if (before.0, symbol) == (Symbol::Slash, Symbol::Slash) {
                self.comment.get_or_insert(line.at(before.1, line.end));
            } else if let (Symbol::Unknown, digit @ b'0'..=b'9') = (symbol, bytes[start]) {
                let (cell, mut number) = (self.cells, usize::from(digit - b'0'));
                (self.values[number], self.digits) = (true, self.digits + 1);
                let is_after_letter =
                    before.0 == Symbol::Unknown && bytes[before.1].is_ascii_alphabetic();
                self.coordinates += usize::from(is_after_letter);
                if let (9.., [ones @ b'0'..=b'9', ..]) = (cell, line.bytes()) {
                    (number, line.start) = (10 * number + usize::from(ones - b'0'), line.start + 1);
                }
                self.misnumbered[0] |= number != cell + 1;
                self.misnumbered[1] |= number != cell;
                self.misnumbered[2] |= b"789456123".get(cell) != Some(&digit);
                self.first_number.get_or_insert((cell, number, line.at(start, start + 1)));
            } else if symbol == Symbol::Unknown {
                self.misnumbered = [true; 3];
            }
            self.marks += usize::from(matches!(symbol, Symbol::X | Symbol::O));
            self.cells += usize::from(matches!(symbol, Symbol::X | Symbol::O | Symbol::Unknown));
            before = (symbol, start);
        }
    }
}

/// The notation of a text that failed to read, if it is one of these.
pub(super) fn recognise(lines: &Lines<'_>) -> Option<Mistake> {
    let (mut census, first_line) = (Census::default(), { *lines }.find(|line| !line.is_blank())?);
    lines.filter(|line| !line.is_blank()).for_each(|line| census.add(line));
    let Census { symbols, lines: count, marks, digits, values, cells, comment, .. } = census;
    // On a board's only line, `//` may also stand around an empty row.
    if let Some(comment) = comment.filter(|comment| count > 1 || comment.has(Symbol::Unknown)) {
        return Some(comment.mistake(Problem::SlashComment));
    }
    let is_usual = first_line.source.alphabet.marks.is_none();
    // A digit stands where a dot would. A zero alone is likelier a typo for the letter O.
    let has_counts = is_usual && !symbols.has(Symbol::Dot) && values[1..].contains(&true);
    let is_numbered = has_counts && cells >= 9 && census.misnumbered.contains(&false);
    let has_three_values = values.iter().filter(|&&occurs| occurs).count() <= 3;
    let is_small_grid = digits >= 4 && values[0] && (count > 1 || symbols.has(Symbol::Slash));
    let has_commas = symbols.has(Symbol::Comma);
    // A board's labels look like moves too. So a move list must be one line, or have a mark for each move.
    let is_like_moves = digits >= marks.max(2) && (count == 1 || count == marks);
    let problem = match census.first_number {
        _ if is_list(first_line) && symbols.has(Symbol::Semicolon) => Problem::RowsInBrackets,
        _ if census.coordinates > 1 || (is_usual && is_move_list(first_line.source.text)) => {
            Problem::ListOfMoves
        }
        Some((cell, first, digit)) if is_numbered => {
            let square = (cells == 9).then(|| Square::nth(cell, 3));
            return Some(Mistake { square, ..digit.mistake(Problem::NumberedCells { first }) });
        }
        _ if is_usual && marks == 0 && has_three_values && (digits >= 9 || is_small_grid) => {
            Problem::NumbersWithoutMarks
        }
        _ if has_counts && symbols.has(Symbol::Slash) && !has_commas => Problem::RunLengths,
        _ if has_counts && is_like_moves => Problem::ListOfMoves,
        _ if symbols.has(Symbol::Open) && has_commas && !is_list(first_line) => {
            Problem::MalformedList
        }
        _ if is_list(first_line) && first_line.items().count() == 1 => return None,
        _ => return side_by_side(lines),
    };
    Some(first_line.mistake(problem))
}
