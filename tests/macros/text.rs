//! Text statistics: properties of random texts, letter groups, `allow` and the table.

use fastrand::Rng;
use ttt::{TextError, TextRules, analyze, text_stats};
use unicode_normalization::UnicodeNormalization;

/// Texts that are rich in what normalising joins, splits and reorders.
fn texts() -> impl Iterator<Item = String> {
    let blocks = [
        '\0'..='\u{17f}',
        '\u{300}'..='\u{345}',
        '\u{300}'..='\u{304}',
        'a'..='e',
        '\u{370}'..='\u{4ff}',
        '\u{900}'..='\u{9ff}',
        '\u{9bc}'..='\u{9d7}',
        '\u{1100}'..='\u{11c2}',
        '\u{ac00}'..='\u{ac20}',
        '\u{1e00}'..='\u{212b}',
        '\0'..=char::MAX,
    ];
    let mut rng = Rng::with_seed(1);
    (0..2000).map(move |_| {
        let chosen = rng.choose_multiple(blocks.iter().cloned(), 3);
        (0..rng.usize(..60))
            .map(|_| rng.choice(&chosen).cloned().map(|block| rng.char(block)).unwrap())
            .collect()
    })
}

fn histogram(symbols: impl Iterator<Item = char>) -> Vec<(char, u32)> {
    let mut counts: Vec<(char, u32)> = Vec::new();
    for symbol in symbols {
        match counts.iter_mut().find(|(known, _)| *known == symbol) {
            Some((_, count)) => *count += 1,
            None => counts.push((symbol, 1)),
        }
    }
    counts
}

#[test]
fn frequencies_are_those_of_the_whole_text_normalised() {
    let long_clusters = ["a", "e"].map(|letter| letter.to_owned() + &"\u{301}".repeat(6)).concat();
    for text in
        texts().chain([texts().take(100).collect(), long_clusters, "\u{301}\0\u{301}".into()])
    {
        assert_eq!(analyze(&text).frequencies(), histogram(text.nfc()), "{text:?}");
        assert_eq!(
            TextRules::new().normalize(false).analyze(&text).unwrap().frequencies(),
            histogram(text.chars())
        );
    }
}

#[test]
fn counts_sum_to_the_total_and_groups_partition_the_symbols() {
    for analysis in texts().map(|text| analyze(&text)) {
        assert_eq!(
            analysis.distinct().iter().map(|&symbol| analysis.count(symbol)).sum::<u32>(),
            analysis.total()
        );
        let mut grouped = [analysis.vowels(), analysis.consonants(), analysis.others()].concat();
        let mut all = analysis.frequencies().to_vec();
        grouped.sort_unstable();
        all.sort_unstable();
        assert_eq!(grouped, all);
    }
}

#[test]
fn composed_and_decomposed_spellings_agree() {
    for text in texts() {
        assert_eq!(
            analyze(&text.nfd().collect::<String>()),
            analyze(&text.nfc().collect::<String>()),
            "{text:?}"
        );
    }
}

#[track_caller]
fn assert_groups(rules: TextRules, expected: [&str; 3]) {
    let analysis = rules.normalize(false).analyze(&expected.concat()).unwrap();
    let symbols =
        |group: &[(char, u32)]| group.iter().map(|&(symbol, _)| symbol).collect::<String>();
    assert_eq!(
        [analysis.vowels(), analysis.consonants(), analysis.others()].map(symbols),
        expected
    );
}

#[test]
fn the_usual_groups() {
    for groups in [
        ["aeiouÆØŒÅǾǣĲệƯəƏɛƆıİＡ", "bçñÞðŋßẞÿŷǅﬁŉħſ", "×÷ªºµ1_ʼ"],
        ["αεηιουωΆΐᾯὠ", "βγδζθκλμνξπρσςτφχψῥϝ", "΄·Ϣͺ"],
        ["аеёиоуыэюяіїєЁЇәөүұӣӯѐ", "бвгджзйЙўЎклмнпрстфхцчшщґђљњћџјѓќқңһ", "ьъЬЪӀ҂"],
        ["अआइऋएऔािुृेौॠ", "कखङषहळ\u{958}", "्ंःँ़।०ऽॐ"],
        ["অআঋএঔািৃেোৗ", "কখষহৎৰ\u{9dc}", "্ংঃঁ়০৳"],
        ["", "", "אبあ한աა"],
    ] {
        assert_groups(TextRules::new(), groups);
    }
}

#[test]
fn every_cased_letter_has_the_group_of_its_other_case() {
    let sizes = |letter: char| {
        let analysis = analyze(&letter.to_string());
        (analysis.vowels().len(), analysis.consonants().len())
    };
    for upper in ('\0'..='\u{ffff}').filter(|letter| letter.is_uppercase()) {
        assert_eq!(sizes(upper), sizes(upper.to_lowercase().next().unwrap()), "{upper}");
    }
}

#[test]
fn chosen_vowels() {
    let with = |vowels| TextRules::new().vowels(vowels);
    assert_groups(with("Ay"), ["aAäÿŶ", "eöbαI", "ь1あ"]);
    assert_groups(with("o\u{303}"), ["õÕṍ", "oö", ""]);
    assert_groups(with("иъ"), ["иИѝъ", "йЙа", "ь"]);
    assert_groups(with("йı"), ["йЙıI", "иi", ""]);
    assert_groups(with("աあ"), ["աԱあ", "a", "բか"]);
    assert_groups(with(""), ["", "ab", "."]);
    assert_eq!(with("a e").analyze("a"), Err(TextError::NotALetter(' ')));
}

#[test]
fn allow_checks_the_text_as_typed() {
    let rules = TextRules::new().allow_range('a'..='z').allow("õd").allow_range('c'..='e');
    assert_eq!(rules.analyze("sõidaz"), Ok(analyze("sõidaz")));
    let error = rules.analyze("so\u{303}ida `o\u{303}").unwrap_err();
    let TextError::NotAllowed(refused) = &error else { panic!("{error}") };
    let refused: Vec<_> =
        refused.iter().map(|refused| (refused.symbol, refused.count, refused.offset)).collect();
    assert_eq!(refused, [('\u{303}', 2, 2), (' ', 1, 7), ('`', 1, 8)]);
    assert!(error.to_string().starts_with(
        "U+0303 (a combining accent) is not allowed, and occurs 2 times, first at byte 2"
    ));
}

#[test]
fn invisible_symbols_are_explained() {
    for (symbol, name) in [
        ("š", "`š` (U+0161)"),
        (" ", "(a space)"),
        ("\0", "NUL"),
        ("\t", "tab"),
        ("\n", "line feed"),
        ("\r", "CR"),
        ("\u{a0}", "no-break space"),
        ("\u{ad}", "soft hyphen"),
        ("\u{feff}", "byte-order mark"),
        ("\u{200b}", "zero-width"),
        ("\u{fe0f}", "variation selector"),
        ("\u{2003}", "special space"),
        ("\u{7}", "control character"),
        ("\u{94d}", "combining or invisible"),
        ("\u{3164}", "U+3164 (a blank character)"),
        ("\u{2800}", "U+2800 (a blank character)"),
        // New in Unicode 17, and so unknown to Rust 1.88.
        ("\u{20c1}", "`\u{20c1}` (U+20C1)"),
        ("\u{1acf}", "U+1ACF (a combining or invisible character)"),
    ] {
        let message = TextRules::new().allow("").analyze(symbol).unwrap_err().to_string();
        assert!(message.contains(name), "{message}");
    }
}

#[test]
fn every_form_of_allow() {
    let expected = text_stats!("abc\n");
    assert_eq!(text_stats!("abc\n", allow = "\ncba"), expected);
    assert_eq!(text_stats!(allow = ['a'..'c', "c", b'\n'], "abc\n"), expected);
    assert_eq!(text_stats!("abc\n", allow = '\0'..='c'), expected);
    assert_eq!(text_stats!("abc\n", allow = &[concat!("a", 'b'), 'c'..='c', '\n',]), expected);
}

#[test]
fn a_users_text_stays_text() {
    const TEXT: &str = "'\"\\{}#\0\u{202e}\u{10ffff}";
    assert_eq!(analyze(TEXT), text_stats!("'\"\\{}#\0\u{202e}\u{10ffff}"));
    assert_ne!(analyze(TEXT), text_stats!("'"));
    assert_eq!(['a', 'b', 'c'].map(|symbol| text_stats!("abb").count(symbol)), [1, 2, 0]);
}

#[test]
fn the_table() {
    let table = "\
9 symbols, 7 distinct
vowels: 3
  ö      3 ███
consonants: 1
  T      1 █
others: 5
  ␣      1 █
  \\t     1 █
  \\r     1 █
  \\n     1 █
  U+00A0 1 █";
    assert_eq!(text_stats!("Töö \t\r\n\u{a0}ö").to_string(), table);
    assert_eq!(analyze("Töö \t\r\n\u{a0}ö").to_string(), table);
    let scaled = analyze(&("a".repeat(400) + "e")).to_string();
    assert!(
        scaled.contains(&format!("  a      400 {}\n  e        1 █\n", "█".repeat(40))),
        "{scaled}"
    );
    assert_eq!(
        text_stats!("").to_string(),
        "0 symbols, 0 distinct\nvowels: 0\nconsonants: 0\nothers: 0"
    );
}

#[test]
fn a_listed_vowel_matches_under_further_accents_and_in_its_final_form() {
    // The dot below sorts before the circumflex, and the acute after it.
    assert_groups(TextRules::new().vowels("ô"), ["ộốôỘ", "oọó", ""]);
    assert_groups(TextRules::new().vowels("ạ"), ["ạậặ", "aâ", ""]);
    for sigma in ["σ", "ς", "Σ"] {
        assert_groups(TextRules::new().vowels(sigma), ["σςΣ", "α", ""]);
    }
    assert_eq!(text_stats!("ộ ố ô", vowels = "ô").vowels().len(), 3);
    assert_eq!(text_stats!("\u{a8fe}\u{a8ff}").vowels().len(), 2);
}
