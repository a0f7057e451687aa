//! Coordinate labels: a sequence of numbers or letters along a side of the board.

use super::doubtful::Doubtful::{Always, Never, UnlessSquare};
use super::label_text::{Header, Labels, label_at, take_left, take_right};
use super::rows::Rows;
use super::sheet::Sheet;
use crate::error::Doubt;
use crate::notation::scan::{LineEnd, Symbol, TextSlice};

/// Where the marks are digits, `0 1 2` along a side may be labels or cells. This says which it is.
#[derive(Clone, Copy)]
pub(super) struct LabelChoice {
    top_is_cells: bool,
    left_is_cells: bool,
}

impl LabelChoice {
    pub(super) const ALL: [Self; 4] = [
        Self { top_is_cells: false, left_is_cells: false },
        Self { top_is_cells: false, left_is_cells: true },
        Self { top_is_cells: true, left_is_cells: false },
        Self { top_is_cells: true, left_is_cells: true },
    ];
}

/// The labels, and the lines between those above and below. It is `None` if the text does not allow
/// this choice.
#[inline(never)]
pub(super) fn find<'t>(
    sheet: &Sheet<'t>,
    LabelChoice { top_is_cells, left_is_cells }: LabelChoice,
) -> Option<(Labels<'t>, Rows)> {
    let scan = sheet.scan;
    let may_have_labels =
        scan.symbols.has(Symbol::Unknown) || scan.text.source.alphabet.marks.is_some();
    if !may_have_labels || scan.lines.end == LineEnd::Inline {
        return (!top_is_cells && !left_is_cells).then_some((Labels::default(), sheet.all));
    }
    // The first and the last line that hold more than ruling.
    let mut filled = scan.lines.enumerate().filter(|(_, line)| line.symbols().has_content());
    let first = filled.next().unwrap_or((0, scan.text));
    let last = filled.last().unwrap_or(first);
    let (top, bottom) = (Sequence::across(first.1), Sequence::across(last.1));
    let is_top_unclear = top.may_be_cells() && first.0 < last.0;
    let has_top = (top.are_labels() || (is_top_unclear && !top_is_cells)) && first.0 < last.0;
    let has_bottom =
        bottom.are_labels() && first.0 < last.0 && (!has_top || top.first == bottom.first);
    let start = if has_top { first.0 + 1 } else { 0 };
    let end = if has_bottom { last.0 } else { scan.count };
    let (sequence, line) = if has_top { (top, first.1) } else { (bottom, last.1) };

    let (mut left, mut right) = (Sequence::default(), Sequence::default());
    let (mut left_width, mut is_aligned, mut are_full) = (None, true, true);
    for line in scan.lines.take(end).skip(start).filter(|line| line.symbols().has_content()) {
        let mut rest = line;
        left.push(take_left(&mut rest));
        right.push(take_right(&mut { line }));
        is_aligned &= *left_width.get_or_insert(rest.start - line.start) == rest.start - line.start;
        let marks = line.filter(|token| matches!(token.symbol, Symbol::X | Symbol::O));
        are_full &= marks.count() == sequence.count;
    }
    let is_left_unclear = left.may_be_cells();
    let has_left = left.are_labels() || (is_left_unclear && !left_is_cells);
    let left_width = if has_left { left_width.filter(|_| is_aligned) } else { Some(0) };
    let header =
        (has_top || has_bottom).then_some(Header { line, count: sequence.count, left_width });
    let has_right = right.are_labels();
    // Labels on two sides bear each other out.
    let sides = [has_top, has_bottom, has_left, has_right].into_iter().filter(|&has| has).count();
    let doubt = |is_unclear, is_dropped| match sides {
        0 if is_unclear => UnlessSquare(Doubt::Labels),
        1 if is_unclear && is_dropped => Always(Doubt::Labels),
        // `3,2,1,0` below the rows 0, 1 and 2 may be row 3.
        1 if is_unclear && has_bottom => UnlessSquare(Doubt::Labels),
        _ => Never,
    };
    // Beside full rows, `1 2 3` may number the empty cells of one more row.
    let may_be_a_row = sides == 1 && header.is_some() && sequence.first < LETTER_A && are_full;
    let doubtful =
        doubt(is_top_unclear, has_top).and(Always(Doubt::NumberedRow).unless(!may_be_a_row));
    let of_left = doubt(is_left_unclear, has_left);
    let labels = Labels { header, left: has_left, right: has_right, doubtful: of_left };
    let is_choice = (is_top_unclear || !top_is_cells) && (is_left_unclear || !left_is_cells);
    is_choice.then_some((labels, Rows { start, end, doubtful, ..sheet.all }))
}

/// The value of the letter A. Numbers are their own values.
const LETTER_A: usize = 1000;

/// Labels whose values rise or fall by one.
#[derive(Clone, Copy, Default)]
struct Sequence {
    first: usize,
    last: usize,
    count: usize,
    /// How many of them are also marks.
    marks: usize,
    is_broken: bool,
}

impl Sequence {
    /// The labels of a line that holds nothing else. They are set apart, or one character each.
    fn across(line: TextSlice<'_>) -> Self {
        let mut rest = line.trim();
        let is_solid = !{ rest }.any(|token| token.symbol.is_separator());
        let mut sequence = Self::default();
        while !sequence.is_broken
            && let Some(token) = rest.next()
        {
            if !token.symbol.is_separator() {
                rest.start = token.start;
                let label =
                    label_at(if is_solid { rest.at(token.start, token.start + 1) } else { rest });
                rest.start = label.map_or(rest.end, |label| label.end);
                sequence.push(label);
            }
        }
        sequence
    }

    fn push(&mut self, label: Option<TextSlice<'_>>) {
        let value = match label.map_or(&[][..], TextSlice::bytes) {
            [letter] if *letter > b'9' => {
                LETTER_A + usize::from(letter.to_ascii_uppercase() - b'A')
            }
            [tens, ones] => usize::from(10 * (tens - b'0') + (ones - b'0')),
            [digit] => usize::from(digit - b'0'),
            _ => return self.is_broken = true,
        };
        if self.count == 0 {
            self.first = value;
        } else {
            // Go boards have no column I.
            let step = if value + self.last == 2 * (LETTER_A + 8) { 2 } else { 1 };
            let turns_back = self.count > 1 && (value > self.last) != (self.last > self.first);
            self.is_broken |= value.abs_diff(self.last) != step || turns_back;
        }
        (self.last, self.count) = (value, self.count + 1);
        self.marks += usize::from(label.is_some_and(|label| !label.has(Symbol::Unknown)));
    }

    /// `O` above `P` is likelier a mark and a typo than two labels. So a sequence that holds a mark
    /// must include 0, 1 or A.
    fn are_labels(&self) -> bool {
        let is_from_start = matches!(self.first.min(self.last), 0 | 1 | LETTER_A);
        !self.is_broken && self.count > self.marks.max(1) && (is_from_start || self.marks == 0)
    }

    fn may_be_cells(&self) -> bool {
        !self.is_broken && self.count > 1 && self.count == self.marks && self.first == 0
    }
}
