//! Each file that `ui/fail/translators_files.rs` refuses opens, unchanged, as its error says.

use ttt::messages;

#[test]
fn escapes_are_read_or_kept() {
    messages!(struct Read, include_str!("../ui/files/translations/escapes.csv"), languages = ["en", "de"], escapes = true);
    assert_eq!([Read::DE.door, Read::EN.path, Read::DE.path], ["Tür\noffen", r"C:\new\t", r"D:\x"]);
    messages!(struct Kept, include_str!("../ui/files/translations/escapes.csv"), languages = ["en", "de"], escapes = false);
    assert_eq!([Kept::DE.door, Kept::EN.path], [r"Tür\noffen", r"C:\\new\t"]);
}

#[test]
fn a_gettext_file_that_is_given_twice_needs_no_header() {
    messages! {
        struct M,
        languages = ["en" => include_str!("../ui/files/translations/headerless.po"), "cs" => include_str!("../ui/files/translations/headerless.po")],
    }
    assert_eq!([M::EN.undo, M::CS.undo], ["Undo", "Zpět"]);
}

#[test]
fn a_file_opens_under_the_tag_that_it_names() {
    messages!(struct Gettext, languages = ["cs" => include_str!("../ui/files/translations/contexts.po")]);
    // An empty context is another entry only beside none.
    let Gettext { undo_9773: bare, undo_8bb9: empty, quit } = *Gettext::CS;
    assert_eq!([bare, empty, quit], ["Zpět", "Vrátit", "Konec"]);
    messages!(struct Arb, languages = ["en" => include_str!("../ui/files/translations/en.arb")]);
    assert_eq!(Arb::EN.undo, "Undo");
}

#[test]
fn a_file_with_no_rows_may_be_a_translation() {
    messages! {
        struct M,
        languages = ["en" => include_str!("../ui/files/translations/en.arb"), "de" => include_str!("../ui/files/translations/header.csv")],
        fallback = true,
    }
    assert_eq!(M::DE.undo, "Undo");
}
