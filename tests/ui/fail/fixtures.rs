fn main() {
    ttt::position!("XX./.../...", into = [1, 2, 0]);
    ttt::position!("XX./.../...", legal = false);
    ttt::position!("XX./.../...", into = [1, 2, 0], legal = no);
    ttt::position!("X0./.../...", into = [1, 2, 0], legal = false);
    ttt::position!("X../.../...", into = [1, 2]);
    ttt::position!(moves = "a1", into = [1, 2, 0], legal = false);
    ttt::position!("XX./.../...", into = [1, 2, 0], legal = false, to_move = O);
    ttt::positions!("XX./.../...\nXX/OO", into = [1, 2, 0], legal = false);

    ttt::position!("X../.../...", to_move = X);
    ttt::solve!("X../.O./...", to_move = O);
    ttt::board!("XXX/OO./...", to_move = O);
    ttt::positions!("X../.../...\nXOX/XOO/OXX", to_move = O);

    ttt::position!(moves = "A1", corners = "A1 D1 / A3 D3");
    ttt::position!(moves = "H8", corners = "A15 P15 / A1 P1");
    ttt::position!(moves = "1", corners = "1 3 / 9 7");
    ttt::position!(moves = "1", corners = "1 3 / 9");
    ttt::position!("X../.../...", corners = "1 3 / 7 9");
    ttt::board!(moves = "H8 I8", width = 15, k = 5, corners = "A15 P15 / A1 P1");
    ttt::board!(moves = "4 10 8", corners = "0 2 / 6 8");
    ttt::board!(moves = [4, (1, 1)], corners = "0 2 / 6 8");
    ttt::board!(moves = "5195", corners = "1 3 / 7 9");

    ttt::positions!(moves = include_str!("../files/games.txt"));
    ttt::puzzles!(moves = "# Fork\nb2 a1 a1");
    ttt::positions!(moves = ["b2 a1", "a3"]);
    ttt::positions!(moves = "# None yet\n");
    ttt::positions!("b2 a1\nb2 c3");
    ttt::board!(moves = "4 0 10 8", corners = "0 2 / 6 8");
    ttt::position!("XX./.../...");
}
