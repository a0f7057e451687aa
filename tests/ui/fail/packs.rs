fn main() {
    ttt::positions!(include_str!("../files/pack.txt"));
    ttt::positions!("# Nothing yet");
    ttt::positions!("X........\nXX.......\nX.......\n.........");
    ttt::positions!("X  \n O \n   X");
    ttt::positions!("X...............\n.X..............");
    ttt::positions!(concat!(
        ".........\n.........\n.........\n",
        ".........\n.........\n.........\n",
        ".........\n.........\n.........\n",
    ));
    ttt::positions!("X........\n.X.......", k = 4);
}
