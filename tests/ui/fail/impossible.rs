fn main() {
    ttt::board!("OOX/.../...");
    ttt::board!(X X .; . . .; . . .);
    ttt::board!("XXX/OOO/...");
    ttt::position!(["XXX", "OO ", "O  "]);
    ttt::solve!("XXX./OO../XXX./O.OO");
    ttt::strategy!("XXX../OOO../.....", k = 3);
    ttt::board!(include_str!("../files/impossible.txt"));
}
