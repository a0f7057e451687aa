//! Values as tokens.

use ttt_core::__host::boards::{Position, Solved};
use ttt_core::{Player, Status};

use crate::code::{Code, code, joined};

pub fn player(player: Player, krate: &Code) -> Code {
    match player {
        Player::X => code("#::Player::X", &[krate]),
        Player::O => code("#::Player::O", &[krate]),
    }
}

/// `<W, H, K>`
pub fn generics(position: &Position) -> Code {
    let [width, height, k] = &position.dimensions();
    code("<#, #, #>", &[width, height, k])
}

/// The rows of the player who started and of the other.
pub fn sides(position: &Position) -> Code {
    let [first, second] = position.sides();
    code("[&[#], &[#]]", &[&joined(first, ","), &joined(second, ",")])
}

pub fn board(position: &Position, krate: &Code) -> Code {
    let (generics, sides) = (generics(position), sides(position));
    let (moves, first) = (position.state.moves(), player(position.first, krate));
    let status = match position.state.status() {
        Status::Ongoing => code("#::Status::Ongoing", &[krate]),
        Status::Draw => code("#::Status::Draw", &[krate]),
        Status::Win(winner) => code("#::Status::Win(#)", &[krate, &player(winner, krate)]),
    };
    code(
        "#::Board::#::__from_parts(#, #, #, #)",
        &[krate, &generics, &sides, &moves, &first, &status],
    )
}

pub fn solution(solved: &Solved, krate: &Code) -> Code {
    let winner = match solved.winner {
        Some(winner) => code("#::__private::Some(#)", &[krate, &player(winner, krate)]),
        None => code("#::__private::None", &[krate]),
    };
    let mut best_moves = Vec::new();
    for square in &solved.best_moves {
        best_moves.push(code("#::Square { row: #, col: # }", &[krate, &square.row, &square.col]));
    }
    let best_moves = joined(&best_moves, ",");
    code("#::Solution::__from_parts(#, #, &[#])", &[krate, &winner, &solved.plies, &best_moves])
}
