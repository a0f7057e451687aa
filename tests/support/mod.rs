//! What several tests share. Each uses only a part.
#![allow(dead_code)]

pub mod reference;
pub mod scratch;
