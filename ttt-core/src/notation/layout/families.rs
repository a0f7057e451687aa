//! Which family of notations a text belongs to.

use super::offer::Offer;
use super::sheet::Sheet;
use super::{bracketed, delimited, drawn, labels, plain};
use crate::error::Mistake;
use crate::notation::build::Options;
use crate::notation::scan::{Scan, Symbol};

/// Offers each layout of the text's family. An error says why the usual ones do not fit.
pub(super) fn offer_all(
    scan: &Scan<'_>,
    options: &Options,
    offer: Offer<'_>,
) -> Result<(), Mistake> {
    let sheet = Sheet::new(scan, options);
    if scan.is_bracketed {
        return bracketed::offer(&sheet, offer);
    }
    let separator = delimited::separator(&sheet);
    let mut result = Ok(());
    for choice in labels::LabelChoice::ALL {
        if let Some((labels, all)) = &labels::find(&sheet, choice) {
            let sheet = &Sheet { labels, all: *all, doubtful: labels.doubtful, ..sheet };
            result = match separator {
                _ if scan.symbols.has(Symbol::Bar) => drawn::offer(sheet, offer),
                Some(separator) => delimited::offer(sheet, separator, offer),
                None => plain::offer(sheet, offer),
            };
        }
    }
    result
}
