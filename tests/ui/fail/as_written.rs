use ttt::{messages, text};

messages!(struct Name, languages = ["en" => r#"{"a": "Pausing soon", "b": "Hi {name}"}"#, "de" => r#"{"a": "Pause in {time}", "b": "Hallo {name}"}"#]);
messages!(struct Added, languages = ["en" => r#"{"a": "Battery low", "b": "%d rpm"}"#, "de" => r#"{"a": "Akku %s", "b": "%d U/min"}"#]);
messages!(struct Flags, include_str!("../files/translations/flags.po"), languages = ["en", "de"]);
messages!(struct Own, languages = ["en" => r#"{"a": "Invalid %q"}"#, "de" => r#"{"a": "Falsches %s"}"#]);
messages!(struct Lone, languages = ["en" => r#"{"a": "Battery %d%"}"#, "de" => r#"{"a": "Akku %s%"}"#]);
messages!(struct Python, languages = ["en" => r#"{"a": "%(name)s wins"}"#, "de" => r#"{"a": "%(nom)s gewinnt"}"#]);
messages!(struct Closing, languages = ["en" => r#"{"a": "{0} left"}"#, "de" => r#"{"a": "{0}} übrig"}"#]);
messages!(struct Opening, languages = ["en" => r#"{"a": "{name} wins"}"#, "de" => r#"{"a": "{name} gewinnt {n"}"#]);
messages!(struct Spec, languages = ["en" => r#"{"a": "{t:.1f} mm"}"#, "de" => r#"{"a": "{t:d} mm"}"#]);
messages!(struct Spaces, languages = ["en" => r#"{"a": "{name} wins"}"#, "de" => r#"{"a": "{ name } gewinnt"}"#]);
messages!(struct Swapped, languages = ["en" => r#"{"a": "{:d} by {:s}"}"#, "de" => r#"{"a": "{:s}: {:d}"}"#]);

fn main() {
    text!("{t}C", values = [t: Celsius = "-99.9"], columns = 6);
    text!("{t}", values = [t = "99.9"]);
}
