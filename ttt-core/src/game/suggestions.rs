//! What the user may have meant by a position that no game reaches.

use core::num::NonZeroU8;

use super::legality::{BothPlayers, Game, count_marks, play_stopped_at_the_first_win};

/// Values of `k` with which play did stop at the first win: the smallest, and 5 if that is larger,
/// since five in a row is the usual game on a large board.
pub(super) const fn larger_k(
    marks: &mut BothPlayers<'_>,
    mut game: Game,
    longer_side: usize,
) -> [Option<NonZeroU8>; 2] {
    let is_even = count_marks(marks[0]) == count_marks(marks[1]);
    let last = if is_even { game.first.opponent() } else { game.first };
    while game.k < longer_side {
        game.k += 1;
        if play_stopped_at_the_first_win(marks, last, game).is_ok() {
            // A longer run holds a shorter one, so what is legal stays legal as `k` grows.
            return [
                NonZeroU8::new(game.k as u8),
                if game.k < 5 && longer_side >= 5 { NonZeroU8::new(5) } else { None },
            ];
        }
    }
    [None; 2]
}
