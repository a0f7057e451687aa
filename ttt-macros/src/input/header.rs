//! The start of a call that declares a struct: `#[derive(Debug)] pub struct Texts`.

use super::tokens::{self, Token};

pub struct Header<'t> {
    /// Each is a `#` and its brackets.
    pub attributes: &'t [[Token; 2]],
    pub visibility: &'t [Token],
    /// What follows `struct`, up to the first comma.
    pub name: &'t [Token],
}

impl<'t> Header<'t> {
    pub fn parse(input: &'t [Token]) -> Option<Self> {
        let is_attribute = |[pound, list]: &&[Token; 2]| {
            pound.is('#') && tokens::array(std::slice::from_ref(list)).is_some()
        };
        let pairs = input.as_chunks().0;
        let attributes = &pairs[..pairs.iter().take_while(is_attribute).count()];
        let rest = &input[2 * attributes.len()..];
        let keyword = rest.iter().take(3).position(|token| token.word() == Some("struct"))?;
        let (visibility, name) =
            (&rest[..keyword], rest[keyword + 1..].split(|token| token.is(',')).next()?);
        visibility.first().is_none_or(|first| first.word() == Some("pub")).then_some(Self {
            attributes,
            visibility,
            name,
        })
    }
}
