//! A help names only what its macro takes, and a value that it offers gives what was meant.

use std::collections::BTreeSet;
use std::fs;

use crate::boards::{BOARD, POSITION, POSITIONS, RUNS};
use crate::display::TEXT;
use crate::input::{Macro, Signature};
use crate::messages;
use crate::solver::{PUZZLES, SOLVE, STRATEGY};
use crate::stats::TEXT_STATS;

const MACROS: [&Macro; 9] =
    [&BOARD, &POSITION, &POSITIONS, &PUZZLES, &RUNS, &SOLVE, &STRATEGY, &TEXT, &TEXT_STATS];

fn signatures() -> impl Iterator<Item = &'static Signature> {
    MACROS.into_iter().map(|it| &it.signature).chain([&messages::SIGNATURE])
}

fn options(signature: &Signature) -> Vec<&'static str> {
    signature.options.concat().iter().map(|option| option.as_str()).collect()
}

/// The expansion of a call such as `board! "X..", k = 3`.
fn expand(call: &str) -> String {
    let (name, input) = call.split_once(' ').unwrap();
    let input = input.parse().unwrap();
    let found = MACROS.into_iter().find(|it| it.signature.name == name);
    match found {
        Some(found) => found.expand(input).to_string(),
        None => messages::messages(input).to_string(),
    }
}

/// The helps of a call's errors.
fn helps(call: &str) -> Vec<String> {
    let (expansion, mut helps) = (expand(call), Vec::new());
    for error in expansion.split("compile_error ! { ").skip(1) {
        let literal = error.match_indices("\" }").find_map(|(end, _)| error[..=end].parse().ok());
        let syn::Lit::Str(message) = syn::Lit::new(literal.unwrap()) else { panic!("{error}") };
        helps.extend(message.value().split("\nhelp: ").skip(1).map(String::from));
    }
    helps
}

/// Each help in the snapshots of `tests/ui`, after the macro that gave it.
fn snapshot_helps() -> Vec<(&'static Signature, String)> {
    let mut found = Vec::new();
    for file in fs::read_dir("../tests/ui/fail").unwrap().map(|entry| entry.unwrap().path()) {
        let Ok(snapshot) = fs::read_to_string(file.with_extension("stderr")) else { continue };
        let source = fs::read_to_string(file.with_extension("rs")).unwrap();
        for error in snapshot.split("\nerror: ") {
            let Some((message, place)) = error.split_once("--> ui/fail/") else { continue };
            let line = place.split(':').nth(1).unwrap().parse().unwrap();
            let before = String::from_iter(source.split_inclusive('\n').take(line));
            let signature = signatures().max_by_key(|it| before.rfind(it.name)).unwrap();
            let helps = message.lines().filter_map(|line| line.trim().strip_prefix("help: "));
            found.extend(helps.map(|help| (signature, help.to_owned())));
        }
    }
    found
}

/// What a help has between backticks.
fn quoted(help: &str) -> impl Iterator<Item = &str> {
    help.split('`').skip(1).step_by(2)
}

#[test]
fn a_help_names_only_options_of_its_macro() {
    let mut found = snapshot_helps();
    assert!(found.len() > 1000, "{}", found.len());
    // A snapshot has each mistake in one macro only.
    let boards = r##""XX./.../..." & "ooo------" & "XXX/OOO/..." & "b2 a1" & b2 a1 & [(1, 1), (0, 0)] & [4, 0, 8]
        & "X?./.../..." & [1, 2, 0, 0, 0, 0, 0, 0, 0] & "X.O....X" & "X..../....." & "X,O,X,\nX,X,O,\nO,X,O," & "# X"
        & moves = "4453" & moves = "d1" & moves = "1", corners = "1 7" & "X../.../...", gravity = true"##;
    let texts = r##""a\u{ad}\u{200b}’\u{3a9}\r\u{feff}", allow = "a'\u{2126}" & "a", allow = ASCII
        & "a", allow = "STARTFONT 2.1" & "# a\u{ad}שb\nX........", font = ASCII, columns = 1 & "a", wrap = true"##;
    for signature in signatures().take(MACROS.len()) {
        for input in boards.split(" & ").chain(texts.split(" & ")) {
            let helps = helps(&format!("{} {input}", signature.name));
            found.extend(helps.into_iter().map(|help| (signature, help)));
        }
    }
    let all = BTreeSet::from_iter(signatures().flat_map(options));
    for (signature, help) in found {
        // A help that starts with another macro gives that one's options.
        let signature = signatures()
            .find(|it| help.starts_with(&format!("`{}`", it.name)))
            .unwrap_or(signature);
        for name in quoted(&help).filter_map(|part| all.get(part.split(" =").next()?)) {
            assert!(options(signature).contains(name), "{}: {help}", signature.name);
        }
    }
}

/// A call that is refused, what its user takes from the helps, and a call that says plainly what was meant.
#[rustfmt::skip]
const OFFERS: &[[&str; 3]] = &[
    [r#"position! "O../.../...""#, "first = O", r#"position! moves = "a3", first = O"#],
    [r#"position! "XXX/O.O/.O.""#, "first = O", r#"position! moves = "a2 a3 c2 b3 b1 c3", first = O"#],
    [r#"board! "XXX../O.O../.O...""#, "k = 3 & first = O", r#"board! "XXX/O.O/.O.", first = O"#],
    [r#"board! "X../XO./XOO", k = 3, gravity = true"#, "first = O", r#"board! moves = "b1 a1 c1 a2 b2 a3", first = O"#],
    [r#"board! ".../X../O..", k = 3, gravity = true"#, "first = O", r#"board! moves = "a1 a2", first = O"#],
    [r#"position! "X../.O./...", to_move = O"#, "first = O", r#"position! moves = "b2 a3", first = O"#],
    [r#"position! "XXX./OOO./..../....""#, "k = 4", r#"position! moves = "a4 a3 b4 b3 c4 c3", width = 4, k = 4"#],
    [r#"board! "......./XO.....", gravity = true"#, "k = 4", r#"board! "XO./.../...""#],
    [r#"position! "X,O,X,\nX,X,O,\nO,X,O,""#, "width = 3", r#"position! "XOX/XXO/OXO""#],
    [r#"position! "XOX\nXOO\nOXX\n---", k = 3"#, "height = 4", r#"position! "XOX/XOO/OXX/...", k = 3"#],
    [r#"positions! "X...O...........\nXO..............""#, "width = 4", r#"positions! moves = "a4 a3\na4 b4", width = 4"#],
    [r#"position! moves = "0 11", corners = "0 3 / 8 11", k = 3"#, "width = 4, height = 3", r#"position! "X.../..../...O", k = 3"#],
    [r#"position! moves = [(3, 1), (2, 2)]"#, r#"corners = "(1, 1) (1, 3) / (3, 1) (3, 3)""#, r#"position! ".../.O./X..""#],
    [r#"position! moves = "(2,4)", width = 4, height = 2, k = 2"#, r#"corners = "(1, 1) (1, 4) / (2, 1) (2, 4)""#, r#"position! "..../...X", k = 2"#],
    [r#"position! moves = "4453", corners = "1 7", width = 7, height = 2, k = 4, into = [1, 2, 0]"#, "gravity = true", r#"position! "...O.../..OXX..", k = 4, into = [1, 2, 0]"#],
    [r#"position! "XX./.../...", into = [1, 2, 0]"#, "legal = false", r#"position! X X .; . . .; . . ., into = [1, 2, 0], legal = false"#],
    [r#"position! "XX./.../...""#, "into = [x, o, empty] & legal = false", r#"position! "XX.......", into = [x, o, empty], legal = false"#],
    [r#"text! "\u{2126}", allow = ['\u{2126}'..='\u{2127}']"#, "normalize = false", r#"text! "\u{2126}", normalize = false"#],
    [r#"text! "a\u{ad}b", font = ASCII, columns = 2"#, "wrap = true", r#"text! "ab""#],
    [r#"messages! struct M, languages = ["en" => "{\"a\": \"b\\\\nc\"}"]"#, "escapes = true", r#"messages! struct M, languages = ["en" => "{\"a\": \"b\\nc\"}"]"#],
    [r#"messages! struct M, languages = ["en" => "{\"a\": \"b\"}", "de" => "{\"a\": \"b\", \"c\": \"d\"}"]"#, "fallback = true", r#"messages! struct M, languages = ["en" => "{\"a\": \"b\"}", "de" => "{\"a\": \"b\"}"]"#],
    [r#"messages! struct M, languages = ["en" => "{\"a\": \"b\"}", "pl" => "{\"a\": \"c\", \"a_few\": \"d\"}"]"#, r#"skip = ["a_few"]"#, r#"messages! struct M, languages = ["en" => "{\"a\": \"b\"}", "pl" => "{\"a\": \"c\"}"]"#],
    [r#"messages! struct M, languages = ["en" => "{\"a\": \"50%off\"}", "de" => "{\"a\": \"b\"}"]"#, "placeholders = none", r#"messages! struct M, languages = ["en" => "{\"a\": \"50%off\"}", "de" => "{\"a\": \"b\"}"], placeholders = braces"#],
];

/// The same for a help that changes the call: the text to replace, and what the help offers in its place.
#[rustfmt::skip]
const REPLACEMENTS: &[[&str; 4]] = &[
    [r#"position! "X0./.../...""#, "0", "O", r#"position! moves = "a3 b3""#],
    [r#"position! "X0./.../...""#, "0", ".", r#"position! moves = "a3""#],
    [r#"position! "X2/OXO/XOX""#, "X2", "X..", r#"position! "X..OXOXOX""#],
    [r#"puzzles! "XX./OO./...", win_in = 0"#, "win_in = 0", "win_in = 1", r#"puzzles! "XX./OO./...""#],
    [r#"text! "a…", font = ASCII"#, "…", "...", r#"text! "a...""#],
    [r#"text! "{t}", values = [t: f32 = "9.9"]"#, "{t}", "{t:.1}", r#"text! "{{t:.1}}", values = [t: f32 = "9"]"#],
    [r#"text! "a}", values = []"#, "}", "}}", r#"text! "a}""#],
    [r#"text_stats! "a\t", allow = ['a', ###]"#, "###", r"'\t'", r#"text_stats! "a\t""#],
    [r#"messages! struct M, languages = ["en" => "{\"en\": {\"a\": \"b\"}}"], at = "en""#, r#"at = "en""#, r#"at = "/en""#, r#"messages! struct M, languages = ["en" => "{\"a\": \"b\"}"]"#],
];

#[track_caller]
fn assert_leads_to(call: &str, offers: &str, followed: &str, meant: &str) {
    let helps = helps(&call.replace("###", ""));
    for offer in offers.split(" & ") {
        assert!(helps.iter().any(|help| help.contains(&format!("`{offer}`"))), "{call}: {helps:?}");
    }
    assert!(!expand(meant).contains("compile_error"), "{}", expand(meant));
    assert_eq!(expand(followed), expand(meant), "{followed}");
}

#[test]
fn an_offered_value_gives_what_was_meant() {
    for [call, offers, meant] in OFFERS {
        assert_leads_to(call, offers, &format!("{call}, {}", offers.replace(" & ", ", ")), meant);
    }
    for [call, old, offer, meant] in REPLACEMENTS {
        assert_leads_to(call, offer, &call.replacen(old, offer, 1), meant);
    }
}

const TO_MOVE: &str = "to_move = X";

#[test]
fn the_side_to_move_becomes_to_move() {
    for call in [r#"position! "xo./.../... x""#, r#"position! "xo_______x""#] {
        let followed = call.replace(" x\"", "x\"").replace("x\"", "\", to_move = X");
        assert_leads_to(call, TO_MOVE, &followed, r#"position! "XO./.../...""#);
    }
}

/// If X won last, O started. But no game with gravity then reaches the first grid.
#[test]
fn the_other_starter_is_offered_only_if_that_makes_the_position_legal() {
    for call in [r#"board! "O../OO./XXX", k = 3, gravity = true"#, r#"board! "XXX/OOO/...""#] {
        let helps = helps(call);
        assert!(!helps.is_empty() && !helps.concat().contains("first"), "{helps:?}");
    }
}

#[test]
fn each_help_that_offers_skip_gives_a_pattern_that_works() {
    for (_, help) in snapshot_helps() {
        assert!(!help.contains("with `skip`") && !help.contains("use `skip`"), "{help}");
    }
    for key in ["FILE_VERSION", "a.B c", "3", "%", "Ä½", "B", &"long ".repeat(40)] {
        let file = format!(r#"{{"b": "Yes", "c": {{}}, "{key}": [3]}}"#);
        let call = format!(r#"messages! struct M, languages = ["en" => {file:?}]"#);
        let helps = helps(&call);
        let followed = expand(&format!("{call}, {}", quoted(&helps[0]).next().unwrap()));
        assert!(
            !followed.contains("compile_error") && followed.contains("Yes"),
            "{key}: {followed}"
        );
    }
}

/// A value after "as in" is an example, and one with `…` or `N` is a form to fill in.
#[test]
fn each_option_that_a_snapshot_offers_a_value_for_is_tried() {
    let all = BTreeSet::from_iter(signatures().flat_map(options));
    let tried = OFFERS.iter().map(|row| row[1]).chain(REPLACEMENTS.iter().map(|row| row[2]));
    let tried = tried.chain([TO_MOVE]).flat_map(|offers| offers.split(['&', ',']));
    let tried =
        BTreeSet::from_iter(tried.filter_map(|offer| Some(offer.split_once(" = ")?.0.trim())));
    for (_, help) in snapshot_helps() {
        let offers =
            quoted(help.split("as in `").next().unwrap()).filter_map(|it| it.split_once(" = "));
        for (name, value) in offers.filter(|(name, _)| all.contains(name)) {
            let is_form = value.contains(['…', 'N'])
                || value.contains("include_str!")
                || matches!(name, "marks" | "languages");
            assert!(is_form || tried.contains(name), "{help}");
        }
    }
}
