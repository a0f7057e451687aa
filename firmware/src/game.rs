//! One game against the toy. The person always has the move, since the toy answers at once.

use ttt::{Outlook, Square, Status};

use crate::content::{PERFECT, PUZZLES};

pub const SIDE: usize = 3;
pub type Board = ttt::Board<SIDE, SIDE>;

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Easy,
    Perfect,
}

/// The answer to the last button.
#[derive(Clone, Copy)]
pub enum Remark {
    Taken,
    NothingToUndo,
    /// What the move under the cursor leads to.
    Hint(Outlook),
}

pub struct Game {
    pub board: Board,
    pub level: Level,
    /// Its index in `PUZZLES`.
    pub puzzle: Option<usize>,
    pub cursor: Square,
    pub remark: Option<Remark>,
    /// The moves made here, the person's first. A board keeps no history.
    history: [Square; SIDE * SIDE],
    played: usize,
}

impl Game {
    pub fn new(board: Board, level: Level) -> Self {
        let (cursor, history) = (Square::new(1, 1), Default::default());
        Self { board, level, puzzle: None, cursor, remark: None, history, played: 0 }
    }

    pub fn of_puzzle(index: usize) -> Self {
        Self { puzzle: Some(index), ..Self::new(PUZZLES[index].board(), Level::Perfect) }
    }

    /// Moves the cursor, which wraps around the edges.
    pub fn move_cursor(&mut self, down: i8, right: i8) {
        let step = |from: u8, by: i8| (from + SIDE as u8).wrapping_add_signed(by) % SIDE as u8;
        self.cursor = Square::new(step(self.cursor.row, down), step(self.cursor.col, right));
    }

    /// Plays the square under the cursor, and the toy's answer.
    pub fn play(&mut self) {
        if !self.try_move(self.cursor) {
            self.remark = Some(Remark::Taken);
            return;
        }
        let answer = match self.level {
            // Looking one move ahead takes a win, but blocks none.
            Level::Easy => self.board.best_move(1).map(|(square, _)| square),
            Level::Perfect => PERFECT.best_move(&self.board),
        };
        if let Some(square) = answer {
            self.try_move(square);
        }
    }

    /// Takes back the person's last move, and any answer to it.
    pub fn undo(&mut self) {
        let Some(last) = self.played.checked_sub(1) else {
            self.remark = Some(Remark::NothingToUndo);
            return;
        };
        let own_move = last - last % 2;
        for &square in self.history[own_move..self.played].iter().rev() {
            self.board.undo(square).expect("the history holds the last moves");
            self.cursor = square;
        }
        self.played = own_move;
    }

    /// Puts the cursor on a best move.
    pub fn hint(&mut self) {
        if let Some((square, outlook)) = self.board.best_move((SIDE * SIDE) as u16) {
            (self.cursor, self.remark) = (square, Some(Remark::Hint(outlook)));
        }
    }

    /// Whether this is a puzzle, and the person has won it as soon as can be.
    pub fn is_solved(&self) -> bool {
        self.puzzle.map(|index| PUZZLES[index].solution()).is_some_and(|solution| {
            solution.winner().map(Status::Win) == Some(self.board.status())
                && self.played == solution.plies().into()
        })
    }

    fn try_move(&mut self, square: Square) -> bool {
        let is_played = self.board.play(square).is_ok();
        if is_played {
            self.history[self.played] = square;
            self.played += 1;
        }
        is_played
    }
}
