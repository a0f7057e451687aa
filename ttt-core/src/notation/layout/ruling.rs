//! Lines drawn between rows, and rows that are several lines high.

use super::dashes;
use super::doubtful::Doubtful::{Always, UnlessSquare};
use super::rows::{Fill, Kind, LineClass, Rows};
use super::sheet::Sheet;
use crate::error::Doubt;

/// Visits the ways to tell the rows from the ruling: one for each pattern of dashes, one with every
/// other line as a row, and one with tall rows.
pub(super) fn readings(sheet: &Sheet<'_>, lines: Rows, visit: &mut dyn FnMut(Rows)) {
    let mut rows = Rows { skips_ruling: true, ..lines };
    let kinds = &sheet.lines[lines.range()];
    if kinds.len() > 1 && kinds.contains(&LineClass::of(Kind::Dashes)) {
        rows = dashes::readings(sheet, rows, visit);
    }
    // A band is the lines between two ruled ones. A first band of one line may only be a header.
    let (mut count, mut bands, mut starts_band, mut is_header) = (0, 0, true, true);
    for &line in kinds {
        if line.kind() == Kind::Ruling {
            starts_band = true;
        } else if !rows.skips(line) {
            is_header &= line.kind() != Kind::Underlined && (count < 2 || !starts_band);
            (count, bands) = (count + 1, bands + usize::from(starts_band));
            starts_band = line.kind() == Kind::Underlined;
        }
    }
    if bands < 2 || bands == count || is_header {
        return visit(rows);
    }
    visit(rows.doubted(Always(Doubt::TallRows)));
    // Tall rows are equally high, though the last may lack its bottom line or have it blank.
    let spare = count % bands;
    let is_even =
        spare == 0 || (bands > 2 && count > bands + 1 && (spare == 1 || spare + 1 == bands));
    let tall = Rows { skips_filler: true, ..rows };
    if sheet.count(tall) == bands {
        visit(tall.doubted(UnlessSquare(Doubt::TallRows).unless(is_even)));
    }
}

/// Marks the lines that only make a row taller: the lines with no mark between two ruled ones. If
/// the whole row is empty, its first line stays as the row.
pub(super) fn mark_fillers(lines: &mut [LineClass]) {
    for band in
        lines.split_inclusive_mut(|line| matches!(line.kind(), Kind::Ruling | Kind::Underlined))
    {
        let is_row = |line: &LineClass| line.kind() != Kind::Ruling && !line.is_blank();
        let mut has_row = band.iter().any(|line| is_row(line) && line.fill() == Fill::Filled);
        for line in band.iter_mut().filter(|line| line.fill() == Fill::Unfilled) {
            *line =
                LineClass::new(line.kind(), if has_row { Fill::Filler } else { Fill::Unfilled });
            has_row = true;
        }
    }
}
