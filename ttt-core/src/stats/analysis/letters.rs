//! Which symbols are vowels and consonants.

use alloc::string::String;
use alloc::vec::Vec;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, decompose_compatible};

use super::error::NotALetter;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Group {
    Vowel,
    Consonant,
    Other,
}

/// The lower-case vowels of the alphabets that do not decompose into another letter and an accent.
const BASE_VOWELS: [&str; 4] = [
    "aeiouæøœıəǝɛɔɨʉɇⱥȣ",
    "ɐɑɒɘɚɜɝɞɤɩɪɯɵɶɷʊʌʏʚ", // Phonetic letters, some of which African alphabets use.
    "αεηιουω",
    "аеиоуыэюяієәөүұӕԙѣѵѡѹѻѽѿѥѧѩѫѭ",
];

/// An accent makes these another letter than their base, and a consonant.
const SEMIVOWELS: &str = "йў";

/// Letters that only change the sound of another.
const SIGNS: &str = "ьъҍӏ";

/// The user's `vowels`, if any, each as `spelling` gives it. They are sorted.
pub(super) struct Vowels(Option<Vec<String>>);

impl Vowels {
    pub(super) const USUAL: Self = Self(None);

    /// Fails with the first symbol that is not a letter.
    pub(super) fn chosen(letters: &str) -> Result<Self, NotALetter> {
        let spell = |letter: char| match letter.is_alphabetic() {
            true => Ok(spelling(letter)),
            false => Err(NotALetter(letter)),
        };
        let mut vowels: Vec<String> = letters.nfc().map(spell).collect::<Result<_, _>>()?;
        vowels.sort_unstable();
        vowels.dedup();
        Ok(Self(Some(vowels)))
    }

    pub(super) fn group(&self, symbol: char) -> Group {
        if !symbol.is_alphabetic() {
            return Group::Other;
        }
        let Some(chosen) = &self.0 else {
            return usual_group(symbol);
        };
        let spelling = spelling(symbol);
        let is_listed = |spelling: &str| {
            let base = spelling.chars().next();
            let start = chosen.partition_point(|vowel| vowel.chars().next() < base);
            let mut same_base =
                chosen[start..].iter().take_while(|vowel| vowel.chars().next() == base);
            chosen.binary_search_by(|vowel| vowel.as_str().cmp(spelling)).is_ok()
                || same_base.any(|vowel| has_accents_of(spelling, vowel))
        };
        match usual_group(symbol) {
            // `I` is also the capital of the dotless `ı`.
            _ if is_listed(&spelling) || (symbol == 'I' && is_listed("ı")) => Group::Vowel,
            Group::Other => Group::Other,
            _ => Group::Consonant,
        }
    }
}

/// Whether a spelling has all the accents of a vowel's, in any order.
fn has_accents_of(spelling: &str, vowel: &str) -> bool {
    vowel.chars().skip(1).all(|accent| spelling.chars().skip(1).any(|own| own == accent))
}

/// A letter in lower case, as its base letter and then its accents.
fn spelling(letter: char) -> String {
    let mut parts = String::new();
    let mut add = |part| parts.push(lower(part));
    if SEMIVOWELS.contains(lower(letter)) {
        add(letter);
    } else if is_alphabet_letter(letter) {
        // Compatibility forms take apart `ĳ` and `ﬁ`, and give the plain form of `ſ` or `ϵ`.
        decompose_compatible(letter, add);
    } else {
        decompose_canonical(letter, add);
    }
    parts
}

/// Only `İ` has a longer lower case, which starts with `i`. `ς` is how `σ` ends a word.
fn lower(letter: char) -> char {
    if letter == 'ς' { 'σ' } else { letter.to_lowercase().next().unwrap_or(letter) }
}

fn usual_group(letter: char) -> Group {
    match letter {
        // Devanagari and Bengali: independent vowels and dependent vowel signs, then consonants.
        '\u{904}'..='\u{914}' | '\u{960}'..='\u{963}' | '\u{972}'..='\u{977}' => Group::Vowel,
        '\u{93a}' | '\u{93b}' | '\u{93e}'..='\u{94f}' | '\u{955}'..='\u{957}' => Group::Vowel,
        '\u{a8fe}' | '\u{a8ff}' => Group::Vowel,
        '\u{985}'..='\u{994}' | '\u{9be}'..='\u{9cc}' | '\u{9d7}' | '\u{9e0}'..='\u{9e3}' => {
            Group::Vowel
        }
        '\u{915}'..='\u{939}' | '\u{958}'..='\u{95f}' | '\u{978}'..='\u{97f}' => Group::Consonant,
        '\u{995}'..='\u{9b9}' | '\u{9ce}' | '\u{9dc}'..='\u{9df}' | '\u{9f0}' | '\u{9f1}' => {
            Group::Consonant
        }
        _ if is_alphabet_letter(letter) => match spelling(letter).chars().next() {
            Some(base) if BASE_VOWELS.iter().any(|vowels| vowels.contains(base)) => Group::Vowel,
            Some(base) if !SIGNS.contains(base) => Group::Consonant,
            _ => Group::Other,
        },
        _ => Group::Other,
    }
}

/// Whether a letter is Latin, Greek or Cyrillic, in either case. The blocks of medieval and
/// scholarly letters are left out: their groups would be guesses.
fn is_alphabet_letter(letter: char) -> bool {
    matches!(lower(letter),
        'a'..='z' | 'ß'..='ʯ' | 'ḁ'..='ỿ' | 'ⱥ' | 'ⱦ' | 'ﬀ'..='ﬆ' | 'ａ'..='ｚ'
        | 'ΐ'..='ϡ' | 'ϰ'..='ϵ' | 'ἀ'..='ῷ'
        | 'а'..='ԯ')
}
