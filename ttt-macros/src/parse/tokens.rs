//! Token trees in a form that slice patterns can match.

use proc_macro::{Delimiter, Ident, Span, TokenTree};

use super::decode::{Literal, Value};
use crate::report::{Errors, Place, Result};

const MAX_NESTING: usize = 64;

pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

pub enum Kind {
    /// An identifier or a keyword, as text and as it came.
    Word(String, Ident),
    Punct(char),
    Literal(Literal),
    /// A literal that is not valid. The compiler has reported it.
    Malformed,
    Group(Delimiter, Vec<Token>),
}

/// Reads a macro's input, and opens the invisible groups that `macro_rules!` puts around fragments.
pub fn read(input: &mut dyn Iterator<Item = TokenTree>, errors: &Errors) -> Result<Vec<Token>> {
    let mut tokens = Vec::new();
    append(input, 0, &mut tokens, errors)?;
    Ok(tokens)
}

fn append(
    input: &mut dyn Iterator<Item = TokenTree>,
    depth: usize,
    tokens: &mut Vec<Token>,
    errors: &Errors,
) -> Result<()> {
    for tree in input {
        let span = tree.span();
        let kind = match tree {
            TokenTree::Ident(word) => Kind::Word(word.to_string(), word),
            TokenTree::Punct(punct) => Kind::Punct(punct.as_char()),
            TokenTree::Literal(literal) => {
                let mut spelling = literal.to_string();
                // rustc makes two tokens of `-1`, but an editor may not.
                if let [b'-', ..] = spelling.as_bytes() {
                    tokens.push(Token { kind: Kind::Punct(spelling.remove(0)), span });
                }
                Literal::decode(spelling).map_or(Kind::Malformed, Kind::Literal)
            }
            TokenTree::Group(_) if depth == MAX_NESTING => {
                let cause = format!("the input is nested too deeply: the limit is {MAX_NESTING}");
                return Err(errors.add(Place::of(span), cause, "flatten it"));
            }
            TokenTree::Group(group) => {
                let mut inner = Vec::new();
                append(&mut group.stream().into_iter(), depth + 1, &mut inner, errors)?;
                if group.delimiter() == Delimiter::None {
                    tokens.append(&mut inner);
                    continue;
                }
                Kind::Group(group.delimiter(), inner)
            }
        };
        tokens.push(Token { kind, span });
    }
    open_parentheses(tokens);
    Ok(())
}

/// Opens parentheses around a whole item or value: rust-analyzer forwards an expression in them.
fn open_parentheses(tokens: &mut Vec<Token>) {
    let is_parenthesised = |token: &Token| {
        matches!(&token.kind, Kind::Group(Delimiter::Parenthesis, inner)
            if !inner.is_empty() && !inner.iter().any(|token| token.is(',')))
    };
    if !tokens.iter().any(is_parenthesised) {
        return;
    }
    let mut rest = std::mem::take(tokens).into_iter().peekable();
    while let Some(token) = rest.next() {
        let opens = is_parenthesised(&token)
            && tokens.last().is_none_or(|before| before.is(',') || before.is('='))
            && rest.peek().is_none_or(|after| after.is(','));
        match token.kind {
            Kind::Group(_, inner) if opens => tokens.extend(inner),
            _ => tokens.push(token),
        }
    }
}

impl Token {
    pub fn is(&self, punct: char) -> bool {
        matches!(self.kind, Kind::Punct(own) if own == punct)
    }

    pub fn word(&self) -> Option<&str> {
        if let Kind::Word(word, _) = &self.kind { Some(word) } else { None }
    }

    pub fn ident(&self) -> Option<&Ident> {
        if let Kind::Word(_, ident) = &self.kind { Some(ident) } else { None }
    }

    pub fn literal(&self) -> Option<&Literal> {
        if let Kind::Literal(literal) = &self.kind { Some(literal) } else { None }
    }

    /// A character or byte literal's value.
    pub fn character(&self) -> Option<char> {
        match self.literal()? {
            literal @ &Literal { value: Value::Char(symbol), .. }
                if literal.suffix().is_empty() =>
            {
                Some(symbol)
            }
            _ => None,
        }
    }

    pub fn is_string(&self) -> bool {
        matches!(self.kind, Kind::Literal(Literal { value: Value::String(_), .. }))
    }
}

/// Where these tokens are. With none, it is the whole call.
pub fn place(tokens: &[Token]) -> Place {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => Place(first.span, last.span),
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

/// Whether these tokens are a lone word, or words with `::` between them.
pub fn is_path(tokens: &[Token]) -> bool {
    let words = tokens.iter().filter(|token| token.word().is_some()).count();
    let colons = tokens.iter().filter(|token| token.is(':')).count();
    let ends_in_word = tokens.last().is_some_and(|last| last.word().is_some());
    ends_in_word
        && words + colons == tokens.len()
        && (colons == 2 * words || colons + 2 == 2 * words)
}

/// What is inside `[...]` or `&[...]`.
pub fn array(tokens: &[Token]) -> Option<&[Token]> {
    match tokens {
        [Token { kind: Kind::Group(Delimiter::Bracket, inner), .. }] => Some(inner),
        [reference, array_tokens] if reference.is('&') => array(std::slice::from_ref(array_tokens)),
        _ => None,
    }
}
