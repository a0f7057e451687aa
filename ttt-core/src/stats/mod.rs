//! A text's statistics. Only working those out needs `alloc`.

#[cfg(feature = "alloc")]
pub(crate) mod analysis;
pub(crate) mod text_stats;

pub use text_stats::TextStats;
