//! The game, cell by cell and as plainly as possible. It shares no code with the engine.

use std::collections::{HashMap, HashSet};

use ttt_core::{Board, Player, Runs, Square, Status};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Plain {
    pub width: usize,
    pub height: usize,
    pub k: usize,
    pub cells: Vec<Option<Player>>,
}

impl Plain {
    pub fn empty(width: usize, height: usize, k: usize) -> Self {
        Self { width, height, k, cells: vec![None; width * height] }
    }

    pub fn of<const W: usize, const H: usize, const K: usize>(board: &Board<W, H, K>) -> Self {
        Self { cells: board.cells().concat(), ..Self::empty(W, H, K) }
    }

    pub fn array<const W: usize, const H: usize>(&self) -> [[Option<Player>; W]; H] {
        std::array::from_fn(|row| std::array::from_fn(|col| self.cells[row * W + col]))
    }

    /// Each cell as a string, row by row.
    pub fn rows<'a>(&self, [x, o, empty]: [&'a str; 3]) -> Vec<Vec<&'a str>> {
        let symbol = |cell: &Option<Player>| {
            cell.map_or(empty, |player| if player == Player::X { x } else { o })
        };
        self.cells.chunks(self.width).map(|row| row.iter().map(symbol).collect()).collect()
    }

    pub fn text(&self) -> String {
        self.rows(["X", "O", "."]).iter().map(|row| row.concat() + "/").collect()
    }

    pub fn square(&self, cell: usize) -> Square {
        Square::new((cell / self.width) as u8, (cell % self.width) as u8)
    }

    pub fn lines(&self, player: Player) -> Vec<Vec<usize>> {
        let mut lines = Vec::new();
        for start in (0..self.cells.len()).filter(|&cell| self.cells[cell] == Some(player)) {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let cell = |step: usize| {
                    let row = start / self.width + down * step;
                    let col = (start % self.width).checked_add_signed(right * step as isize)?;
                    let cell = row * self.width + col;
                    (row < self.height && col < self.width && self.cells[cell] == Some(player))
                        .then_some(cell)
                };
                if (0..self.k).all(|step| cell(step).is_some()) {
                    lines.push((0..self.k).filter_map(cell).collect());
                }
            }
        }
        lines
    }

    pub fn runs(&self) -> Runs {
        Runs { x: self.lines(Player::X).len() as u16, o: self.lines(Player::O).len() as u16 }
    }

    pub fn marks(&self, player: Player) -> usize {
        self.cells.iter().filter(|&&cell| cell == Some(player)).count()
    }

    pub fn status(&self) -> Status {
        match self.runs() {
            Runs { x: 1.., .. } => Status::Win(Player::X),
            Runs { o: 1.., .. } => Status::Win(Player::O),
            _ if self.cells.contains(&None) => Status::Ongoing,
            _ => Status::Draw,
        }
    }

    pub fn with(&self, cell: usize, mark: Option<Player>) -> Self {
        let mut changed = self.clone();
        changed.cells[cell] = mark;
        changed
    }

    /// Whether the turns add up, and the last move can be taken back to a board with no run.
    pub fn is_legal(&self, first: Player) -> bool {
        let last = match self.marks(first).checked_sub(self.marks(first.opponent())) {
            Some(0) => first.opponent(),
            Some(1) => first,
            _ => return false,
        };
        let is_quiet = |plain: &Self| plain.runs() == Runs::default();
        is_quiet(self)
            || self
                .lines(last)
                .first()
                .is_some_and(|line| line.iter().any(|&cell| is_quiet(&self.with(cell, None))))
    }
}

/// Every position that some game reaches. The census in `exhaustive` checks how many there are.
pub fn all_boards<const W: usize, const H: usize, const K: usize>(
    first: Player,
) -> Vec<Board<W, H, K>> {
    let (mut boards, mut seen) = (vec![Board::starting_with(first)], HashSet::new());
    let mut index = 0;
    while let Some(&board) = boards.get(index) {
        for square in board.legal_moves() {
            let mut next = board;
            next.play(square).unwrap();
            if seen.insert(next) {
                boards.push(next);
            }
        }
        index += 1;
    }
    boards
}

/// A game of random moves within a patch of the board, to its end or until the patch is full.
pub fn random_game<const W: usize, const H: usize, const K: usize>(
    patch_side: u8,
    rng: &mut fastrand::Rng,
) -> Vec<Board<W, H, K>> {
    let mut boards = vec![Board::starting_with(if rng.bool() { Player::X } else { Player::O })];
    let [top, left] = [H, W].map(|side| rng.u8(..=(side as u8).saturating_sub(patch_side)));
    let is_in_patch = |square: &Square| {
        (top..top + patch_side).contains(&square.row)
            && (left..left + patch_side).contains(&square.col)
    };
    let mut board = boards[0];
    while let Some(square) = rng.choice(board.legal_moves().filter(is_in_patch).collect::<Vec<_>>())
    {
        board.play(square).unwrap();
        boards.push(board);
    }
    boards
}

/// How a position ends, and every move that gets there.
#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub winner: Option<Player>,
    pub plies: u16,
    pub best_moves: Vec<Square>,
}

/// Minimax with no pruning and no symmetry. It remembers every position that it meets.
#[derive(Default)]
pub struct Minimax(pub HashMap<(Plain, Player), Verdict>);

impl Minimax {
    pub fn solve(&mut self, plain: &Plain, mover: Player) -> Verdict {
        if let Some(verdict) = self.0.get(&(plain.clone(), mover)) {
            return verdict.clone();
        }
        let status = plain.status();
        let winner = if let Status::Win(winner) = status { Some(winner) } else { None };
        let mut verdict = Verdict { winner, plies: 0, best_moves: Vec::new() };
        let mut best_score = i32::MIN;
        for cell in (0..plain.cells.len())
            .filter(|&cell| status == Status::Ongoing && plain.cells[cell].is_none())
        {
            let Verdict { winner, plies, .. } =
                self.solve(&plain.with(cell, Some(mover)), mover.opponent());
            let score = winner.map_or(0, |winner| {
                (2000 - i32::from(plies)) * if winner == mover { 1 } else { -1 }
            });
            if score > best_score {
                (best_score, verdict) =
                    (score, Verdict { winner, plies: plies + 1, best_moves: Vec::new() });
            }
            if score == best_score {
                verdict.best_moves.push(plain.square(cell));
            }
        }
        self.0.insert((plain.clone(), mover), verdict.clone());
        verdict
    }
}
