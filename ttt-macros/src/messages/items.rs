//! The tokens of a declared struct and its constants.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;
use ttt_core::__host::display::Prepared;
use ttt_core::__host::messages::{Field, Language};

use super::options;
use crate::display::text;
use crate::input::tokens::{self, Token};
use crate::input::{Call, Header};

/// What a call declares.
pub struct Declared {
    pub languages: Vec<Language>,
    /// With `subset`, each u8g2 font with the name of its constant.
    pub fonts: Vec<(String, Vec<u8>)>,
}

/// The first language gives the fields. After an error, the constants hold the errors.
pub fn declare(
    header: &Header<'_>,
    Declared { languages, fonts }: &Declared,
    call: &Call<'_>,
) -> TokenStream {
    let (Header { attributes, visibility, name }, krate) = (header, call.krate);
    let (name, private) = (&name[0], quote!(#krate::__private));
    let named =
        |word| attributes.iter().filter(move |[_, list]| first_word(list) == Some(word)).flatten();
    let (doc, conditions) = (
        named("doc").next().is_none().then(|| quote!(#[doc = "The texts of one language."])),
        named("cfg"),
    );
    let attributes = attributes.as_flattened();

    let value_types = options::value_types(&call.arguments);
    let fields = languages[0].fields.iter().map(|Field { name, written, prepared }| {
        let allow = name.starts_with('_').then(|| quote!(#[allow(clippy::pub_underscore_fields)]));
        let (doc, name, field_type) =
            (as_markdown(written), ident(name), field_type(prepared, &value_types, &private));
        quote!(#[doc = #doc] #allow pub #name: #field_type)
    });

    let errors = call.cx.errors.check().err().map(|_| call.cx.errors.emit());
    let constants = languages.iter().map(|Language { tag, constant, fields }| {
        let (doc, constant) = (as_markdown(&format!("The texts in {tag}.")), ident(constant));
        let fields = fields.iter().map(|Field { name, prepared, .. }| {
            let (name, text) = (ident(name), text::constant(prepared, krate));
            quote!(#name: #text)
        });
        // A constant is copied to each use, so the texts stand in a static. The linker drops it if it is unused.
        let value = match errors {
            None => quote!({ static __TEXTS: #name = #name { #(#fields),* }; &__TEXTS }),
            Some(_) => quote!(Self::__ERRORS),
        };
        quote!(#[doc = #doc] pub const #constant: &'static Self = #value;)
    });
    let constants = TokenStream::from_iter(constants);
    let errors = errors.map(|errors| quote!(const __ERRORS: &'static Self = #errors;));
    let fonts = fonts.iter().map(|(constant, font)| {
        let (constant, len, bytes) = (ident(constant), font.len(), Literal::byte_string(font));
        quote! {
            #[doc = "A u8g2 font with just the glyphs in use."]
            pub const #constant: &'static [#private::u8] = { static __FONT: [#private::u8; #len] = *#bytes; &__FONT };
        }
    });
    let tags = languages.iter().map(|language| &language.tag);
    let names = languages.iter().map(|language| ident(&language.constant));
    quote! {
        #doc #(#attributes)* #(#visibility)* struct #name { #(#fields),* }

        #(#conditions)*
        impl #name {
            #constants
            #(#fonts)*
            #errors
            #[doc = "Each language with its tag. A program that names this holds them all."]
            pub const LANGUAGES: &'static [(&'static #private::str, &'static Self)] = &[#((#tags, Self::#names)),*];
        }
    }
}

fn field_type(
    prepared: &Prepared,
    value_types: &[Option<&[Token]>],
    private: &TokenStream,
) -> TokenStream {
    match prepared {
        Prepared::Text(_) => quote!(&'static #private::str),
        Prepared::Template { values, .. } => {
            let types = values.iter().map(|&index| match value_types[index] {
                Some(tokens) => quote!(#(#tokens)*),
                None => quote!(&dyn #private::Display),
            });
            quote!(fn(&mut dyn #private::Write, #(#types),*) -> #private::FmtResult)
        }
    }
}

fn ident(name: &str) -> Ident {
    Ident::new_raw(name, Span::call_site())
}

/// The `doc` of `[doc = "…"]`.
fn first_word(list: &Token) -> Option<&str> {
    tokens::array(std::slice::from_ref(list))?.first()?.word()
}

/// Markdown that shows a text as it is, and so holds no link, HTML or doctest.
fn as_markdown(text: &str) -> String {
    let mut markdown = String::new();
    for symbol in text.trim().chars() {
        match symbol {
            // A line that ends in a backslash is never blank, so no code block can start after it.
            '\n' => markdown += "\\\n",
            _ if symbol.is_ascii_punctuation() => markdown.extend(['\\', symbol]),
            _ if symbol.is_control() => markdown.push(' '),
            _ => markdown.push(symbol),
        }
    }
    if markdown.trim().is_empty() { "A blank text.".into() } else { markdown }
}
