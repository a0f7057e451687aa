//! The wrappers pass `$crate` along, so that an expansion finds the types under any name that a
//! user gives this dependency.

#[cfg(all(doc, not(doctest)))]
use crate::*;

/// The [`State`] of a position, or a compile error if no game could reach it.
///
/// It takes a board in any [notation](guide::notations) or a list as `moves = "b2 a1"`, and the
/// options `k`, `first`, `marks`, `width` and `height`. For [fixtures](guide::fixtures), it also takes
/// `to_move`, `corners`, and `gravity` with its `budget`.
///
/// ```
/// use ttt::{Player, State, Status, board};
///
/// const WON: State = board! {
///     X X X;
///     . O O;
///     . . .;
/// };
/// assert_eq!(WON.status(), Status::Win(Player::X));
/// assert_eq!(board!("OOO./XX../..X.", k = 4, first = O).code(), 1);
/// ```
#[macro_export]
macro_rules! board {
    ($($input:tt)*) => {
        $crate::__macros::board!(@$crate $($input)*)
    };
}

/// A [`Board`] to play on from, or a compile error if no game could reach it.
///
/// It takes the same input as [`board!`]. With [`into`](guide::fixtures#your-own-board-type) it gives an
/// array of your own cells, and with `legal = false` too it takes any grid.
///
/// ```
/// use ttt::{Board, Square, Status, position};
///
/// const START: Board<3, 3> = position!("X../.O./...");
/// let mut game = START;
/// assert_eq!(game.play(Square::new(2, 2)), Ok(Status::Ongoing));
/// assert_eq!(position!("XX./...", into = [1, -1, 0], legal = false), [[1, 1, 0], [0, 0, 0]]);
/// ```
#[macro_export]
macro_rules! position {
    ($($input:tt)*) => {
        $crate::__macros::position!(@$crate $($input)*)
    };
}

/// An array of [`Board`]s from a [pack](guide::notations#packs), with a compile error for each that
/// no game could reach.
///
/// It takes a string or an included file, and the options of [`position!`]. With `moves`, each line is
/// one game.
///
/// ```
/// use ttt::{Board, positions};
///
/// const PUZZLES: [Board<3, 3>; 2] = positions!("
///     ## X to win
///     XX./OO./...
///     X.O/.O./..X
/// ");
/// assert_eq!(PUZZLES[1].state().moves(), 4);
/// ```
#[macro_export]
macro_rules! positions {
    ($($input:tt)*) => {
        $crate::__macros::positions!(@$crate $($input)*)
    };
}

/// An array of [`Puzzle`]s from a [pack](guide::notations#packs): each board with its title and its
/// solution, or a compile error for each that is not what its author asks for.
///
/// It takes what [`positions!`] takes but `into`, `legal` and `gravity`, and the [options](guide::solver#puzzles)
/// `win_in`, `unique` and `budget`. The options of [`text!`](crate::text!), but for `values`, apply to the titles.
///
/// ```
/// use ttt::{Puzzle, Square, puzzles};
///
/// static PACK: &[Puzzle<3, 3>] = &puzzles!("
///     ## Block and fork
///     X.O/.O./..X
/// ", win_in = 2, unique = true);
/// assert_eq!(PACK[0].title(), "Block and fork");
/// assert_eq!(PACK[0].solution().best_moves(), [Square::new(2, 0)]);
/// ```
#[cfg_attr(docsrs, doc(cfg(feature = "solver")))]
#[macro_export]
macro_rules! puzzles {
    ($($input:tt)*) => {
        $crate::__macros::puzzles!(@$crate $($input)*)
    };
}

/// The [`Runs`] on any grid, whether or not a game could reach it.
///
/// It takes a board as [`board!`] does, but no lower-case marks unless `marks` names them.
///
/// ```
/// use ttt::{Runs, runs};
///
/// const RUNS: Runs = runs!([['X', 'X', 'X', 'X'], ['O', 'O', 'O', ' ']], k = 3);
/// assert_eq!(RUNS, Runs { x: 2, o: 1 });
/// ```
#[macro_export]
macro_rules! runs {
    ($($input:tt)*) => {
        $crate::__macros::runs!(@$crate $($input)*)
    };
}

/// The [`Solution`] of a position: who wins with best play, how soon, and by which moves.
///
/// It takes the same input as [`board!`], but no `gravity`. A [`budget`](guide::solver#the-budget) bounds
/// the search.
///
/// ```
/// use ttt::{Player, Solution, solve};
///
/// const PUZZLE: Solution = solve!("XO./.../...");
/// assert_eq!((PUZZLE.winner(), PUZZLE.plies()), (Some(Player::X), 5));
/// ```
#[cfg_attr(docsrs, doc(cfg(feature = "solver")))]
#[macro_export]
macro_rules! solve {
    ($($input:tt)*) => {
        $crate::__macros::solve!(@$crate $($input)*)
    };
}

/// A [`Strategy`]: a table with a best move for every position that can follow from this one.
///
/// It takes the same input as [`board!`], but no `gravity`. A [`budget`](guide::solver#the-budget) bounds
/// the search.
///
/// ```
/// use ttt::{Square, Strategy, position, strategy};
///
/// static PERFECT: Strategy<3, 3> = strategy!(".../.../...");
/// assert_eq!(PERFECT.best_move(&position!("XX./.O./...")), Some(Square::new(0, 2)));
/// ```
#[cfg_attr(docsrs, doc(cfg(feature = "solver")))]
#[macro_export]
macro_rules! strategy {
    ($($input:tt)*) => {
        $crate::__macros::strategy!(@$crate $($input)*)
    };
}

/// The [`TextStats`] of a string: its symbols, their frequencies, its vowels and its consonants.
///
/// It takes a string or an included file, the [options](guide::statistics) `allow`, `vowels`
/// and `normalize`.
///
/// ```
/// use ttt::{TextStats, text_stats};
///
/// const TITLE: TextStats = text_stats!("sõida tasa", allow = [' '..='~', "õäöü"]);
/// assert_eq!((TITLE.total(), TITLE.count('a')), (10, 3));
/// ```
#[macro_export]
macro_rules! text_stats {
    ($($input:tt)*) => {
        $crate::__macros::text_stats!(@$crate $($input)*)
    };
}

/// A string, or an array of strings, or a compile error for each that a display could not show.
///
/// It gives exactly what it checks: the text in Unicode NFC, and from a file, without a byte-order
/// mark and with LF for CRLF. Its [options](guide::display#options) `font`, `allow`, `columns`,
/// `lines`, `pixels` and `bytes` check the text, and `wrap` and `normalize` change it. With `values` it
/// gives a closure that writes the text.
///
/// ```
/// use ttt::text;
///
/// const UNDO: &str = text!("Отменить ход", font = ISO_8859_5, columns = 16);
/// const MENU: [&str; 2] = text!(["New game", "Undo"], font = HD44780_A00, lines = 1);
/// assert_eq!((UNDO, MENU[1]), ("Отменить ход", "Undo"));
/// ```
#[cfg_attr(docsrs, doc(cfg(feature = "display")))]
#[macro_export]
macro_rules! text {
    ($($input:tt)*) => {
        $crate::__macros::text!(@$crate $($input)*)
    };
}

/// A struct of strings with a constant for each language, from [translations](guide::translations). Each
/// string is checked as by [`text!`](crate::text!), and against the first language.
///
/// It reads JSON, a spreadsheet or gettext, with the feature `json`, `csv` or `po`. Beside those of
/// `text!`, its [options](guide::translations#options) are `languages`, `fallback`, `fonts`, `keys`, `skip`,
/// `escapes`, `at`, `placeholders` and `subset`.
///
/// ```
/// # #[cfg(feature = "json")] {
/// ttt::messages! {
///     struct Menu,
///     r#"{"en": {"New game": "New game"}, "et": {"New game": "Uus m\u00e4ng"}}"#,
///     languages = ["en", "et"],
///     font = ISO_8859_15,
///     columns = 16,
/// }
/// assert_eq!(Menu::ET.new_game, "Uus mäng");
/// # }
/// ```
#[cfg_attr(docsrs, doc(cfg(any(feature = "json", feature = "csv", feature = "po"))))]
#[macro_export]
macro_rules! messages {
    ($($input:tt)*) => {
        $crate::__macros::messages! { @$crate $($input)* }
    };
}
