//! From cells to a grid, whatever the notation. All mistakes in cells and rows are found here.

use core::ops::Range;

use super::scan::{Symbol, TextSlice};
use crate::basics::limits::{MAX_CELLS, MAX_SIDE};
use crate::basics::{Player, Square, Word};
use crate::error::{Mistake, Problem};
use crate::game::grid::Grid;

/// Takes each mistake as it is found.
pub(crate) type Report<'a> = &'a mut dyn FnMut(Mistake);

/// Which letters are marks.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Case {
    /// Only upper case.
    Upper,
    /// Upper or lower case, but not both on one board.
    Either,
}

/// What the user has said about the board.
#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub width: Option<usize>,
    pub height: Option<usize>,
    pub case: Case,
    /// The board is one of a pack, where neither a space nor a blank line stands for empty cells.
    pub is_in_pack: bool,
    /// The size is checked against its rivals. It is not while a pack is cut into boards.
    pub has_rivals: bool,
    /// The type of a `Board` names the size, which is compared with the one that is read.
    pub has_typed_size: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Start,
    Counting,
    Filling,
    Done,
}

/// Takes a board's cells twice: to count them, and then to put the marks on the grid and report
/// each mistake in the order of the input.
pub(crate) struct Builder<'a> {
    /// After a mistake, this is only the likeliest size, or zeros.
    pub width: usize,
    pub height: usize,
    grid: &'a mut Grid,
    report: Report<'a>,
    options: &'a Options,
    /// All the cells come as one row.
    is_flat: bool,
    pass: Pass,
    row: usize,
    col: usize,
    /// The cells in each row.
    lengths: [u8; MAX_SIDE],
    /// Whether the first mark is lower case, and whether one that differs has been reported.
    is_lower: Option<bool>,
    is_case_reported: bool,
    /// The end of the last unknown word. A letter here belongs to it, and gets no error of its own.
    word_end: Option<usize>,
    /// This row holds a word, such as a title. Its length is then not reported too.
    has_word: bool,
}

impl<'a> Builder<'a> {
    pub(crate) fn new(
        grid: &'a mut Grid,
        is_flat: bool,
        options: &'a Options,
        report: Report<'a>,
    ) -> Self {
        grid.reset();
        Self {
            width: 0,
            height: 0,
            grid,
            report,
            options,
            is_flat,
            pass: Pass::Start,
            row: 0,
            col: 0,
            lengths: [0; MAX_SIDE],
            is_lower: None,
            is_case_reported: false,
            word_end: None,
            has_word: false,
        }
    }

    /// Whether the builder wants all the cells, once more.
    pub(crate) fn next_pass(&mut self) -> bool {
        let pass = self.pass;
        self.pass = match pass {
            Pass::Start => Pass::Counting,
            Pass::Counting if (self.is_flat && self.row > 0) || self.settle_size() => Pass::Filling,
            _ => Pass::Done,
        };
        (self.row, self.col) = (0, 0);
        (self.grid.width, self.grid.height) = (self.width, self.height);
        self.pass != Pass::Done
    }

    /// Takes the commonest length of a row as the width. In a tie, that is the length that the user
    /// stated or that makes a square, or else the first.
    fn settle_size(&mut self) -> bool {
        let (lengths, preferred) =
            (&self.lengths[..self.row], self.options.width.unwrap_or(self.row));
        let count = |length| lengths.iter().filter(|&&other| other == length).count();
        let filled = lengths.iter().rev().filter(|&&length| length > 0);
        match filled.max_by_key(|&&length| (count(length), usize::from(length) == preferred)) {
            Some(&width) => (self.width, self.height) = (width.into(), self.row),
            None => (self.report)(Problem::Empty.anywhere()),
        }
        self.width > 0
    }

    /// The width of a flat board of this many cells: the stated one, or 3.
    fn flat_width(&self, cells: usize) -> Result<usize, Problem> {
        let width = match (self.options.width, self.options.height) {
            _ if cells == 0 => return Err(Problem::Empty),
            _ if cells > MAX_CELLS => return Err(Problem::TooWide),
            (Some(width), _) if !cells.is_multiple_of(width) => {
                return Err(Problem::PartialRow { cells, width });
            }
            (Some(width), _) => width,
            (_, Some(height)) if !cells.is_multiple_of(height) => {
                return Err(Problem::PartialColumn { cells, height });
            }
            (_, Some(height)) => cells / height,
            _ if cells == 9 => 3,
            _ => return Err(Problem::UnknownWidth { cells }),
        };
        match width {
            _ if width > MAX_SIDE => Err(Problem::TooWide),
            _ if cells / width > MAX_SIDE => Err(Problem::TooHigh),
            _ => Ok(width),
        }
    }

    /// Adds a cell. `content` may have padding, and `place` is where the input has it.
    pub(crate) fn cell(&mut self, content: TextSlice<'_>, place: Range<usize>) {
        match self.pass {
            Pass::Counting if !self.is_flat && self.col == MAX_SIDE => {
                self.stop(Problem::TooWide, place)
            }
            Pass::Counting if self.row == MAX_SIDE => self.stop(Problem::TooHigh, place),
            Pass::Filling => {
                if let Some(problem) = self.put(content, &place) {
                    self.fail_at_square(problem, place);
                }
            }
            _ => {}
        }
        self.col += 1;
        if self.is_flat && self.col == self.width {
            (self.row, self.col) = (self.row + 1, 0);
        }
    }

    pub(crate) fn end_row(&mut self, place: Range<usize>) {
        let (cells, width, height) = (core::mem::take(&mut self.col), self.width, self.height);
        match self.pass {
            Pass::Counting if self.is_flat => match self.flat_width(cells) {
                Ok(width) => (self.width, self.height) = (width, cells / width),
                Err(problem @ (Problem::TooWide | Problem::TooHigh)) => self.stop(problem, place),
                // The cells are still checked, though they have no squares.
                Err(_) => {}
            },
            Pass::Counting if self.row == MAX_SIDE => self.stop(Problem::TooHigh, place),
            Pass::Counting => self.lengths[self.row] = cells as u8,
            Pass::Filling => {
                if !self.is_flat && cells != width && !self.has_word {
                    let problem = Problem::UnevenRow { cells: cells as u8, others: width as u8 };
                    self.fail_at_square(problem, place.clone());
                }
                let wrong_size = match (self.options.width, self.options.height) {
                    _ if self.row > 0 && !self.is_flat => None,
                    _ if width == 0 => self.flat_width(cells).err(),
                    (Some(stated), _) if stated != width => {
                        Some(Problem::WrongWidth { found: width, width: stated })
                    }
                    (_, Some(stated)) if stated != height => {
                        Some(Problem::WrongHeight { found: height, height: stated })
                    }
                    _ => None,
                };
                if let Some(problem) = wrong_size {
                    self.fail(problem, place);
                }
            }
            _ => {}
        }
        (self.row, self.has_word) = (self.row + 1, false);
    }

    /// Puts a cell's mark on the grid, and gives what is wrong with the cell.
    fn put(&mut self, content: TextSlice<'_>, place: &Range<usize>) -> Option<Problem> {
        let mut rest = content;
        // A tab is no empty cell, though it may be padding.
        let mut token = if content.bytes() == b"\t" { rest.next() } else { rest.next_visible() }?;
        let mut count = 1;
        while token.symbol.is_mark()
            && let Some(next) = rest.next_visible()
        {
            (token, count) = (next, count + 1);
        }
        let first_byte = content.source.text.as_bytes()[token.start];
        let player = match token.symbol {
            symbol if !symbol.is_mark() => {
                let is_letter = first_byte.is_ascii_alphabetic() && token.end == token.start + 1;
                let is_in_word = is_letter && self.word_end == Some(place.start);
                self.word_end = is_letter.then_some(place.end);
                self.has_word |= is_in_word || !rest.is_empty();
                let symbol = Word::new(content.source.text.get(token.start..token.end)?);
                return (!is_in_word).then_some(Problem::UnknownSymbol { symbol });
            }
            _ if count > 1 => return Some(Problem::CrowdedCell { count }),
            Symbol::X => Player::X,
            Symbol::O => Player::O,
            _ => return None,
        };
        let square = self.square()?;
        self.grid.put(square, player);
        let has_case = content.source.alphabet.marks.is_none() && first_byte.is_ascii();
        if !has_case || self.is_case_reported {
            return None;
        }
        let is_lower = first_byte.is_ascii_lowercase();
        let problem = if is_lower && self.options.case == Case::Upper {
            Problem::LowerCase { mark: first_byte.into() }
        } else if *self.is_lower.get_or_insert(is_lower) != is_lower {
            Problem::MixedCase { mark: first_byte.into() }
        } else {
            return None;
        };
        self.is_case_reported = true;
        Some(problem)
    }

    /// The current cell's square, unless the board's size is unknown.
    fn square(&self) -> Option<Square> {
        (self.width > 0).then_some(Square::new(self.row as u8, self.col as u8))
    }

    /// Reports a board that is past a limit. Nothing more is said about it.
    fn stop(&mut self, problem: Problem, place: Range<usize>) {
        self.pass = Pass::Done;
        self.fail(problem, place);
    }

    pub(crate) fn fail(&mut self, problem: Problem, place: Range<usize>) {
        (self.report)(problem.at(place));
    }

    fn fail_at_square(&mut self, problem: Problem, place: Range<usize>) {
        let square = self.square();
        (self.report)(Mistake { square, ..problem.at(place) });
    }
}
