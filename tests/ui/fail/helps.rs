use ttt::{board, position, runs, text_stats};

ttt::messages! { struct M, languages = ["en" => include_str!("en.json"), "de" => include_str!("de.json")] }

fn main() {
    board!(moves = "4453", width = 7, height = 6, k = 4);
    position!(moves = [(3, 1), (2, 2)]);
    position!([2, 1, 0, 1, 1, 0, 2, 0, 2]);
    position! { 1 0 0; 0 -1 0; 0 0 0 };
    position!("[1 0 0; 0 2 0; 0 0 0]", marks = [1, 2, 0]);
    position!([1 0 0; 0 2 0; 0 0 0]);
    board!("ooo------");
    runs!("b2 a1");
    position!("X../.O./...", marks = [["X", "!"], "O", [".", "!"]]);
    text_stats!("a\u{ad}b", allow = [' '..='~']);
    text_stats!("a", allow = ASCII);
}
