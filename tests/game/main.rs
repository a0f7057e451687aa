//! The engine at run time, against plain reference code and published counts.

mod ascii;
mod bytes;
mod errors;
mod exhaustive;
mod formatting;
mod lookahead;
mod moves;
mod random_boards;
mod reference;
mod serde;
mod solver;
mod strategy;
mod undo;
