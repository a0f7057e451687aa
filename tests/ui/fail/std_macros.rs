mod mine {
    macro_rules! other {
        ($name:literal) => {
            "not std's"
        };
    }
    pub(crate) use other as env;
}

fn main() {
    mine::env!("");
    ttt::text_stats!(mine::env!("CARGO_PKG_NAME"));
    ttt::text_stats!(env!("TTT_UNSET", "run the build script first"));
    ttt::text_stats!(env!("CARGO_PKG_NAME", 7));
    ttt::text_stats!(concat!(b"ab"));
    ttt::text_stats!(concat!(1.5u8));
}
