//! Placeholders in braces that the program fills itself.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::difference::{Placeholder, as_written, refuse_strays};
use crate::host::clean::nfc;
use crate::host::display::scanner::{Braces, Kind, Percent, Syntax, Token};

/// How a translation differs, as the rest of a sentence that starts with its key.
pub(super) fn difference(text: &str, source: &str) -> Option<String> {
    let (text, source) = (&*nfc(text), &*nfc(source));
    let syntax = Syntax { percent: Percent::Text, braces: Braces::Any };
    let (own, expected) = (syntax.scan(text), syntax.scan(source));
    // The source's `%{name}` is one placeholder. Any other `%` before braces is a per cent sign, as in Turkish.
    let signed = expected.iter().filter(|it| follows_a_sign(it, source)).map(|it| it.written);
    let signed = BTreeSet::from_iter(signed);
    as_written(placeholders(&own, text, &signed), placeholders(&expected, source, &signed))
        .or_else(|| refuse_strays(&own, &expected, &["{", "}"]))
}

/// Those of a text's tokens. The `%` before one that is `signed` belongs to it.
fn placeholders(tokens: &[Token<'_>], text: &str, signed: &BTreeSet<&str>) -> Vec<Placeholder> {
    let (mut all, mut unnamed) = (Vec::new(), 0);
    for token @ &Token { kind, written, .. } in tokens {
        let Kind::Braces { name } = kind else { continue };
        all.push(if name.is_empty() {
            // The first `{}` is `{0}`.
            unnamed += 1;
            Placeholder::unnamed(format!("{{{}{}", unnamed - 1, &written[1..]), written, unnamed)
        } else if written.starts_with("{{") {
            Placeholder::named(without_padding(written), written, false)
        } else if follows_a_sign(token, text) && signed.contains(written) {
            Placeholder::named(format!("%{written}"), &format!("%{written}"), false)
        } else {
            Placeholder::named(written.into(), written, name.parse::<usize>().is_ok())
        });
    }
    all
}

fn follows_a_sign(token: &Token<'_>, text: &str) -> bool {
    text[..token.place.start].ends_with('%')
}

/// `{{ n, number }}` as `{{n,number}}`. A space between two letters stays.
fn without_padding(written: &str) -> String {
    let mut joined = String::new();
    for part in written.split_whitespace() {
        if joined.ends_with(char::is_alphanumeric) && part.starts_with(char::is_alphanumeric) {
            joined.push(' ');
        }
        joined += part;
    }
    joined
}
