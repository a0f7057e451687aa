// In Markdown, the first definition of a link wins. So these take the place of the pages' own paths,
// which work only in the repository.
#![cfg_attr(doc, doc = include_str!("links.md"))]
#![cfg_attr(doc, doc = concat!("[toy]: data:image/png;base64,", include_str!("../docs/toy.base64"), "\n"))]
#![doc = include_str!("../README.md")]
#![no_std]
// On docs.rs, each item that is behind a feature gets a badge.
#![cfg_attr(docsrs, feature(doc_cfg))]

mod macros;

pub use ttt_core::*;
#[doc(hidden)]
pub use ttt_macros as __macros;

// The package in `tests/` runs its examples.
#[cfg(all(doc, not(doctest)))]
pub mod guide;
