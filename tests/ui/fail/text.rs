fn main() {
    ttt::text_stats!(include_str!("../files/menu.txt"), allow = [' '..='~', '\n', "õäöü"]);
    ttt::text_stats!("two\nlines", allow = 'a'..='z');
    ttt::text_stats!("a", allow = ['z'..='a', 5]);
    ttt::text_stats!("a", allow =);
    ttt::text_stats!("a", vowels = "a, e", normalize = no);
    ttt::text_stats!("a", normalise = false);
    ttt::text_stats!(MENU);
}
