//! Ways to print a board, and ways in which a file or a string literal then changes the text.

use crate::Rules;

use crate::reference::Plain;

type Rows<'a> = [Vec<&'a str>];

/// How much of a board its print shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Shows {
    /// Everything, whatever stands for an empty cell.
    All,
    /// Everything, if empty cells are dots.
    AllWithDots,
    Less,
}

pub struct Style {
    pub name: String,
    pub rules: Rules,
    /// It must never be refused, as long as the board has an empty cell.
    pub is_clear: bool,
    symbols: [&'static str; 3],
    print: std::rc::Rc<dyn Fn(&Rows<'_>) -> String>,
}

impl Style {
    pub fn print(&self, board: &Plain) -> String {
        (self.print)(&board.rows(self.symbols))
    }
}

fn line(row: &[&str], [left, gap, right]: [&str; 3]) -> String {
    format!("{left}{}{right}", row.join(gap))
}

fn lines(rows: &Rows<'_>, parts: [&str; 3]) -> Vec<String> {
    rows.iter().map(|row| line(row, parts)).collect()
}

/// A ruled line as long as a row, with a joint under each bar.
fn ruling(rows: &Rows<'_>, parts: [&str; 3], joint: char) -> String {
    let row = line(&vec!["X"; rows[0].len()], parts);
    row.chars().map(|symbol| if symbol == '|' { joint } else { '-' }).collect()
}

const LETTERS: [&str; 9] = ["a", "b", "c", "d", "e", "f", "g", "h", "j"];
const NUMBERS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// The rows below letters and after numbers, which count down.
fn labelled<'a>(rows: &Rows<'a>, corner: &'a str) -> Vec<Vec<&'a str>> {
    let header = [&[corner], &LETTERS[..rows[0].len()]].concat();
    let numbered = rows
        .iter()
        .zip(NUMBERS[..rows.len()].iter().rev())
        .map(|(row, &number)| [&[number], &row[..]].concat());
    [header].into_iter().chain(numbered).collect()
}

fn markdown(rows: &Rows<'_>, dashes: &str) -> String {
    let mut lines = lines(rows, ["| ", " | ", " |"]);
    lines.insert(1, line(&vec![dashes; rows[0].len()], ["|", "|", "|"]));
    lines.join("\n")
}

#[derive(Default)]
struct Styles(Vec<Style>);

impl Styles {
    fn add(
        &mut self,
        name: &str,
        shows: Shows,
        empties: &[&'static str],
        print: impl Fn(&Rows<'_>) -> String + 'static,
    ) {
        let print = std::rc::Rc::new(print);
        for &empty in empties {
            let (symbols, rules) = match empty {
                "0" => (["1", "-1", "0"], Rules::new().mark_words("1", "-1", "0")),
                _ => (["X", "O", empty], Rules::new()),
            };
            let is_clear =
                shows == Shows::All || (shows == Shows::AllWithDots && matches!(empty, "." | "0"));
            self.0.push(Style {
                name: format!("{name} {empty:?}"),
                rules,
                is_clear,
                symbols,
                print: print.clone(),
            });
        }
    }
}

pub fn all() -> Vec<Style> {
    use Shows::{All, AllWithDots, Less};
    const USUAL: &[&str] = &[".", " ", "-"];
    let mut styles = Styles::default();
    for parts in [
        ["", "", ""],
        ["", " ", ""],
        ["", "|", ""],
        ["", " | ", ""],
        [" ", " | ", " "],
        ["|", "|", "|"],
        ["| ", " | ", " |"],
        ["|", "", "|"],
        ["| ", " ", " |"],
        ["|", " ", "|"],
    ] {
        styles.add(&format!("{parts:?}"), AllWithDots, USUAL, move |rows| {
            lines(rows, parts).join("\n")
        });
        for joint in if parts.concat().contains('|') { &['-', '+'][..] } else { &['-'] } {
            let shows = match parts[1].contains('|') {
                true if *joint == '+' => All,
                true => AllWithDots,
                false => Less,
            };
            for (name, between, around) in [("ruled", 1, 0), ("framed", 0, 1), ("boxed", 1, 1)] {
                styles.add(&format!("{parts:?} {name} {joint}"), shows, USUAL, move |rows| {
                    let ruling = ruling(rows, parts, *joint);
                    let body = lines(rows, parts)
                        .join(&format!("\n{}", format!("{ruling}\n").repeat(between)));
                    format!("{ruling}\n").repeat(around)
                        + &body
                        + &format!("\n{ruling}").repeat(around)
                });
            }
        }
    }
    for gap in [",", ";", "\t", ", "] {
        styles.add(&format!("delimited {gap:?}"), AllWithDots, &[".", "", "0"], move |rows| {
            lines(rows, ["", gap, ""]).join("\n")
        });
    }
    styles
        .add("closing bars", AllWithDots, USUAL, |rows| lines(rows, ["", " | ", " | "]).join("\n"));
    styles.add("tight closing bars", AllWithDots, USUAL, |rows| {
        lines(rows, ["", "|", "|"]).join("\n")
    });
    styles.add("doubled bars", All, USUAL, |rows| lines(rows, ["| ", " || ", " |"]).join("\n"));
    styles.add("slashes", AllWithDots, USUAL, |rows| lines(rows, ["", "", ""]).join("/"));
    styles.add("double spaced", Less, USUAL, |rows| lines(rows, ["", " ", ""]).join("\n\n"));
    styles.add("markdown", AllWithDots, USUAL, |rows| markdown(rows, ":-:"));
    styles.add("labelled markdown", All, USUAL, |rows| markdown(&labelled(rows, " "), "---"));
    styles.add("labelled csv", AllWithDots, &[".", ""], |rows| {
        lines(&labelled(rows, ""), ["", ",", ""]).join("\n")
    });
    styles
        .add("labelled", All, USUAL, |rows| lines(&labelled(rows, " "), ["", " ", ""]).join("\n"));
    styles.add("python", All, &[" ", "", "-"], |rows| format!("{rows:?}").replace('"', "'"));
    styles.add("json", All, &["null"], |rows| format!("{rows:#?}").replace("\"null\"", "null"));
    styles.add("numpy", All, &["0"], |rows| {
        format!("[{}]", lines(rows, ["[ ", ".  ", ".]"]).join("\n "))
    });
    styles.add("boxes", All, USUAL, |rows| lines(rows, ["[", "][", "]"]).join("\n"));
    styles.0
}

pub fn trimmed(text: &str) -> String {
    text.split('\n').map(str::trim_end).collect::<Vec<_>>().join("\n")
}

pub const WRAPS: [fn(&str) -> String; 6] = [
    |text| text.to_owned(),
    |text| trimmed(text) + "\n",
    |text| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
    |text| format!("\n{text}\n"),
    |text| format!("\n{}\n", trimmed(text)),
    |text| format!("\n    {}\n    ", text.replace('\n', "\n    ")),
];
