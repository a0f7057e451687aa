//! Notations that are not read. Each gets one error that names it, not one for each character.

mod side_by_side;

pub(super) use side_by_side::side_by_side;

use super::scan::{Lines, Symbol, SymbolSet};
use crate::basics::Square;
use crate::error::{Mistake, Problem};

/// What a text's characters show, apart from any layout.
#[derive(Default)]
struct Census {
    symbols: SymbolSet,
    lines: usize,
    marks: usize,
    /// The digits that are no marks, a bit for each of their values, and how many follow a letter.
    digits: usize,
    values: u16,
    coordinates: usize,
    /// The marks and the numbers so far.
    cells: usize,
    /// A bit for each way to number cells that the text departs from: from 1, from 0, as a keypad.
    misnumbered: u8,
}

/// The notation of a text that failed to read, if it is one of these.
pub(super) fn recognise(lines: &Lines<'_>) -> Option<Mistake> {
    let (mut census, mut first_line, mut first_number, mut comment) =
        (Census::default(), None, None, None);
    for mut line in *lines {
        if !line.is_blank() {
            census.lines += 1;
            first_line = first_line.or(Some(line));
        }
        let (bytes, mut before) = (line.source.text.as_bytes(), (Symbol::Space, line.start));
        while let Some(token) = line.next() {
            let (symbol, byte) = (token.symbol, bytes[token.start]);
            census.symbols.add(symbol);
            if symbol == Symbol::Slash && before.0 == Symbol::Slash && comment.is_none() {
                comment = Some(line.at(before.1, line.end));
            }
            if symbol == Symbol::Unknown && byte.is_ascii_digit() {
                let mut number = usize::from(byte - b'0');
                census.values |= 1 << number;
                census.digits += 1;
                census.coordinates += usize::from(
                    before.0 == Symbol::Unknown && bytes[before.1].is_ascii_alphabetic(),
                );
                if census.cells >= 9
                    && let [ones @ b'0'..=b'9', ..] = *line.bytes()
                {
                    number = 10 * number + usize::from(ones - b'0');
                    line.start += 1;
                }
                let (cell, keypad) = (census.cells, b"789456123".get(census.cells));
                census.misnumbered |= u8::from(number != cell + 1)
                    | u8::from(number != cell) << 1
                    | u8::from(keypad != Some(&byte)) << 2;
                first_number =
                    first_number.or(Some((cell, number, line.source.offset + token.start)));
            } else if symbol == Symbol::Unknown {
                census.misnumbered = 0b111;
            }
            census.marks += usize::from(matches!(symbol, Symbol::X | Symbol::O));
            census.cells += usize::from(matches!(symbol, Symbol::X | Symbol::O | Symbol::Unknown));
            before = (symbol, token.start);
        }
    }
    // On a board's only line, `//` may also stand around an empty row.
    if let Some(comment) =
        comment.filter(|comment| census.lines > 1 || comment.has(Symbol::Unknown))
    {
        return Some(comment.mistake(Problem::SlashComment));
    }
    let (first_line, symbols) = (first_line?, census.symbols);
    let is_usual = first_line.source.alphabet.marks.is_none();
    // A digit stands where a dot would. A zero alone is likelier a typo for the letter O.
    let has_counts = is_usual && !symbols.has(Symbol::Dot) && census.values > 1;
    let problem = match first_number {
        _ if census.coordinates > 1 => Problem::ListOfMoves,
        Some((cell, number, start))
            if has_counts && census.cells >= 9 && census.misnumbered != 0b111 =>
        {
            let square = (census.cells == 9).then(|| Square::nth(cell, 3));
            return Some(Mistake {
                square,
                ..Problem::NumberedCells { first: number }.at(start..start + 1)
            });
        }
        _ if is_usual
            && census.marks == 0
            && census.digits >= 9
            && census.values.count_ones() <= 3 =>
        {
            return Some(first_line.mistake(Problem::NumbersWithoutMarks));
        }
        _ if has_counts && symbols.has(Symbol::Slash) && !symbols.has(Symbol::Comma) => {
            Problem::RunLengths
        }
        // A board with labels has as many digits, but not one line, or one mark to each.
        _ if has_counts
            && census.digits >= census.marks.max(2)
            && (census.lines == 1 || census.lines == census.marks) =>
        {
            Problem::ListOfMoves
        }
        _ if symbols.has(Symbol::Open)
            && symbols.has(Symbol::Comma)
            && !super::scan::is_list(first_line) =>
        {
            Problem::MalformedList
        }
        _ => return side_by_side(lines),
    };
    Some(first_line.mistake(problem))
}
