//! The traits that the `defmt` and `serde` features promise.

use ttt::{
    Board, Error, ErrorKind, MoveError, Player, Rules, Runs, Solution, Square, State, Status,
    Strategy, TextStats,
};

const fn logs<T: defmt::Format>() {}
const fn stores<T: serde::Serialize + serde::de::DeserializeOwned>() {}

type Stored = (State, Board<3, 3>, Runs, Status, Player, Square);

const _: () = {
    stores::<Stored>();
    logs::<Stored>();
    logs::<(Error, ErrorKind, MoveError, Rules, Solution, Strategy<3, 3>, TextStats)>();
};
