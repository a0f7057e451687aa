//! A format that has no allocator stores a board.

use serde::Serialize;
use ttt::{Board, position};

#[test]
fn minicbor_without_an_allocator() {
    let (board, mut buffer) = (position!("O.../..XO", k = 4, first = O), [0; 64]);
    board.serialize(&mut minicbor_serde::Serializer::new(&mut buffer[..])).unwrap();
    // RFC 8949: a map of three pairs, and each string after a byte that is 0x60 plus its length.
    assert!(buffer.starts_with(b"\xa3\x61k\x04\x65first\x61O\x65cells\x69O.../..XO\0"));
    assert_eq!(minicbor_serde::from_slice::<Board<4, 2, 4>>(&buffer).unwrap(), board);
}
