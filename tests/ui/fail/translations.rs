use ttt::messages;

fn keys() {
    messages!(M, include_str!("../files/translations/de.json"), columns = 20, keys = ["button_*" => [columns = 8]]);
    messages!(M, include_str!("../files/translations/de.json"), keys = ["buton_*" => [columns = 8]]);
    messages!(M, r#"{"a": "1"}"#, keys = ["*" => [], "a" => [columns = 8]]);
    messages!(M, r#"{"a": "1", "b": "2"}"#, wrap = true, keys = ["a" => [lines = 0], "b" => []]);
    messages!(M, r#"{"a": "1"}"#, keys = ["a" => [normalize = true, colums = 8]]);
    messages!(M, r#"{"a": "1"}"#, keys = ["a" = [columns = 8], "a" => [8]]);
}

fn against_the_source() {
    messages!(M, include_str!("../files/translations/blank.json"), source = include_str!("../files/translations/en.json"));
    messages!(M, include_str!("../files/translations/partial.json"), source = include_str!("../files/translations/en.json"));
    messages!(M, r#"{"a": "1", "b": "2"}"#, source = r#"{"a": "1"}"#);
    messages!(M, "{}", source = r#"{"a": "Undo", "b": 2}"#, fallback = true, columns = 3);
    messages!(M, r#"{"a": "{x}", "b": "{y}", "c": "c"}"#, source = r#"{"a": "a", "b": "{x}", "c": "{z}"}"#, values = [x = "1", y = "2"]);
    messages!(M, r#"{"a": ""}"#, fallback = true);
}

fn languages() {
    messages!(M, r#"{"title": {"en": "Game", "pt-BR": "Jogo"}}"#, language = "de");
    messages!(M, r#"{"a": {"en": "A", "de": "B"}, "b": {"en": "C"}}"#, language = "de");
    messages!(M, include_str!("../files/translations/saved.CSV"), language = "fr");
    messages!(M, include_str!("../files/translations/saved.CSV"), language = "en", source_language = "fr");
    messages!(M, include_str!("../files/translations/saved.CSV"));
    messages!(M, include_str!("../files/translations/faults.po"), language = "fr");
}

fn formats() {
    messages!(M, include_str!("../files/translations/faults.csv"), language = "de", source_language = "en", values = [name = "WW", n = "9"], lines = 1);
    messages!(M, include_str!("../files/translations/quotes.csv"), language = "de");
    messages!(M, include_str!("../files/translations/latin1.csv"), language = "de");
    messages!(M, include_str!("../files/translations/fuzzy.po"));
    messages!(M, include_str!("../files/translations/faults.po"), values = [n = "9"]);
    messages!(M, include_str!("../files/translations/broken.po"));
    messages!(M, include_str!("../files/translations/fuzzy.po"), at = "/de");
    messages!(M, r#"{"~x": {}}"#, at = "/~x");
    messages!(M, r#"{"~": {}}"#, at = "/~");
}

fn one_error_for_one_mistake() {
    messages!(M, r#"{"a": "1", "b": "2"}"#, wrap = true, keys = ["a" => [columns = 8]]);
    messages!(M, r#"{"a": {"en": "A", "de": "B"}, "b": {"en": "C"}}"#, language = "de", fallback = true);
    messages!(M, r#"{"a": {"en": "A", "de": "B"}, "b": {"de": {"c": "C"}}}"#, language = "de", source_language = "en");
}

fn untranslated() {
    messages!(M, r#"{"a": null}"#, source = r#"{"a": "A"}"#);
    messages!(M, r#"{"m_one": "tah", "m_few": "tahy"}"#, source = r#"{"m_one": "move"}"#);
}

fn main() {}
