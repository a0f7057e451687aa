//! Properties of the pipeline on seeded texts. `tests/comparisons/` compares it with other crates.

use std::rc::Rc;

use fastrand::Rng;
use unicode_normalization::UnicodeNormalization;

use crate::host::clean::nfc_in_parts;
use crate::host::display::{BitmapFont, DisplayCheck, Font, NamedValue, Prepared};

const SHY: char = '\u{ad}';
const PARTS: [&str; 12] =
    ["a", "mm", "abc", "i", " ", " ", "  ", "-", "\u{ad}", "\u{a0}", "日", "\n"];

fn random_text(parts: &[&str], rng: &mut Rng) -> String {
    (0..rng.usize(..30)).map(|_| parts[rng.usize(..parts.len())]).collect()
}

fn wrapped(text: &str, display: &DisplayCheck) -> Option<String> {
    match display.prepare(text) {
        Ok(Prepared::Text(text)) => Some(text),
        _ => None,
    }
}

/// Each line that could start a paragraph, with what is then left, by the rules in the manual.
fn first_lines(paragraph: &str) -> Vec<(String, &str)> {
    let allowed = Vec::from_iter(unicode_linebreak::linebreaks(paragraph).map(|(at, _)| at));
    let mut lines = Vec::new();
    for (index, _) in paragraph.char_indices().skip(1).chain([(paragraph.len(), ' ')]) {
        let (line, rest) = paragraph.split_at(index);
        let next = rest.trim_start_matches([' ', SHY]);
        let gap = &rest[..rest.len() - next.len()];
        let is_after_hyphen =
            line.strip_suffix('-').is_some_and(|word| word.ends_with(char::is_alphabetic));
        let hyphen = match gap {
            _ if rest.is_empty() => "",
            _ if line.ends_with([' ', SHY]) => continue,
            _ if !allowed.iter().any(|at| (index..=index + gap.len()).contains(at)) => continue,
            "" if is_after_hyphen || (line.ends_with('日') && rest.starts_with('日')) => "",
            "" => continue,
            _ if gap.contains(' ') || line.ends_with('-') || next.is_empty() => "",
            _ => "-",
        };
        lines.push((line.replace(SHY, "") + hyphen, next));
    }
    lines
}

/// Wrapping by trying every first line. It is `None` if a word fits no line.
fn slowly_wrapped(text: &str, fits: &dyn Fn(&str) -> bool) -> Option<String> {
    let paragraph = |mut rest: &str| {
        let mut lines = Vec::new();
        while !rest.is_empty() {
            match first_lines(rest).into_iter().rfind(|(line, _)| fits(line)) {
                Some((line, next)) => {
                    lines.push(line);
                    rest = next;
                }
                None if rest.starts_with([' ', SHY]) => rest = rest.trim_start_matches([' ', SHY]),
                None => return None,
            }
        }
        Some(lines.join("\n"))
    };
    text.split('\n').map(paragraph).collect::<Option<Vec<_>>>().map(|lines| lines.join("\n"))
}

#[test]
fn each_wrapped_line_fits_and_is_full_and_nothing_is_lost() {
    let advance = |symbol| match symbol {
        'i' | ' ' => 1,
        'm' | '日' => 3,
        _ => 2,
    };
    let glyph = |symbol| {
        format!("STARTCHAR\nENCODING {}\nDWIDTH {}\nENDCHAR\n", symbol as u32, advance(symbol))
    };
    let glyphs: String = "abcim -\u{a0}日".chars().map(glyph).collect();
    let font = Font::Bitmap(Rc::new(
        BitmapFont::from_bdf(&format!("STARTFONT 2.1\n{glyphs}ENDFONT")).unwrap(),
    ));
    let (rng, mut passed) = (&mut Rng::with_seed(1), 0);
    for _ in 0..20_000 {
        let (text, columns, pixels) =
            (random_text(&PARTS, rng), rng.usize(3..14), rng.usize(6..30));
        let fits = |line: &str| {
            line.chars().count() <= columns && line.chars().map(advance).sum::<usize>() <= pixels
        };
        let (font, columns, pixels) = (Some(font.clone()), Some(columns), Some(pixels));
        let found = wrapped(
            &text,
            &DisplayCheck { font, columns, pixels, wrap: true, ..DisplayCheck::default() },
        );
        // Where a word fits no line, it may break in further places.
        if let Some(expected) = slowly_wrapped(&text, &fits) {
            assert_eq!(found, Some(expected), "{text:?}, {columns:?}, {pixels:?}");
        }
        let Some(found) = found else { continue };
        // Only a hyphen at the end of a line may be new.
        let ink = |text: &str| text.replace([' ', '\n', SHY], "");
        assert!(
            found.split('\n').all(fits)
                && ink(&found).replace('-', "") == ink(&text).replace('-', "")
        );
        assert!(
            (0..=found.matches("-\n").count()).contains(&(ink(&found).len() - ink(&text).len()))
        );
        passed += 1;
    }
    assert!((5000..19_000).contains(&passed), "{passed}");
}

/// It follows the wrapped text through the original, which must have each of its symbols in turn.
#[test]
fn no_line_ends_where_unicode_forbids_it_and_no_symbol_is_lost() {
    let parts = [
        "a", "bc", "1", " ", " ", "/", "!", ".", "(", ")", "«", "»", "“", "”", "\"", "%", "％",
        "￥", "５", "日", "ー", "。", "ｱ", "—", "ก", "\u{a0}", "\u{2060}", "\u{200b}", "\u{200d}",
        "\u{301}", "\u{ad}", "🔔", "x-", "2-",
    ];
    let (rng, mut line_ends) = (&mut Rng::with_seed(4), 0);
    for _ in 0..20_000 {
        let (text, columns) = (random_text(&parts, rng), rng.usize(4..14));
        let display =
            DisplayCheck { columns: Some(columns), wrap: true, ..DisplayCheck::default() };
        let Some(found) = wrapped(&text, &display) else { continue };
        let allowed = Vec::from_iter(unicode_linebreak::linebreaks(&text).map(|(at, _)| at));
        let (mut rest, hints) = (&*text, [SHY, '\u{200b}']);
        for (index, line) in found.split('\n').enumerate() {
            assert!(line.chars().count() <= columns, "{text:?}: {found:?}");
            // Before a line, only spaces and hints are dropped. Some of them may start it.
            let (gap_start, line) = (text.len() - rest.len(), line.trim_start_matches(' '));
            rest = rest.trim_start_matches([' ', SHY, '\u{200b}']);
            if index > 0 {
                let gap = gap_start..=text.len() - rest.len();
                // The crate still has the rule against a break in `"a" (b)`.
                let is_new =
                    line.starts_with('(') && text[..gap_start].ends_with(['«', '»', '“', '”', '"']);
                assert!(is_new || allowed.iter().any(|at| gap.contains(at)), "{text:?}: {found:?}");
                assert!(!line.starts_with("» "), "{text:?}: {found:?}");
                line_ends += 1;
            }
            assert!(!line.ends_with(" «") || found.ends_with(line), "{text:?}: {found:?}");
            for (at, symbol) in line.char_indices() {
                let kept = rest.trim_start_matches(hints).strip_prefix(symbol);
                let is_new_hyphen = &line[at..] == "-" && rest.starts_with(SHY);
                rest = kept
                    .or(is_new_hyphen.then_some(rest))
                    .unwrap_or_else(|| panic!("{text:?}: {found:?}"));
            }
        }
        assert_eq!(rest.trim_start_matches([' ', SHY, '\u{200b}']), "", "{text:?}: {found:?}");
    }
    assert!(line_ends > 10_000, "{line_ends}");
}

/// In five columns, the line ends at the last space unless a quotation mark forbids it.
#[test]
fn a_quotation_mark_holds_on_only_between_the_right_neighbours() {
    let display = DisplayCheck { columns: Some(5), wrap: true, ..DisplayCheck::default() };
    for (text, expected) in [
        ("a ‹ bb", "a\n‹ bb"),
        ("a (“ b", "a\n(“ b"),
        ("a b“ cc", "a b“\ncc"),
        ("a bb ›", "a\nbb ›"),
        ("a bb ”!", "a\nbb ”!"),
        ("a bb »c", "a bb\n»c"),
    ] {
        assert_eq!(wrapped(text, &display).as_deref(), Some(expected));
    }
}

/// A value stands for a word that cannot be broken, so a word with no-break spaces wraps alike.
#[test]
fn a_template_with_its_widest_values_is_the_text_that_was_checked() {
    let values = Some(Rc::from([NamedValue::new("n", None, Some("9 9".into()), &[]).unwrap()]));
    let rng = &mut Rng::with_seed(2);
    for _ in 0..3000 {
        let text =
            random_text(&["a", "bc", " ", " ", "\u{ad}", "-", "{n}", "{{", "}}", "\"", "\n"], rng);
        let plain =
            DisplayCheck { columns: Some(rng.usize(4..12)), wrap: true, ..DisplayCheck::default() };
        let fill = |text: &str, name, value| {
            let parts = text.split("{{").map(|part| part.replace(name, value).replace("}}", "}"));
            Vec::from_iter(parts).join("{")
        };
        let written =
            match (DisplayCheck { values: values.clone(), ..plain.clone() }).prepare(&text) {
                Ok(Prepared::Template { format, .. }) => Some(fill(&format, "{0}", "9\u{a0}9")),
                Ok(Prepared::Text(text)) => Some(text),
                _ => None,
            };
        assert_eq!(written, wrapped(&fill(&text, "{n}", "9\u{a0}9"), &plain), "{text:?}");
    }
}

#[test]
fn parts_are_normalised_as_the_whole_is() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..2000 {
        let text = random_text(
            &["o", "\u{303}", "\u{323}", "\u{1112}", "\u{1161}", "\u{11ab}", "\u{2126}", "|"],
            rng,
        );
        let typed =
            Vec::from_iter(text.char_indices().filter(|&(index, _)| index == 0 || rng.bool()));
        let mut starts = Vec::from_iter(typed.iter().map(|&(start, _)| start));
        let cleaned = nfc_in_parts(&text, starts.iter_mut());
        assert_eq!(cleaned, text.nfc().collect::<String>());
        for (&(typed_at, _), &start) in
            typed.iter().zip(&starts).filter(|(typed, _)| typed.1 == '|')
        {
            assert_eq!(cleaned[..start], text[..typed_at].nfc().collect::<String>());
        }
    }
}
