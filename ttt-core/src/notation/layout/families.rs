//! Which family of notations a text belongs to.

use super::offer::{Offer, Visitor};
use super::sheet::Sheet;
use super::{bracketed, delimited, drawn, labels, plain};
use crate::error::Mistake;
use crate::notation::build::Options;
use crate::notation::scan::{Scan, Symbol};

/// Offers each layout of the text's family. An error says why the usual ones do not fit.
pub(super) fn offer_all(
    scan: &Scan<'_>,
    options: &Options,
    visit: Visitor<'_>,
) -> Result<(), Mistake> {
    let mut sheet = Sheet::new(scan, options);
    let offer = &mut Offer::new(visit);
    if scan.is_bracketed {
        return bracketed::offer(&mut sheet, offer);
    }
    let separator = delimited::separator(&mut sheet);
    let mut result = Ok(());
    for choice in labels::LabelChoice::ALL {
        if labels::take_off(&mut sheet, choice, separator.is_some()) {
            result = match separator {
                _ if scan.symbols.has(Symbol::Bar) => drawn::offer(&mut sheet, offer),
                Some(separator) => delimited::offer(&mut sheet, separator, offer),
                None => plain::offer(&mut sheet, offer),
            };
        }
    }
    result
}
