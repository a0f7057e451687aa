//! Boards as programs and people print them are read right or refused. The cases are model-labelled.

mod brackets;
mod doubts;
mod foreign;
mod labels;
mod marks;
mod printed;
mod styles;
#[path = "../support/mod.rs"]
mod support;

use support::reading::read;
use ttt::{ErrorKind, Rules};

/// The cells that a text reads as, in the form `X../.O./...`.
fn cells(text: &str, rules: Rules) -> Option<String> {
    read(text, rules).map(|plain| plain.text().trim_end_matches('/').to_owned())
}

#[track_caller]
fn assert_all_read(rules: Rules, expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(cells(text, rules).as_deref(), Some(expected), "{:?}\n{text}", rules.runs(text));
    }
}

/// Each text gives exactly one error, of this kind and with this phrase.
#[track_caller]
fn assert_all_refused(rules: Rules, kind: ErrorKind, phrase: &str, texts: &[&str]) {
    for text in texts {
        let errors = support::reading::errors(text, rules);
        let is_expected =
            |error: &ttt::Error| error.kind() == kind && error.to_string().contains(phrase);
        let messages: Vec<_> = errors.iter().map(ToString::to_string).collect();
        assert!(matches!(&errors[..], [error] if is_expected(error)), "{messages:#?}\n{text}");
    }
}
