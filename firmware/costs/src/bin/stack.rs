//! Prints the most stack that any of these texts takes in `check`, in `parse`, and in
//! `Rules::check` with the user's own marks, in bytes.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::machine::{entry, exit, println};
use firmware::stack::stack_of;
use ttt::{Board, Rules};

/// Each family of notations, and each way to be refused. The flag says that the text reads.
const TEXTS: &[(&str, bool)] = &[
    ("X../.O./...", true),
    ("XXX/OO./...", true),
    ("X  \n O \n   \n", true),
    ("X  \n---\n O \n---\n   \n", true),
    ("X  / O /   ", true),
    ("X,,\n,O,\n,,\n", true),
    ("X\n\tO\n\t\tX\n", true),
    ("|X| | |\n|-|-|-|\n| |O| |\n| | | |", true),
    ("┌─┬─┬─┐\n│X│ │ │\n├─┼─┼─┤\n│ │O│ │\n├─┼─┼─┤\n│ │ │ │\n└─┴─┴─┘", true),
    (
        "   |   |\n X |   |\n___|___|___\n   |   |\n   | O |\n___|___|___\n   |   |\n   |   |\n   |   |",
        true,
    ),
    ("+-----+\n|X    |\n|  O  |\n|     |\n+-----+", true),
    ("  a b c\n3|X    |3\n -------\n2|  O  |2\n -------\n1|     |1", true),
    ("  a b c\n3 X . .\n2 . O .\n1 . . .", true),
    ("[[Some('X'), None, None], [None, Some('O'), None], [None, None, None]]", true),
    ("XXX/OOO/...", false),
    ("X../.0./..", false),
    ("X2/1O1/3", false),
    ("X..   XO.\n.O.   ...\n...   ...", false),
    ("[[\"X\", null], [null]", false),
    ("XOX\nXOO\nOXX\n---\n", false),
    ("\n    X\n     O\n      X\n", false),
    ("| X   O   |\n|-|-|-|\n|?|", false),
    ("  a b c d\n1|X      |\n --------\n2|  O    |\n --------\n3|    ?  |", false),
    ("|       |\n|-------|\n|       |\n|-------|\n|       |\n|-------|\n|       |", false),
    ("| | | |\n|---|---|---|\n|X| | |\n| |O| |\n| | | |", false),
];

#[entry]
fn main() -> ! {
    // A stack that is measured on wrong results would prove nothing.
    assert!(TEXTS.iter().all(|&(text, reads)| check(text) == reads && parse(text) == reads));
    println!("{} {} {}", deepest(check), deepest(parse), deepest(check_with_marks));
    exit(0)
}

#[inline(never)]
fn check(text: &str) -> bool {
    black_box(&ttt::check(text)).is_ok()
}

#[inline(never)]
fn parse(text: &str) -> bool {
    black_box(&text.parse::<Board<3, 3>>()).is_ok()
}

/// Marks that the compiler cannot see, so that none of their code is left out.
#[inline(never)]
fn check_with_marks(text: &str) -> bool {
    black_box(&black_box(Rules::new().marks('X', 'O', '.')).check(text)).is_ok()
}

fn deepest(read: fn(&'static str) -> bool) -> usize {
    TEXTS.iter().map(|&(text, _)| stack_of(read, text)).max().unwrap()
}
