use core::{array, iter};

use super::bitboard::Bitboard;
use super::grid::Grid;
use super::legality;
use super::runs::{self, Walk};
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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board<const W: usize, const H: usize, const K: usize = 3> {
    /// The marks of the player whose turn is next, and of the other. Swapping them at each move,
    /// and never picking one by number, lets a small board stay in registers.
    pub(super) sides: [Bitboard<W, H>; 2],
    pub(super) moves: u16,
    pub(super) first: Player,
    pub(crate) status: Status,
}

impl<const W: usize, const H: usize, const K: usize> Board<W, H, K> {
    const WITHIN_LIMITS: () = {
        assert!(W >= 1 && H >= 1, "a board needs a row and a column");
        assert!(W <= MAX_SIDE && H <= MAX_SIDE, "the limit is 32×32 cells");
        assert!(K >= 2 && (K <= W || K <= H), "K must be from 2 to the board's longer side");
    };

    /// The empty board, with X to move.
    #[must_use]
    pub const fn new() -> Self {
        Self::starting_with(Player::X)
    }

    /// The empty board, with `first` to move.
    #[must_use]
    pub const fn starting_with(first: Player) -> Self {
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
        let mut grid = Grid::empty(W, H);
        let mut index = 0;
        while index < W * H {
            if let Some(player) = cells[index / W][index % W] {
                grid.put(Square::nth(index, W), player);
            }
            index += 1;
        }
        Self::from_grid(&grid, first)
    }

    /// The position on a grid of this size, in a game that `first` started.
    pub(crate) const fn from_grid(grid: &Grid, first: Player) -> Result<Self, Error> {
        match grid.judge(K, first) {
            Ok(state) => Ok(Self::from_legal_grid(grid, first, state)),
            Err(mistake) => Err(Error::new(mistake, Caller::Board)),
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
            cells[index / W][index % W] = self.cell(Square::nth(index, W));
            index += 1;
        }
        cells
    }

    pub(super) const fn cell(&self, square: Square) -> Option<Player> {
        match (self.sides[0].has(square), self.sides[1].has(square)) {
            (true, _) => Some(self.next_player()),
            (_, true) => Some(self.next_player().opponent()),
            _ => None,
        }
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

    const fn next_player(&self) -> Player {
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
        if !matches!(self.status, Status::Ongoing) {
            return Err(MoveError::GameOver);
        }
        let (row, col) = (square.row as usize, square.col as usize);
        if row >= H || col >= W {
            return Err(MoveError::OffBoard(square));
        }
        let [mut marks, others] = self.sides;
        if marks.has(square) || others.has(square) {
            return Err(MoveError::Taken(square));
        }
        marks.add(row, 1 << col);
        let status = if marks.has_run(K) {
            Status::Win(self.next_player())
        } else if self.moves as usize + 1 == W * H {
            Status::Draw
        } else {
            Status::Ongoing
        };
        *self = Self { sides: [others, marks], moves: self.moves + 1, first: self.first, status };
        Ok(status)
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
        let rows = self.sides[1].rows();
        let last = runs::first(&rows, K).and_then(|run| legality::winning_move(run, &rows, K));
        let mut sides = self
            .sides_by_starter()
            .map(|marks| marks.squares().filter(move |&square| Some(square) != last));
        (0..usize::from(self.moves)).filter_map(move |turn| sides[turn % 2].next().or(last))
    }
}

impl<const W: usize, const H: usize, const K: usize> Default for Board<W, H, K> {
    fn default() -> Self {
        Self::new()
    }
}
