fn main() {
    ttt::board!(include_str!("../files/missing.txt"));
    ttt::board!(include_str!("../files"));
    ttt::text_stats!(include_str!("../files/latin1.txt"));
    ttt::positions!(include_str!("../files/utf16.txt"));
    ttt::runs!(include_str!("../files/zero.txt"));
}
