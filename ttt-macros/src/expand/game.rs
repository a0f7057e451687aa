//! The steps that the board macros share: read a grid, and judge it.

use ttt_core::__host::{Case, DEFAULT_BUDGET, Grid, OverBudget, Reader};
use ttt_core::{Error, ErrorKind, Player, Rules, State};

use crate::expand::call::Call;
use crate::parse::tokens::place;
use crate::parse::{Arguments, GridInput};

pub const OPTIONS: &[&str] = &["k", "first", "marks", "width", "height"];
pub const SEARCH_OPTIONS: &[&str] = &["k", "first", "marks", "width", "height", "budget"];
pub const EXAMPLE: &str = "X . .; . O .; . . .";

/// A legal position.
pub struct Game {
    pub grid: Grid,
    pub k: usize,
    pub first: Player,
    pub state: State,
}

/// Whether an error stands, whatever was meant by the options that were given wrongly.
pub fn is_independent(error: &Error, arguments: &Arguments<'_>) -> bool {
    let depends_on: &[&str] = match error.kind() {
        ErrorKind::WrongStarter => &["first"],
        ErrorKind::PlayAfterWin => &["first", "k"],
        ErrorKind::InvalidOption => &["k"],
        ErrorKind::Ambiguous | ErrorKind::WrongSize => &["width", "height"],
        _ => &[],
    };
    !arguments.is_spoiled("marks") && !depends_on.iter().any(|name| arguments.is_spoiled(name))
}

/// Checks that `k` fits on the grid.
pub fn fit(grid: &Grid, rules: &Rules, arguments: &Arguments<'_>, call: &mut Call) -> Option<()> {
    match grid.fit(rules.__game().0) {
        Ok(()) => Some(()),
        Err(error) if is_independent(&error, arguments) => {
            let tokens = arguments.option("k").map(|option| option.value).or(arguments.subject)?;
            call.fail(place(tokens), error.__cause(), error.__fix())
        }
        Err(_) => None,
    }
}

pub fn read_grid(
    rules: &Rules,
    case: Case,
    arguments: &Arguments<'_>,
    call: &mut Call,
) -> Option<(GridInput, Grid)> {
    let input = GridInput::parse(arguments.subject?, rules, call)?;
    let mut errors = Vec::new();
    let grid = input.read(&mut Reader::new(rules, case, &mut |error| errors.push(error)));
    errors.retain(|error| is_independent(error, arguments));
    input.report(&errors, call);
    Some((input, grid?))
}

impl Game {
    pub fn read(arguments: &mut Arguments<'_>, call: &mut Call) -> Option<Self> {
        let rules = arguments.rules(call);
        let (input, grid) = read_grid(&rules, Case::Either, arguments, call)?;
        let fits = fit(&grid, &rules, arguments, call);
        let game = Self::judge(grid, &rules, &input, None, arguments, call);
        fits.and(game)
    }

    /// `start` is where the grid stands in a pack.
    pub fn judge(
        grid: Grid,
        rules: &Rules,
        input: &GridInput,
        start: Option<usize>,
        arguments: &Arguments<'_>,
        call: &mut Call,
    ) -> Option<Self> {
        let (k, first) = rules.__game();
        match grid.judge(k, first) {
            Ok(state) => {
                return Some(Self { grid, k, first, state });
            }
            Err(error) if is_independent(&error, arguments) => {
                call.errors.add_with(&|| input.describe_impossible(&error, &grid, k, start));
            }
            Err(_) => {}
        }
        None
    }

    /// Reads a position, and runs a search on it within the `budget` option.
    pub fn search<T>(
        arguments: &mut Arguments<'_>,
        call: &mut Call,
        search: fn(&Self, usize) -> Result<T, OverBudget>,
    ) -> Option<(Self, T)> {
        let budget = arguments.number("budget", call).unwrap_or(DEFAULT_BUDGET);
        let at = place(
            arguments
                .option("budget")
                .map_or(arguments.subject.unwrap_or_default(), |option| option.value),
        );
        if budget == 0 {
            call.errors.add(
                at,
                "`budget = 0` is out of range",
                "give the most positions to visit, at least 1",
            );
        }
        let game =
            Self::read(arguments, call).filter(|_| call.errors.is_empty() && !call.is_unlocated)?;
        match search(&game, budget) {
            Ok(found) => Some((game, found)),
            Err(OverBudget) => call.fail(
                at,
                format_args!("the search is past its `budget` of {budget} positions"),
                "start from a later position or a smaller board, or allow a longer build with a larger `budget = N`",
            ),
        }
    }
}
