//! Has other programs write one catalogue in each format, for `tests/catalogues.rs`.

use std::fs;
use std::path::Path;
use std::process::Command;

/// The key, the English and the German.
const ROWS: [[&str; 3]; 5] = [
    ["title", "\"Pocket\" game, 2; a\\b", "„Taschen\"spiel“, 2; a\\b\t"],
    ["button_undo", "Undo", "Zuru\u{308}ck"],
    ["quit", "Quit", ""],
    ["wins", "{name} wins in {n}", "In {n}\ngewinnt {name} {{!}}"],
    [
        "help",
        "Press the knob to start a new game",
        "Drücke den Knopf, um ein neues Spiel zu beginnen, oder halte ihn gedrückt, um das letzte fortzusetzen",
    ],
];

pub fn write(folder: &Path) {
    for (file, column) in [("en.json", 1), ("de.json", 2)] {
        let object = serde_json::Value::from_iter(ROWS.map(|row| (row[0], row[column])));
        fs::write(folder.join(file), format!("{object:#}")).unwrap();
    }
    for (file, separator) in [("commas.csv", b','), ("semicolons.csv", b';'), ("tabs.tsv", b'\t')] {
        let mut builder = csv::WriterBuilder::new();
        let builder = builder.delimiter(separator).terminator(csv::Terminator::CRLF);
        let mut writer = builder.from_path(folder.join(file)).unwrap();
        [["key", "en", "de"]].iter().chain(&ROWS).for_each(|row| writer.write_record(row).unwrap());
    }
    let header =
        "msgid \"\"\nmsgstr \"Language: de\\nContent-Type: text/plain; charset=UTF-8\\n\"\n";
    let entries = ROWS.map(|row| {
        // For these texts, JSON's escapes are gettext's too.
        let [key, en, de] = row.map(serde_json::Value::from);
        format!("\n#. Заметка\n#: menu.c:1\nmsgctxt {key}\nmsgid {en}\nmsgstr {de}\n")
    });
    fs::write(folder.join("typed.po"), header.to_owned() + &entries.concat()).unwrap();
    for command in [
        "msgcat --width=40 -o de.po typed.po",
        "msgcat --indent -o indented.po typed.po",
        "msgfmt -c de.po",
    ] {
        let (program, arguments) = command.split_once(' ').unwrap();
        let status = Command::new(program).args(arguments.split(' ')).current_dir(folder).status();
        assert!(status.expect("gettext is installed").success(), "{command}");
    }
}
