fn main() {
    ttt::board!("X../.XO/OX.", k = 4);
    ttt::board!("X../.../...", k = 1, width = 33, first = Z);
    ttt::board!("O../.../...", frist = O);
    ttt::board!("X../.../...", colour = red, budget = 9);
    ttt::board!("X../.../...", k = 3, k = 3);
    ttt::board!("X../.../...", k = -1, width =);
    ttt::board!("xbb/bbb/bbb", marks = "xo");
    ttt::board!("xbb/bbb/bbb", marks = "xxb");
    ttt::board!("xbb/bbb/bbb", marks = " ob");
    ttt::board!("xbb/bbb/bbb", marks = xob);
    ttt::board!("X../.../..." k = 3);
    ttt::board!(k = 3 X..; ...; ...);
    ttt::solve!("X../.../...", budget = 0);
}
