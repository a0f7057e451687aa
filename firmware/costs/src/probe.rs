//! How one call is measured.

use core::fmt::{self, Display, Write};
use core::hint::black_box;

use qemu::stack;

pub struct Call {
    pub name: &'static str,
    /// An image that keeps this address holds all the code that the call needs.
    pub function: *const (),
    /// Runs the function on each of its cases, and gives the most bytes of stack that it took.
    pub stack: fn() -> usize,
}

/// `call!(name, function, cases)`, where a case is `input => pattern that the result must match`.
/// A stack that is measured on wrong results would prove nothing.
macro_rules! call {
    ($name:literal, $function:expr, $($input:expr => $result:pat $(if $guard:expr)?),+ $(,)?) => {
        Call {
            name: $name,
            function: ($function) as fn(_) -> _ as *const (),
            stack: || 0 $(.max(match stack_of($function, $input) {
                (bytes, $result) $(if $guard)? => bytes,
                #[allow(unreachable_patterns)]
                _ => panic!("a wrong result"),
            }))+,
        }
    };
}
pub(super) use call;

/// The bytes of stack that a call takes, and its result.
#[inline(never)]
pub fn stack_of<T, R>(function: fn(T) -> R, input: T) -> (usize, R) {
    let (function, input) = black_box((function, input));
    let before = stack::paint();
    let result = function(input);
    // A call that takes no stack leaves the paint whole, and a slot above it may hold old paint.
    (stack::deepest().saturating_sub(before), result)
}

/// Hands each item on as a program would, and counts them.
#[inline(always)]
pub fn count(items: impl Iterator) -> usize {
    items.map(black_box).count()
}

/// Formats a value, and counts its bytes.
#[inline(always)]
pub fn print(value: impl Display) -> usize {
    let mut counter = Counter(0);
    _ = write!(counter, "{value}");
    counter.0
}

/// The same for a text with a value, as a struct of messages holds it.
#[inline(always)]
pub fn print_with(text: fn(&mut dyn Write, u8) -> fmt::Result, value: u8) -> usize {
    let mut counter = Counter(0);
    _ = black_box(text)(&mut counter, value);
    counter.0
}

struct Counter(usize);

impl Write for Counter {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += black_box(text).len();
        Ok(())
    }
}
