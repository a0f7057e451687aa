use super::scan::marks::Marks;
use crate::basics::{Player, Word};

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
#[cfg(feature = "reader")]
pub struct Rules {
    pub(crate) k: Option<usize>,
    pub(crate) first: Player,
    pub(crate) marks: Option<Marks>,
    pub(crate) width: Option<usize>,
    pub(crate) height: Option<usize>,
}

impl Rules {
    /// The defaults: X starts, the text shows the size, and on 3×3 and 4×4 three in a row win.
    #[must_use]
    pub const fn new() -> Self {
        Self { k: None, first: Player::X, marks: None, width: None, height: None }
    }

    /// Sets the marks in a row that win, from 2 to the board's longer side. A longer row also wins.
    ///
    /// [`check`](Self::check) and [`runs`](Self::runs) need it on every size but 3×3 and 4×4.
    #[must_use]
    pub const fn k(self, k: usize) -> Self {
        Self { k: Some(k), ..self }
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
    /// assert_eq!(Rules::new().height(4).k(3).check(text)?.status(), Status::Ongoing);
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    #[must_use]
    pub const fn height(self, height: usize) -> Self {
        Self { height: Some(height), ..self }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}
