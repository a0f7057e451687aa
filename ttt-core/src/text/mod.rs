//! Statistics of a text's symbols. Working them out needs `alloc`; holding them does not.

#[cfg(feature = "alloc")]
pub(crate) mod analysis;
pub(crate) mod stats;

pub use stats::TextStats;
