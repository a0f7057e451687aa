use crate::error::{Mistake, Problem};
use crate::notation::scan::{Lines, Symbol, TextSlice};

/// Boards side by side: all rows that show empty cells, or else all ruled lines, have a wide gap
/// after the same number of symbols.
pub(crate) fn side_by_side(lines: &Lines<'_>) -> Option<Mistake> {
    let is_by_rows =
        lines.map(TextSlice::symbols).any(|line| line.shows_empty_cells() && line.has_content());
    let (mut found, mut count) = (None, 0);
    for line in *lines {
        let symbols = line.symbols();
        let is_ruling = symbols.is_drawing() && symbols.has_any(&[Symbol::Bar, Symbol::Joint]);
        let is_evidence = if is_by_rows { symbols.has_content() } else { is_ruling };
        if is_evidence {
            let (before, gap) = gutter(line, is_by_rows)?;
            if found.get_or_insert((before, gap)).0 != before || line.source.alphabet.has_words {
                return None;
            }
            count += 1;
        }
    }
    Some(found.filter(|_| count > 1)?.1.mistake(Problem::SideBySide))
}

/// The gap that may separate two boards, and the number of symbols before it. It is wider than all
/// earlier gaps, and has three symbols on each side. In a ruled line it must be two spaces wide, since
/// `--- ---` may have spaces for joints.
fn gutter(line: TextSlice<'_>, is_row: bool) -> Option<(usize, TextSlice<'_>)> {
    let (mut before, mut widest, mut gap, mut gap_start) = (0, usize::from(!is_row), 0, line.start);
    for token in line {
        if token.symbol.is_blank()
            || matches!(token.symbol, Symbol::Comma | Symbol::Semicolon | Symbol::Quote)
        {
            gap += if token.symbol == Symbol::Tab { 2 } else { 1 };
        } else if before >= 3 && gap > widest {
            let has_board_after = line.at(token.start, line.end).visible_count() >= 3;
            return has_board_after.then_some((before, line.at(gap_start, token.start)));
        } else {
            widest = widest.max(if before > 0 { gap } else { 0 });
            (before, gap, gap_start) = (before + 1, 0, token.end);
        }
    }
    None
}
