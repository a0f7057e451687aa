//! Step 2: line feeds, so that each line is as full as it can be.
//!
//! The usual breaks are few, so that a line ends where a reader expects it. Unicode's rules for line
//! breaks (UAX #14) take away those next to punctuation, and add more inside a word that fits no line.
//! If a part of it still fits none, it gets a line to itself, and the next step reports it.

use alloc::vec::Vec;
use core::ops::Range;

use unicode_linebreak::{BreakClass, BreakOpportunity, break_property, linebreaks};
use unicode_width::UnicodeWidthChar;

use super::draft::Draft;
use super::settings::DisplayCheck;
use super::width::{SOFT_HYPHEN, Width};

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
        let (end, next) = (start + without_line_end(paragraph).len(), start + paragraph.len());
        let mut breaks = &breaks(draft, start..end, display)[..];
        while start < end {
            let chosen = last_that_fits(draft, start, breaks, display);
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

/// A line without its LF or CRLF.
pub(super) fn without_line_end(line: &str) -> &str {
    line.strip_suffix('\n').map_or(line, |line| line.strip_suffix('\r').unwrap_or(line))
}

/// The breaks of a paragraph in order. The last is its end.
fn breaks(draft: &Draft, paragraph: Range<usize>, display: &DisplayCheck) -> Vec<Break> {
    let (text, Range { start, end }) = (&*draft.text, paragraph);
    let by_unicode =
        linebreaks(&text[start..end]).filter(|found| found.1 == BreakOpportunity::Allowed);
    let allowed = Vec::from_iter(by_unicode.map(|(index, _)| start + index));
    let (mut breaks, mut word_start) = (Vec::new(), start);
    for usual in usual_breaks(draft, start..end) {
        let Range { start: word_end, end: next } = usual.dropped;
        if allowed.binary_search(&next).is_err()
            && splits_punctuation(&text[start..word_end], &text[next..end])
        {
            continue;
        }
        let width = Width::default().and_all(draft, word_start..word_end, display);
        if !width.fits(display) {
            let later = &allowed[allowed.partition_point(|&at| at <= word_start)..];
            let is_new = |&&at: &&usize| {
                !text[..at].ends_with(SOFT_HYPHEN)
                    && draft.value_at(at).is_none_or(|value| value.start == at)
            };
            for &at in later.iter().take_while(|&&at| at < word_end).filter(is_new) {
                let index = breaks.partition_point(|earlier: &Break| earlier.dropped.start < at);
                breaks.insert(index, Break { dropped: at..at, adds_hyphen: false });
            }
        }
        // If only its hyphen does not fit, the word goes on past a soft hyphen.
        if !usual.adds_hyphen || !width.fits(display) || width.and('-'..='-', display).fits(display)
        {
            word_start = next;
        }
        breaks.push(usual);
    }
    breaks
}

/// Whether a break between these two would end a line with opening punctuation, or start one with
/// what belongs to the symbol before it.
fn splits_punctuation(before: &str, after: &str) -> bool {
    use BreakClass::*;
    let (mut after, class) = (after.chars(), |symbol: char| break_property(symbol.into()));
    let (Some(last), Some(first)) = (before.chars().next_back(), after.next()) else {
        return false;
    };
    match class(first) {
        _ if class(last) == OpenPunctuation => true,
        // `:` closes a phrase, but the `.` of `.txt` starts a word.
        InfixSeparator => !after.next().is_some_and(char::is_alphanumeric),
        ClosePunctuation | CloseParenthesis | Exclamation => true,
        NonStarter | ConditionalJapaneseStarter | EmojiModifier | CombiningMark => true,
        _ => false,
    }
}

/// The breaks at spaces, at hyphens and between wide symbols, and the paragraph's end.
fn usual_breaks(draft: &Draft, Range { start, end }: Range<usize>) -> Vec<Break> {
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
fn last_that_fits(
    draft: &Draft,
    mut start: usize,
    breaks: &[Break],
    display: &DisplayCheck,
) -> usize {
    let (mut width, mut chosen) = (Width::default(), 0);
    for (index, Break { dropped, adds_hyphen }) in breaks.iter().enumerate() {
        (width, start) = (width.and_all(draft, start..dropped.start, display), dropped.start);
        if !width.fits(display) {
            break;
        }
        if !adds_hyphen || width.and('-'..='-', display).fits(display) {
            chosen = index;
        }
    }
    chosen
}
