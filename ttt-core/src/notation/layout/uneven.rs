//! A check after the reading: plain rows of unequal length may not show the board that was read.

use crate::basics::Size;
use crate::error::Doubt;
use crate::notation::build::Options;
use crate::notation::scan::{LineEnd, Scan, Symbol};

/// Why a text that reads as a board of this size may be another one, if it may.
#[inline(never)]
pub(super) fn doubt(scan: &Scan<'_>, options: &Options, size: Size) -> Option<Doubt> {
    use Symbol::{O, Space, Spot, Tab, X};
    if scan.lines.end != LineEnd::Break || !scan.symbols.has_only(&[X, O, Spot, Space, Tab]) {
        return None;
    }
    let width = usize::from(size.width);
    let (mut whole_rows, mut reaches_further, mut starts_at_quote) = (0, false, true);
    for (index, line) in scan.lines.enumerate() {
        let (symbols, length) = (line.symbols(), line.count());
        whole_rows += usize::from(length >= width);
        // A row that is longer by one space may only have a stray one.
        reaches_further |= length > width + usize::from(!symbols.has(Tab));
        starts_at_quote &= match index {
            0 => length == width && symbols.has(Space) && !symbols.has(Tab),
            _ => matches!(line.bytes(), [] | [b' ' | b'\t', ..]),
        };
    }
    if options.width.is_some() {
        // `␣␣O` above `␣␣␣␣X␣O`: the cells of a first row beside its quote do not stand above the others.
        return (starts_at_quote && reaches_further).then_some(Doubt::FirstRowAtQuote);
    }
    // Beyond 4×4, too many sizes fit rows that were trimmed: `XO␣␣O` below short rows may be 5×4 or 5×5.
    let is_sized = options.height.is_some() || options.has_typed_size;
    let has_short_rows = whole_rows < size.height.into() && !scan.symbols.has(Tab);
    (has_short_rows && size.longer_side() > 4 && !is_sized).then_some(Doubt::ShortRows)
}
