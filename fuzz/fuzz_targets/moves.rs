//! Any text gives a legal board or an error with a place, and the macros agree with `from_moves`.
#![no_main]

use ttt_core::__host::boards::{Checker, Input};
use ttt_core::{Board, Player, Rules};

fn compare<const W: usize, const H: usize, const K: usize>(text: &str, first: Player) {
    let (checker, _) =
        Checker::new(Rules::new().width(W).height(H).k(K).first(first), Default::default());
    match (Board::<W, H, K>::from_moves(text, first), checker.position(&Input::Moves(text))) {
        (Ok(board), Ok(position)) => {
            assert_eq!(Board::from_cells(board.cells(), first), Ok(board));
            assert_eq!(board.state(), position.state);
            let pairs = Vec::from_iter(board.example_game().map(|square| (square.row, square.col)));
            assert_eq!(Board::from_moves(&format!("{pairs:?}"), first), Ok(board));
        }
        (Err(error), Err(errors)) => {
            assert!(error.line().is_some() && errors.shown.len() == 1);
            // To stay small in firmware, `from_moves` does not name SGF. It refuses the first move.
            let cause = &errors.shown[0].cause;
            let cause = if cause.contains("an SGF record") { "move 1 " } else { cause };
            assert!(error.to_string().starts_with(cause));
        }
        _ => panic!("the macros and `from_moves` disagree"),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    compare::<3, 3, 3>(text, Player::X);
    compare::<9, 2, 2>(text, Player::O);
    compare::<32, 32, 5>(text, Player::X);
});
