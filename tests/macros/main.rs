//! What the macros give for input that compiles.

mod boards;
mod notations;
mod packs;
mod text;
mod text_cases;
