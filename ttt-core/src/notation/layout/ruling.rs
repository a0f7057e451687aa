//! Lines drawn between rows, and rows that are several lines high.

use super::dashes;
use super::doubtful::Doubtful::{Always, UnlessSquare};
use super::rows::Rows;
use super::rows::kind::{BLANK, DASHES, FILLER, RULING, UNDERLINED, UNFILLED};
use super::sheet::Sheet;
use crate::error::Doubt;

/// The ways to tell the rows from the ruling: one for each pattern of dashes, one with every other
/// line as a row, and one with tall rows.
pub(super) fn readings(
    sheet: &Sheet<'_>,
    lines: Rows,
) -> [Option<Rows>; dashes::PATTERNS.len() + 2] {
    let mut readings = [None; dashes::PATTERNS.len() + 2];
    let [by_pattern @ .., line_by_line, tall] = &mut readings;
    let mut rows = lines.without(RULING);
    if lines.range().len() > 1 && sheet.count(lines.of_kinds(DASHES)) > 0 {
        rows = dashes::readings(sheet, rows, by_pattern);
    }
    // A band is the lines between two ruled ones. A first band of one line may only be a header.
    let (mut count, mut bands, mut starts_band, mut is_header) = (0, 0, true, true);
    for &kind in &sheet.kinds[lines.range()] {
        if kind & RULING != 0 {
            starts_band = true;
        } else if kind & !rows.kinds == 0 {
            is_header &= kind & UNDERLINED == 0 && (count < 2 || !starts_band);
            (count, bands) = (count + 1, bands + usize::from(starts_band));
            starts_band = kind & UNDERLINED != 0;
        }
    }
    if bands > 1 && bands < count && !is_header {
        // Tall rows are equally high, though the last may lack its bottom line or have it blank.
        let spare = count % bands;
        let is_even =
            spare == 0 || (bands > 2 && count > bands + 1 && (spare == 1 || spare + 1 == bands));
        let tall_rows = rows.without(FILLER).doubted(UnlessSquare(Doubt::TallRows).unless(is_even));
        *tall = Some(tall_rows).filter(|&rows| sheet.count(rows) == bands);
        rows = rows.doubted(Always(Doubt::TallRows));
    }
    *line_by_line = Some(rows);
    readings
}

/// Marks the filler lines of a table. Of the lines between two ruled ones, they are the unfilled
/// ones, or all but the first if none is filled.
pub(super) fn mark_fillers(kinds: &mut [u8]) {
    let mut row = None;
    for index in 0..kinds.len() {
        let kind = kinds[index];
        match row {
            _ if kind & (RULING | BLANK) != 0 => {}
            Some(_) if kind & UNFILLED != 0 => kinds[index] |= FILLER,
            Some(earlier) if kinds[earlier] & UNFILLED != 0 => {
                kinds[earlier] |= FILLER;
                row = Some(index);
            }
            _ => row = Some(index),
        }
        if kind & (RULING | UNDERLINED) != 0 {
            row = None;
        }
    }
}
