//! Prints the instructions that the slowest `Strategy::best_move` takes, in any game by either starter, and
//! those of `rate_moves(9)` and `best_move(9)` on the empty board.
#![no_std]
#![no_main]

use core::hint::black_box;

use costs::constants::PERFECT;
use qemu::{entry, exit, println};
use riscv::register::minstret;
use ttt::{Board, Outlook, Player, Square};

#[entry]
fn main() -> ! {
    let [x, o] = [Player::X, Player::O].map(|first| slowest(Board::starting_with(first)));
    let before = minstret::read();
    let draws = count_draws(black_box(&Board::new()));
    let search = minstret::read().wrapping_sub(before);
    let before = minstret::read();
    let best = choose(black_box(&Board::new()));
    let choice = minstret::read().wrapping_sub(before);
    assert!(draws == 9 && best == Some((Square::new(1, 1), Outlook::Draw)));
    println!("{} {search} {choice}", x.max(o));
    exit(0)
}

/// A call of its own, so that none of the work moves out from between the two readings.
#[inline(never)]
fn look_up(board: &Board<3, 3>) -> Option<Square> {
    PERFECT.best_move(board)
}

#[inline(never)]
fn count_draws(board: &Board<3, 3>) -> usize {
    board.rate_moves(black_box(9)).filter(|&(_, outlook)| outlook == Outlook::Draw).count()
}

#[inline(never)]
fn choose(board: &Board<3, 3>) -> Option<(Square, Outlook)> {
    board.best_move(black_box(9))
}

fn slowest(board: Board<3, 3>) -> usize {
    let before = minstret::read();
    black_box(look_up(black_box(&board)));
    let own = minstret::read().wrapping_sub(before);
    board.legal_moves().fold(own, |most, square| {
        let mut next = board;
        next.play(square).unwrap();
        most.max(slowest(next))
    })
}
