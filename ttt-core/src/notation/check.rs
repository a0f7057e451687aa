//! Reading a board at run time.

use core::ffi::CStr;
use core::str::FromStr;

use super::build::Report;
use super::pipeline::Pipeline;
use super::rules::Rules;
use super::scan::Source;
use crate::basics::Size;
use crate::error::{Caller, Error, Mistake, Problem};
use crate::game::grid::Grid;
use crate::game::{Board, Runs, State};

/// Reads a board in any notation, and gives its state. X starts, and three in a row win.
///
/// The board is 3×3 or 4×4. Any other size needs [`Rules::k`].
///
/// # Errors
///
/// When the text is not one board of those sizes, or no game reaches it.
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
#[cfg(feature = "reader")]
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
#[cfg(feature = "reader")]
pub fn state_code(text: &CStr) -> i32 {
    match text.to_str().map(check) {
        Ok(Ok(state)) => state.code(),
        _ => -1,
    }
}

impl Rules {
    /// Reads a board and gives its state.
    ///
    /// # Errors
    ///
    /// When the text is not one board, `k` is missing or does not fit on it, or no game reaches it.
    #[inline(always)] // So that the code for options that a caller has not set is left out.
    pub fn check(&self, text: &str) -> Result<State, Error> {
        self.run(text, Caller::Rules, |pipeline, source, grid, report| {
            pipeline.state(source, grid, report)
        })
    }

    /// Reads a board and counts its runs, whether or not a game could reach it.
    ///
    /// # Errors
    ///
    /// When the text is not one board, has a lower-case mark, or `k` is missing or does not fit on it.
    pub fn runs(&self, text: &str) -> Result<Runs, Error> {
        self.run(text, Caller::Rules, |pipeline, source, grid, report| {
            pipeline.runs(source, grid, report)
        })
    }

    /// Reads a board to play on from. The type has `K`, so it needs [`Rules::k`] only for three in a row
    /// on a board with a side of 7 or more.
    ///
    /// # Errors
    ///
    /// When the text is not one board of this size, no game reaches it, or `Rules::k` is missing
    /// or is not `K`.
    pub fn board<const W: usize, const H: usize, const K: usize>(
        &self,
        text: &str,
    ) -> Result<Board<W, H, K>, Error> {
        if let Some(k) = self.k.filter(|&k| k != K) {
            return Err(Error::new(Problem::TwoKs { k, own: K as u8 }.anywhere(), Caller::Board));
        } else if Board::<W, H, K>::MAY_LACK_K && self.k.is_none() {
            return Err(Error::new(Problem::DefaultK.anywhere(), Caller::Board));
        }
        self.k(K).run(text, Caller::Board, |pipeline, source, grid, report| {
            (pipeline.size, pipeline.options.has_typed_size) = (Some(Size::new(W, H)), true);
            let state = pipeline.state(source, grid, report)?;
            Some(Board::from_legal_grid(grid, pipeline.first, state))
        })
    }

    /// Gives what `steps` make of a text, or else the first mistake.
    fn run<T>(
        &self,
        text: &str,
        caller: Caller,
        steps: impl FnOnce(&mut Pipeline, &Source<'_>, &mut Grid, Report<'_>) -> Option<T>,
    ) -> Result<T, Error> {
        let mut first_mistake = None::<Mistake>;
        let report = &mut |mistake| _ = first_mistake.get_or_insert(mistake);
        let mut pipeline = Pipeline::new(*self, report);
        let source = Source::new(text, pipeline.alphabet);
        let value = steps(&mut pipeline, &source, &mut Grid::empty(0, 0), report);
        match (first_mistake, value) {
            (None, Some(value)) => Ok(value),
            (Some(mistake), _) => Err(Error::in_text(mistake, caller, text, source.alphabet.marks)),
            (None, None) => unreachable!(),
        }
    }
}

#[cfg(feature = "reader")]
impl<const W: usize, const H: usize, const K: usize> FromStr for Board<W, H, K> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let () = Self::HAS_ITS_K;
        Rules::new().board(text)
    }
}
