//! The tokens of a declared struct and its constants.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use ttt_core::__host::display::Prepared;
use ttt_core::__host::messages::{Field, Language};

use super::model::is_name;
use crate::display::text;
use crate::display::values::{self, Item};
use crate::input::tokens::{self, Token};
use crate::input::{Call, Header};

/// What a call declares.
pub struct Declared {
    pub languages: Vec<Language>,
    /// With `subset`, each u8g2 font with the name of its constant.
    pub fonts: Vec<(String, Vec<u8>)>,
}

/// The first language gives the fields.
pub fn declare(
    header: &Header<'_>,
    Declared { languages, fonts }: &Declared,
    call: &Call<'_>,
) -> TokenStream {
    let (Header { attributes, visibility, name }, krate) = (header, call.krate);
    let (name, private) = (&name[0], quote!(#krate::__private));
    let named =
        |word| attributes.iter().filter(move |[_, list]| first_word(list) == Some(word)).flatten();
    let doc = named("doc").next().is_none().then(|| quote!(#[doc = "The texts of one language."]));
    let conditions = TokenStream::from_iter(named("cfg").map(ToTokens::to_token_stream));
    let (attributes, items) = (attributes.as_flattened(), values::of(call));

    // After an error, each field and language has a type that holds the errors. rustc says no more about those.
    let unknown = format_ident!("__Unknown{}", name.word().unwrap_or_default().replace("r#", ""));
    let errors = call.cx.errors.check().err().map(|_| call.cx.errors.emit());
    let errors = errors.map(|errors| quote!(#conditions type #unknown = [(); #errors];));

    let fields = languages[0].fields.iter().map(|Field { name, written, prepared, .. }| {
        let allow = name.starts_with('_').then(|| quote!(#[allow(clippy::pub_underscore_fields)]));
        let (doc, name) = (as_markdown(written), ident(name));
        let field_type = match errors {
            None => field_type(prepared, &items, &private),
            Some(_) => quote!(#unknown),
        };
        quote!(#[doc = #doc] #allow pub #name: #field_type)
    });

    // Each typed value goes through a function, so that rustc reports a type with no `Display` only there.
    // With this span, `impl` follows the rules of our edition, and so may borrow from the value.
    let passer = |index: usize| format_ident!("__pass{index}");
    let passers = items.iter().enumerate().filter_map(|(index, item)| {
        let (passer, own_type) = (passer(index), item.own_type()?);
        let span = Span::mixed_site().located_at(item.span());
        Some(quote_spanned!(span=> const fn #passer(__value: #own_type) -> impl #private::Display { __value }))
    });
    let argument = |index: usize, value| match (items[index].own_type(), passer(index)) {
        (Some(_), passer) => quote!(#name::#passer(#value)),
        (None, _) => value,
    };
    let constants = languages.iter().map(|Language { tag, constant, fields }| {
        let (doc, constant) = (as_markdown(&format!("The texts in {tag}.")), ident(constant));
        let fields = fields.iter().map(|Field { name, prepared, .. }| {
            let (name, text) = (ident(name), text::constant(prepared, &items, argument, krate));
            quote!(#name: #text)
        });
        // A constant is copied to each use, so the texts stand in a static. The linker drops it if it is unused.
        let value = match errors {
            None => quote!({ static __TEXTS: #name = #name { #(#fields),* }; &__TEXTS }),
            Some(_) => quote!(#unknown::#constant),
        };
        quote!(#[doc = #doc] pub const #constant: &'static Self = #value;)
    });
    let constants = TokenStream::from_iter(constants);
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

        #errors

        #conditions
        impl #name {
            #constants
            #(#fonts)*
            #(#passers)*
            #[doc = "Each language with its tag. A program that names this holds them all."]
            pub const LANGUAGES: &'static [(&'static #private::str, &'static Self)] = &[#((#tags, Self::#names)),*];
        }
    }
}

fn field_type(prepared: &Prepared, items: &[Item<'_>], private: &TokenStream) -> TokenStream {
    let Prepared::Template { values, .. } = prepared else { return quote!(&'static #private::str) };
    let parameters = values.iter().map(|&index| {
        let name = Some(items[index].name).filter(|name| is_name(name)).map(ident).into_iter();
        let own_type = items[index].own_type().unwrap_or(quote!(&dyn #private::Display));
        quote!(#(#name:)* #own_type)
    });
    quote!(fn(out: &mut dyn #private::Write, #(#parameters),*) -> #private::FmtResult)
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
    // Spaces at the start would indent it as code.
    let text = text.replace(|symbol: char| symbol.is_control() && symbol != '\n', " ");
    let mut markdown = String::new();
    for symbol in text.trim().chars() {
        // A line that ends in a backslash is never blank, so no code block can start after it.
        markdown.extend((symbol == '\n' || symbol.is_ascii_punctuation()).then_some('\\'));
        markdown.push(symbol);
    }
    if markdown.is_empty() { "A blank text.".into() } else { markdown }
}
