// `macros/translators_files.rs` opens each of these files as its error says.
use ttt::messages;

messages!(struct Backslash, include_str!("../files/translations/escapes.csv"), languages = ["en", "de"]);
messages!(struct NoHeader, languages = ["cs" => include_str!("../files/translations/headerless.po")]);
messages!(struct WrongTag, languages = ["cz" => include_str!("../files/translations/contexts.po")]);
messages!(struct OnlyForItsIds, languages = ["en" => include_str!("../files/translations/lobby.po"), "de" => "{}"], fallback = true);
messages!(struct WrongLocale, languages = ["de" => include_str!("../files/translations/en.arb")]);
messages!(struct NoRows, include_str!("../files/translations/header.csv"), languages = ["en", "de"]);

messages!(struct Repeated, include_str!("../files/translations/repeated.csv"), languages = ["en", "de", "fr"]);
messages!(struct Shared, include_str!("../files/translations/headerless.po"), languages = ["en", "cs", "sk"]);
messages!(struct Dropped, languages = ["en" => r#"{"undo": "Undo"}"#, "de" => r#"{"undo": "Zurück", "old": "Alt", "undoo": "Zurück"}"#]);
messages!(struct Plural, languages = ["en" => r#"{"m_one": "A"}"#, "pl" => r#"{"m_one": "A", "m_few": "B"}"#], fallback = true);

fn main() {}
