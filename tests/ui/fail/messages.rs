struct Menu {
    undo: &'static str,
}

fn main() {
    ttt::messages!(Menu, include_str!("../files/pl.json"), font = ISO_8859_1, columns = 16, lines = 2);
    ttt::messages!(Menu, r#"{"undo": "a", "undo": "b", "a-b": "", "a": {"b": ""}}"#);
    ttt::messages!(Menu, r#"{"1st": "", "self": "", "a\u001b!": "", "count": 3, "list": []}"#);
    ttt::messages!(Menu, "{\n  \"undo\": \"a\",\n}");
    ttt::messages!(Menu, r#"{"undo": "\ud83d"}"#);
    ttt::messages!(Menu, "");
    ttt::messages!(Menu, "[]");
    ttt::messages!(Menu, r#"{"en": {}, "et": {}}"#, at = "/ru");
    ttt::messages!(Menu, r#"{"en": {}}"#, at = "en");
    ttt::messages!("{}");
    ttt::messages!("Menu", "{}");
}
