fn main() {
    ttt::board!("X../.../...", k = 3, gravity = true);
    ttt::board!("..O/XOO/XXX", k = 3, gravity = true);
    ttt::board!(".../X../O..", k = 3, gravity = true);
    ttt::board!("X.../X.../O.../O...", k = 3, gravity = true);
    ttt::board!("X../XO./XO.", k = 3, gravity = true, budget = 3);
    ttt::position!("X../X../...", k = 3, gravity = true, legal = false, into = [1, 2, 0]);
    ttt::positions!(".../.../X..\n.../.X./O..", k = 3, gravity = true, into = [1, 2, 0]);

    ttt::board!(moves = "21111", corners = "1 3", width = 3, height = 3, k = 3, gravity = true);
    ttt::board!(moves = "1214", corners = "1 3", width = 3, height = 3, k = 3, gravity = true);
    ttt::board!(moves = "121213", corners = "1 3", width = 3, height = 3, k = 3, gravity = true);
    ttt::board!(moves = "b1 c2", width = 3, height = 3, k = 3, gravity = true);
    ttt::board!(moves = "b1 b1", width = 3, height = 3, k = 3, gravity = true);
    ttt::board!(moves = "4453", width = 7, height = 6, k = 4, gravity = true);
    ttt::board!(moves = "4453", corners = "1 7", width = 6, height = 6, k = 4, gravity = true);
    ttt::board!(moves = "4453", corners = "1 7", width = 7, k = 4);

    ttt::board!("X.../..../..../.OXO", gravity = yes, budget = 9);
    ttt::board!("..../XXX./OOO./XOX.", gravity = true);
    ttt::position!(".../.../XO.", k = 3, gravity = true);
    ttt::solve!(".../.../XO.", k = 3, gravity = true);
    ttt::board!(".../.../XO.", budget = 9);

    ttt::board!(moves = "1111111", corners = "1 7", width = 7, k = 4, gravity = true);
    ttt::board!(moves = "4453", corners = "1 7", k = 4, gravity = true);
    ttt::board!(moves = "4453", corners = "1 7", width = 7, height = 60, k = 4, gravity = true);
    // A pack stops at its first search that gives up.
    ttt::positions!("X../XO./XO.\nX../XO./XO.", k = 3, gravity = true, budget = 3, into = [1, 2, 0]);
    ttt::puzzles!(".../.../...\n.../.../...", budget = 3);
}
