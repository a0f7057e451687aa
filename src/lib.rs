// In Markdown, the first definition of a link wins. So these take the place of the pages' own paths,
// which work only in the repository.
#![cfg_attr(doc, doc = include_str!("links.md"))]
#![cfg_attr(doc, doc = concat!("[toy]: data:image/png;base64,", include_str!("../docs/toy.base64"), "\n"))]
#![doc = include_str!("../README.md")]
#![no_std]

mod macros;

pub use ttt_core::*;
#[doc(hidden)]
pub use ttt_macros as __macros;

/// The manual. It exists only in the documentation.
#[cfg(any(doc, doctest))]
pub mod guide {
    macro_rules! pages {
        ($($name:ident: $file:literal,)*) => {$(
            #[doc = concat!(include_str!("links.md"), include_str!($file))]
            pub mod $name {}
        )*};
    }
    pages! {
        architecture: "../docs/architecture.md",
        changelog: "../CHANGELOG.md",
        embedded: "../docs/embedded.md",
        errors: "../docs/errors.md",
        notations: "../docs/notations.md",
        performance: "../docs/performance.md",
        playing: "../docs/playing.md",
        serde: "../docs/serde.md",
        solver: "../docs/solver.md",
        text: "../docs/text.md",
    }
}
