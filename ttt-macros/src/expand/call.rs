//! What every macro does around its own work.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;

use crate::parse::{Arguments, tokens};
use crate::report::errors::{Diagnostics, Place};

/// One of the macros.
pub struct Macro {
    pub name: &'static str,
    pub options: &'static [&'static str],
    /// A call to show to a user who gave no input.
    pub example: &'static str,
    /// The result's type, unless it depends on the input.
    pub type_name: Option<&'static str>,
    /// Gives the value, or `None` once it has noted in the `Call` why it cannot.
    pub value: fn(&mut Call, &mut Arguments<'_>) -> Option<TokenStream>,
}

/// What one expansion has gathered besides its value.
pub struct Call {
    /// The path to the types: `$crate` from a wrapper in `ttt`, or else `::ttt_core`.
    pub krate: TokenStream,
    pub errors: Diagnostics,
    /// Items that make Cargo rebuild when a file or an environment variable changes.
    pub dependencies: TokenStream,
    /// A relative path could not be followed, because the compiler did not name the calling file.
    pub is_unlocated: bool,
}

impl Macro {
    pub fn expand(&self, input: TokenStream) -> TokenStream {
        let mut input = input.into_iter().peekable();
        let is_wrapped = input
            .next_if(|tree| matches!(tree, TokenTree::Punct(punct) if punct.as_char() == '@'))
            .is_some();
        let krate = match input.next_if(|tree| is_wrapped && matches!(tree, TokenTree::Ident(_))) {
            Some(krate) => krate.into(),
            None => quote!(::ttt_core),
        };
        let mut call = Call {
            krate,
            errors: Diagnostics::default(),
            dependencies: TokenStream::new(),
            is_unlocated: false,
        };
        let value = tokens::read(input, &mut call.errors).and_then(|tokens| {
            let mut arguments = Arguments::parse(&tokens, self, &mut call.errors);
            let value = (self.value)(&mut call, &mut arguments);
            if arguments.subject.is_none() && call.errors.is_empty() {
                let Self { name, example, .. } = self;
                let fix = format!("write, for example, `{name}!({example})`");
                call.errors.add(
                    tokens::place(&tokens),
                    format_args!("`{name}!` has nothing to read"),
                    fix,
                );
            }
            value
        });
        let Call { krate, errors, dependencies, .. } = &call;
        match value {
            _ if !errors.is_empty() => errors.emit(),
            Some(value) if !call.is_unlocated && dependencies.is_empty() => value,
            Some(value) if !call.is_unlocated => quote!({ #dependencies #value }),
            _ => self.unchecked(krate),
        }
    }

    /// For rust-analyzer, which names no calling file: the right type, in code that cannot build.
    /// A compiler always evaluates a `const` item, and an editor does not.
    fn unchecked(&self, krate: &TokenStream) -> TokenStream {
        let type_name = self.type_name.map(|name| {
            let name = Ident::new(name, Span::call_site());
            quote!(::<#krate::#name>)
        });
        quote!({
            const _: () = #krate::__private::panic!(
                "a relative path cannot be followed from here; write `include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/path\"))`"
            );
            #krate::__private::placeholder #type_name ()
        })
    }
}

impl Call {
    /// Reports a mistake, for a caller that has nothing more to do.
    pub fn fail<T>(
        &mut self,
        place: Place,
        cause: impl std::fmt::Display,
        fix: impl std::fmt::Display,
    ) -> Option<T> {
        self.errors.add(place, cause, fix);
        None
    }
}
