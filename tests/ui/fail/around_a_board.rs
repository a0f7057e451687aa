use ttt::{board, positions, runs};

fn main() {
    board!("XXX/O.O/.O.");
    board!("xxx/o.o/.o.");
    board!("XXX/OOO/...");
    board!("xx./.../...");
    board!("Your turn\nX . .\n. O .\n. . .");
    board!(include_str!("../files/titled.csv"));
    board!("X . .\n. O .\n. . .\n\nX to move");
    board!("X.Q.\n.O..\n....\n....");
    board!("xo./.../... x");
    board!("xo_______x");
    board!("XXX../O.O../.O...");
    board!("OOO/X.X/.X.", first = O);
    board!("Game 3\nРаунд 1\nX..\n.O.\n...\nO to move");
    board!("RY..\n....\n....\n....\n....", k = 4);
    board!("XO.\n.X.\n...\n\nO");
    board!("X.../.O../..../X");
    runs!("XO./.../... X");
    positions!("Openings\n\nX..\n...\n...\n\nA reply\nX..\n.O.\n...");
}
