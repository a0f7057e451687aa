//! The PO parser against GNU msgfmt: both take a file with the same strings, or both refuse it.

#[allow(dead_code)] // The places are for error messages.
#[path = "../../../ttt-macros/src/messages/formats/po/syntax.rs"]
mod syntax;

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs};

use fastrand::Rng;

/// The translated singular messages, by their context and id.
type Strings = BTreeMap<String, String>;

fn ours(text: &str) -> Option<Strings> {
    let messages = syntax::parse(text).ok()?.into_iter();
    let translated = messages.filter(|message| !message.flags.iter().any(|flag| flag == "fuzzy"));
    let strings = translated.filter_map(|message| {
        let key = message.context.map_or(String::new(), |context| context + "\u{4}") + &message.id;
        Some((key, message.translation?))
    });
    Some(strings.filter(|(key, text)| !key.is_empty() && !text.is_empty()).collect())
}

fn msgfmt(text: &str) -> Option<Strings> {
    let mut command = Command::new("msgfmt");
    command.args(["--endianness=little", "-o", "-", "-"]).stderr(Stdio::null());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let mo = Some(child.wait_with_output().unwrap()).filter(|it| it.status.success())?.stdout;
    let word = |at: usize| u32::from_le_bytes(mo[at..at + 4].try_into().unwrap()) as usize;
    let string = |table: usize, index: usize| {
        let (len, start) = (word(word(table) + 8 * index), word(word(table) + 8 * index + 4));
        String::from_utf8(mo[start..start + len].to_vec()).unwrap()
    };
    let all = (0..word(8)).map(|index| (string(12, index), string(16, index)));
    // A NUL stands between the forms of a plural.
    Some(all.filter(|(key, _)| !key.is_empty() && !key.contains('\0')).collect())
}

fn pick<'a>(choices: &[&'a str], rng: &mut Rng) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// A keyword and its strings. `own` keeps two messages from being the same.
fn field(keyword: &str, own: usize, rng: &mut Rng) -> String {
    const PARTS: [&str; 14] = [
        "ä",
        " ",
        "#",
        "msgid",
        "\\\"",
        "\\\\",
        "\\t",
        "\\nz",
        "\\a\\b\\f\\v\\r",
        "\\101",
        "\\1011",
        "\\x4Az",
        "\\303\\244",
        "\\\nz",
    ];
    let mut text =
        format!("{keyword}{}\"k{own}\"", pick(&[" ", " ", "", "\t", "\n", "\n\n  "], rng));
    for _ in 0..rng.usize(..3) {
        let string: String = (0..rng.usize(..3)).map(|_| pick(&PARTS, rng)).collect();
        text += &format!("{}\"{string}\"", pick(&["\n", "\n", " ", "", "\n\n"], rng));
    }
    text + pick(&["\n", "\n", "\n", " "], rng)
}

fn message(own: usize, rng: &mut Rng) -> String {
    const COMMENTS: [&str; 12] = [
        "\n",
        "# note\n",
        "#. é \"\n",
        "#: a.c:1\n",
        "#, fuzzy\n",
        "#, no-wrap fuzzy\n",
        "#! fuzzy\n",
        "#,no-wrap,fuzzy\n",
        "#, fuzzyish\n",
        "# fuzzy\n",
        "#msgid \"x\"\n#msgstr \"y\"\n",
        "#~ msgid \"old@\"\n#~ msgstr \"alt\"\n",
    ];
    let mut text = String::new();
    // Of two lines of flags, msgfmt 0.21 keeps only the last. We keep both, so as never to miss `fuzzy`.
    for index in 0..rng.usize(..3) {
        if text.contains("#,") || text.contains("#!") {
            break;
        }
        text += &pick(&COMMENTS, rng).replace('@', &format!("{own}.{index}"));
    }
    let mut keywords = match rng.u8(..6) {
        0 => vec!["msgctxt", "msgid", "msgstr"],
        1 => vec!["msgid", "msgid_plural", "msgstr[0]", "msgstr [ 1 ]"],
        _ => vec!["msgid", "msgstr"],
    };
    const FAULTS: [&str; 13] = [
        "msgstr[2]",
        "msgstr[0]",
        "msgstr",
        "msgid",
        "msgctxt",
        "msgsrt",
        "msg str",
        "msgstr x",
        "msgstr \"\\q\"",
        "msgstr \"x\n",
        "msgstr \"\\x\"",
        "msgstr #\n",
        "<<<<<<<\n",
    ];
    let index = rng.usize(..keywords.len());
    // Only the last message has a fault. It could else run on into the next, across comments, and
    // we take a comment inside a message since it has only one meaning.
    match (own, rng.u8(..8)) {
        (2, 0) => _ = keywords.remove(index),
        (2, 1) => keywords[index] = pick(&FAULTS, rng),
        (2, 2) => keywords.push(pick(&FAULTS, rng)),
        (_, 3) => keywords.push("# note\n"),
        _ => {}
    }
    let fields =
        keywords.iter().enumerate().map(|(index, keyword)| field(keyword, 10 * own + index, rng));
    text + &fields.collect::<String>()
}

#[test]
fn generated_files() {
    let (rng, mut taken) = (&mut Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let header = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n";
        let text = header.to_owned() + &(0..3).map(|own| message(own, rng)).collect::<String>();
        let found = ours(&text);
        assert_eq!(found, msgfmt(&text), "{text}");
        taken += usize::from(found.is_some());
    }
    assert!((500..1200).contains(&taken), "{taken}");
}

/// The catalogues of Prusa-Firmware-Buddy (GPL 3) and of Slint's printer demo (MIT).
#[test]
#[ignore = "needs TTT_DATA"]
fn public_catalogues() {
    for file in [
        "buddy/Prusa-Firmware-Buddy_de.po",
        "buddy/Prusa-Firmware-Buddy_es.po",
        "slint/printerdemo.po",
    ] {
        let text =
            fs::read_to_string(format!("{}/catalogues/{file}", env::var("TTT_DATA").unwrap()))
                .unwrap();
        let found = ours(&text).unwrap();
        assert!(found.len() > 50);
        assert_eq!(Some(found), msgfmt(&text), "{file}");
    }
}
