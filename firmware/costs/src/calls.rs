//! Each thing that firmware can call, on a 3×3 board. `docs/embedded.md` has a row of the same name.

use core::fmt::Write;
use core::hint::black_box;

use ttt::Player::{O, X};
use ttt::{
    Board, Charset, Error, Lcd, Outlook, Player, Puzzle, Rules, Runs, Square, State, Status,
    TextRules, TextStats, position,
};

use super::integrations::log;
use super::probe::{Call, call, count, print, print_with, stack_of};
use super::texts::TEXTS;
use crate::constants::{LOGO, MENU_STATS, PERFECT, PUZZLES, START};

type Game = Board<3, 3>;
type Cells = [[Option<Player>; 3]; 3];

const WON: Game = position!("XXX/XOO/XOO");
const CORNER: Square = Square::new(0, 0);
const SAVED: [u8; Game::BYTES] = WON.to_bytes();
const STORED: &[u8] = b"\x03\x00\x0bXXX/XOO/XOO";

/// A call of the reader on all the texts. It must read or refuse the first `$checked` as they are listed.
macro_rules! reader {
    ($name:literal, $function:expr, $checked:expr) => {
        Call {
            name: $name,
            function: ($function) as fn(_) -> _ as *const (),
            stack: || {
                let stack_on = |(index, &(text, reads)): (usize, &(&'static str, bool))| {
                    let (bytes, result) = stack_of($function, text);
                    assert!(index >= $checked || result.is_ok() == reads);
                    bytes
                };
                TEXTS.iter().enumerate().map(stack_on).max().unwrap()
            },
        }
    };
}

/// The first fifteen are baselines, and macros to compare with theirs.
#[rustfmt::skip]
pub const CALLS: &[Call] = &[
    call!("nothing", |()| (), () => ()),
    call!("a number", |()| 3, () => 3),
    call!("`board!`", |()| ttt::board!("XXX/.OO/...").code(), () => 3),
    call!("a string", |()| "Новая игра", () => "Новая игра"),
    call!("`text!`", |()| ttt::text!("Новая игра", font = ISO_8859_5), () => "Новая игра"),
    call!("two lines", |()| "Новая\nигра", () => "Новая\nигра"),
    call!("`wrap`", |()| ttt::text!("Новая игра", columns = 8, wrap = true), () => "Новая\nигра"),
    call!("`write!`", |n| print_with(|out, n| write!(out, "Level {n} of 9"), n), 3 => 12),
    call!("`values`", |n| print_with(ttt::text!("Level {n} of 9", values = [n: u8]), n), 3 => 12),
    call!("`write!` with specs", |n| print_with(|out, n| write!(out, "Level {n:02} of 9"), n), 3 => 13),
    call!("`values` in `messages!`", |n| print_with(|out, n| (Levels::EN.level)(out, n), n), 3 => 13),
    call!("one language", |()| Estonian::ET, () => Estonian { new_game: "Uus mäng" }),
    call!("a language that is not named", |()| Both::ET, () => Both { new_game: "Uus mäng" }),
    call!("two uses of one static", |()| (black_box(&BY_HAND), by_hand()), () => (_, Estonian { new_game: "Uus mäng" })),
    call!("a language that is named twice", |()| (black_box(Estonian::ET), elsewhere()), () => (_, Estonian { new_game: "Uus mäng" })),

    call!("`new`, `starting_with`", Game::starting_with, X => START),
    call!("`get`, `status`, `first`, `to_move`", |(board, square): (&Game, _)| (board.get(square), board.status(), board.first(), board.to_move()),
        (&WON, CORNER) => (Some(X), Status::Win(X), X, None)),
    call!("`play`", |(board, square): (&mut Game, _)| board.play(square), (&mut { START }, CORNER) => Ok(Status::Ongoing)),
    call!("`undo`", |(board, square): (&mut Game, _)| board.undo(square), (&mut { WON }, CORNER) => Ok(())),
    call!("`legal_moves`", |board: &Game| count(board.legal_moves()), &START => 9),
    call!("`winning_lines`", |board: &Game| count(board.winning_lines()), &WON => 2),
    call!("`state`", Game::state, &WON => state if state.runs().x == 2),
    call!("`cells`", Game::cells, &WON => [[Some(X), ..], _, [.., Some(O)]]),
    call!("`from_cells`", |(cells, first): (Cells, _)| Game::from_cells(cells, first),
        (WON.cells(), X) => Ok(WON), ([[Some(X); 3], [Some(O); 3], [None; 3]], X) => Err(_)),
    call!("`example_game`", |board: &Game| count(board.example_game()), &WON => 9),
    call!("`rate_moves(9)`", |(board, plies): (&Game, _)| board.rate_moves(plies).filter(|rated| rated.1 == Outlook::Draw).count(),
        (&START, 9) => 9),
    call!("`best_move(9)`", |(board, plies): (&Game, _)| board.best_move(plies), (&START, 9) => Some((_, Outlook::Draw))),
    call!("`rate_moves` and `best_move` together", |(board, plies): (&Game, _)| {
        (board.rate_moves(plies).filter(|rated| rated.1 == Outlook::Draw).count(), board.best_move(plies))
    }, (&START, 9) => (9, Some(_))),
    call!("`from_moves`", |(text, first)| Game::from_moves(text, first),
        ("1. b2 a1 2. c3", X) => Ok(_), ("[(1, 1), (0, 0)]", O) => Ok(_), ("b2 a1 b2", X) => Err(_), ("4 0 8", X) => Err(_)),
    call!("`Strategy::best_move`, with the table", |board| PERFECT.best_move(board), &START => Some(_)),
    call!("`ascii`", |board: &Game| count(board.ascii()), &WON => 11),
    call!("`from_ascii`", |(text, first)| Game::from_ascii(text, first),
        (b"XXX/XOO/XOO", X) => Ok(WON), (b"XXX/OOO/...", X) => Err(_), (b"X?./.../...", X) => Err(_), (b"X../", X) => Err(_)),
    call!("`to_bytes`", Game::to_bytes::<{ Game::BYTES }>, &WON => SAVED),
    call!("`from_bytes`", Game::from_bytes, &SAVED => Ok(WON), &[0xff; 8] => Err(_)),
    call!("`to_bytes` and `from_bytes` together", |board: &Game| Game::from_bytes(black_box(&board.to_bytes::<8>())), &WON => Ok(WON)),
    call!("`count_runs`", |(cells, k): (&[[char; 3]; 3], _)| ttt::count_runs(cells, k), (&[['X'; 3]; 3], 3) => Runs { x: 8, o: 0 }),

    call!("All methods of `State`", |state: State| (state.status(), state.runs(), state.moves(), state.to_move(), state.code()),
        LOGO => (Status::Win(X), _, 5, None, 3)),
    call!("All methods of `Puzzle` and `Solution`", |puzzle: &Puzzle<3, 3>| {
        let solution = puzzle.solution();
        (puzzle.title(), puzzle.board(), solution.winner(), solution.plies(), solution.best_moves())
    }, &PUZZLES[1] => (_, _, Some(X), 3, [_])),
    call!("All methods of `TextStats`", |(stats, symbol): (&TextStats, _)| {
        (stats.count(symbol), stats.total(), stats.distinct(), [stats.frequencies(), stats.vowels(), stats.consonants(), stats.others()])
    }, (&MENU_STATS, 'õ') => (1, ..)),
    call!("All methods of `Error`", |error: &Error| (error.kind(), error.square(), error.line(), error.column()),
        &ttt::check("X?./.../...").unwrap_err() => (_, Some(_), Some(1), Some(2))),
    call!("`Charset::contains`, with ISO 8859-5", |symbol| Charset::ISO_8859_5.contains(symbol), 'я' => true),
    call!("`Charset::encode`, with `HD44780_A00`", |symbol| Charset::HD44780_A00.encode(symbol), '°' => Some(0xdf), '~' => None),
    call!("`Charset::encode`, with `HD44780_A02`", |symbol| Charset::HD44780_A02.encode(symbol), '°' => Some(0xb0), '€' => None),
    call!("`Lcd`: all but `write!`, on 20×4 with `HD44780_A00`", |(text, row): (&str, _)| {
        let mut lcd = Lcd::<20, 4>::new(Charset::HD44780_A00, "ą");
        black_box(&mut lcd).clear();
        (lcd.at(row, 0).write_str(text), count(lcd.rows()))
    }, ("ąü\n21°", 0) => (Ok(()), 4), ("Ü", 3) => (Err(_), 4)),
    call!("`Charset::first_missing`, with ISO 8859-5", |text| Charset::ISO_8859_5.first_missing(text), "Новая игра…" => Some('…')),

    reader!("`str::parse`", str::parse::<Game>, TEXTS.len()),
    reader!("`check`", ttt::check, TEXTS.len()),
    // These two follow other rules, so only the first two texts, the dotted grids, are checked.
    reader!("`Rules::check`, with your own `marks`", check_with_marks, 2),
    reader!("`Rules::runs`", runs, 2),
    call!("`state_code`", ttt::state_code, c"X  \n O \n   \n" => 1, c"|X| | |\n|-|-|-|\n| |O| |\n| | | |" => 1),

    call!("Printing a `Board`", |board: &Game| print(board), &WON => 17),
    call!("Printing a `State`", |state: State| print(state), LOGO => 20),
    call!("Printing a `MoveError`", |error: ttt::MoveError| print(error), ttt::MoveError::Taken(CORNER) => 1..),
    call!("Printing an `Error`", |error: &Error| print(error),
        &ttt::check("X0./.../...").unwrap_err() => 1.., &ttt::check("XOX\nXOO\nOXX\n---").unwrap_err() => 1..),
    call!("Printing an `Error` with `{:?}`, as `unwrap` does", |error: &Error| print(format_args!("{error:?}")),
        &ttt::check("X0./.../...").unwrap_err() => 1..),
    call!("Printing a `TextStats`", |stats: &TextStats| print(stats), &MENU_STATS => 1..),

    call!("`defmt`: logging a `Board`", |board: &Game| log(board), &WON => 1..),
    call!("`defmt`: logging an `Error`", |error: &Error| log(error), &ttt::check("X0./.../...").unwrap_err() => 1..),
    call!("`serde`: storing a `Board` with postcard", |(board, buffer): (&Game, _)| postcard::to_slice(board, buffer).map(|bytes| &*bytes),
        (&WON, &mut [0; 16]) => Ok(STORED)),
    call!("`serde`: reading it", postcard::from_bytes::<Game>, STORED => Ok(WON)),
    call!("`alloc`: `analyze`", ttt::analyze, "so\u{303}ida" => analysis if analysis.total() == 5),
    call!("`alloc`: `TextRules::analyze`", |(rules, text): (&TextRules, _)| rules.analyze(text),
        (&TextRules::new().vowels("aõ").allow("abc"), "cab") => Ok(_)),
];

ttt::messages!(struct Levels, languages = ["en" => r#"{"level": "Level {n:02} of 9"}"#], values = [n: u8]);
ttt::messages!(struct Estonian, languages = ["et" => include_str!("../data/et.json")]);
ttt::messages! {
    struct Both,
    languages = ["en" => r#"{"new-game": "New game"}"#, "et" => include_str!("../data/et.json")],
}
static BY_HAND: Estonian = Estonian { new_game: "Uus mäng" };

#[inline(never)]
fn elsewhere() -> &'static Estonian {
    black_box(Estonian::ET)
}

#[inline(never)]
fn by_hand() -> &'static Estonian {
    black_box(&BY_HAND)
}

/// Marks that the compiler cannot see, so that none of their code is left out.
fn check_with_marks(text: &str) -> Result<State, Error> {
    black_box(Rules::new().marks('X', 'O', '.')).check(text)
}

fn runs(text: &str) -> Result<Runs, Error> {
    Rules::new().runs(text)
}
