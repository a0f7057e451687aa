//! `messages! { struct Texts, languages = […] }`: a struct, and a constant for each language.

mod files;
mod formats;
mod items;
mod languages;
mod model;
mod options;

use proc_macro2::TokenStream;
use quote::quote;
use ttt_core::__host::DISPLAY_OPTIONS;
use ttt_core::__host::display::options::VALUES;
use ttt_core::__host::messages::options::TRANSLATION_OPTIONS;

use crate::input::entry::{split_crate, unknown_struct};
use crate::input::{Arguments, Call, Context, Header, Signature, dependencies, tokens};

pub const SIGNATURE: Signature = Signature {
    name: "messages!",
    options: &[TRANSLATION_OPTIONS, DISPLAY_OPTIONS, &[VALUES.name]],
    example: "",
};

pub fn messages(input: TokenStream) -> TokenStream {
    let (krate, input) = split_crate(input);
    let (krate, cx) = (&krate, &Context::default());
    let Ok(input) = tokens::read(input, &cx.errors) else { return cx.errors.each().remove(0) };
    let Some(header) = Header::parse(&input) else {
        let fix = "write it as in `messages! { pub struct Texts, languages = [\"en\" => include_str!(\"en.json\")] }`";
        cx.errors.add(
            tokens::place(&input[..input.len().min(1)]),
            "expected `struct` and a name",
            fix,
        );
        return cx.errors.each().remove(0);
    };
    let call = Call { krate, arguments: Arguments::parse(&input, &SIGNATURE, &cx.errors), cx };
    let Ok(declared) = languages::check(&header, &call) else {
        return unknown_struct(&header, &cx.errors, krate);
    };
    let declared = items::declare(&header, &declared, &call);
    let dependencies = dependencies::items(&cx.dependencies.take(), krate);
    quote!(#declared #dependencies)
}
