//! The limits whose inputs are too large for `tests/ui`.

mod support;

use support::scratch::Scratch;

#[test]
fn each_limit_is_named() {
    let scratch = Scratch::new("limits");
    let source = r#"
        pub const FILE: ttt::TextStats = ttt::text_stats!(include_str!("large.txt"));
        pub const JOINED: ttt::TextStats = ttt::text_stats!(concat!(include_str!("half.txt"), include_str!("half.txt"), "!"));
        pub const PACK: [ttt::Board<3, 3>; 1] = ttt::positions!(include_str!("pack.txt"));"#;
    scratch
        .write("src/lib.rs", source)
        .write("src/pack.txt", "X........\n".repeat(100_001));
    scratch
        .write("src/large.txt", vec![b'a'; (16 << 20) + 1])
        .write("src/half.txt", vec![b'a'; 8 << 20]);
    let errors = scratch.errors();
    for expected in [
        "large.txt`: it is too long: the limit is 16 MiB",
        "the text is too long: the limit is 16 MiB",
        "the pack has too many boards: the limit is 100000",
        "due to 3 previous errors",
    ] {
        assert!(errors.contains(expected), "{errors}");
    }
}
