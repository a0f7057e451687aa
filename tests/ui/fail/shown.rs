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
}
