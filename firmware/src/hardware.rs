//! Stand-ins for the parts that QEMU lacks. The terminal is the buttons, the serial port and the display.

use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::image::GetPixel;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU1};
use embedded_graphics::prelude::*;
use qemu::io::{self, Read, Stdin};
use qemu::{print, println};

pub type Screen =
    Framebuffer<BinaryColor, RawU1, LittleEndian, 128, 64, { buffer_size::<BinaryColor>(128, 64) }>;

/// Prints the screen, with two rows of pixels in each line.
pub fn show(screen: &Screen) {
    let is_on = |x, y| usize::from(screen.pixel(Point::new(x, y)) == Some(BinaryColor::On));
    for y in (0..64).step_by(2) {
        print!("|");
        for x in 0..128 {
            print!("{}", [" ", "▀", "▄", "█"][is_on(x, y) + 2 * is_on(x, y + 1)]);
        }
        println!("|");
    }
}

/// Sends a line to the serial port.
pub fn send(bytes: impl Iterator<Item = u8>) {
    print!("sent: ");
    bytes.for_each(|byte| print!("{}", char::from(byte)));
    println!();
}

/// It keeps its bytes through `restart`, but not after QEMU ends.
pub struct Eeprom([u8; 16]);

impl Eeprom {
    pub const BLANK: Self = Self([0xff; 16]);

    pub fn read<const N: usize>(&self, address: usize) -> [u8; N] {
        core::array::from_fn(|index| self.0[address + index])
    }

    pub fn write(&mut self, address: usize, bytes: &[u8]) {
        self.0[address..][..bytes.len()].copy_from_slice(bytes);
    }

    /// What a worn cell does to the saved game.
    pub fn flip_a_bit(&mut self) {
        self.0[6] ^= 1;
    }
}

#[derive(Clone, Copy)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    Ok,
    Menu,
    Hint,
    Undo,
}

impl Button {
    fn named(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"up" => Self::Up,
            b"down" => Self::Down,
            b"left" => Self::Left,
            b"right" => Self::Right,
            b"ok" => Self::Ok,
            b"menu" => Self::Menu,
            b"hint" => Self::Hint,
            b"undo" => Self::Undo,
            _ => return None,
        })
    }
}

/// What one line of the terminal stands for.
pub enum Input<'a, Buttons> {
    Buttons(Buttons),
    Serial(&'a [u8]),
    Restart,
    Damage,
    End,
}

pub struct Terminal {
    stdin: Stdin,
    line: [u8; 100],
}

impl Terminal {
    pub fn new() -> Self {
        Self { stdin: io::stdin().expect("QEMU has semihosting on"), line: [0; 100] }
    }

    /// Reads up to the next line that is an input. It prints each line, and refuses a wrong one whole.
    pub fn next_input(&mut self) -> Input<'_, impl Iterator<Item = Button>> {
        loop {
            let Some(length) = self.read_line() else { return Input::End };
            let Some(line) = self.line.get(..length) else {
                println!("error: a line is longer than {} bytes; split it", self.line.len());
                continue;
            };
            println!("> {}", str::from_utf8(line.trim_ascii()).unwrap_or("(not UTF-8)"));
            match line.trim_ascii() {
                [] | [b'#', ..] => {}
                b"restart" => return Input::Restart,
                b"damage" => return Input::Damage,
                text if text.starts_with(b"serial ") => {
                    return Input::Serial(&self.line[..length].trim_ascii()[b"serial ".len()..]);
                }
                text if buttons(text).all(|button| button.is_some()) => {
                    return Input::Buttons(buttons(&self.line[..length]).flatten());
                }
                _ => println!("{USAGE}"),
            }
        }
    }

    /// Gives the line's length, which may be more than was kept, or `None` at the end of the input.
    fn read_line(&mut self) -> Option<usize> {
        let (mut byte, mut length) = ([0], 0);
        while self.stdin.read_exact(&mut byte).is_ok() {
            match (byte, self.line.get_mut(length)) {
                ([b'\n'], _) => return Some(length),
                ([byte], Some(place)) => *place = byte,
                _ => {}
            }
            length += 1;
        }
        (length > 0).then_some(length)
    }
}

const USAGE: &str = "error: that is no input; type buttons (up down left right ok menu hint undo), \
    or `serial X../.O./...`, `restart` or `damage`";

fn buttons(line: &[u8]) -> impl Iterator<Item = Option<Button>> {
    line.split(u8::is_ascii_whitespace).filter(|name| !name.is_empty()).map(Button::named)
}
