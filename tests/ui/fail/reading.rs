fn main() {
    ttt::position!("XOX\nXOO\nOXX\n---\n");
    ttt::position!("| | | |\n|---|---|---|\n|X| | |\n| |O| |\n| | | |");
    ttt::position!("0,1,2\n1,0,0\n0,2,0\n0,0,0\n", marks = "120");
    ttt::position!("[[ 1  0  0]\n [ 0 -1  0]\n [ 0  0  0]]");
    ttt::position!("[[1, 0, 0], [0, -2, 0], [0, 0, 0]]", marks = [1, -1, 0]);
    ttt::position!("[[\"X\", null], [null, \"O\"]");
    ttt::position!("X2/1O1/3");
    ttt::position!("b2 a1 c3");
    ttt::position!("X|2|3\n4|O|6\n7|8|9");
    ttt::position!("X . .  // corner\n. O .\n. . .");
    ttt::position!("  a b c d\n1 X . .\n2 . O .");
    ttt::position!("X../.../...", height = 4);
    ttt::position!("X../.../...", height = 0, marks = ["crosses!!", "O", "."]);
    ttt::position!(".......\n.......\n.......\nX......\nXO.....\nXOOO..X\n");
    ttt::positions!("X..   XO.\n.O.   ...\n...   ...\n");
    ttt::positions!("X,,\n,O,\n,X,O\n,,\nX,O,\n,,X\n,,O\n");
    ttt::positions!("X....O......\nXO..........\n");
}
