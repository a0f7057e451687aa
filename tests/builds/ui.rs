//! What must compile, and the exact errors of what must not.

#[test]
fn ui() {
    let cases = trybuild::TestCases::new();
    cases.pass("ui/pass/*.rs");
    cases.compile_fail("ui/fail/*.rs");
}

/// rustc's own errors change with its version and with whether rust-src is installed. So that the
/// snapshots hold on every toolchain, each error in them must be ours.
#[test]
fn no_snapshot_holds_an_error_of_the_compilers() {
    let files = std::fs::read_dir("ui/fail").unwrap().map(|entry| entry.unwrap().path());
    let snapshots = files.filter(|path| path.extension().is_some_and(|end| end == "stderr"));
    let text: String = snapshots.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    assert!(text.contains("\nerror: "));
    for line in text.lines().map(str::trim_start) {
        let is_rustcs =
            ["error[", "warning", "note", "= "].iter().any(|start| line.starts_with(start));
        assert!(!is_rustcs && !line.contains("$RUST"), "{line}");
    }
}
