use core::ops::Range;

use super::alphabet::{Symbol, Token};
use super::rows::Rows;
use super::span::Span;
use super::{Case, Reader};
use crate::error::{Doubt, Problem};
use crate::grid::Grid;
use crate::limits::MAX_SIDE;
use crate::{Error, Player, Square};

/// Collects cells into a grid, whatever the notation, and reports the mistakes in them.
pub(super) struct Cells<'r, 'a> {
    reader: &'r mut Reader<'a>,
    grid: Grid,
    col: usize,
    wrap: Wrap,
    rows: [Row; MAX_SIDE],
    letters: Letters,
    /// Where an unknown letter would carry on a word that has been reported.
    word_end: Option<usize>,
    failed: bool,
}

/// How a row ends.
#[derive(Clone, Copy)]
enum Wrap {
    WhenTold,
    After(usize),
    /// The layout is unknown, so cells are checked but have no square.
    Never,
}

#[derive(Clone, Copy)]
struct Row {
    cells: u8,
    /// A title or a header: its length is no second mistake.
    has_word: bool,
    range: (u32, u32),
}

/// The case of the marks so far.
#[derive(Clone, Copy)]
enum Letters {
    None,
    Lower(bool),
    Reported,
}

impl<'r, 'a> Cells<'r, 'a> {
    pub(super) fn new(reader: &'r mut Reader<'a>) -> Self {
        Self {
            reader,
            grid: Grid::empty(0, 0),
            col: 0,
            wrap: Wrap::WhenTold,
            rows: [Row { cells: 0, has_word: false, range: (0, 0) }; MAX_SIDE],
            letters: Letters::None,
            word_end: None,
            failed: false,
        }
    }

    /// The `width` option.
    pub(super) fn width(&self) -> Option<usize> {
        self.reader.width
    }

    pub(super) fn in_pack(&self) -> bool {
        self.reader.in_pack
    }

    /// Says that `count` cells will come with no row ends.
    pub(super) fn wrap(&mut self, count: usize, range: Range<usize>) -> Result<(), Error> {
        self.wrap = Wrap::Never;
        let problem = match flat_width(count, self.width()) {
            _ if count == 0 => return Err(Error::new(Problem::Empty)),
            _ if count > MAX_SIDE * MAX_SIDE => Problem::TooWide,
            Some(width) => {
                self.wrap = Wrap::After(width);
                return Ok(());
            }
            None => match self.width() {
                Some(width) => Problem::PartialRow { cells: count, width },
                None => Problem::Ambiguous(Doubt::Flat { cells: count }),
            },
        };
        Err(Error::new(problem).at(range))
    }

    /// Adds a cell that holds one character, or nothing.
    pub(super) fn cell(&mut self, token: Option<Token>, range: Range<usize>) -> Result<(), Error> {
        if self.col == MAX_SIDE {
            return Err(Error::new(Problem::TooWide).at(range));
        }
        if self.grid.height == MAX_SIDE {
            return Err(Error::new(Problem::TooHigh).at(range));
        }
        if let Some(token) = token {
            match token.symbol {
                Symbol::X => self.mark(Player::X, token.character, range),
                Symbol::O => self.mark(Player::O, token.character, range),
                Symbol::Empty | Symbol::Space => {}
                _ => self.unknown(token.character, range),
            }
        }
        match self.wrap {
            Wrap::After(width) if self.col + 1 == width => {
                self.col += 1;
                self.close_row(0..0);
            }
            Wrap::Never => {}
            _ => self.col += 1,
        }
        Ok(())
    }

    /// Adds a cell that should hold at most one character, with any padding.
    pub(super) fn field(&mut self, field: Span<'_>, range: Range<usize>) -> Result<(), Error> {
        let mut rest = field;
        let mut token = rest.next_visible();
        if !rest.is_blank() {
            while matches!(token, Some(Token { symbol: Symbol::X | Symbol::O | Symbol::Empty, .. }))
            {
                token = rest.next_visible();
            }
            // An unknown symbol is the likelier mistake, and `cell` reports it.
            if token.is_none() {
                self.fail(Problem::CrowdedCell(field.visible()), range.clone());
            }
        }
        self.cell(token, range)
    }

    /// Ends the row, unless the board is flat.
    pub(super) fn end_row(&mut self, range: Range<usize>) -> Result<(), Error> {
        if let Wrap::WhenTold = self.wrap {
            if self.grid.height == MAX_SIDE {
                return Err(Error::new(Problem::TooHigh).at(range));
            }
            self.close_row(range);
        }
        Ok(())
    }

    fn close_row(&mut self, range: Range<usize>) {
        let row = &mut self.rows[self.grid.height];
        row.cells = self.col as u8;
        row.range = (range.start as u32, range.end as u32);
        self.grid.height += 1;
        self.col = 0;
    }

    fn square(&self) -> Square {
        Square::new(self.grid.height as u8, self.col as u8)
    }

    fn mark(&mut self, player: Player, character: char, range: Range<usize>) {
        self.grid.put(self.square(), player);
        let is_lower = match (self.reader.alphabet.0, self.wrap, character) {
            (Some(_), ..) | (_, Wrap::Never, _) => return,
            (.., 'x' | 'o') => true,
            (.., 'X' | 'O') => false,
            _ => return,
        };
        let problem = match (self.letters, self.reader.case) {
            (Letters::Reported, _) => return,
            (_, Case::Upper) if is_lower => Problem::LowerCase(character),
            (Letters::Lower(first), _) if first != is_lower => Problem::MixedCase(character),
            _ => {
                self.letters = Letters::Lower(is_lower);
                return;
            }
        };
        self.letters = Letters::Reported;
        self.fail(problem, range);
    }

    fn unknown(&mut self, symbol: char, range: Range<usize>) {
        let in_word = symbol.is_ascii_alphabetic() && self.word_end == Some(range.start);
        self.word_end = symbol.is_ascii_alphabetic().then_some(range.end);
        if in_word {
            self.rows[self.grid.height].has_word = true;
        } else {
            self.fail(Problem::UnknownSymbol { symbol, marks: self.reader.alphabet.0 }, range);
        }
    }

    /// Reports a mistake in the current cell.
    fn fail(&mut self, problem: Problem, range: Range<usize>) {
        let error = Error::new(problem).at(range);
        self.report(if let Wrap::Never = self.wrap { error } else { error.on(self.square()) });
    }

    fn report(&mut self, error: Error) {
        self.failed = true;
        (self.reader.report)(error);
    }

    /// Reports the first unknown symbol of each row, and tells whether there was one.
    pub(super) fn blame_unknown_symbols(&mut self, rows: &Rows<'_>) -> bool {
        self.wrap = Wrap::Never;
        for mut row in rows.iter() {
            if let Some(token) = row.next_of(Symbol::Unknown)
                && token.character != '"'
            {
                self.unknown(token.character, token.range());
            }
        }
        self.failed
    }

    /// The grid, if the layout was clear and nothing in it was wrong.
    pub(super) fn finish(mut self, layout: Result<(), Error>) -> Option<Grid> {
        if let Err(error) = layout.and_then(|()| self.settle_width()) {
            self.report(error);
        }
        if self.failed { None } else { Some(self.grid) }
    }

    fn settle_width(&mut self) -> Result<(), Error> {
        let rows = self.rows;
        let rows = &rows[..self.grid.height];
        let width = usual_length(rows, self.width().unwrap_or(rows.len()))
            .ok_or(Error::new(Problem::Empty))?;
        for (index, row) in rows.iter().enumerate() {
            if row.cells != width && !row.has_word {
                let error = Error::new(Problem::UnevenRow { cells: row.cells, others: width });
                self.report(error.on(Square::new(index as u8, 0)).at(row.range()));
            }
        }
        self.grid.width = width.into();
        match self.width() {
            Some(width) if width != self.grid.width => {
                Err(Error::new(Problem::WrongWidth { found: self.grid.width, width })
                    .at(rows[0].range()))
            }
            _ => Ok(()),
        }
    }
}

impl Row {
    fn range(self) -> Range<usize> {
        self.range.0 as usize..self.range.1 as usize
    }
}

/// The width of a board whose cells are all on one line.
pub(super) fn flat_width(cells: usize, width: Option<usize>) -> Option<usize> {
    match width {
        Some(width) => cells.is_multiple_of(width).then_some(width),
        None => (cells == 9).then_some(3),
    }
}

/// The commonest length of a row that has cells. In a tie it is `expected`, or else the first.
fn usual_length(rows: &[Row], expected: usize) -> Option<u8> {
    let (mut usual, mut best_score) = (None, 0);
    let mut votes = [0; MAX_SIDE + 1];
    for row in rows {
        votes[usize::from(row.cells)] += 1;
    }
    for row in rows {
        let score =
            2 * votes[usize::from(row.cells)] + usize::from(usize::from(row.cells) == expected);
        if row.cells > 0 && score > best_score {
            (usual, best_score) = (Some(row.cells), score);
        }
    }
    usual
}
