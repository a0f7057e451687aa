use core::fmt::{Display, Formatter, Result};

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
