//! Backslashes that lose no cell. `ui/fail/backslashes.rs` has those that may.

use ttt::position;

#[test]
fn dots_bars_and_whole_rows_read_after_a_backslash() {
    let dots = position!(
        "\
        ..X\n\
        XO.\n\
        XO."
    );
    assert_eq!(dots, position!("..X/XO./XO."));
    let whole_rows = position!(
        "XO \n\
         X O\n\
         X  "
    );
    assert_eq!(whole_rows, position!("XO./X.O/X.."));
    let bars = position!(
        "X| | \n\
         -+-+-\n\
          |O| \n\
         -+-+-\n\
          | | "
    );
    assert_eq!(bars, position!("X../.O./..."));
    let ruled = position!(
        "XO \n\
         ---\n\
         O X\n\
         ---\n\
         X  "
    );
    assert_eq!(ruled, position!("XO./O.X/X.."));
}

#[test]
fn spaces_that_are_not_skipped_are_cells() {
    let skips_nothing = position!(
        "\
X
 O

"
    );
    assert_eq!(skips_nothing, position!("X../.O./..."));
    assert_eq!(position!("\n  X\nXO \nXO "), position!("..X/XO./XO."));
}
