fn main() {
    ttt::board!("");
    ttt::board!("X../.X/OX.");
    ttt::board!("X../.X0/0X.");
    ttt::board!("Х../.О./...");
    ttt::board!("Χ../.Ο./...");
    ttt::board!("Ｘ×./.○./..Ｏ");
    ttt::board!("X../.o./...");
    ttt::board!("X|2|.\n.|O|.\n.|.|.");
    ttt::board!("XX| | \n |O| \n | |OXO");
    ttt::board!("Puzzle\nX..\n...\n...");
    ttt::board!("❌⬜⬜/⬜🙂⬜/⬜⬜\u{1b}");
}
