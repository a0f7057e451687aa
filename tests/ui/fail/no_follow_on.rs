use ttt::{Board, State, Strategy, TextStats};

const STATE: State = ttt::board!(X ? .; . ! .);
const _: () = assert!(STATE.code() == 1);
static PACK: [Board<3, 3>; 2] = ttt::positions!("XX.......");
static STRATEGY: Strategy<3, 3> = ttt::strategy!("XX.......");
const TEXT: TextStats = ttt::text_stats!("ä", allow = "a");

fn main() {
    let board = ttt::position!("X?./.../...", k = 1);
    board.state().code();
    STRATEGY.best_move(&PACK[0]);
    TEXT.total();
}
