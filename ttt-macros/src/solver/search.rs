//! `solve!` and `strategy!`

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use ttt_core::__host::Diagnostic;
use ttt_core::__host::boards::{Budget, Checker, Gives, Position};
use ttt_core::__host::solver::{self, Solved, StrategyTable};
use ttt_core::Square;

use crate::boards::single::{EXAMPLE, OPTIONS, check};
use crate::boards::{constants, options};
use crate::input::{Call, Macro, Signature};
use crate::report::Result;

pub const SOLVE: Macro = Macro {
    signature: Signature { name: "solve!", options: OPTIONS, example: EXAMPLE },
    type_name: Some("Solution"),
    value: solve,
};

fn solve(call: &Call<'_>) -> Result<TokenStream> {
    let (_, solved) = search(call, solver::solve)?;
    Ok(solution(&solved, call.krate))
}

pub const STRATEGY: Macro = Macro {
    signature: Signature { name: "strategy!", options: OPTIONS, example: EXAMPLE },
    type_name: None,
    value: strategy,
};

fn strategy(call @ Call { krate, .. }: &Call<'_>) -> Result<TokenStream> {
    let (position, StrategyTable { seed, bytes }) = search(call, solver::tabulate)?;
    let (generics, root) = (constants::generics(&position), constants::sides(&position));
    let bytes = Literal::byte_string(&bytes);
    Ok(quote!(#krate::Strategy::#generics::__from_parts(#root, #seed, #bytes)))
}

/// Reads a position, and runs a search on it within the option `budget`.
fn search<T>(
    call: &Call<'_>,
    search: fn(&Position, Budget) -> std::result::Result<T, Diagnostic>,
) -> Result<(Position, T)> {
    let budget = options::budget(call);
    let position = check(call, Gives::Solution, Checker::position)?;
    // A search is slow, and after a wrong option it would be the wrong search.
    call.cx.errors.check()?;
    let found = search(&position, budget?).map_err(|error| call.fail(error))?;
    Ok((position, found))
}

fn solution(Solved { winner, plies, best_moves }: &Solved, krate: &TokenStream) -> TokenStream {
    let winner = match winner.map(|winner| constants::player(winner, krate)) {
        Some(winner) => quote!(#krate::__private::Some(#winner)),
        None => quote!(#krate::__private::None),
    };
    let best_moves = best_moves
        .iter()
        .map(|Square { row, col }| quote!(#krate::Square { row: #row, col: #col }));
    quote!(#krate::Solution::__from_parts(#winner, #plies, &[#(#best_moves),*]))
}
