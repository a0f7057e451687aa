//! What `Charset::encode` and `Lcd` give, on the other side of the wire: through a driver's pins, and back by RPLCD's
//! tables and encoding_rs. `.ci/tools` installs RPLCD.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::env;
use std::fmt::{self, Write};
use std::process::Command;

use embedded_hal::blocking::delay::{DelayMs, DelayUs};
use embedded_hal::digital::v2::OutputPin;
use hd44780_driver::HD44780;
use hd44780_driver::bus::EightBitBus;
use ttt::{Charset, Lcd, text};
use ttt_core::__host::display::NAMED_FONTS;

/// The controller's side of an 8-bit bus. Pins 0 to 7 are the data.
#[derive(Default)]
struct Bus {
    levels: u16,
    received: Vec<u8>,
    /// The display's memory, and the address of the next character.
    memory: BTreeMap<u8, u8>,
    address: u8,
}

const REGISTER_SELECT: u8 = 8;
const ENABLE: u8 = 9;

struct Pin<'a>(u8, &'a RefCell<Bus>);

impl OutputPin for Pin<'_> {
    type Error = Infallible;

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.1.borrow_mut().levels |= 1 << self.0;
        Ok(())
    }

    /// The controller takes a byte when ENABLE falls. It is a character if REGISTER_SELECT is high.
    fn set_low(&mut self) -> Result<(), Infallible> {
        let Bus { levels, received, memory, address } = &mut *self.1.borrow_mut();
        match (self.0, *levels >> REGISTER_SELECT, *levels as u8) {
            (ENABLE, 0b11, code) => {
                received.push(code);
                memory.insert(*address, code);
                // Each of the two lines has 40 cells, and runs on into the other.
                *address = match *address {
                    0x27 => 0x40,
                    0x67 => 0,
                    other => other + 1,
                };
            }
            (ENABLE, 0b10, set_address @ 0x80..) => *address = set_address - 0x80,
            _ => {}
        }
        *levels &= !(1 << self.0);
        Ok(())
    }
}

struct NoDelay;

impl DelayUs<u16> for NoDelay {
    fn delay_us(&mut self, _: u16) {}
}

impl DelayMs<u8> for NoDelay {
    fn delay_ms(&mut self, _: u8) {}
}

type Driver<'a> = HD44780<
    EightBitBus<
        Pin<'a>,
        Pin<'a>,
        Pin<'a>,
        Pin<'a>,
        Pin<'a>,
        Pin<'a>,
        Pin<'a>,
        Pin<'a>,
        Pin<'a>,
        Pin<'a>,
    >,
>;

/// The controller after a program has used the driver.
fn driven(program: impl FnOnce(&mut Driver<'_>)) -> Bus {
    let bus = RefCell::default();
    let [d0, d1, d2, d3, d4, d5, d6, d7, select, enable] =
        std::array::from_fn(|pin| Pin(pin as u8, &bus));
    program(
        &mut HD44780::new_8bit(select, enable, d0, d1, d2, d3, d4, d5, d6, d7, &mut NoDelay)
            .unwrap(),
    );
    bus.take()
}

/// The character codes that the controller gets when the driver is given these bytes.
fn sent(bytes: &[u8]) -> Vec<u8> {
    driven(|driver| driver.write_bytes(bytes, &mut NoDelay).unwrap()).received
}

/// The symbols that RPLCD knows for each code of a ROM.
fn rplcd(rom: &str) -> BTreeMap<u8, BTreeSet<char>> {
    let script = format!(
        "from RPLCD.codecs.{rom} import encoding_table as t\nfor s, code in t.items(): print(ord(s), code)"
    );
    let output = Command::new("python3")
        .args(["-c", &script])
        .env("PYTHONPATH", env::var("RPLCD").unwrap())
        .output();
    let mut table = BTreeMap::<u8, BTreeSet<char>>::new();
    for line in String::from_utf8(output.unwrap().stdout).unwrap().lines() {
        let (symbol, code) = line.split_once(' ').unwrap();
        table
            .entry(code.parse().unwrap())
            .or_default()
            .extend(char::from_u32(symbol.parse().unwrap()));
    }
    table
}

fn symbols(charset: Charset) -> String {
    ('\0'..=char::MAX).filter(|&symbol| charset.contains(symbol)).collect()
}

#[test]
fn every_symbol_of_both_roms_arrives_as_its_glyph() {
    for (name, charset) in
        [("HD44780_A00", Charset::HD44780_A00), ("HD44780_A02", Charset::HD44780_A02)]
    {
        let (table, text) = (rplcd(&name.to_lowercase()), symbols(charset));
        let codes = Vec::from_iter(text.chars().map(|symbol| charset.encode(symbol).unwrap()));
        let received = sent(&codes);
        assert_eq!(received.len(), text.chars().count());
        let twins = "АВГЕЁКМНОРСТФХЬ".chars().zip("ABΓEËKMHOPCTΦXb".chars());
        for (symbol, code) in text.chars().zip(&received) {
            // RPLCD lacks the micro sign, and calls the ring of A02 a raised O.
            let known_as = match (symbol, name) {
                ('\u{b5}', _) => 'μ',
                ('°', "HD44780_A02") => 'ᴼ',
                ('\u{a0}', _) => ' ',
                // Nor does it know the Cyrillic capitals that are drawn as other letters.
                _ => twins.clone().find(|twins| twins.0 == symbol).map_or(symbol, |twins| twins.1),
            };
            assert!(
                table[code].contains(&known_as),
                "{name}: {symbol} arrived as {:?}",
                table[code]
            );
        }
        // The first codes are the custom glyphs, and 0xA0 of A00 is a second blank.
        let glyphs = table
            .into_iter()
            .filter(|(code, symbols)| *code >= 8 && !symbols.contains(&'\u{3000}'));
        assert_eq!(BTreeSet::from_iter(received), glyphs.map(|(code, _)| code).collect());
    }
}

#[test]
fn a_string_arrives_whole_only_if_it_is_encoded() {
    let table = rplcd("hd44780_a00");
    let shows = |bytes: &[u8], text: &str| {
        let received = sent(bytes);
        received.len() == text.chars().count()
            && text.chars().zip(received).all(|(symbol, code)| table[&code].contains(&symbol))
    };
    let mut lcd = Lcd::<11, 1>::new(Charset::HD44780_A00, "õ♥");
    lcd.write_str("Zurück 2°C♥").unwrap();
    assert!(shows(lcd.rows().next().unwrap().1, "Zurück 2°C\u{1}"));
    assert!(!shows("Zurück 2°C".as_bytes(), "Zurück 2°C"));
}

/// Checks what a module shows, whose glass is wired to these addresses. Its custom glyph 1 is a bell.
fn assert_shows<const COLUMNS: usize, const ROWS: usize>(
    lcd: &Lcd<COLUMNS, ROWS>,
    rows: [(u8, &str); ROWS],
) {
    let Bus { memory, .. } = driven(|driver| {
        for (address, codes) in lcd.rows() {
            driver.set_cursor_pos(address, &mut NoDelay).unwrap();
            driver.write_bytes(codes, &mut NoDelay).unwrap();
        }
    });
    let mut glyphs = rplcd("hd44780_a00");
    glyphs.insert(1, ['🔔'].into());
    for (start, row) in rows {
        for (address, symbol) in (start..).zip(format!("{row:COLUMNS$}").chars()) {
            assert!(glyphs[&memory[&address]].contains(&symbol), "{symbol} in {row}");
        }
    }
    assert_eq!(memory.len(), COLUMNS * ROWS);
}

#[test]
fn a_module_shows_what_was_written_to_an_lcd() -> fmt::Result {
    const ALARM: &str =
        text!("🔔 Die Tür ist offen", font = HD44780_A00, allow = "🔔", columns = 16, wrap = true);
    const HEAT: fn(&mut dyn Write, i8) -> fmt::Result =
        text!("Kühlraum\n{t}\u{a0}°C", font = HD44780_A00, values = [t = "-99"]);
    fn written<const COLUMNS: usize, const ROWS: usize>(
        row: usize,
    ) -> Result<Lcd<COLUMNS, ROWS>, fmt::Error> {
        let mut lcd = Lcd::new(Charset::HD44780_A00, "ą🔔");
        HEAT(lcd.at(row, COLUMNS - 8), -18)?;
        lcd.at(0, 0).write_str(ALARM)?;
        Ok(lcd)
    }
    assert_shows(&written::<16, 2>(0)?, [(0, "🔔 Die Tür istaum"), (0x40, "offen   -18 °C")]);
    let four = |[third, fourth]: [(u8, &'static str); 2]| {
        [(0, "🔔 Die Tür ist"), (0x40, "offen"), third, fourth]
    };
    assert_shows(
        &written::<16, 4>(2)?,
        four([(0x10, "        Kühlraum"), (0x50, "        -18 °C")]),
    );
    assert_shows(
        &written::<20, 4>(2)?,
        four([(0x14, "            Kühlraum"), (0x54, "            -18 °C")]),
    );
    Ok(())
}

#[test]
fn every_code_of_iso_8859() {
    for (name, charset) in NAMED_FONTS.iter().filter(|font| font.0.starts_with("ISO")) {
        let encoding = encoding_rs::Encoding::for_label(name.replace('_', "-").as_bytes()).unwrap();
        // encoding_rs takes parts 1 and 9 for Windows' code pages, which differ only in 0x80 to 0x9F.
        let decode = |code: u8| {
            let bytes = [code];
            Some((
                encoding
                    .decode_without_bom_handling_and_without_replacement(&bytes)?
                    .chars()
                    .next()?,
                code,
            ))
        };
        let expected: BTreeMap<char, u8> =
            (0x20..=0x7e).chain(0xa0..=0xff).filter_map(decode).collect();
        let ours = ('\0'..=char::MAX).filter_map(|symbol| Some((symbol, charset.encode(symbol)?)));
        assert_eq!(BTreeMap::from_iter(ours), expected, "{name}");
    }
    for symbol in symbols(Charset::JIS_X0201).chars() {
        let expected = encoding_rs::SHIFT_JIS.encode(&symbol.to_string()).0[0];
        // encoding_rs follows the web, which gives `\` and `~` the codes of `¥` and `‾`.
        assert_eq!(
            Charset::JIS_X0201.encode(symbol),
            (!"\\~".contains(symbol)).then_some(expected)
        );
    }
}
