//! What every macro does around its own work.

use proc_macro::{Ident, Span, TokenStream, TokenTree};

use super::dependencies;
use crate::code::{Code, code};
use crate::parse::{Arguments, Signature, Strings, tokens};
use crate::report::{Errors, Result};

/// One of the macros.
pub struct Macro {
    pub signature: Signature,
    /// The result's type, unless it depends on the input.
    pub type_name: Option<&'static str>,
    /// Gives the value. It takes the path to the types, which must start every path in the value.
    pub value: fn(&Arguments<'_>, &Code) -> Result<Code>,
}

impl Macro {
    pub fn expand(&self, input: TokenStream) -> TokenStream {
        self.code(input.into_iter().collect()).into_iter().collect()
    }

    fn code(&self, input: Code) -> Code {
        // A wrapper in `ttt` starts the input with `@$crate`. A user's own `@` is a mark.
        let (krate, skipped) = match &input[..] {
            [TokenTree::Punct(at), TokenTree::Ident(krate), ..]
                if at.as_char() == '@' && krate.to_string().as_str() == "$crate" =>
            {
                (code("#", &[krate]), 2)
            }
            _ => (code("::ttt_core", &[]), 0),
        };
        let errors = Errors::default();
        let strings = Strings::new(&errors);
        let value =
            tokens::read(&mut input.into_iter().skip(skipped), &errors).and_then(|tokens| {
                (self.value)(&Arguments::parse(&tokens, &self.signature, &strings), &krate)
            });
        let dependencies = strings.dependencies.take();
        match (errors.check(), value) {
            (Err(_), _) => errors.emit(),
            (Ok(()), Err(_)) => self.placeholder(&krate),
            (Ok(()), Ok(value)) if dependencies.is_empty() => value,
            (Ok(()), Ok(value)) => {
                let items = dependencies::items(&dependencies, &krate);
                code("{ # # }", &[&items, &value])
            }
        }
    }

    /// For rust-analyzer, which names no calling file: the right type, in code that cannot build.
    /// A compiler always evaluates a `const` item, and an editor does not.
    fn placeholder(&self, krate: &Code) -> Code {
        let type_name = match self.type_name {
            Some(name) => code("::<#::#>", &[krate, &Ident::new(name, Span::call_site())]),
            None => Code::new(),
        };
        let message = "a relative path cannot be followed from here; write `include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/path\"))`";
        code(
            "{ const _: () = #::__private::panic!(#); #::__private::placeholder # () }",
            &[krate, &message, krate, &type_name],
        )
    }
}
