use ttt::{messages, text};

messages!(struct Named, languages = ["en" => "{}"], font = ASCII, subset = "");
messages!(struct Lacks, languages = ["en" => "{}"], font = include_str!("../files/tiny.bdf"), subset = '0'..='9');
messages!(struct Emoji, languages = ["en" => r#"{"a": "🔔"}"#], font = include_str!("../files/tiny.bdf"), subset = "");
messages!(struct Wide, languages = ["en" => r#"{"a": "W"}"#], font = include_str!("../files/tiny.bdf"), subset = "");
messages!(struct NoRest, languages = ["en" => r#"{"a": "L"}"#, "de" => r#"{"a": "L"}"#], fonts = ["en" => include_str!("../files/tiny.bdf")], subset = true);
messages!(struct NoPixels, languages = ["en" => r#"{"a": "m"}"#], font = "STARTFONT 2.1\nSTARTCHAR\nENCODING 109\nDWIDTH 1\nENDCHAR\nENDFONT", subset = "");
const NO_FURTHER_ERROR: usize = Named::FONT.len();

fn main() {
    text!("L7", font = include_bytes!("../files/tiny.u8g2font"));
    text!("LT", font = include_bytes!("../files/tiny.u8g2font"), pixels = 6);
    text!("L", font = include_bytes!("../files/cut.u8g2font"), pixels = 6);
    text!("L", font = include_str!("../files/tiny.u8g2font"));
}
