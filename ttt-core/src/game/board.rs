use core::{array, iter};

use super::bitboard::Bitboard;
use super::grid::Grid;
use super::legality::{self, Game};
use super::runs::{self, Packing, Walk};
use super::state::{State, Status};
use crate::basics::limits::MAX_SIDE;
use crate::basics::{Player, Square};
use crate::error::{Caller, Error, MoveError};

/// A legal position, `W` cells wide and `H` high, in a game that `K` marks in a row win.
///
/// `Display` prints a grid that reads back, given the same starter. `FromStr` takes X as the
/// starter, and [`Rules::board`](crate::Rules::board) takes either.
///
/// ```
/// use ttt_core::{Board, Player, Square, Status};
///
/// let mut board: Board<3, 3> = "XX./OO./...".parse()?;
/// assert_eq!(board.play(Square::new(0, 2))?, Status::Win(Player::X));
/// assert_eq!(board.to_string(), "X X X\nO O .\n. . .");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A board that is larger than 32×32, or whose `K` is not from 2 to its longer side, does not
/// compile:
///
/// ```compile_fail,E0080
/// let board = ttt_core::Board::<33, 3>::new();
/// ```
///
/// ```compile_fail,E0080
/// let board = ttt_core::Board::<3, 3, 4>::new();
/// ```
///
/// With a side of 7 or more, a `K` of 3 is nearly always one that was forgotten. Only the macros
/// with `k = 3`, [`Rules::k`](crate::Rules::k) and what opens stored data make such a board:
///
/// ```compile_fail,E0080
/// let board = ttt_core::Board::<15, 15>::new();
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board<const W: usize, const H: usize, const K: usize = 3> {
    /// The marks of the player whose turn is next, and of the other. Swapping them at each move,
    /// and never picking one by number, lets a small board stay in registers.
    pub(super) sides: [Bitboard<W, H>; 2],
    pub(super) moves: u16,
    pub(super) first: Player,
    pub(super) status: Status,
}

impl<const W: usize, const H: usize, const K: usize> Board<W, H, K> {
    const WITHIN_LIMITS: () = {
        assert!(W >= 1 && H >= 1, "a board needs a row and a column");
        assert!(W <= MAX_SIDE && H <= MAX_SIDE, "the limit is 32×32 cells");
        assert!(K >= 2 && (K <= W || K <= H), "K must be from 2 to the board's longer side");
    };

    /// Rust cannot tell `Board<15, 15>` from `Board<15, 15, 3>`.
    pub(crate) const MAY_LACK_K: bool = K == 3 && (W >= 7 || H >= 7);

    /// rustc's error names the call of the first function that uses this, unless that call is inlined.
    /// So that it is the user's call, each constructor uses it, and a short one is never inlined.
    pub(crate) const HAS_ITS_K: () = assert!(
        !Self::MAY_LACK_K,
        "a `Board` with a side of 7 or more needs its `K`, as in `Board<15, 15, 5>`; for three in a row, start from `position!(…, k = 3)`"
    );

    /// The empty board, with X to move.
    #[must_use]
    #[inline(never)]
    pub const fn new() -> Self {
        let () = Self::HAS_ITS_K;
        Self::empty(Player::X)
    }

    /// The empty board, with `first` to move.
    #[must_use]
    #[inline(never)]
    pub const fn starting_with(first: Player) -> Self {
        let () = Self::HAS_ITS_K;
        Self::empty(first)
    }

    pub(super) const fn empty(first: Player) -> Self {
        Self::__from_parts([&[0; H]; 2], 0, first, Status::Ongoing)
    }

    /// The position with these cells, in a game that `first` started.
    ///
    /// # Errors
    ///
    /// When no such game reaches it.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::{Board, Player};
    ///
    /// let cells = [[Some(Player::O), None, None]];
    /// assert_eq!(Board::<3, 1>::from_cells(cells, Player::O)?.cells(), cells);
    /// assert!(Board::<3, 1>::from_cells(cells, Player::X).is_err());
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    pub const fn from_cells(cells: [[Option<Player>; W]; H], first: Player) -> Result<Self, Error> {
        let () = Self::HAS_ITS_K;
        let mut grid = Grid::empty(W, H);
        let mut index = 0;
        while index < W * H {
            if let Some(player) = cells[index / W][index % W] {
                grid.put(Square::nth(index, W), player);
            }
            index += 1;
        }
        match grid.judge(K, first) {
            Ok(state) => Ok(Self::from_legal_grid(&grid, first, state)),
            Err(mistake) => Err(Error::new(mistake, Caller::Constructor)),
        }
    }

    /// The position with these marks of X and of O, if a game that `first` started reaches it.
    ///
    /// It needs no `Grid`, and suggests no other `K`, which keeps it small in firmware.
    #[inline(never)]
    pub(crate) const fn from_marks(
        x: &mut Bitboard<W, H>,
        o: &mut Bitboard<W, H>,
        first: Player,
    ) -> Result<Self, Error> {
        let () = Self::WITHIN_LIMITS;
        let game = Game { cell_count: W * H, k: K, first, packing: Bitboard::<W, H>::PACKING };
        match legality::judge(&mut [x.words(), o.words()], game) {
            Ok((status, moves)) => {
                let is_x_next = moves.is_multiple_of(2) == matches!(first, Player::X);
                let (next, last) = if is_x_next { (x, o) } else { (o, x) };
                Ok(Self { sides: [next.copy(), last.copy()], moves, first, status })
            }
            Err(mut mistake) => {
                // The rules give a word and a bit, which on a large board are a row and a column.
                if let (Packing::Bytes, Some(Square { col: bit, .. })) =
                    (game.packing, mistake.square)
                {
                    mistake.square = Some(Square::nth(bit as usize, 8));
                }
                Err(Error::new(mistake, Caller::Constructor))
            }
        }
    }

    /// The position on a grid of this size that has been judged to have this state.
    pub(crate) const fn from_legal_grid(grid: &Grid, first: Player, state: State) -> Self {
        let sides = [grid.rows(first), grid.rows(first.opponent())];
        Self::__from_parts(sides, state.moves(), first, state.status())
    }

    /// `sides` are the rows of the player who started and of the other.
    #[doc(hidden)]
    #[must_use]
    pub const fn __from_parts(
        sides: [&[u32]; 2],
        moves: u16,
        first: Player,
        status: Status,
    ) -> Self {
        let () = Self::WITHIN_LIMITS;
        let next = moves as usize % 2;
        let sides = [Bitboard::from_rows(sides[next]), Bitboard::from_rows(sides[1 - next])];
        Self { sides, moves, first, status }
    }

    /// Who holds each cell, row by row.
    #[must_use]
    pub const fn cells(&self) -> [[Option<Player>; W]; H] {
        let mut cells = [[None; W]; H];
        let mut index = 0;
        while index < W * H {
            cells[index / W][index % W] = self.get(Square::nth(index, W));
            index += 1;
        }
        cells
    }

    /// Who holds a square. It is `None` for an empty square, and for one that is off the board.
    ///
    /// ```
    /// use ttt_core::{Board, Player, Square};
    ///
    /// let board: Board<3, 3> = "X../.O./...".parse()?;
    /// assert_eq!(board.get(Square::new(1, 1)), Some(Player::O));
    /// assert_eq!(board.get(Square::new(0, 8)), None);
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    #[must_use]
    #[inline]
    pub const fn get(&self, square: Square) -> Option<Player> {
        if !Self::contains(square) {
            None
        } else if self.sides[0].has(square) {
            Some(self.next_player())
        } else if self.sides[1].has(square) {
            Some(self.next_player().opponent())
        } else {
            None
        }
    }

    #[inline]
    const fn contains(square: Square) -> bool {
        (square.row as usize) < H && (square.col as usize) < W
    }

    /// Whether the game goes on, and how it ended. Unlike [`Board::state`], it counts no runs.
    ///
    /// ```
    /// use ttt_core::{Board, Status};
    ///
    /// assert_eq!(Board::<3, 3>::new().status(), Status::Ongoing);
    /// ```
    #[must_use]
    #[inline]
    pub const fn status(&self) -> Status {
        self.status
    }

    /// Whose turn it is, or `None` once the game is over.
    ///
    /// ```
    /// use ttt_core::{Board, Player};
    ///
    /// assert_eq!(Board::<3, 3>::new().to_move(), Some(Player::X));
    /// ```
    #[must_use]
    #[inline]
    pub const fn to_move(&self) -> Option<Player> {
        if matches!(self.status, Status::Ongoing) { Some(self.next_player()) } else { None }
    }

    /// Who moved first.
    #[must_use]
    pub const fn first(&self) -> Player {
        self.first
    }

    /// The status, the runs, the number of moves and whose turn it is.
    #[must_use]
    pub const fn state(&self) -> State {
        let runs = match self.status {
            Status::Win(_) => runs::count(&self.sides[1].rows(), K),
            _ => 0,
        };
        State::new(self.status, self.next_player(), runs, self.moves)
    }

    pub(super) const fn next_player(&self) -> Player {
        if self.moves.is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    /// The marks of the player who started and of the other.
    #[inline]
    pub(crate) const fn sides_by_starter(&self) -> [&Bitboard<W, H>; 2] {
        let [next, last] = &self.sides;
        if self.moves.is_multiple_of(2) { [next, last] } else { [last, next] }
    }

    /// Puts the mark of the player to move on `square`, and gives the new status.
    ///
    /// # Errors
    ///
    /// When the game is over, or the square is off the board or taken. The board stays as it was.
    #[inline]
    pub const fn play(&mut self, square: Square) -> Result<Status, MoveError> {
        let is_on_board = Self::contains(square);
        // One branch for both players is quicker than two.
        let is_taken = is_on_board && self.sides[0].has(square) | self.sides[1].has(square);
        if let Err(error) = legality::check_move(square, self.status, is_on_board, is_taken) {
            return Err(error);
        }
        self.sides[0].add(square);
        if self.sides[0].has_run(K) {
            self.status = Status::Win(self.next_player());
        } else if Bitboard::fill_the_board(&self.sides) {
            self.status = Status::Draw;
        }
        Bitboard::swap(&mut self.sides);
        self.moves += 1;
        Ok(self.status)
    }

    /// Takes back the mark on `square`, which must be one that could have been the last move.
    ///
    /// A board keeps no history, so that is any mark of the player who moved last. After a win, it
    /// must also lie in all the winner's runs.
    ///
    /// # Errors
    ///
    /// When the square is off the board, or holds no such mark. The board stays as it was.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::{Board, MoveError, Square};
    ///
    /// let mut board: Board<3, 3> = "XXX/OO./XO.".parse()?;
    /// let corner = Square::new(2, 0);
    /// assert_eq!(board.undo(corner), Err(MoveError::NotLastMove(corner)));
    /// board.undo(Square::new(0, 2))?;
    /// assert_eq!(board, "XX./OO./XO.".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn undo(&mut self, square: Square) -> Result<(), MoveError> {
        if !Self::contains(square) {
            return Err(MoveError::OffBoard(square));
        }
        let mut marks = self.sides[1].copy();
        marks.toggle(square);
        if marks.has(square) || (matches!(self.status, Status::Win(_)) && marks.has_run(K)) {
            return Err(MoveError::NotLastMove(square));
        }
        self.sides[1].toggle(square);
        Bitboard::swap(&mut self.sides);
        (self.moves, self.status) = (self.moves - 1, Status::Ongoing);
        Ok(())
    }

    /// The empty squares in reading order, or none once the game is over.
    ///
    /// ```
    /// use ttt_core::{Board, Square};
    ///
    /// let board: Board<3, 3> = "XOX/XOO/OX.".parse()?;
    /// assert!(board.legal_moves().eq([Square::new(2, 2)]));
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> + use<W, H, K> {
        let is_over = self.status != Status::Ongoing;
        if is_over { Bitboard::NONE } else { Bitboard::free(&self.sides) }.squares()
    }

    /// The winner's runs, each in reading order.
    ///
    /// ```
    /// use ttt_core::{Board, Square};
    ///
    /// let board: Board<3, 3> = "XO./XO./X..".parse()?;
    /// assert!(board.winning_lines().eq([[0, 1, 2].map(|row| Square::new(row, 0))]));
    /// # Ok::<(), ttt_core::Error>(())
    /// ```
    pub fn winning_lines(&self) -> impl Iterator<Item = [Square; K]> + use<W, H, K> {
        let (marks, mut walk) = (self.sides[1].rows(), Walk::START);
        iter::from_fn(move || walk.next(&marks, K))
            .map(|run| array::from_fn(|step| run.square(step)))
    }

    /// One legal order of moves that reaches this board.
    ///
    /// ```
    /// use ttt_core::Board;
    ///
    /// let board: Board<3, 3> = "XXX/XOO/XOO".parse()?;
    /// let mut replay = Board::starting_with(board.first());
    /// for square in board.example_game() {
    ///     replay.play(square)?;
    /// }
    /// assert_eq!(replay, board);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn example_game(&self) -> impl Iterator<Item = Square> + use<W, H, K> {
        // Without the winning move there is no run, so the other moves may come in any order.
        let mut rows = self.sides[1].rows();
        let last = runs::first(&rows, K, Packing::Rows)
            .and_then(|run| legality::winning_move(run, &mut rows, K, Packing::Rows));
        let mut sides = self
            .sides_by_starter()
            .map(|marks| marks.squares().filter(move |&square| Some(square) != last));
        (0..usize::from(self.moves)).filter_map(move |turn| sides[turn % 2].next().or(last))
    }
}

impl<const W: usize, const H: usize, const K: usize> Default for Board<W, H, K> {
    #[inline(never)]
    fn default() -> Self {
        let () = Self::HAS_ITS_K;
        Self::empty(Player::X)
    }
}
