use ttt::messages;

messages! {
    struct Faults,
    languages = [
        "en" => include_str!("../files/translations/en.json"),
        "de" => r#"{"title": "Spiel", "button": {"undo": "Zug zurücknehmen"}, "quit": "Ende"}"#,
        "fr" => include_str!("../files/translations/partial.json"),
        "it" => include_str!("../files/translations/lobby.po"),
    ],
    columns = 11,
}
messages!(struct SourceTooLong, languages = ["en" => r#"{"a": "Undo", "b": 1}"#, "de" => r#"{"b": 2}"#], columns = 3, fallback = true);
messages!(struct WrongValues, languages = ["en" => r#"{"a": "{n}"}"#], values = [n = 9]);
messages!(struct Twice, "{}", languages = ["de", "de"]);
messages!(struct OneName, "{}", languages = ["pt-BR", "pt_br"]);
messages!(struct NoName, "{}", languages = ["languages"]);
messages!(struct Empty, "{}", languages = []);
messages!(struct NoList, "{}");
messages!(struct NoFile, languages = ["en"]);
messages!(struct Blank, languages = ["en" => "\n"]);
messages!(struct Unused, "{}", languages = ["en" => "{}"]);
messages!(struct Flat, r#"{"a": "A"}"#, languages = ["en"]);
messages!(struct Generic<T>, languages = ["en" => "{}"]);
messages!(struct Source, languages = ["en" => "{}"], source = "{}");

// None of these adds an error.
const TITLE: &str = Faults::DE.title;
impl SourceTooLong {
    fn first(&self) -> &str {
        let SourceTooLong { a, .. } = Self::LANGUAGES[0].1;
        a
    }
}
fn uses(out: &mut String, empty: &Empty) {
    (WrongValues::EN.a)(out, &9).unwrap();
    out.push_str(empty.a);
}

fn placeholders() {
    { messages!(struct M, languages = ["en" => r#"{"a": "%s won in %d", "b": "%ld rpm", "c": "%d%%", "d": "%s %s"}"#, "de" => r#"{"a": "Nach %d gewann %s", "b": "%d U/min", "c": "50 %", "d": "%1$s %s"}"#], placeholders = printf); }
    { messages!(struct M, languages = ["en" => r#"{"a": "{0} of {1}", "b": "{{name}}", "c": "{} {}"}"#, "de" => r#"{"a": "Runde {0}", "b": "{{nmae}}", "c": "{}"}"#], placeholders = braces); }
    { messages!(struct M, languages = ["en" => r#"{"a": "{{n}} {}"}"#, "de" => r#"{"a": "{{n}} {}"}"#], placeholders = braces, values = [n = "9"]); }
}

messages!(struct Untranslated, languages = ["en" => r#"{"a": "A", "b": "B"}"#, "de" => r#"{"a": "", "b": null}"#]);
messages!(struct BadSource, languages = ["en" => r#"{"a": "{m}"}"#, "de" => r#"{"a": "{n}"}"#], values = [n = "9"]);
messages!(struct NoType, languages = ["en" => r#"{"a": "{n}"}"#], values = [n u8 = "9"]);
messages!(struct OneIsAFormat, languages = ["en" => include_str!("../files/power.po"), "de" => include_str!("../files/power.po")], placeholders = printf);
messages!(struct Plurals, languages = ["en" => r#"{"m_one": "A"}"#, "pl" => r#"{"m_one": "A", "m_few": "B", "n_few": "C"}"#]);
messages!(struct NullSource, languages = ["en" => r#"{"a": null}"#]);
messages!(struct EmptyType, languages = ["en" => r#"{"a": "{n}"}"#], values = [n: = "9"]);
messages!(struct ThinArrow, languages = ["en" -> "{}"]);
messages!(struct NoTag, languages = [=> "{}"]);

fn numbered() {
    { messages!(struct M, languages = ["en" => r#"{"a": "%d", "b": "%zu"}"#, "de" => r#"{"a": "%0$d", "b": "%Zu"}"#], placeholders = printf); }
}

fn main() {}
