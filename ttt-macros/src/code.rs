//! Tokens from templates.
//!
//! This stands in for the crate quote, which with proc-macro2 would slow every user's cold build.

use proc_macro::{Delimiter, Group, Ident, Literal, Punct, Spacing, Span, TokenTree};

/// Part of an expansion. Unlike a `TokenStream`, it grows without a call to the compiler.
pub type Code = Vec<TokenTree>;

/// The tokens of a template, with the next value in place of each `#`.
///
/// `code("#::Runs { x: # }", &[krate, &2_u16])` is `$crate::Runs { x: 2 }`. A template has only words,
/// punctuation and brackets. A user's text is always a value, and so stays text.
pub fn code(template: &'static str, values: &[&dyn ToCode]) -> Code {
    code_at(Span::call_site(), template, values)
}

/// The same, with this span for the template's own tokens.
pub fn code_at(span: Span, template: &'static str, values: &[&dyn ToCode]) -> Code {
    let mut filler = Filler { rest: template, values, span };
    let code = filler.up_to_closing_bracket();
    debug_assert!(filler.rest.is_empty() && filler.values.is_empty(), "{template}");
    code
}

/// The values with a separator, such as `","`, between every two.
pub fn joined<T: ToCode>(values: &[T], separator: &'static str) -> Code {
    let (mut all, separator) = (Code::new(), code(separator, &[]));
    for value in values {
        if !all.is_empty() {
            separator.append_to(&mut all);
        }
        value.append_to(&mut all);
    }
    all
}

struct Filler<'a> {
    rest: &'static str,
    values: &'a [&'a dyn ToCode],
    span: Span,
}

impl Filler<'_> {
    fn up_to_closing_bracket(&mut self) -> Code {
        let mut code = Code::new();
        while let [first, ..] = *self.rest.as_bytes() {
            let text = self.take_token();
            let mut token: TokenTree = match first {
                b' ' | b'\n' => continue,
                b')' | b']' | b'}' => break,
                b'#' => {
                    self.values[0].append_to(&mut code);
                    self.values = &self.values[1..];
                    continue;
                }
                b'(' => self.group(Delimiter::Parenthesis),
                b'[' => self.group(Delimiter::Bracket),
                b'{' => self.group(Delimiter::Brace),
                b'a'..=b'z' | b'A'..=b'Z' | b'_' => Ident::new(text, self.span).into(),
                // `::`, `&&` and `||` are the only operators of two characters in a template.
                _ if self.rest.starts_with(text) => Punct::new(first.into(), Spacing::Joint).into(),
                _ => Punct::new(first.into(), Spacing::Alone).into(),
            };
            token.set_span(self.span);
            code.push(token);
        }
        code
    }

    /// A word, or else one character.
    fn take_token(&mut self) -> &'static str {
        let mut after = self.rest.as_bytes();
        while let [b'a'..=b'z' | b'A'..=b'Z' | b'_', rest @ ..] = after {
            after = rest;
        }
        let token;
        (token, self.rest) = self.rest.split_at((self.rest.len() - after.len()).max(1));
        token
    }

    fn group(&mut self, delimiter: Delimiter) -> TokenTree {
        Group::new(delimiter, self.up_to_closing_bracket().into_iter().collect()).into()
    }
}

/// A value that can stand in a template.
pub trait ToCode {
    fn append_to(&self, code: &mut Code);
}

impl ToCode for Code {
    fn append_to(&self, code: &mut Code) {
        code.extend_from_slice(self);
    }
}

/// `impl ToCode` for types whose values are one token.
macro_rules! one_token {
    ($($($type:ty),+ => $token:expr;)*) => {$($(
        impl ToCode for $type {
            fn append_to(&self, code: &mut Code) {
                code.push(($token)(self).into());
            }
        }
    )+)*};
}

one_token! {
    Ident, Literal => Self::clone;
    String, &str => Literal::string;
    Vec<u8> => Literal::byte_string;
    char => |&symbol| Literal::character(symbol);
    // With no suffix, a number takes its type from where it stands.
    u8, u16, u32, usize => |&number| Literal::u64_unsuffixed(number as u64);
}
