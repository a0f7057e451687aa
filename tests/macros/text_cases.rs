//! Each text has the same statistics in the macro and at run time.

use ttt::{TextRules, text_stats};

macro_rules! counts {
    ($($name:ident: $text:literal $(, $option:ident = $value:tt)* => $total:literal, $distinct:literal,
        $vowels:expr, $consonants:expr, $others:expr;)*) => {$(
        #[test]
        fn $name() {
            let stats = text_stats!($text $(, $option = $value)*);
            assert_eq!(stats.total(), $total);
            assert_eq!(String::from_iter(stats.distinct()), $distinct);
            assert_eq!(stats.vowels(), $vowels);
            assert_eq!(stats.consonants(), $consonants);
            assert_eq!(stats.others(), $others);
            assert_eq!(TextRules::new()$(.$option($value))*.analyze($text).unwrap(), stats);
        }
    )*};
}

counts! {
    distinct_symbols: "hulk ei sisalda kunagi korduvaid elemente" => 41, "hulk eisadngorvmt",
        [('u', 3), ('e', 5), ('i', 4), ('a', 4), ('o', 1)],
        [('h', 1), ('l', 3), ('k', 3), ('s', 2), ('d', 3), ('n', 2), ('g', 1), ('r', 1), ('v', 1), ('m', 1), ('t', 1)],
        [(' ', 5)];
    frequencies_keep_case: "Hei hopsti, väikevend!" => 22, "Hei hopst,väknd!",
        [('e', 3), ('i', 3), ('o', 1), ('ä', 1)],
        [('H', 1), ('h', 1), ('p', 1), ('s', 1), ('t', 1), ('v', 2), ('k', 1), ('n', 1), ('d', 1)],
        [(' ', 2), (',', 1), ('!', 1)];
    groups: "sõida tasa üle silla" => 20, "sõida tüle",
        [('õ', 1), ('i', 2), ('a', 4), ('ü', 1), ('e', 1)],
        [('s', 3), ('d', 1), ('t', 1), ('l', 3)],
        [(' ', 3)];
    decomposed_accents: "so\u{303}ida tasa u\u{308}le silla" => 20, "sõida tüle",
        [('õ', 1), ('i', 2), ('a', 4), ('ü', 1), ('e', 1)],
        [('s', 3), ('d', 1), ('t', 1), ('l', 3)],
        [(' ', 3)];
    decomposed_accents_as_typed: "so\u{303}ida", normalize = false => 6, "so\u{303}ida",
        [('o', 1), ('i', 1), ('a', 1)],
        [('s', 1), ('d', 1)],
        [('\u{303}', 1)];
    empty: "" => 0, "",
        [],
        [],
        [];
    upper_case_vowels_and_carons: "ÕUN Šokolaad žürii" => 18, "ÕUN Šokladžüri",
        [('Õ', 1), ('U', 1), ('o', 2), ('a', 2), ('ü', 1), ('i', 2)],
        [('N', 1), ('Š', 1), ('k', 1), ('l', 1), ('d', 1), ('ž', 1), ('r', 1)],
        [(' ', 2)];
    y_by_default: "only" => 4, "only",
        [('o', 1)],
        [('n', 1), ('l', 1), ('y', 1)],
        [];
    y_in_estonian: "Yle", vowels = "aeiouy" => 3, "Yle",
        [('Y', 1), ('e', 1)],
        [('l', 1)],
        [];
    welsh: "cwm tŷ", vowels = "aeiouwy" => 6, "cwm tŷ",
        [('w', 1), ('ŷ', 1)],
        [('c', 1), ('m', 1), ('t', 1)],
        [(' ', 1)];
    letters_with_no_base_letter: "æøœ ßłđ" => 7, "æøœ ßłđ",
        [('æ', 1), ('ø', 1), ('œ', 1)],
        [('ß', 1), ('ł', 1), ('đ', 1)],
        [(' ', 1)];
    turkish: "İzmir ışık" => 10, "İzmir ışk",
        [('İ', 1), ('i', 1), ('ı', 2)],
        [('z', 1), ('m', 1), ('r', 1), ('ş', 1), ('k', 1)],
        [(' ', 1)];
    greek: "Καλημέρα" => 8, "Καλημέρ",
        [('α', 2), ('η', 1), ('έ', 1)],
        [('Κ', 1), ('λ', 1), ('μ', 1), ('ρ', 1)],
        [];
    russian: "Ёжик мой, соль" => 14, "Ёжик мой,сль",
        [('Ё', 1), ('и', 1), ('о', 2)],
        [('ж', 1), ('к', 1), ('м', 1), ('й', 1), ('с', 1), ('л', 1)],
        [(' ', 2), (',', 1), ('ь', 1)];
    bengali: "খেলা শেষ, অবস্থা" => 16, "খেলা শষ,অবস্থ",
        [('\u{9c7}', 2), ('\u{9be}', 2), ('অ', 1)],
        [('খ', 1), ('ল', 1), ('শ', 1), ('ষ', 1), ('ব', 1), ('স', 1), ('থ', 1)],
        [(' ', 2), (',', 1), ('\u{9cd}', 1)];
    other_scripts_digits_emoji: "井字 3×3 😹" => 8, "井字 3×😹",
        [],
        [],
        [('井', 1), ('字', 1), (' ', 2), ('3', 2), ('×', 1), ('😹', 1)];
    chosen_vowels: "Rhythm area", vowels = "ay" => 11, "Rhytm are",
        [('y', 1), ('a', 2)],
        [('R', 1), ('h', 2), ('t', 1), ('m', 1), ('r', 1), ('e', 1)],
        [(' ', 1)];
}
