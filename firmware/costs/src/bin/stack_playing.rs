//! Prints the most stack that `from_ascii`, saving and loading, `undo`, `get`, `ascii` and
//! `rate_moves(9)` take on a 3×3 board, and then `Charset::first_missing`, in bytes.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::START;
use firmware::machine::{entry, exit, println};
use firmware::stack::stack_of;
use ttt::{Board, Outlook, Player, Square, position};

const WON: Board<3, 3> = position!("XXX/XOO/XOO");

/// Only the first two read.
const TEXTS: [&[u8]; 5] = [b"X../.O./...", b"XXX/XOO/XOO", b"XXX/OOO/...", b"X?./.../...", b"X../"];

#[entry]
fn main() -> ! {
    // A stack that is measured on wrong results would prove nothing.
    assert!(TEXTS.map(from_ascii) == [true, true, false, false, false]);
    assert!(save_and_load(&WON) && undo(&WON) && get(&WON) && ascii(&WON) && rate_moves(&START));
    let from_ascii = TEXTS.iter().map(|&text| stack_of(from_ascii, text)).max().unwrap();
    let [bytes, undo, get, ascii] =
        [save_and_load, undo, get, ascii].map(|call| stack_of(call, &WON));
    println!(
        "{from_ascii} {bytes} {undo} {get} {ascii} {} {}",
        stack_of(rate_moves, &START),
        stack_of(first_missing, "Новая игра…")
    );
    exit(0)
}

#[inline(never)]
fn from_ascii(text: &[u8]) -> bool {
    black_box(&Board::<3, 3>::from_ascii(text, black_box(Player::X))).is_ok()
}

#[inline(never)]
fn save_and_load(board: &Board<3, 3>) -> bool {
    let saved: [u8; Board::<3, 3>::BYTES] = board.to_bytes();
    black_box(&Board::<3, 3>::from_bytes(black_box(&saved))).is_ok()
}

#[inline(never)]
fn undo(board: &Board<3, 3>) -> bool {
    black_box(&mut { *board }).undo(black_box(Square::new(0, 0))).is_ok()
}

#[inline(never)]
fn get(board: &Board<3, 3>) -> bool {
    black_box((board.get(black_box(Square::new(0, 0))), board.status())).0.is_some()
}

#[inline(never)]
fn ascii(board: &Board<3, 3>) -> bool {
    board.ascii().map(black_box).filter(|&byte| byte == b'X').count() == 5
}

#[inline(never)]
fn rate_moves(board: &Board<3, 3>) -> bool {
    board.rate_moves(black_box(9)).filter(|&(_, outlook)| outlook == Outlook::Draw).count() == 9
}

#[inline(never)]
fn first_missing(text: &str) -> bool {
    ttt::Charset::ISO_8859_5.first_missing(text).is_some()
}
