use ttt::{Player, Solution, Square, Strategy, position, solve, strategy};

const PUZZLE: Solution = solve!("XO./.X./..O", budget = 1_000);
const _: () = assert!(matches!(PUZZLE.winner(), Some(Player::X)) && PUZZLE.plies() == 3);

const PERFECT: Strategy<3, 3> = strategy!(...; ...; ...);
const _: () = assert!(PERFECT.size_in_bytes() < 600);

fn main() {
    assert_eq!(PERFECT.best_move(&position!("XX./O../...")), Some(Square::new(0, 2)));
}
