//! The macro that takes a translation.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use ttt_core::__host::texts::options::{
    AT, DISPLAY_OPTIONS, FALLBACK, FORM_OPTIONS, LANGUAGE, SKIP, SOURCE, SOURCE_LANGUAGE,
    STRING_OPTIONS, TRANSLATION_OPTIONS,
};
use ttt_core::__host::texts::translation::{Format, Pattern, Selection, TranslationCheck};

use super::call::Call;
use super::entry::Macro;
use super::{setup, values};
use crate::catalogue;
use crate::parse::tokens::{self, place};
use crate::parse::{Signature, options, strings};
use crate::report::{Result, Text};

pub const MESSAGES: Macro = Macro {
    signature: Signature {
        name: "messages!",
        options: &[TRANSLATION_OPTIONS, DISPLAY_OPTIONS, STRING_OPTIONS, FORM_OPTIONS],
        example: "Menu, include_str!(\"en.json\")",
    },
    type_name: None,
    value: messages,
};

fn messages(call: &Call<'_>) -> Result<TokenStream> {
    let displays = setup::displays_by_key(call);
    let (pointer, skip, fallback) = (call.option(AT), call.option(SKIP), call.option(FALLBACK));
    let (language, source_language) = (call.option(LANGUAGE), call.option(SOURCE_LANGUAGE));
    let source = options::text(SOURCE, &call.arguments, call.cx);
    let [name, subject] = call.arguments.inputs(&call.cx.errors)?;
    if tokens::path(name).is_none() {
        let fix = "name the struct first, as in `messages!(Menu, include_str!(\"en.json\"))`";
        return Err(call.cx.errors.add(place(name), "expected the name of a struct", fix));
    }
    let (file, source) = (strings::cleaned(subject, call.cx)?, source?);
    let (pointer, language, source_language) = (pointer?, language?, source_language?);
    let skip = Vec::from_iter(skip?.iter().flatten().map(|pattern| Pattern::new(pattern)));
    let selection = Selection {
        pointer: pointer.as_deref().unwrap_or_default(),
        skip: &skip,
        language: language.as_deref(),
        other_language: source_language.as_deref(),
        ..Selection::default()
    };
    let format_of = |text: &Text| Format::of(text.file_name());
    let has_source = selection
        .has_source(format_of(&file), source.as_ref().map(format_of))
        .map_err(|error| call.report(error))?;
    let read = |text: &Text, selection| {
        catalogue::read(&text.value, text.file_name(), selection)
            .map_err(|error| call.report_in(text, error.into()))
    };
    let (of_source, source) =
        (selection.of_source(source.is_none()), source.as_ref().unwrap_or(&file));
    let translation = read(&file, selection)?;
    let original = has_source.then(|| read(source, of_source)).transpose()?;

    let ((display, keys), fallback) = (displays?, fallback?.unwrap_or(false));
    let check = TranslationCheck { display, keys, skip: &skip, fallback, is_field_name };
    let findings = check.run(translation, original);
    call.report_in(&file, findings.errors);
    call.report_in(source, findings.errors_in_source);
    call.cx.errors.check()?;
    // rustc reports a key that the struct lacks at this span, and a field that the file lacks at the struct's.
    let span = subject[0].span();
    let fields = findings.fields.iter().map(|(field, text)| {
        let (field, text) = (Ident::new_raw(field, span), values::text(text, call.krate));
        quote_spanned!(span=> #field: #text)
    });
    Ok(quote!(#(#name)* { #(#fields),* }))
}

/// Any other keyword can be a raw identifier, such as `r#continue`.
fn is_field_name(name: &str) -> bool {
    let mut symbols = name.chars();
    symbols.next().is_some_and(|first| first == '_' || unicode_ident::is_xid_start(first))
        && symbols.all(unicode_ident::is_xid_continue)
        && !matches!(name, "_" | "self" | "Self" | "super" | "crate")
        && compiler_takes(name)
}

/// The compiler's Unicode may be older than unicode-ident's, and a panic is its only way to refuse.
fn compiler_takes(name: &str) -> bool {
    std::panic::catch_unwind(|| Ident::new_raw(name, Span::call_site())).is_ok()
}
