//! The saved format stays as it is, and gives no board but the one that was saved.

use fastrand::Rng;
use ttt::{Board, ErrorKind, Player, position};

use crate::reference::{all_boards, random_game};

/// A fixture is a line of the cells, `k`, the starter and the bytes in hex, with tabs between them.
/// A separate encoder wrote them from the manual, with Python's `binascii.crc_hqx` as the checksum.
fn assert_saved<const W: usize, const H: usize, const K: usize, const N: usize>(
    line: Option<&str>,
) {
    let [cells, k, first, hex] = Vec::from_iter(line.unwrap().split('\t'))[..] else {
        panic!("{line:?}")
    };
    let byte = |index| u8::from_str_radix(&hex[2 * index..][..2], 16).unwrap();
    let bytes: Vec<u8> = (0..hex.len() / 2).map(byte).collect();
    let first = if first == "X" { Player::X } else { Player::O };
    let board = Board::<W, H, K>::from_ascii(cells.as_bytes(), first).unwrap();
    assert_eq!((k.parse(), Board::from_bytes(&bytes)), (Ok(K), Ok(board)));
    assert_eq!(board.to_bytes::<N>()[..], bytes);
}

#[test]
fn format_version_one() {
    let mut fixtures = include_str!("../stored/bytes-v1.tsv").lines();
    (0..3).for_each(|_| assert_saved::<3, 3, 3, 8>(fixtures.next()));
    assert_saved::<4, 2, 4, 7>(fixtures.next());
    assert_saved::<1, 2, 2, 6>(fixtures.next());
    assert_saved::<32, 32, 32, 261>(fixtures.next());
    assert_eq!(fixtures.next(), None);
}

#[test]
fn every_four_by_three_board() {
    for board in all_boards::<4, 3, 3>(Player::O) {
        assert_eq!(Board::from_bytes(&board.to_bytes::<8>()), Ok(board));
    }
}

fn assert_damage_is_refused<const W: usize, const H: usize, const K: usize, const N: usize>(
    board: Board<W, H, K>,
) {
    let (saved, read) = (board.to_bytes::<N>(), Board::<W, H, K>::from_bytes);
    assert_eq!(read(&saved), Ok(board));
    for bit in 0..8 * N {
        let mut damaged = saved;
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(read(&damaged).unwrap_err().kind(), ErrorKind::Damaged, "{board:?}, {bit}");
    }
    assert!((0..N).all(|length| read(&saved[..length]).is_err()), "{board:?}");
    for extra in [0, 1, 0xff] {
        assert_eq!(
            read(&[&saved[..], &[extra]].concat()).unwrap_err().kind(),
            ErrorKind::WrongSize
        );
    }
}

#[test]
fn a_flipped_bit_or_another_length_is_refused() {
    all_boards::<3, 3, 3>(Player::X).into_iter().for_each(assert_damage_is_refused::<3, 3, 3, 8>);
    let game = random_game(7, &mut Rng::with_seed(1));
    assert_damage_is_refused::<32, 31, 5, 253>(*game.last().unwrap());
}

#[test]
#[ignore = "eight million damaged saves; run with --release"]
fn damage_to_every_four_by_three_board_is_refused() {
    all_boards::<4, 3, 3>(Player::X).into_iter().for_each(assert_damage_is_refused::<4, 3, 3, 8>);
}

/// Ends the bytes in their checksum, by long division as the CRC is defined.
fn sealed(bytes: &[u8]) -> Vec<u8> {
    let message = bytes.iter().fold(0, |number, &byte| number << 8 | u128::from(byte));
    let mut remainder = (message ^ 0xffff << (8 * bytes.len() - 16)) << 16;
    while remainder >> 16 != 0 {
        remainder ^= 0x1_1021 << (remainder.ilog2() - 16);
    }
    [bytes, &(remainder as u16).to_be_bytes()].concat()
}

#[test]
fn each_refusal_names_its_cause() {
    use ErrorKind::{Damaged, Empty, MovedTwice, PlayAfterWin, WrongSize};
    assert_eq!(Board::from_bytes(&sealed(&[1, 0x42, 8, 1, 0, 0])), Ok(position!("X../.../...")));
    for (bytes, kind, phrase) in [
        (vec![0; 8], Empty, "no board has been saved"),
        (vec![0xff; 8], Empty, "no board has been saved"),
        (vec![], WrongSize, "has 8 bytes, not 0"),
        (position!("X.../..../....", k = 3).to_bytes::<8>().into(), WrongSize, "`Board<4, 3, 3>`"),
        (position!("X../.../...", k = 2).to_bytes::<8>().into(), WrongSize, "3×3 board with k = 2"),
        (Board::<15, 17, 5>::new().to_bytes::<69>().into(), WrongSize, "`Board<15, 17, 5>`"),
        (sealed(&[2, 0x42, 8, 0, 0, 0]), Damaged, "format 2"),
        (sealed(&[1, 0x42, 8, 3, 0, 0]), Damaged, "damaged"),
        (sealed(&[1, 0x42, 8, 0, 0, 4]), Damaged, "damaged"),
        (sealed(&[1, 0x42, 8, 5, 0, 0]), MovedTwice, "wrong turn order"),
        (sealed(&[1, 0x42, 8, 0x95, 0x0a, 0]), PlayAfterWin, "both players have a run"),
    ] {
        let error = Board::<3, 3>::from_bytes(&bytes).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(phrase), "{bytes:?}: {error}");
    }
}

#[test]
fn in_a_constant() {
    const BOARD: Board<3, 3> = position!("O../.X./...", first = O);
    const SAVED: [u8; Board::<3, 3>::BYTES] = BOARD.to_bytes();
    assert_eq!(const { Board::from_bytes(&SAVED) }, Ok(BOARD));
}
