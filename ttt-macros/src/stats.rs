//! `text_stats!`

use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::__host::allow::{ALLOW, NORMALIZE};
use ttt_core::__host::stats::{self, VOWELS};
use ttt_core::{Analysis, TextRules};

use crate::allow::{self, normalizes};
use crate::input::{Call, Macro, Signature, strings};
use crate::report::Result;

pub const TEXT_STATS: Macro = Macro {
    signature: Signature {
        name: "text_stats!",
        options: &[&[VOWELS.name, ALLOW.name, NORMALIZE.name]],
        example: "\"some text\"",
    },
    type_name: Some("TextStats"),
    value: text_stats,
};

fn text_stats(call: &Call<'_>) -> Result<TokenStream> {
    let mut rules = TextRules::new().normalize(normalizes(call));
    if let Ok(Some(vowels)) = call.option(VOWELS) {
        rules = rules.vowels(&vowels);
    }
    let allow = allow::list(call, false, "");
    let text = strings::as_typed(call.subject()?, call.cx)?;
    let analysis = stats::text_stats(&rules, allow.as_ref(), &text.value, &text.cleaned().value)
        .map_err(|errors| call.fail_in(&text, errors))?;
    Ok(constant(&analysis, call.krate))
}

fn constant(analysis: &Analysis, krate: &TokenStream) -> TokenStream {
    let (total, distinct) = (analysis.total(), analysis.distinct());
    let lists =
        [analysis.frequencies(), analysis.vowels(), analysis.consonants(), analysis.others()];
    let lists = lists.map(|list| {
        let entries = list.iter().map(|(symbol, count)| quote!((#symbol, #count)));
        quote!(&[#(#entries),*])
    });
    quote!(#krate::TextStats::__from_parts(#total, &[#(#distinct),*], [#(#lists),*]))
}
