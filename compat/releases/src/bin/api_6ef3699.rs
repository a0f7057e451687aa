//! A user's program that uses all that commit 6ef3699 added to the public API, with any set of features.
//!
//! It must build and pass in every later release, so it is never edited: `.ci/frozen` holds its hash.

use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use ttt::{
    Board, Charset, Error, ErrorKind, MoveError, Outlook, Player, Puzzle, Rules, Solution, Square,
    State, Status, board, position, positions, puzzles, runs, solve, strategy, text, text_stats,
};

const START: Board<3, 3> = position!("X../.O./...");

fn main() {
    traits();
    patterns();
    notations();
    options();
    playing();
    outlooks();
    storing();
    puzzles();
    charsets();
    texts();
    without_the_facade();
    #[cfg(feature = "json")]
    translations();
    println!("the API of 6ef3699 works");
}

fn traits() {
    fn is_value<T>()
    where
        T: Debug + Copy + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
    {
    }
    fn is_ordered<T: Ord>() {}
    is_value::<(Charset, Outlook, Puzzle<3, 3>, Puzzle<4, 4, 4>)>();
    is_ordered::<Outlook>();
    #[cfg(feature = "defmt")]
    {
        fn can_be_logged<T: defmt::Format>() {}
        can_be_logged::<(Charset, Outlook, Puzzle<3, 3>)>();
    }
}

fn patterns() {
    const fn name(state: State) -> &'static str {
        match state {
            board!(".../.../...") => "new",
            board! { X X X; O O .; . . . } | board!("OOO/XX./...", first = O) => "won",
            _ => "other",
        }
    }
    let states = [State::default(), ttt::check("X../XO./XO.").unwrap(), START.state()];
    assert_eq!(states.map(name), ["new", "won", "other"]);
    assert!(matches!(ttt::Runs { x: 1, o: 0 }, runs!("XXX/OO./...")));
    assert!(matches!("Undo", text!("Undo", font = ASCII)));
}

fn notations() {
    let boards = [
        position!(r#"[["X",null,null],[null,"O",null],[null,null,null]]"#),
        position!("['X', ' ', ' ']\n[' ', 'O', ' ']\n[' ', ' ', ' ']"),
        position!("[Some(X), None, None, None, Some(O), None, None, None, None]"),
        position!("[[ 1  0  0]\n [ 0 -1  0]\n [ 0  0  0]]", marks = [1, -1, 0]),
        position!("array([[1., 0., 0.], [0., 2., 0.], [0., 0., 0.]])", marks = [1, 2, 0]),
        position!([[Some('X'), None, None], [None, Some('O'), None], [null, null, null]]),
        position!([[1, 0, 0], [0, -1, 0], [0, 0, 0]], marks = [1, -1, 0]),
        position!(1 0 0; 0 -1 0; 0 0 0, marks = [1, -1, 0]),
        position!(X / /; / O /; / / /, marks = "XO/"),
        position!("  a b c\n3 X . .\n2 . O .\n1 . . ."),
        position!(",1,2,3\nA,X,,\nB,,O,\nC,,,"),
        position!("red,,\n,yellow,\n,,", marks = ["red", "yellow", "none"]),
    ];
    assert_eq!(boards, [START; 12]);
}

fn options() {
    const WIDE: Board<4, 2> = position!("X...O...", height = 2);
    assert_eq!(
        (WIDE.state(), [WIDE]),
        (board!("X...O...", height = 2), positions!("X...O...", height = 2))
    );
    assert_eq!(runs!("XXX.OO..", height = 2).x, 1);
    assert_eq!(solve!("XX..OO..", height = 2).best_moves(), [Square::new(0, 2)]);
    assert!(strategy!("X...O...", height = 2).best_move(&WIDE).is_some());
    const RULES: Rules = Rules::new().height(2_usize).mark_words("1", "-1", "0");
    assert_eq!(RULES.board("1 0 0 0 -1 0 0 0"), Ok(WIDE));
}

fn playing() {
    const MIDDLE: Square = Square::new(1, 1);
    const PARTS: (Option<Player>, Status) = (START.get(MIDDLE), START.status());
    const UNDONE: (Result<(), MoveError>, Board<3, 3>) = {
        let mut board = START;
        (board.undo(MIDDLE), board)
    };
    assert_eq!(PARTS, (Some(Player::O), Status::Ongoing));
    assert_eq!(UNDONE, (Ok(()), position!("X../.../...")));
    let corner = Square::new(0, 0);
    assert_eq!({ START }.undo(corner), Err(MoveError::NotLastMove(corner)));
}

fn outlooks() {
    // The iterator borrows nothing, so the board may change while it is alive.
    let mut board = position!("X.O/.O./..X");
    let rated = board.rate_moves(9_u16);
    board.play(Square::new(0, 1)).unwrap();
    let best = rated.max_by_key(|&(_, outlook)| outlook);
    assert_eq!(best, Some((Square::new(2, 0), Outlook::Win(3_u16))));
    let plies = |outlook| match outlook {
        Outlook::Loss(plies) | Outlook::Win(plies) => plies,
        Outlook::Open | Outlook::Draw => 0,
    };
    let worst_first = [Outlook::Loss(2), Outlook::Open, Outlook::Draw, Outlook::Win(1)];
    assert!(worst_first.is_sorted() && worst_first.map(plies) == [2, 0, 0, 1]);
}

fn storing() {
    const RECEIVED: Result<Board<3, 3>, Error> = Board::from_ascii(b"X../.O./...", Player::X);
    const SAVED: [u8; Board::<3, 3>::BYTES] = START.to_bytes();
    const LOADED: Result<Board<3, 3>, Error> = Board::from_bytes(&SAVED);
    assert_eq!((RECEIVED, LOADED, SAVED.len()), (Ok(START), Ok(START), 8));
    let sent = { START }.ascii();
    assert!(sent.eq(*b"X../.O./..."));
    let mut damaged = SAVED;
    damaged[3] ^= 1;
    assert_eq!(Board::<3, 3>::from_bytes(&damaged).unwrap_err().kind(), ErrorKind::Damaged);
}

fn puzzles() {
    const PACK: [Puzzle<3, 3>; 1] = puzzles!("# Fork\nX.O/.O./..X", win_in = 2, unique = true);
    const PARTS: (&str, Board<3, 3>, Solution) =
        (PACK[0].title(), PACK[0].board(), PACK[0].solution());
    assert_eq!(PARTS, ("Fork", position!("X.O/.O./..X"), solve!("X.O/.O./..X")));
    let by_ranges = [
        puzzles!("# Fork\nX.O/.O./..X", win_in = 2..=3),
        puzzles!("# Fork\nX.O/.O./..X", win_in = 1..3),
        puzzles!("# Fork\nX.O/.O./..X", win_in = 2..),
        puzzles!("# Fork\nX.O/.O./..X", win_in = ..=2),
    ];
    assert_eq!(by_ranges, [PACK; 4]);
    static WITH_ALL: &[Puzzle<4, 2, 4>] = &puzzles!(
        "# Ход\n22201110",
        k = 4,
        first = O,
        marks = "120",
        width = 4,
        height = 2,
        budget = 100,
        font = ASCII,
        allow = 'А'..='я',
        columns = 3,
        lines = 1,
        normalize = false,
    );
    assert_eq!(WITH_ALL[0].title(), "Ход");
}

fn charsets() {
    const FOUND: (bool, Option<char>) =
        (Charset::ISO_8859_5.contains('я'), Charset::ASCII.first_missing("aя"));
    assert_eq!(FOUND, (true, Some('я')));
    macro_rules! has {
        ($($font:ident: $symbol:literal),*) => {$(
            assert_eq!(Charset::$font.first_missing(text!($symbol, font = $font)), None);
        )*};
    }
    has!(ASCII: "~", ISO_8859_1: "ä", ISO_8859_2: "ł", ISO_8859_3: "ĝ", ISO_8859_4: "ā",
        ISO_8859_5: "я", ISO_8859_7: "λ", ISO_8859_9: "ğ", ISO_8859_10: "ŋ", ISO_8859_13: "ų",
        ISO_8859_14: "ŵ", ISO_8859_15: "€", ISO_8859_16: "ș", JIS_X0201: "ｱ", HD44780_A00: "°");
}

fn texts() {
    const ONE: &str = text!("o\u{303}\n!", font = ttt::Charset::ISO_8859_1, columns = 1, lines = 2);
    const ARRAY: [&str; 2] = text!(["a", concat!("b", 1)], font = ASCII);
    const SLICE: &[&str] = text!(&["o\u{303}"], allow = "o\u{303}", normalize = false);
    assert_eq!((ONE, ARRAY, SLICE), ("õ\n!", ["a", "b1"], &["o\u{303}"][..]));
    assert_eq!(text!(include_str!("board_d860b5f.txt")), include_str!("board_d860b5f.txt"));
    macro_rules! with_a_bdf_font {
        ($name:ident, $text:literal) => {
            $name!(
                $text,
                font = "STARTFONT 2.1\nCHARSET_REGISTRY \"ISO10646\"\nCHARS 1\nSTARTCHAR a\nENCODING 97\nDWIDTH 3 0\nBBX 2 1 0 0\nBITMAP\nC0\nENDCHAR\nENDFONT\n",
                pixels = 6,
                columns = 2,
                lines = 1,
            )
        };
    }
    assert_eq!(
        (with_a_bdf_font!(text, "aa"), with_a_bdf_font!(text_stats, "aa").total()),
        ("aa", 2)
    );
}

fn without_the_facade() {
    let _: [ttt_core::Puzzle<3, 3>; 1] = ttt_macros::puzzles!("X.O/.O./..X");
    assert_eq!(ttt_macros::text!("a", font = ttt_core::Charset::ASCII), "a");
    assert!(matches!(START.state(), ttt_macros::board!("X../.O./...")));
}

#[cfg(feature = "json")]
fn translations() {
    #[derive(Debug, PartialEq)]
    struct Menu {
        new_game: &'static str,
        level_easy: &'static str,
        r#continue: &'static str,
    }
    static ET: Menu = ttt::messages!(
        Menu,
        r#"{"v": 1, "et": {"new-game": "Uus ma\u0308ng", "level": {"easy": "{0}"}, "continue": ""}}"#,
        at = "/et",
        font = ASCII,
        allow = "ä",
        columns = 8,
        lines = 1,
        normalize = true,
    );
    assert_eq!(ET, Menu { new_game: "Uus mäng", level_easy: "{0}", r#continue: "" });
    let direct = ttt_macros::messages!(
        Menu,
        r#"{"new game": "Uus mäng", "level.easy": "{0}", "continue": ""}"#
    );
    assert_eq!(direct, ET);
}
