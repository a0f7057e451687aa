//! Each macro as a function from tokens to tokens. `tests/` has the compiler check what they give.

use proc_macro2::{Delimiter, Group, TokenStream};
use quote::quote;
use ttt_core::check;

use crate::boards::{BOARD, POSITION, POSITIONS, RUNS};
use crate::display::TEXT;
use crate::input::Macro;
use crate::solver::{PUZZLES, SOLVE, STRATEGY};
use crate::stats::TEXT_STATS;

#[track_caller]
fn assert_same(found: TokenStream, expected: TokenStream) {
    assert_eq!(found.to_string(), expected.to_string());
}

/// The first line of each error.
fn causes(expansion: TokenStream) -> Vec<String> {
    let text = expansion.to_string();
    let errors = text.split("compile_error ! { \"").skip(1);
    errors.map(|error| error.split("\\n").next().unwrap().into()).collect()
}

#[test]
fn a_board_is_a_struct_literal_with_the_engines_state() {
    let bits = check("XXX/OO./...").unwrap().__bits;
    let expected = quote!(::ttt_core::State { __bits: #bits });
    assert_same(BOARD.expand(quote!(X X X; O O .; . . .)), expected.clone());
    assert_same(BOARD.expand(quote!(["XXX", "OO.", "..."])), expected);
}

#[test]
fn a_users_own_at_sign_is_a_mark() {
    let expansion = RUNS.expand(quote!(@ @ @; o o .;, marks = "@o.", k = 3));
    assert_same(expansion, quote!(::ttt_core::Runs { x: 1u16, o: 0u16 }));
}

#[test]
fn a_forwarded_value_is_the_value_itself() {
    let expected = POSITION.expand(quote!("1 -1 0/0 0 0", marks = [1, -1, 0], k = 2));
    assert!(expected.to_string().contains("__from_parts"));
    // rustc forwards an expression in an invisible group, and rust-analyzer in parentheses.
    for delimiter in [Delimiter::None, Delimiter::Parenthesis] {
        let [board, minus_one, k] = [quote!("1 -1 0/0 0 0"), quote!(-1), quote!(2)]
            .map(|value| Group::new(delimiter, value));
        let forwarded = POSITION.expand(quote!(#board, marks = [1, #minus_one, 0], k = #k));
        assert_same(forwarded, expected.clone());
    }
}

#[test]
fn a_text_stays_text() {
    let code = r#""); panic!("{}\"#;
    assert_same(TEXT.expand(quote!(&[#code, "o\u{303}"])), quote!(&[#code, "õ"]));
}

#[test]
fn one_call_reports_every_mistake() {
    assert_eq!(
        causes(BOARD.expand(quote!("X?./.../...", frist = O, k = 3, k = 3 width = "4"))),
        [
            "`frist` is not an option of `board!`",
            "`k` is given twice",
            "an option must be set off by a comma",
            "`width` takes a whole number, written out",
            "`?` in row 1, column 2 is not a mark",
        ]
    );
}

#[test]
fn errors_that_follow_from_a_wrong_option_are_neither_shown_nor_counted() {
    let (cells, letters) = ("1 2 3 4 5 6 7 8 9/".repeat(5), String::from_iter('α'..='ω'));
    for expansion in [
        BOARD.expand(quote!(#cells, marks = "112")),
        POSITIONS.expand(quote!(#cells, marks = 7)),
        TEXT.expand(quote!(#letters, font = GREEK, allow = "a", pixels = 9)),
        TEXT.expand(quote!("{long_name}", values = 1, columns = 3, bytes = 3, font = ASCII)),
    ] {
        assert_eq!(causes(expansion.clone()).len(), 1, "{expansion}");
    }
}

/// An option that a macro lists and never reads would be ignored without a word.
#[test]
fn each_macro_reads_every_option_that_it_lists() {
    let boards = [BOARD, POSITION, POSITIONS, PUZZLES, RUNS, SOLVE, STRATEGY];
    for listed in boards.into_iter().chain([TEXT, TEXT_STATS]) {
        let Macro { signature, .. } = &listed;
        for option in signature.options.concat() {
            let causes = causes(listed.expand(format!("{option} =").parse().unwrap()));
            let is_refused =
                matches!(&causes[..], [only] if only.starts_with(&format!("`{option}` takes")));
            assert!(is_refused, "{}: {causes:?}", signature.name);
        }
    }
}

#[cfg(feature = "json")]
#[test]
fn messages_reads_every_option_that_it_lists() {
    use crate::messages;

    for option in messages::SIGNATURE.options.concat() {
        let causes =
            causes(messages::messages(format!("struct M, \"{{}}\", {option} =").parse().unwrap()));
        assert!(causes.iter().any(|it| it.starts_with(&format!("`{option}` takes"))), "{causes:?}");
    }
}

#[test]
fn a_long_pack_with_no_k_has_room_for_its_other_errors() {
    let pack = "X..../.....\n".repeat(25) + "?..../.....";
    let causes = causes(POSITIONS.expand(quote!(#pack)));
    assert!(
        matches!(&causes[..], [k, mark] if k.contains("`k`") && mark.contains("`?`")),
        "{causes:?}"
    );
}

#[test]
fn an_option_is_not_called_missing_if_it_is_only_wrong() {
    for (options, expected) in [
        (quote!(".../.../XO.", k = "3", gravity = true), 1),
        (quote!(moves = "a1", width = "3", height = 3, k = 3, gravity = true), 1),
        (quote!(".../.../XO.", k = "3", corners = "1 3 / 7 9"), 2),
        (quote!(".../.../XO.", gravity = yes, corners = "1 3 / 7 9"), 2),
    ] {
        assert_eq!(causes(BOARD.expand(options.clone())).len(), expected, "{options}");
    }
}

#[test]
fn a_move_after_the_longest_game_is_refused() {
    // Every second pair of rows starts one cell along, so that nobody gets a whole line.
    let square = |index: usize| format!("({}, {}) ", index / 32 % 32, (index + index / 64) % 32);
    let moves = String::from_iter((0..=32 * 32).map(square));
    let causes = causes(BOARD.expand(quote!(moves = #moves, width = 32, k = 32)));
    assert!(matches!(&causes[..], [only] if only.contains("move 1025")), "{causes:?}");
}

#[cfg(feature = "json")]
#[test]
fn a_fields_doc_is_its_text_with_no_markup() {
    let file = r#"{"a": "\u0001   *A*\n\tb"}"#;
    let items = crate::messages::messages(quote!(struct M, languages = ["en" => #file]));
    assert!(items.to_string().contains(&quote!("\\*A\\*\\\n b").to_string()), "{items}");
}
