//! A user's program that uses the whole public API of commit d860b5f, with any set of features.
//!
//! It must build and pass in every later release, so it is never edited: `.ci/frozen` holds its hash.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use ttt::{
    Board, Error, ErrorKind, MoveError, Player, Rules, Runs, Solution, Square, State, Status,
    Strategy, TextStats, board, check, count_runs, position, positions, runs, solve, state_code,
    strategy, text_stats,
};

const START: Board<3, 3> = position!("X../.O./...");

fn main() {
    traits();
    players_and_squares();
    states();
    notations();
    options();
    playing();
    rules();
    errors();
    solver();
    text();
    without_the_facade();
    #[cfg(feature = "alloc")]
    analysis();
    println!("the API of d860b5f works");
}

/// Each type in a list has these traits.
macro_rules! implement {
    ([$($bounds:tt)*]: $($type:ty),*) => {{
        fn has<T: $($bounds)*>() {}
        $(has::<$type>();)*
    }};
}

trait Value: Debug + Clone + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Debug + Clone + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Value for T {}

fn traits() {
    implement!([Value + Copy + 'static]: Board<3, 3>, Error, ErrorKind, MoveError, Player, Rules, Runs,
        Solution, Square, State, Status, Strategy<3, 3>, TextStats);
    implement!([Display]: Board<4, 4, 4>, Player, Runs, Solution, Square, State, Status, TextStats);
    implement!([Default]: Board<3, 3>, Player, Rules, Runs, Square, State, Status, TextStats);
    implement!([Ord]: Square);
    implement!([std::error::Error]: Error, MoveError);
    implement!([std::str::FromStr<Err = Error>]: Board<3, 3>);
    #[cfg(feature = "serde")]
    implement!([serde::Serialize + serde::de::DeserializeOwned]: Board<3, 3>, Player, Runs, Square, State, Status);
    #[cfg(feature = "defmt")]
    implement!([defmt::Format]: Board<3, 3>, Error, ErrorKind, MoveError, Player, Rules, Runs, Solution,
        Square, State, Status, Strategy<3, 3>, TextStats);
    #[cfg(all(feature = "defmt", feature = "alloc"))]
    implement!([defmt::Format]: ttt::Analysis, ttt::RefusedSymbol);
}

fn players_and_squares() {
    const OTHER: Player = Player::X.opponent();
    const CORNER: Square = Square::new(0, 2);
    let name = |player| match player {
        Player::X => "X",
        Player::O => "O",
    };
    assert_eq!((name(OTHER), OTHER.to_string(), Player::default()), ("O", "O".into(), Player::X));
    assert_eq!(CORNER, Square { row: 0_u8, col: 2_u8 });
    assert!(CORNER < Square::new(1, 0));
    assert_eq!(CORNER.to_string(), "row 1, column 3");
}

fn states() {
    const WON: State = board!("XXX/OO./...");
    const PARTS: (Status, Runs, u16, Option<Player>, i32) =
        (WON.status(), WON.runs(), WON.moves(), WON.to_move(), WON.code());
    assert_eq!(PARTS, (Status::Win(Player::X), Runs { x: 1_u16, o: 0_u16 }, 5, None, 3));
    let code = |state: State| match state.status() {
        Status::Ongoing => 1,
        Status::Draw => 2,
        Status::Win(_) => 3,
    };
    assert_eq!([State::default(), board!("XOX/XXO/OXO"), WON].map(code), [1, 2, 3]);
    assert_eq!(WON.to_string(), "X wins after 5 moves");
    assert_eq!(check("XXX/OO./..."), Ok(WON));
    assert_eq!([c"X../.../...", c"XXX/OOO/..."].map(state_code), [1_i32, -1]);
    const COUNTED: Runs = count_runs(&[['X'; 4], ['O', 'O', 'O', ' ']], 3_usize);
    assert_eq!((COUNTED, runs!("XXXX/OOO.")), (Runs { x: 2, o: 1 }, COUNTED));
}

fn notations() {
    let boards = [
        position! { X . .; . O .; . . . },
        position!(X../.O./...),
        position!([['X', ' ', ' '], [' ', 'O', ' '], [' ', ' ', ' ']]),
        position!(&[[b'X', b'.', b'.'], [b'.', b'O', b'.'], [b'.', b'.', b'.']]),
        position!(["X", "", "", "", "O", "", "", "", ""]),
        position!(["X  ", " O ", "   "]),
        position!("X...O...."),
        position!("x . .\n. o .\n. . ."),
        position!("X  \n O \n   \n"),
        position!(" X |   |   \n---+---+---\n   | O |   \n---+---+---\n   |   |   "),
        position!("| X |   |   |\n|---|---|---|\n|   | O |   |\n|   |   |   |"),
        position!("X,,\r\n,O,\r\n,,\r\n"),
        position!("❌⬜⬜/⬜⭕⬜/⬜⬜⬜"),
        position!(b"X../.O./...\0"),
        position!(c"X../.O./..."),
        position!(concat!("X..", '/', ".O./...")),
        position!(include_str!("board_d860b5f.txt")),
        position!(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/bin/board_d860b5f.txt"))),
    ];
    assert_eq!(boards, [START; 18]);
    const PACK: [Board<3, 3>; 3] = positions!("# One\nX../.O./...\nX...O....\n\nX..\n.O.\n...");
    assert_eq!(PACK, [START; 3]);
}

fn options() {
    macro_rules! with_all {
        ($name:ident $(, $option:ident = $value:literal)?) => {
            $name!(first = O, "22201110", k = 4, marks = "120", width = 4 $(, $option = $value)?)
        };
    }
    let board: Board<4, 2, 4> = with_all!(position);
    assert_eq!((board.state(), [board]), (with_all!(board), with_all!(positions)));
    assert_eq!(board!("O../.../...", first = Player::O).to_move(), Some(Player::X));
    assert_eq!(with_all!(runs), Runs::default());
    assert_eq!(with_all!(solve, budget = 100).best_moves(), [Square::new(0, 3)]);
    assert_eq!(with_all!(strategy, budget = 100).best_move(&board), Some(Square::new(0, 3)));
}

fn playing() {
    const PLAYED: (Board<3, 3>, Result<Status, MoveError>) = {
        let mut board = Board::starting_with(Player::O);
        let status = board.play(Square::new(1, 1));
        (board, status)
    };
    const CELLS: [[Option<Player>; 3]; 3] = PLAYED.0.cells();
    const REBUILT: Result<Board<3, 3>, Error> = Board::from_cells(CELLS, PLAYED.0.first());
    const EMPTY: State = Board::<3, 3>::new().state();
    assert_eq!((REBUILT, PLAYED.1, EMPTY), (Ok(PLAYED.0), Ok(Status::Ongoing), State::default()));

    // The iterators borrow nothing, so the board may change while one is alive.
    let (won, mut replay) = (position!("XXX/OO./..."), Board::default());
    let moves = replay.legal_moves();
    let outcomes: Vec<_> = won.example_game().map(|square| replay.play(square)).collect();
    assert_eq!((moves.count(), outcomes.len(), replay), (9, 5, won));
    let lines: Vec<[Square; 3]> = won.winning_lines().collect();
    assert_eq!(lines, [[0, 1, 2].map(|col| Square::new(0, col))]);

    let (taken, outside) = (Square::new(0, 0), Square::new(0, 3));
    assert_eq!({ START }.play(taken), Err(MoveError::Taken(taken)));
    assert_eq!({ START }.play(outside), Err(MoveError::OffBoard(outside)));
    assert_eq!({ won }.play(Square::new(2, 2)), Err(MoveError::GameOver));
    assert_eq!(START.to_string(), "X . .\n. O .\n. . .");
    assert_eq!(START.to_string().parse(), Ok(START));
}

fn rules() {
    const RULES: Rules =
        Rules::new().k(4_usize).first(Player::O).marks('1', '2', '0').width(4_usize);
    let board: Board<4, 2, 4> = RULES.board("22201110").unwrap();
    assert_eq!(RULES.check("22201110"), Ok(board.state()));
    assert_eq!(RULES.runs("22221110"), Ok(Runs { x: 0, o: 1 }));
    assert_eq!(Rules::default().board::<3, 3, 3>("X../.O./..."), Ok(START));
}

fn errors() {
    const fn kind_and_square(error: &Error) -> (ErrorKind, Option<Square>) {
        (error.kind(), error.square())
    }
    let error = check("X..\n.?.\n...").unwrap_err();
    assert_eq!(kind_and_square(&error), (ErrorKind::UnknownSymbol, Some(Square::new(1, 1))));
    assert_eq!((error.line(), error.column()), (Some(2_usize), Some(2_usize)));
    for (text, kind) in [
        ("O../.../...", ErrorKind::WrongStarter),
        ("XX./.../...", ErrorKind::MovedTwice),
        ("XXX/OOO/...", ErrorKind::PlayAfterWin),
        ("", ErrorKind::Empty),
        ("X../.o./...", ErrorKind::WrongCase),
        ("XX| | \n |O| \n | | ", ErrorKind::CrowdedCell),
        ("X../../...", ErrorKind::UnevenRows),
        ("XO...X....O.....", ErrorKind::Ambiguous),
        ("X../.../...\n\nXO./.../...", ErrorKind::SeveralBoards),
        ("X.../..../....", ErrorKind::WrongSize),
        (&".../".repeat(33), ErrorKind::TooLarge),
    ] {
        assert_eq!(text.parse::<Board<3, 3>>().unwrap_err().kind(), kind, "{text:?}");
    }
    assert_eq!(Rules::new().k(1).check("...").unwrap_err().kind(), ErrorKind::InvalidOption);
}

fn solver() {
    const PUZZLE: Solution = solve!("X.O/.O./..X");
    const PARTS: (Option<Player>, u16, &[Square]) =
        (PUZZLE.winner(), PUZZLE.plies(), PUZZLE.best_moves());
    assert_eq!(PARTS, (Some(Player::X), 3, &[Square::new(2, 0)][..]));
    assert_eq!(PUZZLE.to_string(), "X wins in 3 moves");
    static PERFECT: Strategy<3, 3> = strategy!(".../.../...");
    static BYTES: usize = PERFECT.size_in_bytes();
    assert_eq!(PERFECT.best_move(&position!("X../.../...")), Some(Square::new(1, 1)));
    assert!(BYTES > size_of_val(&PERFECT));
}

fn text() {
    type Counts = &'static [(char, u32)];
    const STATS: TextStats =
        text_stats!("so\u{303}ss!", allow = ['a'..='z', '!'..'#', '\u{303}', "õ"]);
    const NUMBERS: (u32, u32, &[char]) = (STATS.total(), STATS.count('s'), STATS.distinct());
    const LISTS: [Counts; 4] =
        [STATS.frequencies(), STATS.vowels(), STATS.consonants(), STATS.others()];
    assert_eq!(NUMBERS, (5, 3, &['s', 'õ', '!'][..]));
    assert_eq!(LISTS, [&[('s', 3), ('õ', 1), ('!', 1)][..], &[('õ', 1)], &[('s', 3)], &[('!', 1)]]);
    assert!(STATS.to_string().starts_with("5 symbols, 3 distinct"));
    assert_eq!(text_stats!("cwm", vowels = "w", allow = "cmw").vowels(), [('w', 1)]);
    assert_eq!(text_stats!("o\u{303}", normalize = false).total(), 2);
    assert_eq!(text_stats!(env!("CARGO_PKG_NAME")), text_stats!("compat"));
}

fn without_the_facade() {
    let _: ttt_core::State = ttt_macros::board!("X../.O./...");
    let _: ttt_core::Runs = ttt_macros::runs!("X../.O./...");
    let _: ttt_core::Solution = ttt_macros::solve!("X../.O./...");
    let _: ttt_core::Strategy<3, 3> = ttt_macros::strategy!("X../.O./...");
    let _: ttt_core::TextStats = ttt_macros::text_stats!("text");
    let boards: [ttt_core::Board<3, 3>; 1] = ttt_macros::positions!("X../.O./...");
    assert_eq!((boards, ttt_macros::position!("X../.O./...")), ([START], START));
}

#[cfg(feature = "alloc")]
fn analysis() {
    use ttt::{Analysis, RefusedSymbol, TextError, TextRules, analyze};

    implement!([Value + Default]: Analysis, TextRules);
    implement!([Value + Copy + Display]: RefusedSymbol);
    implement!([Value + std::error::Error]: TextError);
    const fn total(analysis: &Analysis) -> u32 {
        analysis.total()
    }
    let (found, stats) = (analyze("sõss!"), text_stats!("sõss!"));
    assert!(found == stats && found.to_string() == stats.to_string());
    assert_eq!((total(&found), found.count('s'), found.distinct()), (5, 3, stats.distinct()));
    assert_eq!(
        [found.frequencies(), found.vowels(), found.consonants(), found.others()],
        [stats.frequencies(), stats.vowels(), stats.consonants(), stats.others()]
    );
    let rules = TextRules::new().vowels("w").allow("w").allow_range('a'..='m').normalize(false);
    assert_eq!(rules.analyze("cwm").unwrap().vowels(), [('w', 1)]);
    let Err(TextError::NotAllowed(refused)) = rules.analyze("azz") else { panic!("z is allowed") };
    let RefusedSymbol { symbol, count, offset, .. } = Vec::from_iter(refused)[0];
    assert_eq!((symbol, count, offset), ('z', 2_u32, 1_usize));
    assert_eq!(rules.vowels("1").analyze(""), Err(TextError::NotALetter('1')));
}
