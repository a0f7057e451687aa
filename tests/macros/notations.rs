//! Each text reads as the same cells in the macros and at run time.

use ttt::{Board, Player, Rules, board, position};

macro_rules! option {
    ($rules:ident, first = $player:ident) => {
        $rules.first(Player::$player)
    };
    ($rules:ident, marks = $marks:literal) => {{
        let marks: Vec<char> = $marks.chars().collect();
        $rules.marks(marks[0], marks[1], marks[2])
    }};
    ($rules:ident, $name:ident = $value:literal) => {
        $rules.$name($value)
    };
}

macro_rules! reads {
    ($($name:ident: $text:literal $(, $option:ident = $value:tt)* => $cells:literal;)*) => {$(
        #[test]
        fn $name() {
            let rules = Rules::new();
            $(let rules = option!(rules, $option = $value);)*
            let board = position!($text $(, $option = $value)*);
            assert_eq!(cells(&board), $cells);
            assert_eq!(rules.board($text), Ok(board));
            assert_eq!(rules.check($text), Ok(board!($text $(, $option = $value)*)));
        }
    )*};
}

fn cells<const W: usize, const H: usize, const K: usize>(board: &Board<W, H, K>) -> String {
    let symbol = |cell: Option<Player>| cell.map_or(".".to_owned(), |player| player.to_string());
    board.cells().map(|row| row.map(symbol).concat()).join("/")
}

reads! {
    newline_after_every_row: "X  \n XO\nOX \n" => "X../.XO/OX.";
    short_first_row: "X \n XO\nOX \n" => "X../.XO/OX.";
    trailing_spaces_trimmed: "X\n XO\nOX\n" => "X../.XO/OX.";
    no_final_newline: "X  \n XO\nOX " => "X../.XO/OX.";
    final_nul: "X  \n XO\nOX \n\0" => "X../.XO/OX.";
    crlf_and_byte_order_mark: "\u{feff}X  \r\n XO\r\nOX \r\n" => "X../.XO/OX.";
    line_break_after_the_opening_quote: "\nX  \n XO\nOX \n" => "X../.XO/OX.";
    only_spaces: "   \n   \n   \n" => ".../.../...";
    empty_rows_trimmed_to_nothing: "\n X\n\n" => ".../.X./...";
    one_column_left_after_trimming: "X\nO\nX\n" => "X../O../X..";
    empty_middle_column: "X O\nO X\nX O\n" => "X.O/O.X/X.O";
    slashes: "X../.XO/OX." => "X../.XO/OX.";
    dots_indented: "\n        X..\n        .XO\n        OX.\n    " => "X../.XO/OX.";
    spaced_dots: "X . .\n. X O\nO X ." => "X../.XO/OX.";
    underscores_with_an_empty_row: "X__\n___\n__O" => "X../.../..O";
    dashes_with_an_empty_row: "X--\n---\n--O" => "X../.../..O";
    spaced_full_board: "X O X\nX X O\nO X O" => "XOX/XXO/OXO";
    lower_case: "x..\n.xo\nox." => "X../.XO/OX.";
    flat: "X___XOOX_" => "X../.XO/OX.";
    flat_with_spaces: "X   XOOX " => "X../.XO/OX.";
    flat_four_by_four: "XO...X....O.....", width = 4 => "XO../.X../..O./....";
    comma_separated_one_line: "x,b,b,b,x,o,o,x,b", marks = "xob" => "X../.XO/OX.";
    csv_with_empty_fields: "X,,\n,X,O\nO,X,\n" => "X../.XO/OX.";
    tab_separated: "X\t\t\n\tX\tO\nO\tX\t\n" => "X../.XO/OX.";
    digits: "100\n012\n210", marks = "120" => "X../.XO/OX.";
    zero_for_o_declared: "X..\n.X0\n0X.", marks = "X0." => "X../.XO/OX.";
    ascii_art_ongoing: "   |   |\n X |   |\n___|___|___\n   |   |\n   | X | O\n___|___|___\n   |   |\n O | X |\n   |   |\n" => "X../.XO/OX.";
    ascii_art_draw: "   |   |\n X | O | X\n___|___|___\n   |   |\n X | X | O\n___|___|___\n   |   |\n O | X | O\n   |   |\n" => "XOX/XXO/OXO";
    ascii_art_win_with_an_empty_row: "   |   |\n X | X | X\n___|___|___\n   |   |\n   | O | O\n___|___|___\n   |   |\n   |   |\n   |   |\n" => "XXX/.OO/...";
    bars_and_plus_signs: " X |   |\n---+---+---\n   | X | O\n---+---+---\n O | X |\n" => "X../.XO/OX.";
    bars_only: "X|.|.\n.|X|O\nO|X|." => "X../.XO/OX.";
    framed: "+---+---+---+\n| X |   |   |\n+---+---+---+\n|   | X | O |\n+---+---+---+\n| O | X |   |\n+---+---+---+\n" => "X../.XO/OX.";
    frame_without_inner_bars: "---------\n| X _ _ |\n| _ X O |\n| O X _ |\n---------\n" => "X../.XO/OX.";
    box_drawing: "┌───┬───┬───┐\n│ X │   │   │\n├───┼───┼───┤\n│   │ X │ O │\n├───┼───┼───┤\n│ O │ X │   │\n└───┴───┴───┘\n" => "X../.XO/OX.";
    markdown_table: "| X |   |   |\n|---|:-:|---|\n|   | X | O |\n| O | X |   |\n" => "X../.XO/OX.";
    emoji: "❌⬜⬜\n⬜❌⭕\u{fe0f}\n⭕❌⬜\u{fe0f}" => "X../.XO/OX.";
    four_wide_three_high: ".X../O.X./O..X", k = 3 => ".X../O.X./O..X";
    three_wide_four_high: "X../.O./.../..X", k = 3 => "X../.O./.../..X";
    four_by_four_with_spaces_trimmed: "XO\n X\n  O\n   X\n" => "XO../.X../..O./...X";
    line_break_after_the_opening_quote_trimmed: "\nX\n XO\nOX\n" => "X../.XO/OX.";
    full_three_wide_and_four_high: "XOX/XOX/OXO/OXO", k = 3 => "XOX/XOX/OXO/OXO";
    markdown_table_short_delimiter_row: "|X| | |\n|-|-|-|\n| |X|O|\n|O|X| |\n" => "X../.XO/OX.";
    side_bars_only_with_an_empty_row: "|X__|\n|___|\n|__O|" => "X../.../..O";
    o_first: "O../.../...", first = O => "O../.../...";
    underlined_art: "_X_|___|___\n___|_X_|_O_\n O | X |" => "X../.XO/OX.";
    underlined_art_with_empty_rows: "___|___|___\n___|___|___\n   | X |   " => ".../.../.X.";
    underlined_and_framed: " ___ ___ ___\n|_X_|___|___|\n|___|_X_|_O_|\n|_O_|_X_|___|" => "X../.XO/OX.";
    side_bars_with_spaced_blanks: "---------\n| X     |\n|   X O |\n| O X   |\n---------" => "X../.XO/OX.";
    side_bars_with_blanks: "+---+\n|X  |\n| XO|\n|OX |\n+---+" => "X../.XO/OX.";
    side_bars_closed_by_underscores: " ___\n|X..|\n|.XO|\n|OX.|\n|___|" => "X../.XO/OX.";
    bar_after_every_cell: "X|O|X|\nX|X|O|\nO|X|O|", width = 3 => "XOX/XXO/OXO";
    short_ruling: "X| | \n-|-|-\n |X|O\n-|-|-\nO|X| " => "X../.XO/OX.";
    short_ruling_with_dots: "X|.|.|.\n-|-|-|-\n.|X|O|.\n-|-|-|-\nO|X|.|.", k = 3 => "X.../.XO./OX..";
    dashes_between_bars: "X|-|-\n-|-|-\n-|-|O" => "X../.../..O";
    markdown_with_dashes_for_empty_cells: "|X|-|-|\n|-|-|-|\n|-|-|-|\n|-|-|O|", height = 3 => "X../.../..O";
    markdown_with_an_empty_row: "| X |   |   |\n|---|---|---|\n|   |   |   |\n|   |   | O |" => "X../.../..O";
    markdown_without_outer_bars: "X | . | .\n--- | --- | ---\n. | X | O\nO | X | ." => "X../.XO/OX.";
    ruling_without_bars: "X O X\n-----\nX X O\n-----\nO X O" => "XOX/XXO/OXO";
    ruling_as_long_as_a_row: "XOX\n---\nXXO\n---\nOXO" => "XOX/XXO/OXO";
    dashes_in_every_second_row: "X--\n---\n-O-\n---\n--X", k = 3, height = 5 => "X../.../.O./.../..X";
    empty_outer_columns: "   | X |\n   | O |\n   |   |" => ".X./.O./...";
    empty_outer_columns_beside_ruling: "   | X | O |\n---+---+---+---\n   |   |   |", k = 3 => ".XO./....";
    double_box: "╔═╦═╦═╗\n║X║ ║ ║\n╠═╬═╬═╣\n║ ║X║O║\n╠═╬═╬═╣\n║O║X║ ║\n╚═╩═╩═╝" => "X../.XO/OX.";
    semicolon_csv: "X;;\r\n;X;O\r\nO;X;\r\n" => "X../.XO/OX.";
    full_semicolon_csv: "X;O;X\nX;X;O\nO;X;O" => "XOX/XXO/OXO";
    quoted_csv: "\"X\",\"\",\"\"\n\"\",\"X\",\"O\"\n\"O\",\"X\",\"\"" => "X../.XO/OX.";
    csv_with_spare_columns: ",X,.,.,,\n,.,X,O,,\n,O,X,.,," => "X../.XO/OX.";
    indented_with_tabs: "\n\tX..\n\t.XO\n\tOX.\n\t" => "X../.XO/OX.";
    a_semicolon_on_each_line: "\n  X . .;\n  . X O;\n  O X .;\n" => "X../.XO/OX.";
    semicolons_with_spaces_for_empty_cells: "X  ; XO;OX " => "X../.XO/OX.";
    spaced_and_full_with_slashes: "X O X / X X O / O X O" => "XOX/XXO/OXO";
    spaced_and_full_on_one_line: "X O X X X O O X O" => "XOX/XXO/OXO";
    spaced_full_and_indented: "\n    X O X\n    X X O\n    O X O\n    " => "XOX/XXO/OXO";
    spaced_and_full_before_a_blank_line: "X O X\nX X O\nO X O\n\n", height = 3 => "XOX/XXO/OXO";
    full_and_wider_than_high: "XOXO\nXOXO\nOXOX", k = 3 => "XOXO/XOXO/OXOX";
    middle_dots_and_no_break_spaces: "X\u{a0}·\u{a0}·\n· X O\nO X ·" => "X../.XO/OX.";
    carriage_returns: "X\r XO\rOX\r" => "X../.XO/OX.";
    untrimmed_before_blank_lines: "X  \n XO\nOX \n\n\n" => "X../.XO/OX.";
    width_drops_spare_fields: "X,O,X,\nX,X,O,\nO,X,O,", width = 3 => "XOX/XXO/OXO";
    width_keeps_blank_fields: "X,O,X,\nX,X,O,\nO,X,O,", k = 3, width = 4 => "XOX./XXO./OXO.";
    one_row: "XO./", k = 3 => "XO.";
    width_settles_indentation: "\n    X\n     XO\n    OX\n", width = 3 => "X../.XO/OX.";
    width_settles_a_full_board: "XOX\nXOX\nOXO\nOXO\n", k = 3, width = 3 => "XOX/XOX/OXO/OXO";
    width_settles_a_trimmed_board: "XOX\nXOX\nOXO\nOXO\n", width = 4 => "XOX./XOX./OXO./OXO.";
    width_settles_a_frame: "   | X | O |   \n   | O | X |   \n   | X | O |   \n", k = 3, width = 2 => "XO/OX/XO";
    punctuation_as_marks: "#--\n-#/\n/#-", marks = "#/-" => "X../.XO/OX.";
}
