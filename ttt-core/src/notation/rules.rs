use core::ffi::CStr;

use crate::error::Problem;
use crate::grid::Grid;
use crate::limits::MAX_SIDE;
use crate::notation::{Case, Reader};
use crate::{Board, Error, Player, Runs, State};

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
    pub(crate) marks: Option<[char; 3]>,
    pub(crate) width: Option<usize>,
}

impl Rules {
    /// The defaults: X starts, three in a row win, and the text shows the width.
    #[must_use]
    pub const fn new() -> Self {
        Self { k: 3, first: Player::X, marks: None, width: None }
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
        Self { marks: Some([x, o, empty]), ..self }
    }

    /// Sets the cells in a row, for text that does not show it.
    #[must_use]
    pub const fn width(self, width: usize) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Reads a board and gives its state.
    ///
    /// # Errors
    ///
    /// When the text is not one board, `k` does not fit on it, or no game reaches it.
    pub fn check(&self, text: &str) -> Result<State, Error> {
        let grid = self.read(text, Case::Either)?;
        self.__fit(&grid)?;
        grid.judge(self.k, self.first)
    }

    /// Reads a board and counts its runs, whether or not a game could reach it.
    ///
    /// # Errors
    ///
    /// When the text is not one board, has a lower-case mark, or `k` does not fit on it.
    pub fn runs(&self, text: &str) -> Result<Runs, Error> {
        let grid = self.read(text, Case::Upper)?;
        self.__fit(&grid)?;
        Ok(grid.runs(self.k))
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
        Board::from_grid(&self.k(K).read(text, Case::Either)?, self.first)
    }

    /// Reads text, and keeps the first of its errors.
    fn read(&self, text: &str, case: Case) -> Result<Grid, Error> {
        self.__validate()?;
        let mut first = None;
        let grid = Reader::new(self, case, &mut |error| first = first.or(Some(error))).text(text);
        match first {
            Some(error) => Err(error.within(text)),
            None => grid.ok_or(Error::new(Problem::Empty)),
        }
    }

    /// Checks what can be known of the options without a board.
    #[doc(hidden)]
    pub fn __validate(&self) -> Result<(), Error> {
        let is_visible = |symbol: char| !symbol.is_whitespace() && !symbol.is_control();
        let problem = match *self {
            Self { k, .. } if !(2..=MAX_SIDE).contains(&k) => Problem::KOutOfRange(k),
            Self { width: Some(width), .. } if !(1..=MAX_SIDE).contains(&width) => {
                Problem::WidthOutOfRange(width)
            }
            Self { marks: Some([x, o, empty]), .. } if x == o || x == empty || o == empty => {
                Problem::RepeatedMark
            }
            Self { marks: Some([x, o, empty]), .. }
                if !(is_visible(x) && is_visible(o) && (is_visible(empty) || empty == ' ')) =>
            {
                Problem::InvisibleMark
            }
            _ => return Ok(()),
        };
        Err(Error::new(problem))
    }

    /// Checks that a run fits on the grid.
    #[doc(hidden)]
    pub fn __fit(&self, grid: &Grid) -> Result<(), Error> {
        if self.k <= grid.longer_side() {
            return Ok(());
        }
        let size = (grid.width as u8, grid.height as u8);
        Err(Error::new(Problem::KDoesNotFit { k: self.k, size }))
    }

    /// The marks in a row that win, and who moved first.
    #[doc(hidden)]
    #[must_use]
    pub const fn __game(&self) -> (usize, Player) {
        (self.k, self.first)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}
