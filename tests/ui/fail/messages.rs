ttt::messages!(languages = ["en" => "{}"]);

fn main() {
    { ttt::messages!(struct M, languages = ["de" => include_str!("../files/pl.json")], font = ISO_8859_1, columns = 16, lines = 2); }
    { ttt::messages!(struct M, languages = ["de" => r#"{"undo": "a", "undo": "b", "a-b": "", "a": {"b": ""}}"#]); }
    { ttt::messages!(struct M, languages = ["de" => r#"{"a\u001b!": 3, "list": []}"#]); }
    { ttt::messages!(struct M, languages = ["de" => "{\n  \"undo\": \"a\",\n}"]); }
    { ttt::messages!(struct M, languages = ["de" => r#"{"undo": "\ud83d"}"#]); }
    { ttt::messages!(struct M, languages = ["de" => ""]); }
    { ttt::messages!(struct M, languages = ["de" => "[]"]); }
    { ttt::messages!(struct M, languages = ["de" => r#"{"en": {}, "et": {}}"#], at = "/ru"); }
    { ttt::messages!(struct M, languages = ["de" => r#"{"en": {}}"#], at = "en"); }
    let _ = ttt::messages!("{}");
}
