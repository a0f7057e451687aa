//! The macro that takes a translation.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use ttt_core::__host::texts::Prepared;
use ttt_core::__host::texts::options::{
    AT, DISPLAY_OPTIONS, FALLBACK, FORM_OPTIONS, LANGUAGE, SKIP, SOURCE, SOURCE_LANGUAGE,
    STRING_OPTIONS, TRANSLATION_OPTIONS,
};
use ttt_core::__host::texts::translation::{Format, Pattern, Selection, TranslationCheck};

use super::call::Call;
use super::entry::Macro;
use super::{setup, values};
use crate::catalogue;
use crate::parse::tokens::{self, Token, place};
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
    let model = Model::parse(call)?;
    let fields = model.check(call)?;
    Ok(model.expand(&fields, call.krate))
}

/// What a call says.
struct Model<'a> {
    /// The path of the user's struct.
    name: &'a [Token],
    file: Text,
    /// rustc reports a key that the struct lacks at this span.
    file_span: Span,
    source: Option<Text>,
    pointer: String,
    language: Option<String>,
    source_language: Option<String>,
    rules: TranslationCheck,
}

impl<'a> Model<'a> {
    fn parse(call: &'a Call<'_>) -> Result<Self> {
        let displays = setup::displays_by_key(call);
        let (pointer, skip, fallback) = (call.option(AT), call.option(SKIP), call.option(FALLBACK));
        let (language, source_language) = (call.option(LANGUAGE), call.option(SOURCE_LANGUAGE));
        let source = options::text(SOURCE, &call.arguments, call.cx);
        let [name, subject] = call.arguments.inputs(&call.cx.errors)?;
        if tokens::path(name).is_none() {
            let fix = "name the struct first, as in `messages!(Menu, include_str!(\"en.json\"))`";
            return Err(call.cx.errors.add(place(name), "expected the name of a struct", fix));
        }
        let (file, (display, keys)) = (strings::cleaned(subject, call.cx)?, displays?);
        let skip = skip?.iter().flatten().map(|pattern| Pattern::new(pattern)).collect();
        let fallback = fallback?.unwrap_or(false);
        Ok(Self {
            name,
            file,
            file_span: subject[0].span(),
            source: source?,
            pointer: pointer?.unwrap_or_default(),
            language: language?,
            source_language: source_language?,
            rules: TranslationCheck { display, keys, skip, fallback, is_field_name },
        })
    }

    /// Reads the files, and gives each field with its checked text.
    fn check(&self, call: &Call<'_>) -> Result<Vec<(String, Prepared)>> {
        let Self { file, source, .. } = self;
        let selection = Selection {
            pointer: &self.pointer,
            skip: &self.rules.skip,
            language: self.language.as_deref(),
            other_language: self.source_language.as_deref(),
            ..Selection::default()
        };
        let format_of = |text: &Text| Format::of(text.file_name());
        let has_source = selection
            .has_source(format_of(file), source.as_ref().map(format_of))
            .map_err(|error| call.fail(error))?;
        let read = |text: &Text, selection| {
            catalogue::read(&text.value, text.file_name(), selection)
                .map_err(|error| call.fail_in(text, error.into()))
        };
        let of_source = selection.of_source(source.is_none());
        let source = source.as_ref().unwrap_or(file);
        let translation = read(file, selection)?;
        let original = has_source.then(|| read(source, of_source)).transpose()?;
        let findings = self.rules.run(translation, original);
        call.report_in(file, findings.errors)
            .and(call.report_in(source, findings.errors_in_source))
            .map(|()| findings.fields)
    }

    fn expand(&self, fields: &[(String, Prepared)], krate: &TokenStream) -> TokenStream {
        let Self { name, file_span, .. } = *self;
        let fields = fields.iter().map(|(field, text)| {
            let (field, text) = (Ident::new_raw(field, file_span), values::text(text, krate));
            quote_spanned!(file_span=> #field: #text)
        });
        quote!(#(#name)* { #(#fields),* })
    }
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
