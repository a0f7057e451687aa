fn main() {
    ttt::board! {
        X . 0;
        . X;
        ? . o;
    };
    ttt::board!([['X', ' ', ' '], ['0', 'O'], ["XO", "", ""]]);
    ttt::board!([[1, 0, 0], [0, 3, 0], [0, 0, 0]], marks = "120");
    ttt::board!(["X  ", " Q ", "O"]);
    ttt::runs!(x x x; o o o);
    ttt::board!(X . . . . O . .);
    ttt::board!([]);
    ttt::board!(........ ........ ........ ........ ..?);
    ttt::board!(["X../.O./...", "..........."]);
}
