fn main() {
    ttt::text!("Spielstand unwiderruflich entfernen?", columns = 16, lines = 2, wrap = true);
    ttt::text!("Ein Donaudampfschiff fährt", columns = 12, wrap = true);
    ttt::text!("a b", wrap = true);
    ttt::text!("Spiel\u{ad}stand", font = ISO_8859_15);
    ttt::text!("Противопоставить", columns = 16, bytes = 31);
    ttt::text!("a\rb\rc", lines = 1);
    ttt::text!("a\r\nb", font = ASCII);
    ttt::text!(include_str!("../files/cr.txt"), lines = 9);

    ttt::text!("ą", font = HD44780_A00, allow = "ąćęłńóśźż");
    ttt::text!("a", font = HD44780_A00, encode = true);
    ttt::text!("Straße", font = HD44780_A00);
    ttt::text!("ß\u{3cf}", font = ISO_8859_7);

    ttt::text!("Seconds left: {n}", values = [n = "999"], columns = 16);
    ttt::text!("{n:3} {m} {} } {n", values = [n = "9"]);
    ttt::text!("{n}", values = [n = "9", n = "99", m = ""]);
    ttt::text!("{n}", values = [n = 99]);

    ttt::text!("a ä\ta", font = include_bytes!("../files/odd.bdf"));
    ttt::text!("ff", font = include_bytes!("../files/odd.bdf"), pixels = 8);
    ttt::text!("AABB", font = include_bytes!("../files/odd.bdf"), pixels = 8);
    ttt::text!("a", font = include_str!("../files/odd.bdf"));
    ttt::text!(include_bytes!("../files/menu.txt"));
    ttt::text!("Нет", font = HD44780_A02, allow = "т");
}
