//! What the macros give for input that compiles.

mod boards;
mod catalogues;
mod display;
mod fixtures;
mod gravity;
mod lcd;
mod lost;
mod marks;
mod notations;
mod output;
mod packs;
mod placeholders;
mod puzzles;
mod shown;
mod sizes;
mod std_macros;
mod stored;
mod strings;
mod text;
mod text_cases;
mod translations;
mod translators_files;
mod u8g2;
mod values;
