//! The value of `into`: three expressions, which stay the user's own tokens.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use ttt_core::__host::boards::options::INTO;

use crate::input::Arguments;
use crate::input::tokens::place;
use crate::report::{Errors, Result};

/// The expressions for X, O and an empty cell, or `None` if the option is not given.
pub fn cell_values(arguments: &Arguments<'_>, errors: &Errors) -> Result<Option<[TokenStream; 3]>> {
    let Some(option) = arguments.option(INTO.name)? else { return Ok(None) };
    let trees = Vec::from_iter(option.value.iter().flat_map(ToTokens::to_token_stream));
    if let [TokenTree::Group(list)] = &trees[..]
        && list.delimiter() == Delimiter::Bracket
        && let Ok(values) = <[TokenStream; 3]>::try_from(expressions(list.stream()))
        && !values.iter().any(TokenStream::is_empty)
    {
        return Ok(Some(values));
    }
    let at = if option.value.is_empty() { option.place } else { place(option.value) };
    let cause = "`into` takes a list of three expressions: for X, O and an empty cell";
    Err(errors.add(at, cause, "write it as in `into = [Cell::X, Cell::O, Cell::Empty]`"))
}

/// Cuts a list at its commas, but not at those of `Pair::<A, B>::X` or `|a, b| a`. syn could parse the
/// expressions only with its feature `full`.
fn expressions(list: TokenStream) -> Vec<TokenStream> {
    let (mut items, mut item) = (Vec::new(), TokenStream::new());
    let (mut angles, mut is_in_bars, mut before) = (0, false, ',');
    let mut trees = list.into_iter().peekable();
    while let Some(tree) = trees.next() {
        let punct = if let TokenTree::Punct(punct) = &tree { punct.as_char() } else { ' ' };
        match punct {
            ',' if angles == 0 && !is_in_bars => {
                items.push(std::mem::take(&mut item));
                before = ',';
                continue;
            }
            '|' if is_in_bars || item.is_empty() || item.to_string() == "move" => {
                is_in_bars = !is_in_bars
            }
            '<' if angles > 0 || matches!(before, ':' | ',') => angles += 1,
            '>' if angles > 0 && before != '-' => angles -= 1,
            _ => {}
        }
        let is_before_colon =
            matches!(trees.peek(), Some(TokenTree::Punct(next)) if next.as_char() == ':');
        item.extend([if is_before_colon { tree } else { kept_together(tree) }]);
        before = punct;
    }
    items.extend(Some(item).filter(|last| !last.is_empty()));
    items
}

/// rustc ignores the invisible group around a forwarded expression once a macro has passed it on, so
/// `$x * 2` would become `1 + 1 * 2`. Parentheses keep it together. A path needs none, and may not have them.
fn kept_together(tree: TokenTree) -> TokenTree {
    let is_in_a_path = |part| match part {
        TokenTree::Ident(word) => word != "as",
        TokenTree::Punct(punct) => punct.as_char() == ':',
        _ => false,
    };
    match tree {
        TokenTree::Group(group)
            if group.delimiter() == Delimiter::None
                && !group.stream().into_iter().all(is_in_a_path) =>
        {
            Group::new(Delimiter::Parenthesis, group.stream()).into()
        }
        _ => tree,
    }
}
