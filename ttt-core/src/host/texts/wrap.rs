//! Step 3: line feeds, so that each line is as full as it can be.
//!
//! A word that fits no line gets one to itself, and the next step reports it.

use alloc::vec::Vec;
use core::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::display::DisplayCheck;
use super::draft::Draft;
use super::width::Width;

pub(super) const SOFT_HYPHEN: char = '\u{ad}';

/// A place where a line may end.
#[derive(Clone)]
struct Break {
    /// The spaces or the soft hyphen that are then dropped.
    dropped: Range<usize>,
    adds_hyphen: bool,
}

pub(super) fn wrap(draft: &Draft, display: &DisplayCheck) -> Draft {
    let (mut wrapped, mut start) = (Draft::default(), 0);
    for paragraph in draft.text.split_inclusive('\n') {
        let (end, next) = (start + paragraph.trim_end_matches('\n').len(), start + paragraph.len());
        let mut breaks = &breaks(draft, start..end)[..];
        while start < end {
            let chosen = last_that_fits(&draft.text, start, breaks, display);
            let Break { dropped, adds_hyphen } = &breaks[chosen];
            let mut part_start = start;
            for part in draft.text[start..dropped.start].split(SOFT_HYPHEN) {
                wrapped.copy(draft, part_start..part_start + part.len());
                part_start += part.len() + SOFT_HYPHEN.len_utf8();
            }
            // Spaces that are dropped at either end of a paragraph leave no empty line.
            if start < dropped.start && dropped.end < end {
                let origin = draft.origin_of(dropped.start);
                wrapped.push(if *adds_hyphen { "-" } else { "" }, origin, None);
                wrapped.push("\n", origin, None);
            }
            (start, breaks) = (dropped.end, &breaks[chosen + 1..]);
        }
        wrapped.copy(draft, end..next);
        start = next;
    }
    wrapped
}

/// The breaks of a paragraph in order. The last is its end.
fn breaks(draft: &Draft, Range { start, end }: Range<usize>) -> Vec<Break> {
    let is_wide = |symbol: char| symbol.width() == Some(2);
    let (mut breaks, mut before) = (Vec::<Break>::new(), [' '; 2]);
    let mut is_after_own_hyphen = false;
    for (index, symbol) in draft.text[start..end].char_indices() {
        let (here, next) = (start + index, start + index + symbol.len_utf8());
        let value = draft.value_at(here);
        if value.is_none() && matches!(symbol, ' ' | SOFT_HYPHEN) {
            // Spaces and soft hyphens side by side are one break.
            let first = breaks.pop_if(|last| last.dropped.end == here);
            let adds_hyphen = symbol == SOFT_HYPHEN
                && first.as_ref().map_or(before[1] != '-', |first| first.adds_hyphen);
            breaks.push(Break {
                dropped: first.map_or(here, |first| first.dropped.start)..next,
                adds_hyphen,
            });
            continue;
        }
        let is_inside_value = value.as_ref().is_some_and(|value| value.start < here);
        let is_after_break = breaks.last().is_some_and(|last| last.dropped.end == here);
        let is_after_hyphen = is_after_own_hyphen && before[0].is_alphabetic();
        if !is_inside_value
            && !is_after_break
            && (is_after_hyphen || (is_wide(before[1]) && is_wide(symbol)))
        {
            breaks.push(Break { dropped: here..here, adds_hyphen: false });
        }
        before = [if is_after_break { ' ' } else { before[1] }, symbol];
        is_after_own_hyphen = symbol == '-' && value.is_none();
    }
    breaks.push(Break { dropped: end..end, adds_hyphen: false });
    breaks
}

/// The last of the breaks at which a line from `start` fits, or else the first.
fn last_that_fits(text: &str, mut start: usize, breaks: &[Break], display: &DisplayCheck) -> usize {
    let (mut width, mut chosen) = (Width::default(), 0);
    for (index, Break { dropped, adds_hyphen }) in breaks.iter().enumerate() {
        let symbols = text[start..dropped.start].chars().filter(|&symbol| symbol != SOFT_HYPHEN);
        (width, start) =
            (symbols.fold(width, |width, symbol| width.and(symbol, display)), dropped.start);
        if !width.fits(display) {
            break;
        }
        if !adds_hyphen || width.and('-', display).fits(display) {
            chosen = index;
        }
    }
    chosen
}
