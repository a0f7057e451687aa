use ttt::messages;

messages!(struct Swapped, languages = ["en" => r#"{"a": "%s won in %d"}"#, "de" => r#"{"a": "Nach %d gewann %s"}"#]);
messages!(struct PerCent, languages = ["en" => r#"{"a": "50%% done"}"#, "de" => r#"{"a": "50% fertig"}"#]);
messages!(struct Misspelt, languages = ["en" => r#"{"a": "Hi {name}"}"#, "de" => r#"{"a": "Hallo {nmae}"}"#]);
messages!(struct LostBraces, languages = ["en" => r#"{"a": "Hi {{user}}"}"#, "de" => r#"{"a": "Hallo {user}"}"#]);
messages!(struct Glibc, languages = ["en" => r#"{"a": "%d of %s"}"#, "de" => r#"{"a": "%Id von %s"}"#]);
messages!(struct Macro, languages = ["en" => r#"{"a": "%<PRIu32>"}"#, "de" => r#"{"a": "%u"}"#], placeholders = braces);
messages!(struct Plural, languages = ["en" => r#"{"a": "{n, plural, one{{n} file} other{{n} files}}"}"#, "de" => r#"{"a": "Dateien"}"#]);
messages!(struct Select, languages = ["en" => r#"{"a": "{x}"}"#, "de" => r#"{"a": "{x, select, other{a}}"}"#], values = [x = "W"]);
messages!(struct Spec, languages = ["en" => r#"{"a": "{s:02} s"}"#, "de" => r#"{"a": "{s} s"}"#], values = [s: u8]);
messages!(struct BothKinds, languages = ["en" => r#"{"a": "{n} %d"}"#, "de" => r#"{"a": "%d"}"#], values = [n: u8], placeholders = printf);
messages!(struct Doubled, languages = ["en" => r#"{"a": "{{n}}"}"#, "de" => r#"{"a": "{{m}}"}"#], values = [n: u8], placeholders = none);
messages!(struct KeyOnly, languages = ["en" => r#"{"a": "100% power"}"#, "de" => r#"{"a": "Voll"}"#], keys = ["a" => [placeholders = printf]]);
messages!(struct BracesInKeys, languages = ["en" => r#"{"a": "{n}"}"#, "de" => r#"{"a": "{n}"}"#], values = [n: u8], keys = ["a" => [placeholders = braces]]);
messages!(struct Subset, languages = ["en" => r#"{"a": "a"}"#, "de" => r#"{"a": "b"}"#], subset = yes);
messages!(struct First, languages = ["fr" => include_str!("../files/translations/format.po")]);
messages!(struct Both, include_str!("../files/translations/format.po"), languages = ["en", "fr"]);

messages! {
    #[derive(Debug, Clone, Default)]
    struct InTheSource,
    languages = ["en" => r#"{"a": "Hi {nmae}"}"#, "de" => r#"{"a": "Hallo {name}"}"#],
    values = [name: &str = "W"],
}

// None of these adds an error.
impl InTheSource {
    fn greet(&self, out: &mut String) {
        (self.a)(out, "Ada").unwrap();
        (Doubled::DE.a)(out, 7).unwrap();
    }
}

fn main() {}
