//! Every filling of a small board is legal exactly when forward play reaches it.

use std::collections::HashMap;

use crate::reference::Plain;
use ttt::{Board, Player, Status};

/// Plays every game on plain cells. Positions are numbered in base 3.
fn reach(plain: &mut Plain, number: usize, mover: Player, reached: &mut [Option<Status>]) {
    if reached[number].is_some() {
        return;
    }
    let status = plain.status();
    reached[number] = Some(status);
    for cell in 0..plain.cells.len() {
        if status == Status::Ongoing && plain.cells[cell].is_none() {
            plain.cells[cell] = Some(mover);
            reach(
                plain,
                number + 3_usize.pow(cell as u32) * (mover as usize + 1),
                mover.opponent(),
                reached,
            );
            plain.cells[cell] = None;
        }
    }
}

/// The legal positions, and those won by the starter, won by the other and drawn.
fn census<const W: usize, const H: usize, const K: usize>(first: Player) -> [usize; 4] {
    let mut reached = vec![None; 3_usize.pow((W * H) as u32)];
    reach(&mut Plain::empty(W, H, K), 0, first, &mut reached);
    for (number, &expected) in reached.iter().enumerate() {
        let (mut cells, mut digits) = ([[None; W]; H], number);
        for cell in cells.as_flattened_mut() {
            *cell = [None, Some(Player::X), Some(Player::O)][digits % 3];
            digits /= 3;
        }
        let status = Board::<W, H, K>::from_cells(cells, first).map(|board| board.state().status());
        assert_eq!(status.ok(), expected, "{cells:?}");
    }
    let count = |status| reached.iter().filter(|&&found| found == Some(status)).count();
    [
        reached.iter().flatten().count(),
        count(Status::Win(first)),
        count(Status::Win(first.opponent())),
        count(Status::Draw),
    ]
}

#[test]
fn three_by_three() {
    assert_eq!(census::<3, 3, 3>(Player::X), [5_478, 626, 316, 16]);
    assert_eq!(census::<3, 3, 3>(Player::O), [5_478, 626, 316, 16]);
}

#[test]
fn four_by_three() {
    assert_eq!(census::<4, 3, 3>(Player::X), [111_973, 20_312, 12_070, 28]);
}

#[test]
#[ignore = "43 million fillings; run with --release"]
fn four_by_four_with_runs_of_three() {
    assert_eq!(census::<4, 4, 3>(Player::X), [6_036_001, 1_522_416, 1_050_026, 18]);
}

#[test]
#[ignore = "43 million fillings; run with --release"]
fn four_by_four_with_runs_of_four() {
    assert_eq!(census::<4, 4, 4>(Player::X), [9_722_011, 401_096, 252_940, 5_356]);
}

/// The counts are OEIS A061526.
#[test]
fn all_games() {
    fn walk(board: Board<3, 3>, endings: &mut HashMap<Status, usize>) {
        for square in board.legal_moves() {
            let mut next = board;
            match next.play(square).unwrap() {
                Status::Ongoing => walk(next, endings),
                ending => *endings.entry(ending).or_default() += 1,
            }
        }
    }
    let mut endings = HashMap::new();
    walk(Board::new(), &mut endings);
    let expected = [
        (Status::Win(Player::X), 131_184),
        (Status::Win(Player::O), 77_904),
        (Status::Draw, 46_080),
    ];
    assert_eq!(endings, HashMap::from(expected));
}
