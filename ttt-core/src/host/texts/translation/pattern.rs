//! The patterns of `keys` and `skip`.

use alloc::string::String;

use crate::host::texts::clean::nfc;

/// A key as a field is spelt: `new-game` is `new_game`.
pub(super) fn as_field(key: &str) -> String {
    // rustc takes names in NFC, whatever `normalize` says.
    nfc(key).replace(['-', '.', ' '], "_")
}

/// A field's name, in which `*` matches any run of characters. It may be spelt as a key is, so that
/// `button.*` and `button_*` are the same.
#[derive(Clone)]
pub struct Pattern {
    pub(super) written: String,
    as_field: String,
}

impl Pattern {
    /// The pattern that a user wrote.
    pub fn new(written: &str) -> Self {
        Self { written: written.into(), as_field: as_field(written) }
    }

    pub(super) fn matches(&self, field: &str) -> bool {
        let Some((start, parts)) = self.as_field.split_once('*') else {
            return self.as_field == field;
        };
        let (middle, end) = parts.rsplit_once('*').unwrap_or(("", parts));
        let between = field.strip_prefix(start).and_then(|rest| rest.strip_suffix(end));
        between
            .and_then(|all| {
                middle.split('*').try_fold(all, |rest, part| Some(rest.split_once(part)?.1))
            })
            .is_some()
    }
}

#[test]
fn a_pattern_matches_as_trying_every_run_does() {
    fn by_trying(pattern: &[u8], name: &[u8]) -> bool {
        match pattern {
            [] => name.is_empty(),
            [b'*', rest @ ..] => (0..=name.len()).any(|run| by_trying(rest, &name[run..])),
            [first, rest @ ..] => name.first() == Some(first) && by_trying(rest, &name[1..]),
        }
    }
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let [pattern, name] = [&b"ab*"[..], b"ab"].map(|letters| -> String {
            (0..random.usize(..7)).map(|_| char::from(*random.choice(letters).unwrap())).collect()
        });
        let expected = by_trying(pattern.as_bytes(), name.as_bytes());
        assert_eq!(Pattern::new(&pattern).matches(&name), expected, "{pattern} {name}");
    }
}
