//! `wrap`, against the textwrap crate.

use ttt_core::__host::display::{DisplayCheck, Prepared};

fn wrap(text: &str, columns: usize) -> Option<String> {
    let display = DisplayCheck { columns: Some(columns), wrap: true, ..DisplayCheck::default() };
    let Ok(Prepared::Text(text)) = display.prepare(text) else { return None };
    Some(text)
}

#[test]
fn plain_words_wrap_as_in_textwrap() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let columns = rng.usize(8..30);
        let mut text = String::from("a");
        for _ in 0..rng.usize(..40) {
            text.push(if rng.u8(..10) == 0 { '\n' } else { ' ' });
            text.extend((0..rng.usize(1..=8)).map(|_| rng.alphanumeric()));
        }
        assert_eq!(wrap(&text, columns), Some(textwrap::fill(&text, columns)));
    }
}
