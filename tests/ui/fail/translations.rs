use ttt::messages;

fn keys() {
    { messages!(struct M, languages = ["de" => include_str!("../files/translations/de.json")], columns = 20, keys = ["button_*" => [columns = 8]]); }
    { messages!(struct M, languages = ["de" => include_str!("../files/translations/de.json")], keys = ["buton_*" => [columns = 8]]); }
    { messages!(struct M, languages = ["de" => r#"{"a": "1"}"#], keys = ["*" => [], "a" => [columns = 8]]); }
    { messages!(struct M, languages = ["de" => r#"{"a": "1", "b": "2"}"#], wrap = true, keys = ["a" => [lines = 0], "b" => []]); }
    { messages!(struct M, languages = ["de" => r#"{"a": "1"}"#], keys = ["a" => [normalize = true, colums = 8]]); }
    { messages!(struct M, languages = ["de" => r#"{"a": "1"}"#], keys = ["a" = [columns = 8], "a" => [8]]); }
}

fn against_the_source() {
    { messages!(struct M, languages = ["en" => include_str!("../files/translations/en.json"), "de" => include_str!("../files/translations/blank.json")]); }
    { messages!(struct M, languages = ["en" => include_str!("../files/translations/en.json"), "de" => include_str!("../files/translations/partial.json")]); }
    { messages!(struct M, languages = ["en" => r#"{"a": "1"}"#, "de" => r#"{"a": "1", "b": "2"}"#]); }
    { messages!(struct M, languages = ["en" => r#"{"a": "Undo", "b": 2}"#, "de" => "{}"], fallback = true, columns = 3); }
    { messages!(struct M, languages = ["en" => r#"{"a": "a", "b": "{x}", "c": "{z}"}"#, "de" => r#"{"a": "{x}", "b": "{y}", "c": "c"}"#], values = [x = "1", y = "2"]); }
}

fn languages() {
    { messages!(struct M, r#"{"title": {"en": "Game", "pt-BR": "Jogo"}}"#, languages = ["de"]); }
    { messages!(struct M, r#"{"a": {"en": "A", "de": "B"}, "b": {"en": "C"}}"#, languages = ["en", "de"]); }
    { messages!(struct M, include_str!("../files/translations/saved.CSV"), languages = ["fr"]); }
    { messages!(struct M, include_str!("../files/translations/saved.CSV"), languages = ["fr", "en"]); }
    { messages!(struct M, languages = ["en" => "{}", "fr" => include_str!("../files/translations/faults.po")]); }
}

fn formats() {
    { messages!(struct M, include_str!("../files/translations/faults.csv"), languages = ["en", "de"], values = [name = "WW", n = "9"], lines = 1); }
    { messages!(struct M, include_str!("../files/translations/quotes.csv"), languages = ["de"]); }
    { messages!(struct M, include_str!("../files/translations/latin1.csv"), languages = ["de"]); }
    { messages!(struct M, include_str!("../files/translations/fuzzy.po"), languages = ["en", "de"]); }
    { messages!(struct M, include_str!("../files/translations/faults.po"), languages = ["en", "de"], values = [n = "9"]); }
    { messages!(struct M, include_str!("../files/translations/broken.po"), languages = ["en", "de"]); }
    { messages!(struct M, include_str!("../files/translations/fuzzy.po"), languages = ["en", "de"], at = "/de"); }
    { messages!(struct M, languages = ["de" => r#"{"~x": {}}"#], at = "/~x"); }
    { messages!(struct M, languages = ["de" => r#"{"~": {}}"#], at = "/~"); }
}

fn one_error_for_one_mistake() {
    { messages!(struct M, languages = ["de" => r#"{"a": "1", "b": "2"}"#], wrap = true, keys = ["a" => [columns = 8]]); }
    { messages!(struct M, r#"{"a": {"en": "A", "de": "B"}, "b": {"en": "C"}}"#, languages = ["de"], fallback = true); }
    { messages!(struct M, r#"{"a": {"en": "A", "de": "B"}, "b": {"de": {"c": "C"}}}"#, languages = ["en", "de"]); }
}

fn untranslated() {
    { messages!(struct M, languages = ["en" => r#"{"a": "A"}"#, "de" => r#"{"a": null}"#]); }
    { messages!(struct M, languages = ["en" => r#"{"m_one": "move"}"#, "de" => r#"{"m_one": "tah", "m_few": "tahy"}"#]); }
}

fn fonts() {
    { messages!(struct M, languages = ["de" => r#"{"a": "Tür"}"#, "ru" => r#"{"a": "Дверь ü"}"#], font = ISO_8859_1, fonts = ["ru" => ISO_8859_5]); }
    { messages!(struct M, languages = ["de" => r#"{"a": "Tür"}"#, "ru" => "{}"], fonts = ["ru" => ISO_8859_5], fallback = true); }
    { messages!(struct M, languages = ["de" => r#"{"a": "ü"}"#], font = ASCII, fonts = ["uk" => ASCII, "de" => ASCII, "de" => ASCII, "de"]); }
    { messages!(struct M, languages = ["de" => r#"{"a": "L"}"#, "ru" => r#"{"a": "Д"}"#], font = include_str!("../files/tiny.bdf"), fonts = ["ru" => ISO_8859_5], pixels = 9, subset = true); }
    { messages!(struct M, languages = ["cs" => r#"{"a": "áéíóú", "b": "čěřš"}"#], font = HD44780_A00, allow = "áéíóúčěřš"); }
}

fn main() {}
