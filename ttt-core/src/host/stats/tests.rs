//! The limit on distinct symbols, on each side of it.

use super::*;

/// So many distinct symbols that normalising leaves alone, after a start that has two more.
fn text(start: &str, symbols: usize) -> String {
    start.chars().chain(('\u{40000}'..).take(symbols - 2)).collect()
}

#[test]
fn the_quick_count_finds_the_first_symbol_past_the_limit() {
    assert!(!has_too_many_symbols(&text("abab", MAX_SYMBOLS)));
    assert!(has_too_many_symbols(&text("abab", MAX_SYMBOLS + 1)));
}

#[test]
fn the_limit_holds_after_normalising() {
    let distinct = |text: &str| {
        let analysis = text_stats(&TextRules::new(), None, text, text);
        analysis.ok().map(|analysis| analysis.distinct().len())
    };
    assert_eq!(distinct(&text("ab", MAX_SYMBOLS)), Some(MAX_SYMBOLS));
    // These two give a third, `é`.
    assert_eq!(distinct(&text("\u{301}ee\u{301}", MAX_SYMBOLS)), None);
}
