//! Whole crates, built with Cargo: compile errors, included files and unusual users.

mod examples;
mod features;
mod included_files;
mod limits;
mod public_data;
mod scratch;
mod ui;
mod user_crates;
