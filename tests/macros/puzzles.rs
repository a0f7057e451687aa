//! `puzzles!` gives what `positions!` and `solve!` give, with the titles.

use ttt::{Puzzle, positions, puzzles, solve};

fn titles(pack: &[Puzzle<3, 3>]) -> Vec<&'static str> {
    pack.iter().map(Puzzle::title).collect()
}

#[test]
fn boards_and_solutions() {
    macro_rules! assert_agrees {
        ([$($board:literal),*] $($options:tt)*) => {{
            let pack = puzzles!(concat!($($board, "\n"),*) $($options)*);
            assert_eq!(pack.map(|puzzle| puzzle.board()), positions!(concat!($($board, "\n"),*) $($options)*));
            pack.map(|puzzle| puzzle.solution())
        }};
    }
    assert_eq!(
        assert_agrees!([
            ".../.../...",
            "XXX/OO./...",
            "X.O/.O./..X",
            "XO./.X./...",
            "XOX/XXO/OXO",
            "XX./OO./X.."
        ]),
        [
            solve!(".../.../..."),
            solve!("XXX/OO./..."),
            solve!("X.O/.O./..X"),
            solve!("XO./.X./..."),
            solve!("XOX/XXO/OXO"),
            solve!("XX./OO./X..")
        ]
    );
    assert_eq!(
        assert_agrees!(["22201110"], k = 4, first = O, marks = "120", width = 4, height = 2),
        [solve!("OOO./XXX.", k = 4, first = O)]
    );
}

#[test]
fn a_title_is_the_comment_just_above_its_board() {
    static PACK: &[Puzzle<3, 3>] = &puzzles!(
        "# A pack
         #   First  puzzle \t
         X........
         .X.......

         # A note

         ..X......

         ## #1 \"quoted\" {braced} \\
         X..
         # Not a title
         ...
         ...

         #
         X........
         #So\u{303}ida
         X........
         # The end"
    );
    assert_eq!(titles(PACK), ["First  puzzle", "", "", "#1 \"quoted\" {braced} \\", "", "Sõida"]);
}

#[test]
fn titles_with_any_line_end_and_a_byte_order_mark() {
    assert_eq!(
        titles(&puzzles!("\u{feff}# One\r\nX........\r\n# Two\r\n.X.......\r\n")),
        ["One", "Two"]
    );
    assert_eq!(titles(&puzzles!("# One\rX........\r# Note\r\r.X.......")), ["One", ""]);
    assert_eq!(titles(&puzzles!("\u{feff}X........")), [""]);
    // Here `#` is a mark, and starts no comment.
    assert_eq!(titles(&puzzles!("#........\n.#.......", marks = "#o.")), ["", ""]);
}

#[test]
fn a_spreadsheets_spare_fields_are_no_part_of_a_title() {
    assert_eq!(
        titles(&puzzles!("# One,,\nX,,\n,,\n,,\n\n# Two;;\nX;.;.\n.;.;.\n.;.;.")),
        ["One", "Two"]
    );
    assert_eq!(
        titles(&puzzles!("# First,\nX,,\n,,\n,,\n\n# then;\nX..;\n...;\n...;")),
        ["First,", "then;"]
    );
}

#[test]
fn a_title_that_a_spreadsheet_has_put_in_quotes() {
    let pack = puzzles!(
        r##""# Block, then fork",,
X,.,O
.,O,.
.,.,X
"# Say ""draw""","",""
X,.,.
.,.,.
.,.,."##
    );
    assert_eq!(titles(&pack), ["Block, then fork", "Say \"draw\""]);
}

#[test]
fn win_in_counts_the_moves_of_the_player_to_move() {
    macro_rules! plies {
        ($($options:tt)*) => {
            puzzles!("XX./OO./X..\nX.O/.O./..X\nXO./.../...", $($options)*).map(|puzzle| puzzle.solution().plies())
        };
    }
    assert_eq!(
        [
            plies!(win_in = 1..=3),
            plies!(win_in = 1..4),
            plies!(win_in = ..=3),
            plies!(win_in = 1..)
        ],
        [[1, 3, 5]; 4]
    );
    assert_eq!(puzzles!("X.O/.O./..X", win_in = 2, unique = true, budget = 100).len(), 1);
}
