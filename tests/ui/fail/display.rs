const FONT: &str = "a";

fn main() {
    ttt::text!(["It’s 5\u{a0}µs…", "Привет"], font = HD44780_A00);
    ttt::text!("Cofnij\nThis line is far too long\nthree", columns = 20, lines = 2);
    ttt::text!(include_str!("../files/lines.txt"), font = ASCII, columns = 4);
    ttt::text!(concat!("o", "\u{303}", "õä"), font = ASCII, allow = "õ");
    ttt::text!("mim mim\nx", font = include_str!("../files/narrow.bdf"), pixels = 28);
    ttt::text!("m♥", font = include_str!("../files/narrow.bdf"), allow = "♥", pixels = 28);
    ttt::text!("5 \u{3a9}", allow = ['\u{2125}'..='\u{2126}', " 5"]);
    ttt::text_stats!("5 \u{2126}", allow = "5 \u{3a9}");
    ttt::text_stats!("o\u{303}", allow = "õo", font = ISO_8859_1);
    ttt::text_stats!("START", allow = "STARTFONT 2.1\nCHARS 0\nENDFONT\n");
    ttt::text_stats!("a", allow = FONT);
    ttt::text!("é", font = ISO8859_5, pixels = 8);
    ttt::text!("a", font = FONT);
    ttt::text!("a", font = ASCII, pixels = 8, columns = 0);
    ttt::puzzles!("# Võit\nX........\n# A title that is too long\nX........", font = ASCII, columns = 16);
    let _ = FONT;
    ttt::text!("a\n\nb", lines = 1);
    ttt::text!("a\u{a0}b", allow = "ab");
}
