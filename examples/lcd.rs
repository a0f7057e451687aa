//! Text for a 16×2 HD44780, which takes the codes of its ROM and not UTF-8: `cargo run --example lcd`.

use core::fmt::{self, Write};

use ttt::{Charset, text};

/// The program defines this glyph, and the first in `allow` has the code 0.
const BELL: char = '🔔';

/// Fixed texts are encoded while the program compiles.
const ALARM: &[u8] = text!(
    "🔔 Tür ist offen, bitte zumachen",
    font = HD44780_A00,
    allow = "🔔",
    columns = 16,
    lines = 2,
    wrap = true,
    encode = true
);

/// A text with a value is checked at its widest, and encoded as it is written.
const HEAT: fn(&mut Lcd, i16) -> fmt::Result =
    text!("Kühlraum {t}°C", font = HD44780_A00, columns = 16, values = [t = "-999"]);

/// It stands in for a driver, and prints what one would send.
struct Lcd;

impl Lcd {
    fn send(&mut self, code: u8) {
        match code {
            // The display has no line feed: move the cursor to the second line.
            b'\n' => println!(),
            _ => print!("{code:02X} "),
        }
    }
}

impl Write for Lcd {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for symbol in text.chars() {
            self.send(match symbol {
                '\n' => b'\n',
                BELL => 0,
                _ => Charset::HD44780_A00.encode(symbol).ok_or(fmt::Error)?,
            });
        }
        Ok(())
    }
}

fn main() -> fmt::Result {
    ALARM.iter().for_each(|&code| Lcd.send(code));
    println!("\n");
    HEAT(&mut Lcd, -18)?;
    println!();
    Ok(())
}
