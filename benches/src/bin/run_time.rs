//! The engine beside its peers. Each benchmark checks its own answer.

use std::hint::black_box;

fn main() {
    divan::main();
}

#[divan::bench_group(min_time = 2)]
mod all_games {
    use super::black_box;

    const GAMES: u32 = 255_168;

    #[divan::bench]
    fn ttt() {
        use ttt_core::{Board, Status};
        fn walk(board: Board<3, 3>) -> u32 {
            let games_after = |square| {
                let mut next = board;
                if next.play(square).unwrap() == Status::Ongoing { walk(next) } else { 1 }
            };
            board.legal_moves().map(games_after).sum()
        }
        assert_eq!(walk(black_box(Board::new())), GAMES);
    }

    /// Each copy then goes through memory, which is slower on some processors.
    #[divan::bench]
    fn ttt_by_reference() {
        use ttt_core::{Board, Status};
        fn walk(board: &Board<3, 3>) -> u32 {
            let mut games = 0;
            for square in board.legal_moves() {
                let mut next = *board;
                games +=
                    if next.play(square).unwrap() == Status::Ongoing { walk(&next) } else { 1 };
            }
            games
        }
        assert_eq!(walk(&black_box(Board::new())), GAMES);
    }

    #[divan::bench]
    fn ttt_play_and_undo() {
        use ttt_core::{Board, Status};
        fn walk(board: &mut Board<3, 3>) -> u32 {
            let mut games = 0;
            for square in board.legal_moves() {
                games +=
                    if board.play(square).unwrap() == Status::Ongoing { walk(board) } else { 1 };
                board.undo(square).unwrap();
            }
            games
        }
        assert_eq!(walk(&mut black_box(Board::new())), GAMES);
    }

    #[divan::bench]
    fn board_game() {
        use board_game::board::{Board, BoardMoves};
        use board_game::games::ttt::TTTBoard;
        use internal_iterator::InternalIterator;
        fn walk(board: &TTTBoard) -> u32 {
            let mut games = 0;
            board.available_moves().unwrap().for_each(|square| {
                let next = board.clone_and_play(square).unwrap();
                games += if next.is_done() { 1 } else { walk(&next) };
            });
            games
        }
        assert_eq!(walk(&black_box(TTTBoard::default())), GAMES);
    }

    #[divan::bench(sample_count = 20)]
    fn open_ttt_lib() {
        use open_ttt_lib::game::Game;
        fn walk(game: &Game) -> u32 {
            let mut games = 0;
            for square in game.free_positions() {
                let mut next = game.clone();
                games += if next.do_move(square).unwrap().is_game_over() { 1 } else { walk(&next) };
            }
            games
        }
        assert_eq!(walk(&black_box(Game::new())), GAMES);
    }

    /// The floor: 3×3 only, and no move is checked.
    #[divan::bench]
    fn bare_bitboard() {
        const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
        fn walk(mover: u16, other: u16) -> u32 {
            let (mut games, mut free) = (0, 0o777 & !(mover | other));
            while free != 0 {
                let marks = mover | (1 << free.trailing_zeros());
                free &= free - 1;
                let is_over = LINES.iter().any(|line| line & !marks == 0) || marks | other == 0o777;
                games += if is_over { 1 } else { walk(other, marks) };
            }
            games
        }
        assert_eq!(walk(black_box(0), black_box(0)), GAMES);
    }
}

#[divan::bench_group(min_time = 1)]
mod solve_empty_board {
    use super::black_box;

    /// All nine best moves, with a new transposition table each time.
    #[divan::bench]
    fn ttt(bencher: divan::Bencher) {
        use ttt_core::__host::boards::{Budget, Checker, Input};
        use ttt_core::__host::solver::solve;
        let (checker, _) = Checker::new(ttt_core::Rules::new(), Default::default());
        let position = checker.position(&Input::Text(".........")).unwrap();
        bencher.bench(|| {
            let solved = solve(black_box(&position), Budget::default()).unwrap();
            assert_eq!((solved.winner, solved.best_moves.len()), (None, 9));
        });
    }

    /// The value alone.
    #[divan::bench]
    fn board_game() {
        use board_game::ai::solver::{SolverValue, solve_value};
        assert_eq!(
            solve_value(&black_box(board_game::games::ttt::TTTBoard::default()), 9),
            SolverValue::Draw
        );
    }

    /// One best move.
    #[divan::bench]
    fn norts() {
        assert!(black_box(norts::Board::new()).best_move().is_ok());
    }
}

/// X has an open three on 15×15, and wins in three plies.
#[divan::bench_group(min_time = 1)]
mod open_three {
    use ttt_core::{Board, Outlook, Player};

    use super::black_box;

    fn board() -> Board<15, 15, 5> {
        black_box(Board::from_moves("g8 a1 h8 a15 i8 o1", Player::X).unwrap())
    }

    #[divan::bench]
    fn best_move_at_depth_7() {
        assert_eq!(board().best_move(black_box(7)).unwrap().1, Outlook::Win(3));
    }

    #[divan::bench]
    fn rate_moves_at_depth_3() {
        assert_eq!(
            board().rate_moves(black_box(3)).map(|rated| rated.1).max(),
            Some(Outlook::Win(3))
        );
    }
}

/// Nobody can force a win soon on 15×15, so the search cannot stop early.
#[divan::bench(args = [4, 5, 6, 7], sample_count = 3, sample_size = 1)]
fn best_move_in_a_quiet_position(plies: u16) {
    let board =
        ttt_core::Board::<15, 15, 5>::from_moves("h8 h7 g8 i8", ttt_core::Player::X).unwrap();
    assert_eq!(black_box(board).best_move(plies).unwrap().1, ttt_core::Outlook::Open);
}

/// A board with a mark in every second cell, and no run.
#[divan::bench(args = [3, 15, 32], min_time = 1)]
fn check(bencher: divan::Bencher, side: usize) {
    let cell = |index: usize| ['X', '.', 'O', '.'][(index % side + index / side * 2) % 4];
    let mut cells: Vec<char> = (0..side * side).map(cell).collect();
    let count = |cells: &[char], mark| cells.iter().filter(|&&cell| cell == mark).count();
    while count(&cells, 'X') > count(&cells, 'O') + 1 {
        *cells.iter_mut().find(|cell| **cell == 'X').unwrap() = '.';
    }
    let text: String = cells.chunks(side).flat_map(|row| row.iter().chain(&['\n'])).collect();
    let rules = ttt_core::Rules::new().k(side.min(5));
    bencher.bench(|| assert_eq!(black_box(rules).check(black_box(&text)).unwrap().code(), 1));
}

/// One position, in notations that need a search for their layout.
#[divan::bench(args = ["spaces", "csv", "drawn"], min_time = 1)]
fn check_notation(bencher: divan::Bencher, notation: &str) {
    let text = match notation {
        "spaces" => "X  \n XO\nOX \n",
        "csv" => "X,,\n,X,O\nO,X,\n",
        _ => " X |   |\n---+---+---\n   | X | O\n---+---+---\n O | X |\n",
    };
    bencher.bench(|| assert_eq!(ttt_core::check(black_box(text)).unwrap().moves(), 5));
}
