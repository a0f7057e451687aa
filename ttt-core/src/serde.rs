//! The stored form of the types that can be impossible. `docs/serde.md` states the format.
//!
//! Stored data must open in every later release: the `Stored` structs' names, fields and order are fixed.
//!
//! Each public impl repeats the module's `cfg`, which gives it a badge in the docs of `ttt` too.

use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::basics::limits::{MAX_CELLS, MAX_SIDE};
use crate::basics::{Player, Square};
use crate::game::ascii::{error_at, read_marks};
use crate::game::bitboard::Bitboard;
use crate::game::{Board, Runs, State, Status};

/// Stores a type as another, and checks it both ways, so that whatever is written reads back.
macro_rules! store_as {
    ($type:ty, $stored:ty) => {
        #[cfg(feature = "serde")]
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let stored = <$stored>::of(*self);
                stored.check().map_err(ser::Error::custom)?;
                stored.serialize(serializer)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$stored>::deserialize(deserializer)?.check().map_err(de::Error::custom)
            }
        }
    };
}

store_as!(Square, StoredSquare);
store_as!(Runs, StoredRuns);
store_as!(State, StoredState);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Square")]
struct StoredSquare {
    row: u8,
    col: u8,
}

impl StoredSquare {
    fn of(Square { row, col }: Square) -> Self {
        Self { row, col }
    }

    fn check(&self) -> Result<Square, &'static str> {
        if usize::from(self.row.max(self.col)) >= MAX_SIDE {
            return Err("no board has this square: `row` and `col` are from 0 to 31");
        }
        Ok(Square::new(self.row, self.col))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Runs")]
struct StoredRuns {
    x: u16,
    o: u16,
}

impl StoredRuns {
    fn of(Runs { x, o }: Runs) -> Self {
        Self { x, o }
    }

    fn check(&self) -> Result<Runs, &'static str> {
        const MOST: u16 = crate::game::runs::count(&[u32::MAX; MAX_SIDE], 2);
        if self.x.saturating_add(self.o) > MOST {
            return Err("no board has this many runs: `x` and `o` sum to at most 3906");
        }
        Ok(Runs { x: self.x, o: self.o })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "State")]
struct StoredState {
    status: Status,
    runs: Runs,
    moves: u16,
    to_move: Option<Player>,
}

impl StoredState {
    fn of(state: State) -> Self {
        Self {
            status: state.status(),
            runs: state.runs(),
            moves: state.moves(),
            to_move: state.to_move(),
        }
    }

    fn check(&self) -> Result<State, &'static str> {
        let runs = match self.status {
            Status::Win(_) => self.runs.x.max(self.runs.o),
            _ => 0,
        };
        let state = State::new(self.status, self.to_move.unwrap_or_default(), runs, self.moves);
        if state.runs() != self.runs {
            return Err("no game has this state: only a winner has `runs`");
        }
        if state.to_move() != self.to_move {
            return Err(
                "no game has this state: `to_move` is a player just when the game is ongoing",
            );
        }
        let moves = usize::from(self.moves);
        let is_possible = match self.status {
            Status::Ongoing => moves < MAX_CELLS,
            Status::Draw => {
                moves > 1
                    && (1..=MAX_SIDE).any(|width| moves % width == 0 && moves / width <= MAX_SIDE)
            }
            Status::Win(_) => {
                moves <= MAX_CELLS
                    && fewest_marks(runs.into()).is_some_and(|marks| 2 * marks - 1 <= moves)
            }
        };
        if is_possible {
            Ok(state)
        } else {
            Err("no game has this state: `moves` does not fit `status` and `runs`")
        }
    }
}

/// A lower bound on the marks of a player whose last move made this many runs, if one move can.
fn fewest_marks(runs: usize) -> Option<usize> {
    // The runs lie on up to four lines through that move. A line with n runs has k + n - 2 other marks.
    let marks = |k: usize| {
        // With k = 2 the other marks must not touch each other, which leaves room for four.
        let most = if k == 2 { 4 } else { 4 * k.min(MAX_SIDE + 1 - k) };
        (1..=most)
            .contains(&runs)
            .then(|| 1 + runs + runs.div_ceil(k.min(MAX_SIDE + 1 - k)) * (k - 2))
    };
    (2..=MAX_SIDE).filter_map(marks).min()
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board")]
struct StoredBoard<Cells> {
    k: u8,
    first: Player,
    cells: Cells,
}

#[cfg(feature = "serde")]
impl<const W: usize, const H: usize, const K: usize> Serialize for Board<W, H, K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Some formats take a formatted string only with an allocator, so it is built on the stack.
        // It is W·H cells and H - 1 slashes, but stable Rust can size an array only by a product.
        let mut buffer = [[[0; W]; H]; 2];
        let text = buffer.as_flattened_mut().as_flattened_mut();
        let length = text.iter_mut().zip(self.ascii()).map(|(place, byte)| *place = byte).count();
        let cells = str::from_utf8(&text[..length]).map_err(ser::Error::custom)?;
        StoredBoard { k: K as u8, first: self.first(), cells }.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, const W: usize, const H: usize, const K: usize> Deserialize<'de> for Board<W, H, K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredBoard { k, first, cells: StoredCells::<W, H>([mut x, mut o]) } =
            StoredBoard::deserialize(deserializer)?;
        if usize::from(k) != K {
            return Err(de::Error::custom(format_args!(
                "the board was stored with k = {k}, but its type has K = {K}"
            )));
        }
        Self::from_marks(&mut x, &mut o, first).map_err(de::Error::custom)
    }
}

/// Exactly `X../.O./...`. The notation reader stays out of firmware, and out of the format.
struct StoredCells<const W: usize, const H: usize>([Bitboard<W, H>; 2]);

impl<'de, const W: usize, const H: usize> Deserialize<'de> for StoredCells<W, H> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Self([Bitboard::NONE; 2]))
    }
}

impl<const W: usize, const H: usize> de::Visitor<'_> for StoredCells<W, H> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{H} rows of {W} cells, each `X`, `O` or `.`, with `/` between the rows")
    }

    fn visit_str<E: de::Error>(mut self, text: &str) -> Result<Self, E> {
        let [x, o] = &mut self.0;
        match read_marks(text.as_bytes(), x, o) {
            Ok(()) => Ok(self),
            Err(index) => Err(E::custom(format_args!(
                "in `cells`, {}",
                error_at::<W, H>(text.as_bytes(), index)
            ))),
        }
    }
}
