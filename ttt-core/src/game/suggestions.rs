//! What the user may have meant by a position that no game reaches.

use super::legality::{BothPlayers, count_marks, play_stopped_at_the_first_win};
use crate::basics::Player;

/// Values of `k` with which play did stop at the first win: the smallest, and 5 if that is larger,
/// since five in a row is the usual game on a large board.
pub(super) const fn larger_k(
    marks: BothPlayers<'_>,
    longer_side: usize,
    mut k: usize,
    first: Player,
) -> [Option<u8>; 2] {
    let is_even = count_marks(marks[0]) == count_marks(marks[1]);
    let last = if is_even { first.opponent() } else { first };
    while k < longer_side {
        k += 1;
        if play_stopped_at_the_first_win(marks, k, last).is_ok() {
            // A longer run holds a shorter one, so what is legal stays legal as `k` grows.
            return [Some(k as u8), if k < 5 && longer_side >= 5 { Some(5) } else { None }];
        }
    }
    [None; 2]
}
