//! Right translations that differ from their source. `ui/fail/source_kinds.rs` has wrong ones.

use ttt::messages;

#[test]
fn a_per_cent_sign_may_stand_in_a_word() {
    macro_rules! declare {
        ($name:ident $(, $($option:tt)*)?) => {
            messages! {
                struct $name,
                languages = [
                    "en" => r#"{"a": "{n}% sure", "b": "Percentage", "c": "%d"}"#,
                    "de" => r#"{"a": "{n}%ig sicher", "b": "%-Wert", "c": "%d"}"#,
                ],
                $($($option)*)?
            }
        };
    }
    declare!(Plain);
    assert_eq!([Plain::DE.a, Plain::DE.b, Plain::DE.c], ["{n}%ig sicher", "%-Wert", "%d"]);
    declare!(Filled, values = [n: u8]);
    let mut line = String::new();
    (Filled::DE.a)(&mut line, 90).unwrap();
    assert_eq!([&line, Filled::DE.b, Filled::DE.c], ["90%ig sicher", "%-Wert", "%d"]);
}

#[test]
fn a_placeholder_may_be_written_in_another_way_that_means_the_same() {
    messages! {
        struct M,
        languages = [
            "en" => r#"{"a": "{} of {}", "b": "%@ beats %@", "c": "{{name}} wins", "d": "{n}% left"}"#,
            "de" => r#"{"a": "{1}: {0}", "b": "%2$@ verliert gegen %1$@", "c": "{{ name }} gewinnt", "d": "%{n} kaldı"}"#,
        ],
    }
    let M { a, b, c, d } = *M::DE;
    assert_eq!(
        [a, b, c, d],
        ["{1}: {0}", "%2$@ verliert gegen %1$@", "{{ name }} gewinnt", "%{n} kaldı"]
    );
}

#[test]
fn gettexts_flags_leave_dates_and_per_cent_signs_alone() {
    messages!(struct M, include_str!("../ui/files/translations/kinds.po"), languages = ["en", "de"]);
    assert_eq!([M::DE.date, M::DE.text, M::DE.qt], ["%d.%m.%Y", "Prozentkodierung", "%%1"]);
}
