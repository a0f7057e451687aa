// `macros/placeholders.rs` has translations that pass.
use ttt::messages;

messages!(struct NoDate, languages = ["en" => r#"{"a": "%s: mask %b"}"#, "de" => r#"{"a": "%d %d %d"}"#]);
messages!(struct Repr, languages = ["en" => r#"{"a": "Got %r in %s"}"#, "de" => r#"{"a": "In %s"}"#]);
messages!(struct Precision, languages = ["en" => r#"{"a": "%.1f %RH"}"#, "de" => r#"{"a": "%d %RH"}"#]);
messages!(struct Printf, languages = ["en" => r#"{"a": "%d = %b"}"#, "de" => r#"{"a": "%b"}"#], placeholders = printf);
messages!(struct LostDate, languages = ["en" => r#"{"a": "open: %w"}"#, "de" => r#"{"a": "offen"}"#]);
messages!(struct InADate, languages = ["en" => r#"{"a": "%B %e"}"#, "de" => r#"{"a": "%s %e"}"#]);
messages!(struct Flag, languages = ["en" => r#"{"a": "Battery", "b": "%d"}"#, "de" => r#"{"a": "Akku %-3d", "b": "%d"}"#]);
messages!(struct OneLost, languages = ["en" => r#"{"a": "{} of {}"}"#, "de" => r#"{"a": "{1}: {1}"}"#]);
messages!(struct Mixed, languages = ["en" => r#"{"a": "{} of {}"}"#, "de" => r#"{"a": "{1}: {}"}"#]);
messages!(struct Sign, languages = ["en" => r#"{"a": "Open %{door}"}"#, "de" => r#"{"a": "Öffne {door}"}"#]);
messages!(struct Flags, include_str!("../files/translations/kinds_wrong.po"), languages = ["en", "de"]);

fn main() {}
