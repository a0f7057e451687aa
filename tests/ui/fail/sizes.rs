fn main() {
    ttt::board!("\nXOXO\nXOXO\nOXOX\n", k = 3);
    ttt::position!("\n\n\n\n\nX\nXO    O\n", k = 4);
    ttt::position!("\n\n\nX\nXO  O\n", k = 4);
    ttt::position!("\n\n\n\n\n\nX\nXO     O\n", k = 4);
    ttt::position!("X\nO\nX\nO\nX\nO    X\n", k = 4);
    ttt::position!(" | | | | | |\n | | | | | |\n | | | | | |\n | | | | | |\n | | | | | |\nX|O| | | | |", k = 4);
    ttt::position!(" \t \t \t \t \t \t \t\n \t \t \t \t \t \t \t\n \t \t \t \t \t \t \t\n \t \t \t \t \t \t \t\n \t \t \t \t \t \t \t\nO\t \t \t \t \t \tX\t\n", k = 4);
    ttt::position!("
        |   |   |   |   |   |   |   |
        |---|---|---|---|---|---|---|
        |   |   |   |   |   |   |   |
        |   |   |   |   |   |   |   |
        |   |   |   |   |   |   |   |
        |   |   |   |   |   |   |   |
        |   |   |   |   |   |   |   |
        |   |   | O | X |   |   |   |
    ", k = 4);

    // Its doubt does not cut this board in two at its empty row.
    ttt::positions!("X,,,,,,\n,,,,,,\n,,,,,,\n,,,,,,\n,,,,,,O\n,,,,,,\n,,,,,,", k = 3);
}
