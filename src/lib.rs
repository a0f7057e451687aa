#![doc = include_str!("../README.md")]
#![no_std]

mod macros;

pub use ttt_core::*;
#[doc(hidden)]
pub use ttt_macros as __macros;

/// The manual. It exists only in the documentation.
#[cfg(any(doc, doctest))]
pub mod guide {
    #[doc = include_str!("../docs/notations.md")]
    pub mod notations {}
    #[doc = include_str!("../docs/errors.md")]
    pub mod errors {}
    #[doc = include_str!("../docs/playing.md")]
    pub mod playing {}
    #[doc = include_str!("../docs/text.md")]
    pub mod text {}
    #[doc = include_str!("../docs/solver.md")]
    pub mod solver {}
    #[doc = include_str!("../docs/embedded.md")]
    pub mod embedded {}
    #[doc = include_str!("../docs/serde.md")]
    pub mod serde {}
    #[doc = include_str!("../docs/performance.md")]
    pub mod performance {}
    #[doc = include_str!("../docs/architecture.md")]
    pub mod architecture {}
}
