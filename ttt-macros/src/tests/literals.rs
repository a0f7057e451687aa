//! Boards as Rust programmers write them in string literals. Each gives its own board or an error.

use fastrand::Rng;

use crate::boards::{POSITION, POSITIONS};
use crate::input::{Macro, literals};

/// The rows of a grid, with `.` for each empty cell.
type Rows = Vec<String>;

fn random_rows((width, height): (usize, usize), rng: &mut Rng) -> Rows {
    let density = rng.f32() * 1.2;
    let mut cell = |_| if rng.f32() < density { ['X', 'O'][rng.usize(..2)] } else { '.' };
    (0..height).map(|_| (0..width).map(&mut cell).collect()).collect()
}

/// One way to write a literal. A `⏎` is a line break in the source, and the indentation after it.
#[derive(Clone, Copy)]
struct Style {
    opening: &'static str,
    between_rows: &'static str,
    closing: &'static str,
    indent: &'static str,
}

impl Style {
    fn all() -> Vec<Self> {
        let ends: [(_, &[_]); 4] = [
            ("⏎", &["", "⏎"]),
            ("\\n\\⏎", &["", "\\n", "\\n\\⏎"]),
            ("/\\⏎", &["", "\\⏎"]),
            ("\\⏎", &["", "\\⏎"]),
        ];
        let mut all = Vec::new();
        for (between_rows, closings) in ends {
            for (opening, indent) in
                ["", "⏎", "\\⏎"].into_iter().flat_map(|it| ["", "    ", "\t"].map(|by| (it, by)))
            {
                all.extend(closings.iter().map(|closing| Self {
                    opening,
                    between_rows,
                    closing,
                    indent,
                }));
            }
        }
        all
    }

    fn write(self, rows: &[String]) -> String {
        let Self { opening, between_rows, closing, indent } = self;
        format!("\"{opening}{}{closing}\"", rows.join(between_rows))
            .replace('⏎', &format!("\n{indent}"))
    }

    fn is_flat(self) -> bool {
        self.between_rows == "\\⏎"
    }

    /// Whether a backslash stands before every row but the first, which it or the quote does.
    fn has_no_indentation_left(self) -> bool {
        self.between_rows.contains('\\') && self.opening != "⏎"
    }
}

/// The cells that a macro gives, or its error.
fn read(which: &Macro, literal: &str, options: &str) -> Result<String, String> {
    let call = format!("{literal}, into = [X, O, E], legal = false{options}");
    let expansion = which.expand(call.parse().unwrap()).to_string();
    if expansion.contains("compile_error") {
        return Err(expansion);
    }
    let rows = expansion.replace("] ,", "/").replace('E', ".");
    Ok(rows.replace(['[', ']', ',', ' '], ""))
}

fn with_spaces(rows: &Rows) -> Rows {
    rows.iter().map(|row| row.replace('.', " ")).collect()
}

/// Whether the literal is also that of a narrower board, whose whole rows are indented a little more.
fn only_lost_empty_columns(rows: &Rows, found: &str) -> bool {
    let lost = rows[0].len().saturating_sub(found.split('/').next().unwrap().len());
    let rest =
        Option::<Vec<_>>::from_iter(rows.iter().map(|row| row.strip_prefix(&".".repeat(lost))));
    rest.is_some_and(|rest| rest.join("/") == found && rest.iter().all(|row| !row.starts_with('.')))
}

/// The options that an error offers for a board of this size, as they are written in a call.
fn offer_for(error: &str, (width, height): (usize, usize)) -> Option<String> {
    let before = error.split_once(&format!("` for {width}×{height}"))?.0;
    let offer = before.rsplit_once(" or ")?.1.trim_start_matches("give ");
    Some(format!(", {}", offer.replace('`', "").replace(" and", ",")))
}

#[test]
fn a_literal_gives_its_board_or_an_error_whose_help_does() {
    let (rng, mut backslashes, mut offers) = (&mut Rng::with_seed(1), 0, 0);
    for style in Style::all().repeat(3) {
        for size @ (width, height) in [(3, 3), (3, 3), (3, 3), (4, 4), (4, 3), (5, 5), (7, 6)] {
            let rows = random_rows(size, rng);
            let (meant, literal) = (rows.join("/"), style.write(&with_spaces(&rows)));
            let given_width = format!(", width = {width}");
            let needed = if style.is_flat() { &*given_width } else { "" };
            // This is also what the help "write `.` for empty cells" leads to.
            if meant.contains('.') {
                assert_eq!(
                    read(&POSITION, &style.write(&rows), needed).as_ref(),
                    Ok(&meant),
                    "{literal}"
                );
            }
            for options in [needed, &given_width, &format!("{given_width}, height = {height}")] {
                match read(&POSITION, &literal, options) {
                    Ok(found) if found == meant => {}
                    // A 4×3 board after a line break is also a 4×4 one whose empty top row was trimmed.
                    Ok(found) if found == format!("..../{meant}") => {
                        assert!(
                            literal.starts_with("\"\n") && !options.contains("height"),
                            "{literal}"
                        );
                    }
                    Ok(found) => assert!(
                        options.is_empty() && only_lost_empty_columns(&rows, &found),
                        "{literal}{options} gave {found}"
                    ),
                    Err(error) if error.contains("backslash") => {
                        assert!(error.contains("write `.`") && !error.contains("width"), "{error}");
                        backslashes += 1;
                    }
                    Err(error) => {
                        let Some(offer) = offer_for(&error, size) else { continue };
                        let followed = read(&POSITION, &literal, &format!("{options}{offer}"));
                        assert_eq!(followed.as_ref(), Ok(&meant), "{literal}{options}: {error}");
                        offers += 1;
                    }
                }
            }
        }
    }
    assert!(backslashes > 500 && offers > 10, "{backslashes} {offers}");
}

#[test]
fn whole_rows_still_read() {
    let rng = &mut Rng::with_seed(2);
    for style in Style::all().into_iter().filter(|style| style.has_no_indentation_left()) {
        for side in [3, 3, 4, 5] {
            let mut rows = random_rows((side, side), rng);
            rows.iter_mut().for_each(|row| row.replace_range(..2, ["XO", "OX"][rng.usize(..2)]));
            let literal = style.write(&with_spaces(&rows));
            let width = if style.is_flat() { format!(", width = {side}") } else { String::new() };
            assert_eq!(read(&POSITION, &literal, &width), Ok(rows.join("/")), "{literal}");
        }
    }
}

/// rustc warns of such a literal too, so it cannot be in a snapshot.
#[test]
fn a_backslash_may_take_whole_empty_rows() {
    let literal = "\"\\\n       \n       \n       \nX      \nO      \nXO  X O\"";
    let error = read(&POSITION, literal, ", k = 4, gravity = true").unwrap_err();
    assert!(error.contains("a backslash has skipped a blank line"), "{error}");
}

#[test]
fn a_pack_loses_no_row_either() {
    assert!(read(&POSITIONS, "\"\\\n   /XO /OX \"", "").unwrap_err().contains("backslash"));
    let whole = "\"\\\n    XO /   /OX \\n\\\n\n    X  /   /   \"";
    assert_eq!(read(&POSITIONS, whole, "").unwrap(), "XO./.../OX./X../.../...");
}

#[test]
fn a_backslash_is_found_where_syn_has_the_rest_of_the_value() {
    let found = |literal: &str| {
        let backslashes = literals::backslashes(&syn::Lit::new(literal.parse().unwrap()));
        Vec::from_iter(backslashes.into_iter().map(|it| (it.at, it.skipped)))
    };
    for before in ["", "õ", r"\\", r"\x41\n", r"\u{1_F600}\u{e9}", r#"\"\0"#, r"\\n"] {
        let syn::Lit::Str(value) = syn::Lit::new(format!("\"{before}\"").parse().unwrap()) else {
            panic!()
        };
        let at = value.value().len();
        assert_eq!(
            found(&format!("\"{before}\\\n \n\tX\\\n\"")),
            [(at, " \n\t".into()), (at + 1, "".into())]
        );
    }
    assert_eq!(found("b\"\\xff\\\n X\""), [(1, " ".into())]);
    assert_eq!(["r\"\\\n X\"", "br#\"\\\n X\"#", "\"\\\\\n X\""].map(found), [[], [], []]);
}
