// `macros/lost.rs` has the calls that lose nothing.
use ttt::messages;

messages!(struct Wrapped, languages = ["en" => r#"{"a": "Yes", "b": "No"}"#, "de" => r#"{"translation": {"a": "Ja", "b": "Nein"}}"#], fallback = true);
messages!(struct OnlyANote, languages = ["en" => r#"{"note": "v1", "a": "Yes", "b": "No"}"#, "de" => r#"{"note": "v1", "texts": {"a": "Ja", "b": "Nein"}}"#], fallback = true);
messages!(struct StaleSource, languages = ["en" => r#"{"a": "Notes"}"#, "de" => r#"{"a": "Notizen", "Alarm": "Wecker", "Back": "Zurück"}"#], fallback = true);
messages!(struct Namespace, languages = ["en" => include_str!("../files/translations/menu.pot"), "de" => include_str!("../files/translations/themes.po")], fallback = true);
messages!(struct AnotherTag, languages = ["en" => r#"{"en": {"a": "Yes"}}"#, "de" => r#"{"fr": {"a": "Oui"}}"#], fallback = true);

messages!(struct LastComma, include_str!("../files/translations/last_comma.csv"), languages = ["en", "de", "fr"]);
messages!(struct Ids, include_str!("../files/translations/ids.csv"), languages = ["en", "de"]);
messages!(struct Number, languages = ["en" => r#"{"FILE_VERSION": 3, "a": "Yes"}"#]);

fn main() {}
