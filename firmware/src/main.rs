//! A pocket tic-tac-toe toy, with a 128×64 screen, eight buttons, a serial port and an EEPROM.
//!
//! `ttt` has every rule. To move the toy to real hardware, replace `hardware.rs` and this loop.
#![no_std]
#![no_main]

mod content;
mod game;
mod hardware;
mod screen;
mod toy;

use hardware::{Eeprom, Input, Screen, Terminal};
use qemu::{entry, exit, println, stack};
use toy::Toy;

#[entry]
fn main() -> ! {
    stack::paint();
    let (mut terminal, mut screen, mut eeprom) = (Terminal::new(), Screen::new(), Eeprom::BLANK);
    let mut toy = Toy::start(&eeprom);
    loop {
        let Ok(()) = screen::draw(&toy, &mut screen);
        hardware::show(&screen);
        match terminal.next_input() {
            Input::Buttons(buttons) => buttons.for_each(|button| toy.press(button, &mut eeprom)),
            Input::Serial(bytes) => toy.receive(bytes, &mut eeprom),
            Input::Restart => toy = Toy::start(&eeprom),
            Input::Damage => eeprom.flip_a_bit(),
            Input::End => break,
        }
    }
    println!("stack: {} bytes", stack::deepest());
    exit(0)
}
