//! The engine at run time, against plain reference code and published counts.

mod errors;
mod exhaustive;
mod formatting;
mod random_boards;
mod reference;
mod serde;
mod solver;
mod strategy;
