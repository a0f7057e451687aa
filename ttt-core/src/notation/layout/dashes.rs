//! Lines of dashes, such as `---` or `-|-|-`, which may be ruling or rows of empty cells.

use super::doubtful::Doubtful::{Always, Never, Unless3x3, UnlessSquare};
use super::rows::{Kind, Pattern, Rows};
use super::sheet::Sheet;
use crate::error::Doubt;
use crate::notation::scan::Symbol;

const PATTERNS: [Pattern; 6] = [
    Pattern::Below,
    Pattern::Above,
    Pattern::Around,
    Pattern::Header,
    Pattern::Top,
    Pattern::Bottom,
];

/// What the rows with marks say about the lines of dashes.
struct Evidence {
    /// They have the same dash for an empty cell.
    has_dashed_rows: bool,
    /// They have a dot or a space for an empty cell, so the dashes are unlikely to be cells too.
    has_other_empties: bool,
    /// The user has named the dash as a mark.
    is_declared: bool,
    /// All lines of dashes are equally long, and so is some row.
    are_alike: bool,
    are_as_long_as_rows: bool,
    /// They are as in `---`, with no bar or space.
    are_solid: bool,
    rows_start_with_bar: bool,
}

impl Evidence {
    fn of(sheet: &Sheet<'_>, lines: Rows) -> Self {
        let marked = sheet.measure_kind(lines, Kind::Cells);
        let dashes = sheet.measure_kind(lines, Kind::Dashes);
        let has_dashed_rows =
            marked.symbols.has(Symbol::Dash) && marked.has_underscore == dashes.has_underscore;
        let has_blank_cells =
            marked.visible.most > 0 && marked.visible.least < dashes.visible.least;
        let lengths = marked.end.least..=marked.end.most;
        Self {
            has_dashed_rows,
            has_other_empties: !has_dashed_rows
                && (marked.symbols.shows_empty_cells() || has_blank_cells),
            is_declared: dashes.symbols.has(Symbol::Dash)
                && sheet.scan.text.source.alphabet.marks.is_some(),
            are_alike: dashes.end.is_same(),
            are_as_long_as_rows: marked.count == 0 || lengths.contains(&dashes.end.most),
            are_solid: dashes.are_solid() && sheet.separator.is_none() && sheet.may_be_trimmed(),
            rows_start_with_bar: marked.jointed == marked.count,
        }
    }
}

/// Visits a reading for each pattern in which the dashes could be ruling. It gives the reading in
/// which they are cells.
pub(super) fn readings(sheet: &Sheet<'_>, lines: Rows, visit: &mut dyn FnMut(Rows)) -> Rows {
    let (evidence, has_bars) = (Evidence::of(sheet, lines), sheet.separator.is_some());
    let Evidence { has_dashed_rows, has_other_empties, .. } = evidence;
    // A Markdown table's delimiter row is its first line once the labels above it are off.
    let header = if sheet.all.start > 0 { Pattern::Top } else { Pattern::Header };
    let (guess, unless_square) = (Always(Doubt::Dashes), UnlessSquare(Doubt::Dashes));
    let (mut as_cells, mut is_regular) = (unless_square.unless(!has_other_empties), false);
    for pattern in PATTERNS {
        let count = |is_ruled, kind| {
            lines
                .range()
                .filter(|&index| {
                    pattern.has(lines, index) == is_ruled && sheet.lines[index].kind == kind
                })
                .count()
        };
        let height = lines.range().filter(|&index| !pattern.has(lines, index)).count();
        let keeps_dashes = has_dashed_rows || count(false, Kind::Dashes) > 0;
        let is_printed = match pattern {
            _ if pattern == header && has_bars => !has_dashed_rows || evidence.rows_start_with_bar,
            Pattern::Below | Pattern::Above | Pattern::Around => lines.range().len() > 2,
            Pattern::Bottom if evidence.are_solid => !keeps_dashes,
            Pattern::Top | Pattern::Bottom => has_other_empties && !keeps_dashes,
            _ => false,
        };
        // A frame may have a line of each kind: ` ___` above the board and `|___|` below it.
        let may_mix = !keeps_dashes && (has_other_empties || pattern == Pattern::Around);
        let fits = count(true, Kind::Dashes) > 0
            && count(false, Kind::Ruling) == 0
            && lines.range().len() - height
                == count(true, Kind::Dashes) + if may_mix { count(true, Kind::Ruling) } else { 0 };
        if !fits || !is_printed || (keeps_dashes && has_other_empties) {
            continue;
        }
        let is_like_rows =
            if evidence.are_alike { evidence.are_as_long_as_rows } else { pattern != header };
        // The doubt about the dashes as ruling, and the doubt that this casts on them as cells.
        let (as_ruling, cast) = if (keeps_dashes || evidence.is_declared) && is_like_rows {
            (guess, guess.unless(pattern != Pattern::Top))
        } else if keeps_dashes {
            (unless_square, Unless3x3(Doubt::Dashes))
        } else if has_other_empties && height > 1 {
            (Never, if has_bars { guess } else { Unless3x3(Doubt::Dashes) })
        } else if pattern != Pattern::Bottom {
            // The other rows are full, so only a plain size speaks for either.
            (unless_square, unless_square.unless(height <= 2 && !has_bars))
        } else {
            (guess, Never)
        };
        (as_cells, is_regular) = (as_cells.and(cast), true);
        visit(Rows { pattern, ..lines }.doubted(as_ruling));
    }
    if has_other_empties && !is_regular {
        visit(Rows { pattern: Pattern::Anywhere, ..lines }.doubted(guess));
    }
    lines.doubted(as_cells)
}
