fn main() {
    ttt::board!(include_str!("../files/cr.txt"));
    ttt::board!(include_str!("../files/cr-latin1.txt"));
    ttt::board!("X..\r\n.O.\r\n..?\r\n");
    ttt::positions!("X../.../...\r# A comment\rXX./.../...\r");
    ttt::board!(["X..\r.O.", "..."]);
    ttt::text_stats!("a\rb\r\nc", allow = "abc");
}
