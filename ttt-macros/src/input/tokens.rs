//! Token trees in a form that slice patterns can match, and the small forms that syn parses in them.

use std::ops::Bound;

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::Lit;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;

use crate::report::{Errors, Place, Result};

const MAX_NESTING: usize = 64;

pub struct Token {
    pub kind: Kind,
    tree: TokenTree,
}

pub enum Kind {
    /// An identifier or a keyword.
    Word(String),
    Punct(char),
    /// rustc makes two tokens of `-1`, but rust-analyzer may make one.
    Literal(Lit),
    Group(Delimiter, Vec<Token>),
}

/// Reads a macro's input, and opens the invisible groups that `macro_rules!` puts around fragments.
pub fn read(input: TokenStream, errors: &Errors) -> Result<Vec<Token>> {
    read_nested(input, 0, errors)
}

fn read_nested(input: TokenStream, depth: usize, errors: &Errors) -> Result<Vec<Token>> {
    let mut tokens = Vec::new();
    for tree in input {
        let kind = match &tree {
            TokenTree::Ident(word) => Kind::Word(word.to_string()),
            TokenTree::Punct(punct) => Kind::Punct(punct.as_char()),
            TokenTree::Literal(literal) => Kind::Literal(Lit::new(literal.clone())),
            TokenTree::Group(group) if depth == MAX_NESTING => {
                let cause = format!("the input is nested too deeply: the limit is {MAX_NESTING}");
                return Err(errors.add(Place::of(group.span()), cause, "flatten it"));
            }
            TokenTree::Group(group) => {
                Kind::Group(group.delimiter(), read_nested(group.stream(), depth + 1, errors)?)
            }
        };
        match kind {
            Kind::Group(Delimiter::None, inner) => tokens.extend(inner),
            kind => tokens.push(Token { kind, tree }),
        }
    }
    Ok(open_parentheses(tokens))
}

/// Opens parentheses around a whole item or value: rust-analyzer forwards an expression in them.
fn open_parentheses(tokens: Vec<Token>) -> Vec<Token> {
    let (mut opened, mut rest) = (Vec::<Token>::new(), tokens.into_iter().peekable());
    while let Some(token) = rest.next() {
        let is_whole = opened.last().is_none_or(|before| before.is(',') || before.is('='))
            && rest.peek().is_none_or(|after| after.is(','));
        match token.kind {
            Kind::Group(Delimiter::Parenthesis, inner)
                if is_whole && !inner.is_empty() && !inner.iter().any(|token| token.is(',')) =>
            {
                opened.extend(inner)
            }
            _ => opened.push(token),
        }
    }
    opened
}

impl Token {
    pub fn span(&self) -> Span {
        self.tree.span()
    }

    pub fn is(&self, punct: char) -> bool {
        matches!(self.kind, Kind::Punct(own) if own == punct)
    }

    pub fn is_tuple(&self) -> bool {
        matches!(self.kind, Kind::Group(Delimiter::Parenthesis, _))
    }

    pub fn word(&self) -> Option<&str> {
        if let Kind::Word(word) = &self.kind { Some(word) } else { None }
    }

    pub fn literal(&self) -> Option<&Lit> {
        if let Kind::Literal(literal) = &self.kind { Some(literal) } else { None }
    }
}

impl ToTokens for Token {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.tree.to_tokens(tokens);
    }
}

/// Where these tokens are. With none, it is the whole call.
pub fn place(tokens: &[Token]) -> Place {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => Place(first.span(), last.span()),
        _ => Place::of(Span::call_site()),
    }
}

/// The items of a list with commas between them, and perhaps one after the last.
pub fn items<'t>(tokens: &'t [Token], errors: &Errors) -> Vec<&'t [Token]> {
    let mut items = Vec::new();
    for item in tokens.split_inclusive(|token| token.is(',')) {
        match item {
            [comma] if comma.is(',') => {
                errors.add(place(item), "nothing comes before this comma", "remove it");
            }
            [item @ .., comma] if comma.is(',') => items.push(item),
            _ => items.push(item),
        }
    }
    items
}

/// What is inside `[...]` or `&[...]`.
pub fn array(tokens: &[Token]) -> Option<&[Token]> {
    match tokens {
        [Token { kind: Kind::Group(Delimiter::Bracket, inner), .. }] => Some(inner),
        [reference, array_tokens] if reference.is('&') => array(std::slice::from_ref(array_tokens)),
        _ => None,
    }
}

/// The literal, if there is nothing else.
pub fn literal(tokens: &[Token]) -> Option<&Lit> {
    if let [token] = tokens { token.literal() } else { None }
}

/// A path such as `X` or `::ttt::Player::X`, as text and without a leading `::`.
pub fn path(tokens: &[Token]) -> Option<String> {
    type Separator = syn::Token![::];
    parse(tokens, |input| {
        input.parse::<Option<Separator>>()?;
        let words =
            Punctuated::<_, Separator>::parse_separated_nonempty_with(input, Ident::parse_any)?;
        Ok(words.iter().map(Ident::to_string).collect::<Vec<_>>().join("::"))
    })
}

/// The item of a type that a path names. For `Player`, both `X` and `ttt::Player::X` give `X`.
pub fn item_of<'p>(type_name: &str, path: &'p str) -> Option<&'p str> {
    let mut words = path.rsplit("::");
    words.next().filter(|_| words.next().is_none_or(|owner| owner == type_name))
}

/// The start and the end of a range of literals, such as `2..`, `..4` or `'a'..='z'`.
pub fn range(tokens: &[Token]) -> Option<(Option<Lit>, Bound<Lit>)> {
    parse(tokens, |input| {
        let start = input.parse()?;
        if input.parse::<Option<syn::Token![..=]>>()?.is_some() {
            return Ok((start, Bound::Included(input.parse()?)));
        }
        input.parse::<syn::Token![..]>()?;
        Ok((start, input.parse::<Option<Lit>>()?.map_or(Bound::Unbounded, Bound::Excluded)))
    })
}

/// syn's own error is dropped, since the caller can say better what it takes.
fn parse<T>(tokens: &[Token], parser: fn(ParseStream<'_>) -> syn::Result<T>) -> Option<T> {
    parser.parse2(quote!(#(#tokens)*)).ok()
}
