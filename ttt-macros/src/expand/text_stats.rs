use proc_macro2::{Literal, TokenStream};
use quote::quote;
use ttt_core::{Analysis, TextRules};

use super::values::number;
use crate::expand::call::{Call, Macro};
use crate::parse::tokens::place;
use crate::parse::{self, Arguments, Source};

pub const TEXT_STATS: Macro = Macro {
    name: "text_stats",
    options: &["vowels", "allow", "normalize"],
    example: "\"some text\"",
    type_name: Some("TextStats"),
    value,
};

fn value(call: &mut Call, arguments: &mut Arguments<'_>) -> Option<TokenStream> {
    let mut rules = TextRules::new().normalize(arguments.flag("normalize", call).unwrap_or(true));
    if let Some(vowels) = arguments.string("vowels", call) {
        rules = rules.vowels(&vowels);
    }
    let rules = parse::allow(rules, arguments, call);
    let source = arguments.subject.and_then(|subject| parse::text(subject, call));
    // The program will hold the text as it is in the file, so that is what must be allowed.
    source.iter().for_each(|source| report_refused(source, &rules, call));
    let text = source.map(|source| source.cleaned().text);
    match rules.__count(text.as_deref().unwrap_or_default()) {
        Ok(analysis) => text.map(|_| stats(&analysis, &call.krate)),
        Err(error) => {
            let at = place(arguments.option("vowels")?.value);
            call.errors.add_with(&|| (at, error.to_string().replacen("; ", "\nhelp: ", 1)));
            None
        }
    }
}

fn report_refused(source: &Source, rules: &TextRules, call: &mut Call) {
    for refused in rules.__refused(&source.text) {
        call.errors.add_with(&|| {
            let spot = source.spot(refused.offset..refused.offset + refused.symbol.len_utf8());
            let fix = match refused.symbol {
                '\u{feff}' => "save the file without a byte-order mark",
                '\r' => "save the file with LF line ends; `eol=lf` in `.gitattributes` keeps them in every checkout",
                '\u{a0}' | '\u{202f}' => "it looks like a space; type a plain one",
                '\u{300}'..='\u{36f}' => "it is drawn on the letter before it; type the two as one character, or save the text in NFC",
                _ => "change the text",
            };
            let (location, excerpt, literal) = (spot.location, spot.excerpt, refused.symbol.escape_debug());
            let message = format!("{refused}\nfirst at {location}{excerpt}\nhelp: {fix}\nhelp: if the font has it, add `'{literal}'` to `allow`");
            (spot.place, message)
        });
    }
}

fn stats(analysis: &Analysis, krate: &TokenStream) -> TokenStream {
    let list = |entries: &[(char, u32)]| {
        let mut tokens = TokenStream::new();
        for &(symbol, count) in entries {
            // With a suffix, rustc has no type to infer in what may be a long list.
            let (symbol, count) = (Literal::character(symbol), Literal::u32_suffixed(count));
            tokens.extend(quote!((#symbol, #count),));
        }
        quote!(&[#tokens])
    };
    let lists =
        [analysis.frequencies(), analysis.vowels(), analysis.consonants(), analysis.others()]
            .map(list);
    let distinct = analysis.distinct().iter().copied().map(Literal::character);
    let total = number(analysis.total());
    quote!(#krate::TextStats::__from_parts(#total, &[#(#distinct),*], [#(#lists),*]))
}
