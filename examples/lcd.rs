//! Text for a 20×4 HD44780, which takes the codes of its ROM and not UTF-8: `cargo run --example lcd`.

use core::fmt::{self, Write};

use ttt::{Charset, Lcd, text};

const ALARM: &str = text!(
    "🔔 Die Tür ist offen, bitte zumachen",
    font = HD44780_A00,
    allow = "🔔",
    columns = 20,
    lines = 2,
    wrap = true
);

/// A text with a value is checked at its widest.
const HEAT: fn(&mut dyn Write, i16) -> fmt::Result =
    text!("Kühlraum {t}°C", font = HD44780_A00, columns = 20, values = [t: i16 = "-999"]);

fn main() -> fmt::Result {
    // The program defines the bell as the display's custom glyph 0.
    let mut lcd = Lcd::<20, 4>::new(Charset::HD44780_A00, "🔔");
    lcd.at(0, 0).write_str(ALARM)?;
    HEAT(lcd.at(3, 0), -18)?;
    for (address, codes) in lcd.rows() {
        // With hd44780-driver, this is `set_cursor_pos(address, …)` and `write_bytes(codes, …)`.
        println!("{address:02X}: {}", codes.escape_ascii());
    }
    Ok(())
}
