//! Step 2: line feeds, so that each line is as full as it can be.
//!
//! Unicode's rules (UAX #14) say where a line may end. Of those places, only the usual few are used, so that a
//! line ends where a reader expects it. The others serve a word that fits no line. If a part of it still fits
//! none, it gets a line to itself, and the next step reports it.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use unicode_linebreak::BreakOpportunity::{Allowed, Mandatory};
use unicode_linebreak::{BreakClass, break_property, linebreaks};
use unicode_width::UnicodeWidthChar;

use super::draft::Draft;
use super::hints::{HINTS, SOFT_HYPHEN};
use super::scanner::{Syntax, is_prose};
use super::settings::DisplayCheck;
use super::width::Width;

/// A place where a line may end.
struct Break {
    /// The spaces and the hints that are then dropped.
    dropped: Range<usize>,
    adds_hyphen: bool,
    is_used: bool,
}

pub(super) fn wrap(draft: &Draft, display: &DisplayCheck) -> Draft {
    let (mut wrapped, mut start) = (Draft::default(), 0);
    for paragraph in draft.text.split_inclusive('\n') {
        let (end, next) = (start + without_line_end(paragraph).len(), start + paragraph.len());
        let mut breaks = &breaks(draft, start..end, display)[..];
        while start < end {
            let chosen = last_that_fits(draft, start, breaks, display);
            let Break { dropped, adds_hyphen, .. } = &breaks[chosen];
            let mut part_start = start;
            for part in draft.text[start..dropped.start].split_inclusive(HINTS) {
                wrapped.copy(draft, part_start..part_start + part.trim_end_matches(HINTS).len());
                part_start += part.len();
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

/// The breaks of a paragraph that are used, in order. The last is its end.
fn breaks(draft: &Draft, paragraph: Range<usize>, display: &DisplayCheck) -> Vec<Break> {
    let mut breaks = allowed_breaks(draft, paragraph.clone(), display.syntax);
    let (mut word_start, mut first_inside) = (paragraph.start, 0);
    for index in 0..breaks.len() {
        let Break { ref dropped, adds_hyphen, is_used: true } = breaks[index] else { continue };
        let width = Width::default().and_all(draft, word_start..dropped.start, display);
        let next = dropped.end;
        if !width.fits(display) {
            breaks[first_inside..index].iter_mut().for_each(|inside| inside.is_used = true);
        } else if adds_hyphen && !width.and('-'..='-', display).fits(display) {
            // Only its hyphen does not fit, so the word goes on past this soft hyphen.
            continue;
        }
        (word_start, first_inside) = (next, index + 1);
    }
    breaks.retain(|found| found.is_used);
    breaks
}

/// Each place where Unicode lets a line end, and the paragraph's end. The usual ones are marked as used.
fn allowed_breaks(draft: &Draft, Range { start, end }: Range<usize>, syntax: Syntax) -> Vec<Break> {
    // A space in a value or a placeholder is no place to break, and is never dropped.
    let mut tokens = syntax.scan(&draft.text[start..end]);
    tokens.retain(|it| !(it.written.starts_with('{') && is_prose(it.written)));
    let value_at = |at: usize| {
        let next = tokens.get(tokens.partition_point(|it| it.place.end <= at));
        let own = next.map(|it| start + it.place.start).filter(|&own| own <= start + at);
        draft.value_at(start + at).map(|value| value.start).or(own)
    };
    let hide = |(at, symbol)| if symbol == ' ' && value_at(at).is_some() { '0' } else { symbol };
    let text = String::from_iter(draft.text[start..end].char_indices().map(hide));
    let mut breaks = Vec::<Break>::new();
    let mut allowed = linebreaks(&text).peekable();
    for at in (0..=text.len()).filter(|&at| text.is_char_boundary(at)) {
        let kind = match allowed.next_if(|place| place.0 == at) {
            Some((_, kind)) => kind,
            None if is_after_quotation(&text, at)
                || is_between_word_and_wide_bracket(&text, at) =>
            {
                Allowed
            }
            None => continue,
        };
        let line = text[..at].trim_end_matches(|symbol| symbol == ' ' || HINTS.contains(&symbol));
        let (gap, rest) = (&text[line.len()..at], &text[at..]);
        let is_in_value = value_at(at).is_some_and(|own| own < start + at);
        if !rest.is_empty() && (kind == Mandatory || is_in_value || parts_quotation(line, rest)) {
            continue;
        }
        let word = line.strip_suffix('-');
        let is_used = !gap.is_empty()
            || word.is_some_and(|word| word.ends_with(char::is_alphabetic))
            || line.ends_with(is_wide) && rest.starts_with(is_wide)
            || rest.starts_with(is_wide_opening_bracket);
        let is_soft = !gap.is_empty() && gap.chars().all(|symbol| symbol == SOFT_HYPHEN);
        let adds_hyphen = is_soft && word.is_none() && !rest.is_empty();
        // Spaces and hints side by side are one break.
        breaks.pop_if(|last| last.dropped.start == start + line.len());
        breaks.push(Break { dropped: start + line.len()..start + at, adds_hyphen, is_used });
    }
    breaks.push(Break { dropped: end..end, adds_hyphen: false, is_used: true });
    breaks
}

fn break_class(symbol: char) -> BreakClass {
    break_property(symbol.into())
}

fn is_wide(symbol: char) -> bool {
    symbol.width() == Some(2)
}

fn is_wide_opening_bracket(symbol: char) -> bool {
    !symbol.is_ascii() && break_class(symbol) == BreakClass::OpenPunctuation && is_wide(symbol)
}

/// Whether this byte is the `（` of `Bluetooth（蓝牙）`. The rule LB30 keeps only a narrow bracket with the
/// word before it, and unicode-linebreak keeps any.
fn is_between_word_and_wide_bracket(text: &str, at: usize) -> bool {
    let is_in_word =
        |symbol: char| symbol.is_alphanumeric() || break_class(symbol) == BreakClass::Alphabetic;
    text[at..].starts_with(is_wide_opening_bracket) && text[..at].ends_with(is_in_word)
}

/// Whether this byte is the `(` of `"a" (b)`. unicode-linebreak has the rule against a break there, which
/// Unicode 15.1 withdrew.
fn is_after_quotation(text: &str, at: usize) -> bool {
    let is = |class| move |symbol: char| break_class(symbol) == class;
    text[..at].ends_with(' ')
        && text[at..].starts_with(is(BreakClass::OpenPunctuation))
        && text[..at].trim_end_matches(' ').ends_with(is(BreakClass::Quotation))
}

/// Whether a line would end with the `«` of `« oui »`, or start with its `»`. These are the rules LB15a and
/// LB15b of Unicode 15.1, which unicode-linebreak lacks.
fn parts_quotation(line: &str, rest: &str) -> bool {
    use BreakClass::*;
    let borders = |neighbour: Option<char>, own_side: &[BreakClass]| {
        let either_side = [Space, ZeroWidthSpace, NonBreakingGlue, Quotation];
        let class = neighbour.map(break_class);
        class.is_none_or(|class| either_side.contains(&class) || own_side.contains(&class))
    };
    let before = line.strip_suffix(|symbol| "«‘‛“‟‹⸂⸄⸉⸌⸜⸠".contains(symbol));
    let after = rest.strip_prefix(|symbol| "»’”›⸃⸅⸊⸍⸝⸡".contains(symbol));
    let closers =
        [WordJoiner, ClosePunctuation, CloseParenthesis, Exclamation, InfixSeparator, Symbol];
    before.is_some_and(|before| borders(before.chars().next_back(), &[OpenPunctuation]))
        || after.is_some_and(|after| borders(after.chars().next(), &closers))
}

/// The last of the breaks at which a line from `start` fits, or else the first.
fn last_that_fits(
    draft: &Draft,
    mut start: usize,
    breaks: &[Break],
    display: &DisplayCheck,
) -> usize {
    let (mut width, mut chosen) = (Width::default(), 0);
    for (index, Break { dropped, adds_hyphen, .. }) in breaks.iter().enumerate() {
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
