use ttt::{TextStats, text_stats};

const T: TextStats = text_stats!("sõida tasa üle silla", allow = [' '..='~', '\n', "õäöü"]);
const _: () = assert!(T.total() == 20 && T.count('a') == 4);

const MENU: TextStats = text_stats!(include_str!("../files/menu.txt"));
const _: () = assert!(MENU.count('\r') == 0 && MENU.count('\u{feff}') == 0 && MENU.count('õ') == 1);

fn main() {}
