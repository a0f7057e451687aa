fn main() {
    ttt::board! { X O X; O X O };
    ttt::board!(moves = "h8 a1 i8 a3 j8", width = 15);
    ttt::board!(moves = "h8 a1 i8 a3 j8 a5", width = 15);
    ttt::runs!("XXX../OO.../...../...../.....");
    ttt::solve!("X./..");
    ttt::positions!("XXX../OO.../...../...../.....\nXXX../OO.../...../...../.....");
    ttt::puzzles!(moves = "# One\nh8 a1\n# Two\nh8", width = 15);

    // Each of these has only its other error.
    ttt::board!("X..../.....", K = 4);
    ttt::position!("XX.../.....", into = [1, 2, 0], legal = no);
    ttt::board!("...../X....", gravity = true);
}
