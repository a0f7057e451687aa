use ttt::{messages, text};

messages!(struct Subset, languages = ["en" => r#"{"a": "a\n"}"#], font = include_str!("../files/boxes.bdf"), subset = true, lines = 1);

fn main() {
    text!("⚠\u{fe0f}", font = include_str!("../files/boxes.bdf"));
    text!("a\u{200e}a", font = include_str!("../files/boxes.bdf"));
    text!("⚠\u{fe0f}Hot", font = HD44780_A00, allow = "⚠\u{fe0f}");
    text!("⚠\u{fe0f}Hot", font = HD44780_A00, allow = "⚠");
    text!("של", font = include_str!("../files/boxes.bdf"), allow = ['א'..='ת']);
    text!("སྒོ", font = include_str!("../files/boxes.bdf"));
    text!("\n", font = include_bytes!("../files/tiny.u8g2font"), lines = 1);
    text!("{p:.0}%", values = [p: f32 = "100.0"], columns = 4);
    ttt::text!("v{t:.1}", values = [t: String = "1.2"]);
    ttt::text!("v{t:.1}", values = [t: &heapless::String<8> = "1.2"]);
    ttt::text!("\u{e17}\u{e35}", font = include_str!("../files/mark_beside.bdf"));
    ttt::text!("a", font = u8g2_font_6x13_tf);
}
