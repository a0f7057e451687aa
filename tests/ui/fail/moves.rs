fn main() {
    ttt::position!(moves = "b2 a1 b2 c3");
    ttt::position!(moves = "a1 a2 b1 b2 c1 c2");
    ttt::position!(moves = "h8", k = 5);
    ttt::board!(moves = [(1, 1), (0, 3)]);
    ttt::solve!(moves = "4 0 8");
    ttt::board!(moves = [4, 0]);
    ttt::board!(moves = "1. b2 a1\n3. c3 a2");
    ttt::board!(moves = "b2 resign a1");
    ttt::board!(moves = "b2", k = 4);
    ttt::board!(moves = "h8", width = 99);
    ttt::board!(moves = b2);
    ttt::board!(moves = "b2", marks = "xo.");
    ttt::board!("X........", moves = "a1");
    ttt::runs!(moves = "a1");

    ttt::position!("b2 a1 c3");
    ttt::position!("[[0,0],[1,1],[0,1],[2,2],[0,2]]");
    ttt::position!([[0, 0], [1, 1]]);
    ttt::position!([(0, 0), (1, 1)]);
    ttt::position!(["b2", "a1"]);
    ttt::position!(b2 a1 c3);

    ttt::board!(moves = "7,8\n9,6\n5,4", width = 15, k = 5);
    ttt::board!("(;GM[4]SZ[15];B[hh];W[ih];B[hi];W[ii])", k = 5);
    ttt::board!(moves = "(;GM[4]SZ[15];B[hh];W[ih])", width = 15, k = 5);
}
