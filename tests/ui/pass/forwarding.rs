macro_rules! forward {
    ($board:literal, $marks:expr, $width:tt) => {
        ttt::board!($board, marks = $marks, width = $width)
    };
}

macro_rules! twice {
    ($board:expr) => {
        forward!("100012210", $board, 3)
    };
}

macro_rules! rows {
    ($([$($cell:expr),*]),*) => {
        ttt::board!([$([$($cell),*]),*], k = 3)
    };
}

macro_rules! font {
    ($($range:expr),*) => {
        ttt::text_stats!("ab", allow = [$($range),*])
    };
}

const _: () = assert!(twice!(concat!("12", 0)).moves() == 5);
const _: () = assert!(rows!(['X', ' ', ' '], [' ', 'O', ' ']).moves() == 2);
const _: () = assert!(font!('a'..='z', "õ").total() == 2);

fn main() {}
