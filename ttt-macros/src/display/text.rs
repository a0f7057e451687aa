//! `text!`

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use ttt_core::__host::DISPLAY_OPTIONS;
use ttt_core::__host::display::options::VALUES;
use ttt_core::__host::display::{DisplayCheck, Prepared};

use super::options;
use super::values::{self, Item};
use crate::input::tokens::{self, Token};
use crate::input::{Call, Macro, Signature, strings};
use crate::report::{Result, all};

pub const TEXT: Macro = Macro {
    signature: Signature {
        name: "text!",
        options: &[DISPLAY_OPTIONS, &[VALUES.name]],
        example: "\"Undo\", font = ASCII, columns = 16",
    },
    type_name: None,
    value: text,
};

fn text(call: &Call<'_>) -> Result<TokenStream> {
    let display = options::display(call);
    let subject = call.subject()?;
    let Some(list) = tokens::array(subject) else {
        return checked(subject, &display, call);
    };
    let items = tokens::items(list, &call.cx.errors);
    let texts = all(items.iter().map(|item| checked(item, &display, call)))?;
    let reference = subject[0].is('&').then(|| quote!(&));
    Ok(quote!(#reference [#(#texts),*]))
}

fn checked(tokens: &[Token], display: &DisplayCheck, call: &Call<'_>) -> Result<TokenStream> {
    let text = strings::cleaned(tokens, call.cx)?;
    let text = if display.normalize { text.normalized() } else { text };
    let prepared = display.prepare(&text.value).map_err(|errors| call.fail_in(&text, errors))?;
    Ok(constant(&prepared, &values::of(call), |_, value| value, call.krate))
}

/// A string, or a closure that writes the text with its values. `argument` gives what it passes to `write!`
/// for the parameter of a value.
pub fn constant(
    prepared: &Prepared,
    items: &[Item<'_>],
    argument: impl Fn(usize, TokenStream) -> TokenStream,
    krate: &TokenStream,
) -> TokenStream {
    let (format, values) = match prepared {
        Prepared::Text(text) => return quote!(#text),
        Prepared::Template { format, values, .. } => (format, values),
    };
    let (parameters, arguments): (Vec<_>, Vec<_>) = values
        .iter()
        .map(|&index| {
            // A user's constant of the same name would turn a parameter into a pattern.
            let (name, own_type) =
                (format_ident!("__value{index}"), items[index].own_type().into_iter());
            (quote!(#name #(: #own_type)*), argument(index, quote!(#name)))
        })
        .unzip();
    quote!(|__out, #(#parameters),*| {
        use #krate::__private::Write as _;
        #krate::__private::write!(__out, #format, #(#arguments),*)
    })
}
