use core::ffi::CStr;

use super::build::{Case, Options};
use super::read::{content, read_or_first};
use super::scan::{Alphabet, LineEnd, Lines, Source, marks};
use crate::basics::Player;
use crate::basics::limits::MAX_SIDE;
use crate::error::Error;
use crate::error::{Mistake, Problem};
use crate::game::grid::Grid;
use crate::game::{Board, Runs, State};
use crate::show::Word;

/// Reads a board in any notation, and gives its state. X starts, and three in a row win.
///
/// # Errors
///
/// When the text is not one board, or no game reaches it.
///
/// # Examples
///
/// ```
/// use ttt_core::{ErrorKind, Status, check};
///
/// assert_eq!(check("X  \n XO\nOX \n")?.status(), Status::Ongoing);
/// assert_eq!(check("XX./.../...").unwrap_err().kind(), ErrorKind::MovedTwice);
/// # Ok::<(), ttt_core::Error>(())
/// ```
#[inline]
pub fn check(text: &str) -> Result<State, Error> {
    Rules::new().check(text)
}

/// [`check`] for a C string: 1 while the game goes on, 2 for a draw, 3 for a win, -1 for any error.
///
/// ```
/// assert_eq!(ttt_core::state_code(c"XXX/.OO/..."), 3);
/// assert_eq!(ttt_core::state_code(c"XXX/OOO/..."), -1);
/// ```
#[must_use]
pub fn state_code(text: &CStr) -> i32 {
    match text.to_str().map(check) {
        Ok(Ok(state)) => state.code(),
        _ => -1,
    }
}

/// The macros' options, to read boards at run time. It needs no allocator.
///
/// An option that is out of range is an error when a board is read.
///
/// ```
/// use ttt_core::{Board, Player, Rules};
///
/// let rules = Rules::new().first(Player::O).marks('1', '2', '0').width(4);
/// assert_eq!(rules.k(4).check("222011100000")?.to_move(), Some(Player::O));
/// let board: Board<4, 3> = rules.board("200000000000")?;
/// assert_eq!(board.state().moves(), 1);
/// # Ok::<(), ttt_core::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Rules {
    pub(crate) k: usize,
    pub(crate) first: Player,
    pub(crate) marks: Option<[Word; 3]>,
    pub(crate) width: Option<usize>,
    pub(crate) height: Option<usize>,
}

impl Rules {
    /// The defaults: X starts, three in a row win, and the text shows the size.
    #[must_use]
    pub const fn new() -> Self {
        Self { k: 3, first: Player::X, marks: None, width: None, height: None }
    }

    /// Sets the marks in a row that win, from 2 to the board's longer side. A longer row also wins.
    #[must_use]
    pub const fn k(self, k: usize) -> Self {
        Self { k, ..self }
    }

    /// Sets who moved first.
    #[must_use]
    pub const fn first(self, player: Player) -> Self {
        Self { first: player, ..self }
    }

    /// Sets the symbols for X, O and an empty cell, in place of the usual ones.
    #[must_use]
    pub const fn marks(self, x: char, o: char, empty: char) -> Self {
        Self { marks: Some([Word::of(x), Word::of(o), Word::of(empty)]), ..self }
    }

    /// Sets marks of up to 8 bytes each, for text whose cells are set apart. A number matches by value.
    ///
    /// ```
    /// use ttt_core::{Board, Rules};
    ///
    /// let rules = Rules::new().mark_words("1", "-1", "0");
    /// let board: Board<3, 2> = rules.board("[[ 1.  0.  0.]\n [ 0. -1.  0.]]")?;
    /// assert_eq!(board.to_string(), "X . .\n. O .");
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    #[must_use]
    pub const fn mark_words(self, x: &str, o: &str, empty: &str) -> Self {
        Self { marks: Some([Word::new(x), Word::new(o), Word::new(empty)]), ..self }
    }

    /// Sets the cells in a row, for text that does not show it.
    #[must_use]
    pub const fn width(self, width: usize) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Sets the number of rows, for text that does not show it.
    ///
    /// ```
    /// use ttt_core::{Rules, Status};
    ///
    /// let text = "XOX\nXOO\nOXX\n---";
    /// assert_eq!(Rules::new().height(3).check(text)?.status(), Status::Draw);
    /// assert_eq!(Rules::new().height(4).check(text)?.status(), Status::Ongoing);
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    #[must_use]
    pub const fn height(self, height: usize) -> Self {
        Self { height: Some(height), ..self }
    }

    /// Reads a board and gives its state.
    ///
    /// # Errors
    ///
    /// When the text is not one board, `k` does not fit on it, or no game reaches it.
    #[inline(always)] // So that the code for options that a caller has not set is left out.
    pub fn check(&self, text: &str) -> Result<State, Error> {
        let Self { k, first, .. } = *self;
        self.read(text, Case::Either, move |grid| grid.fit(k).and_then(|()| grid.judge(k, first)))
    }

    /// Reads a board and counts its runs, whether or not a game could reach it.
    ///
    /// # Errors
    ///
    /// When the text is not one board, has a lower-case mark, or `k` does not fit on it.
    pub fn runs(&self, text: &str) -> Result<Runs, Error> {
        self.read(text, Case::Upper, |grid| grid.fit(self.k).map(|()| grid.runs(self.k)))
    }

    /// Reads a board to play on from. The type's `K` holds, whatever [`Rules::k`] says.
    ///
    /// # Errors
    ///
    /// When the text is not one board of this size, or no game reaches it.
    pub fn board<const W: usize, const H: usize, const K: usize>(
        &self,
        text: &str,
    ) -> Result<Board<W, H, K>, Error> {
        let first = self.first;
        self.k(K).read(text, Case::Either, move |grid| Board::from_grid(grid, first))
    }

    /// Reads a text, and gives what `finish` makes of its grid, or else its first error.
    #[inline(always)]
    fn read<T>(
        &self,
        text: &str,
        case: Case,
        finish: impl FnOnce(&Grid) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let source = Source { text, alphabet: Alphabet::new(self.marks) };
        let mut grid = Grid::empty(0, 0);
        let lines = self.validate().map_err(Problem::anywhere).and_then(|()| content(&source));
        let result = lines.and_then(|text| {
            read_or_first(Lines::new(text, LineEnd::Break, false), &self.options(case), &mut grid)
        });
        conclude(&result, &source, &grid, finish)
    }

    pub(crate) fn options(&self, case: Case) -> Options {
        Options { width: self.width, height: self.height, case }
    }

    /// Checks what can be known of the options without a board.
    #[doc(hidden)]
    pub fn __validate(&self) -> Result<(), Error> {
        self.validate().map_err(Error::new)
    }

    #[inline]
    fn validate(&self) -> Result<(), Problem> {
        let problem = match *self {
            Self { k, .. } if !(2..=MAX_SIDE).contains(&k) => Problem::KOutOfRange(k),
            Self { width: Some(width), .. } if !(1..=MAX_SIDE).contains(&width) => {
                Problem::WidthOutOfRange(width)
            }
            Self { height: Some(height), .. } if !(1..=MAX_SIDE).contains(&height) => {
                Problem::HeightOutOfRange(height)
            }
            Self { marks: Some(marks), .. } => return marks::validate(&marks),
            _ => return Ok(()),
        };
        Err(problem)
    }

    /// The marks in a row that win, and who moved first.
    #[doc(hidden)]
    #[must_use]
    pub const fn __game(&self) -> (usize, Player) {
        (self.k, self.first)
    }
}

/// It is a call of its own, so that its errors are not on the stack while the text is read.
#[inline(never)]
fn conclude<T>(
    read: &Result<(), Mistake>,
    source: &Source<'_>,
    grid: &Grid,
    finish: impl FnOnce(&Grid) -> Result<T, Error>,
) -> Result<T, Error> {
    match read {
        Ok(()) => finish(grid),
        Err(mistake) => Err(mistake.into_error(source.alphabet.marks).within(source.text)),
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}
