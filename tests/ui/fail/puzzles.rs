fn main() {
    ttt::puzzles!(include_str!("../files/puzzles.txt"), win_in = 2, unique = true);
    ttt::puzzles!("# Empty\n.........\nXO..X.O.X", unique = true);
    ttt::puzzles!("XOXXXOOXO\nXO.......", win_in = 1..=2);
    ttt::puzzles!("# Hard\n.........", budget = 3);
    ttt::puzzles!("XX.......", win_in = 0, unique = yes);
    ttt::puzzles!("X........", win_in = 3..=2);
    ttt::puzzles!("X........", win_in = two);
    ttt::puzzles!("# Only the option is wrong\nX........", k = 1, win_in = 1);
    ttt::puzzles!(moves = "7 4 8 5", corners = "7 9 / 1 3", win_in = 2);
    ttt::puzzles!(moves = "B2", corners = "A1 C1 / A3 C3", unique = true);
}
