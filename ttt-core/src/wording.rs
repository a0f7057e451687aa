//! Parts of a message, for code that has no allocator.

use core::fmt::{Display, Formatter, Result};

/// A number and a noun that agrees with it.
pub(crate) struct Count(pub u64, pub &'static str);

impl Display for Count {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

/// Text that a closure writes. This is `fmt::from_fn`, which Rust 1.88 lacks.
pub(crate) fn written(write: impl Fn(&mut Formatter<'_>) -> Result) -> impl Display {
    struct Written<F>(F);

    impl<F: Fn(&mut Formatter<'_>) -> Result> Display for Written<F> {
        fn fmt(&self, f: &mut Formatter<'_>) -> Result {
            self.0(f)
        }
    }

    Written(write)
}
