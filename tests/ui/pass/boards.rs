use ttt::{Board, Player, Runs, State, Status, board, position, positions, runs};

const S: State = board! {
    X X X;
    . O O;
    . . .;
};
const _: () = assert!(matches!(S.status(), Status::Win(Player::X)) && S.runs().x == 1 && S.code() == 3);

const R: Runs = runs!(include_str!("../files/impossible.txt"));
const _: () = assert!(R.x == 1 && R.o == 1);

const START: Board<3, 3> = position!("X../.O./...");
const _: () = assert!(START.state().moves() == 2);

static OPENINGS: [Board<3, 3>; 2] = positions!(include_str!("../files/openings.txt"));

fn main() {
    assert_eq!(OPENINGS[1], position!(...; .X.; ...));
}
