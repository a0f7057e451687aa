fn main() {
    ttt::board!("XO...X....O.....");
    ttt::board!("\n    X\n     XO\n    OX\n");
    ttt::board!("XOX\nXOX\nOXO\nOXO\n");
    ttt::board!("X   O\n  X\nO");
    ttt::board!("\nX\nO\n", width = 4);
    ttt::board!("   | X | O |   \n   | O | X |   \n   | X | O |   \n");
    ttt::board!("X|O|X|O\n-|-|-|-\nO|X|O|X");
    ttt::board!("X| | \n |O| \n-+-+-\n | |X");
    ttt::board!("X,.,.\n.,O,.\n.,.,.\n,,");
    ttt::board!("X,O,X,\nX,X,O,\nO,X,O,");
    ttt::board!("X../.../...\n\nXO./.../...");
    ttt::board!("X../.../...\nXO./.../...");
    ttt::board!("X../.../...", width = 4);
    ttt::board!("X........", width = 4);
}
