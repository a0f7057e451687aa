//! The macro that takes a translation.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use ttt_core::__host::texts::Prepared;
use ttt_core::__host::texts::options::{
    AT, DISPLAY_OPTIONS, FALLBACK, FORM_OPTIONS, LANGUAGE, SKIP, SOURCE, SOURCE_LANGUAGE,
    STRING_OPTIONS, TRANSLATION_OPTIONS,
};
use ttt_core::__host::texts::translation::{Format, Patterns, Selection, TranslationCheck};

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
    let mut model = Model::parse(call)?;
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
        let limits = setup::limits(call);
        let (pointer, skip, fallback) = (call.option(AT), call.option(SKIP), call.option(FALLBACK));
        let (language, source_language) = (call.option(LANGUAGE), call.option(SOURCE_LANGUAGE));
        let source = options::text(SOURCE, &call.arguments, call.cx);
        let [name, subject] = call.arguments.inputs(&call.cx.errors)?;
        if tokens::path(name).is_none() {
            let fix = "name the struct first, as in `messages!(Menu, include_str!(\"en.json\"))`";
            return Err(call.cx.errors.add(place(name), "expected the name of a struct", fix));
        }
        let (file, limits) = (strings::cleaned(subject, call.cx)?, limits?);
        let skip = Patterns::new(skip?.unwrap_or_default());
        let fallback = fallback?.unwrap_or(false);
        Ok(Self {
            name,
            file,
            file_span: subject[0].span(),
            source: source?,
            pointer: pointer?.unwrap_or_default(),
            language: language?,
            source_language: source_language?,
            rules: TranslationCheck { limits, skip, fallback, is_field_name },
        })
    }

    /// Reads the files, and gives each field with its checked text.
    fn check(&mut self, call: &Call<'_>) -> Result<Vec<(String, Prepared)>> {
        let (file, source) = (&self.file, &self.source);
        let selection = Selection {
            pointer: &self.pointer,
            skip: Some(&self.rules.skip),
            language: self.language.as_deref(),
            other_language: self.source_language.as_deref(),
            ..Selection::default()
        };
        let format_of = |text: &Text| Format::of(text.file_name());
        let has_source = selection
            .finds_source(format_of(file), source.as_ref().map(format_of))
            .map_err(|error| call.fail(error))?;
        let read = |text: &Text, selection| {
            catalogue::read(&text.value, text.file_name(), selection)
                .map_err(|error| call.fail_in(text, error.into()))
        };
        let of_source = selection.of_source(source.is_none());
        let source = source.as_ref().unwrap_or(file);
        let translation = read(file, Selection { has_source, ..selection })?;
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
