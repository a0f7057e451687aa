//! `messages!(Menu, include_str!("de.json"))`: one language, as a value of the user's own struct.

use proc_macro2::{Ident, TokenStream};
use quote::{quote, quote_spanned};
use ttt_core::__host::texts::Format;
use ttt_core::__host::texts::options::{DISPLAY_OPTIONS, VALUES};
use ttt_core::__host::texts::translation::options::{
    LANGUAGE, SOURCE, SOURCE_LANGUAGE, TRANSLATION_OPTIONS,
};
use ttt_core::__host::texts::translation::{Field, Selection};

use super::model::Model;
use crate::catalogue;
use crate::expand::call::Call;
use crate::expand::entry::Macro;
use crate::expand::values;
use crate::parse::tokens::{self, place};
use crate::parse::{Signature, strings, translations};
use crate::report::{Result, Text};

pub const OWN: Macro = Macro {
    signature: Signature {
        name: "messages!",
        options: &[
            TRANSLATION_OPTIONS,
            &[SOURCE.name, LANGUAGE.name, SOURCE_LANGUAGE.name],
            DISPLAY_OPTIONS,
            &[VALUES.name],
        ],
        example: "Menu, include_str!(\"en.json\")",
    },
    type_name: None,
    value,
};

fn value(call: &Call<'_>) -> Result<TokenStream> {
    let model = Model::parse(call);
    let (language, source_language) = (call.option(LANGUAGE), call.option(SOURCE_LANGUAGE));
    let source = translations::source(&call.arguments, call.cx);
    let [name, subject] = call.arguments.inputs(&call.cx.errors)?;
    if tokens::path(name).is_none() {
        let fix = "name the struct first, as in `messages!(Menu, include_str!(\"en.json\"))`";
        return Err(call.cx.errors.add(place(name), "expected the name of a struct", fix));
    }
    let file = strings::cleaned(subject, call.cx)?;
    let fields = check(model?, (&file, language?), (source?.as_ref(), source_language?), call)?;
    // rustc reports a key that the struct lacks at this span, and a field that the file lacks at the struct's.
    let span = subject[0].span();
    let fields = fields.iter().map(|Field { name, prepared, .. }| {
        let (name, text) = (Ident::new_raw(name, span), values::text(prepared, call.krate));
        quote_spanned!(span=> #name: #text)
    });
    Ok(quote!(#(#name)* { #(#fields),* }))
}

/// Reads the translation and its source, each from a file and in a language, and gives the checked fields.
fn check(
    mut model: Model,
    (file, language): (&Text, Option<String>),
    (source, source_language): (Option<&Text>, Option<String>),
    call: &Call<'_>,
) -> Result<Vec<Field>> {
    let formats = [file, source.unwrap_or(file)].map(|text| Format::of(text.file_name()));
    let selection = Selection {
        has_source: source.is_some() || source_language.is_some() || formats[0] == Format::Po,
        language: language.as_deref(),
        other_language: source_language.as_deref(),
        ..model.selection()
    };
    selection.check_pointer(&formats).map_err(|error| call.fail(error))?;
    let read = |text: &Text, selection| {
        catalogue::read(&text.value, text.file_name(), selection)
            .map_err(|error| call.fail_in(text, error.into()))
    };
    let (of_source, source) = (selection.of_source(source.is_none()), source.unwrap_or(file));
    let translation = read(file, selection)?;
    let original = selection.has_source.then(|| read(source, of_source)).transpose()?;
    let findings = model.check.one(translation, original);
    call.report_in(file, findings.errors).and(call.report_in(source, findings.errors_in_source))?;
    Ok(findings.fields)
}
