fn main() {
    ttt::board!(k = 3);
    ttt::text_stats!(normalize = false);
    ttt::board!(START);
    ttt::board!(X, O, X);
    ttt::board!("X../.../...",, k = 3);
    ttt::board!("X.." "..." "...");
    ttt::board!(format!("X../.../..."));
    ttt::board!("X../.../..."x);
    ttt::board!(b"X../.\xff./...");
    ttt::board!([['X', ' ', ' '], "   ", [' '; 3]]);
    ttt::board!(["X..\n...", "..."]);
    ttt::board!(env!("TTT_NOT_SET"));
    ttt::board!(include_str!());
    ttt::positions!(X . .; . . .);
}
