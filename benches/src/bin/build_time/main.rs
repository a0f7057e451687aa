//! What the macros add to a build. An argument picks the groups whose names contain it.

mod declared;
mod fixtures;
mod gravity;
mod translations;

use std::collections::BTreeMap;

use benches::{Crate, ROOT, medians};
use ttt_core::{Board, State};

const ROUNDS: usize = 21;

/// What docs/performance.md suggests for a path dependency.
const NOT_INCREMENTAL: &str = "[profile.dev.package.\"*\"]\nincremental = false";

fn main() {
    let groups: [(&str, fn()); 12] = [
        ("cold", cold),
        ("boards", boards),
        ("histogram", histogram),
        ("texts", texts),
        ("fonts", fonts),
        ("growth", growth),
        ("translations", translations::run),
        ("declared", declared::run),
        ("packs", packs),
        ("fixtures", fixtures::run),
        ("gravity", gravity::run),
        ("solver", solver),
    ];
    let filter = std::env::args().nth(1).unwrap_or_default();
    // This builds the dependencies that the checks share.
    let empty = Crate::user("empty", "");
    Crate::with_formats("large", "", "").check();
    println!("cargo check of an empty crate: {:.3} s", medians([&empty], ROUNDS, Crate::check)[0]);
    for (_, group) in groups.into_iter().filter(|(name, _)| name.contains(&filter)) {
        group();
    }
}

fn cold() {
    let syn = r#"syn = { version = "3", default-features = false, features = ["parsing", "printing", "proc-macro"] }"#;
    let source = "#[proc_macro] pub fn nothing(_: proc_macro::TokenStream) -> proc_macro::TokenStream { quote::quote!(1).into() }";
    Crate::new(
        "empty-macro",
        &format!("[workspace]\n[lib]\nproc-macro = true\n[dependencies]\nquote = \"1\"\n{syn}"),
        source,
    );
    let manifest = "[workspace]\n[dependencies]\nempty-macro = { path = \"../empty-macro\" }";
    let peer = Crate::new("cold-peer", manifest, "pub const S: i32 = empty_macro::nothing!();");
    // Cargo builds a path dependency incrementally, which is slower from cold. It builds one from
    // git or a registry without that.
    let source = r#"pub const S: ttt::State = ttt::board!("X../.O./...");"#;
    let url = format!("file://{}", std::fs::canonicalize(ROOT).unwrap().display());
    let manifest = format!("[workspace]\n[dependencies]\nttt-literal = {{ git = {url:?} }}");
    let git = Crate::new("cold-git", &manifest, source);
    let release =
        Crate::new("cold-release", &manifest.replace(" }", ", rev = \"7cff6a7\" }"), source);
    let lean =
        Crate::new("cold-lean", &manifest.replace(" }", ", default-features = false }"), source);
    let tuned = Crate::user_with("cold-tuned", NOT_INCREMENTAL, source);
    let crates = [&git, &Crate::user("cold", source), &tuned, &peer, &release, &lean];
    let [git, path, tuned, peer, release, lean] = medians(crates, ROUNDS, Crate::cold_build);
    println!("cold build of an empty macro on syn and quote: {peer:.2} s");
    println!("cold build, last commit as a git dependency: {git:.2} s; {:.2}×", git / peer);
    println!("the same for the release 7cff6a7: {release:.2} s; this takes {:.2}×", git / release);
    let (of_peer, of_release) = (lean / peer, lean / release);
    println!("without default features: {lean:.2} s; {of_peer:.2}×; {of_release:.2}× the release");
    println!("cold build, as a path dependency: {path:.2} s; {:.2}×", path / peer);
    println!("the same with `incremental = false`: {tuned:.2} s; {:.2}×", tuned / peer);
}

/// Every legal 3×3 position, as text.
fn legal_boards() -> BTreeMap<String, State> {
    fn visit(board: Board<3, 3>, found: &mut BTreeMap<String, State>) {
        if found
            .insert(board.to_string().replace(' ', "").replace('\n', "/"), board.state())
            .is_none()
        {
            for square in board.legal_moves() {
                let mut next = board;
                next.play(square).unwrap();
                visit(next, found);
            }
        }
    }
    let mut found = BTreeMap::new();
    visit(Board::new(), &mut found);
    assert_eq!(found.len(), 5478);
    found
}

fn boards() {
    let boards = legal_boards();
    let constants = |name, header: &str, value: fn(&String, &State) -> String| {
        let line = |(index, (text, state))| {
            format!("pub const S{index}: State = {};\n", value(text, state))
        };
        Crate::user(
            name,
            &(header.to_owned() + &boards.iter().enumerate().map(line).collect::<String>()),
        )
    };
    let ours =
        constants("boards", "use ttt::{State, board};", |text, _| format!("board!({text:?})"));
    // The least that gives a constant its value: there is no text to read, and no macro to call.
    let header = "pub struct State { pub code: u8, pub runs: u16, pub moves: u16 }
        const fn state(code: u8, runs: u16, moves: u16) -> State { State { code, runs, moves } }";
    let numbers = constants("numbers", header, |_, state| {
        format!("state({}, {}, {})", state.code(), state.runs().x + state.runs().o, state.moves())
    });
    let header = "use ttt::{Player::{self, *}, Runs, Status::{self, *}};
        pub struct State { pub status: Status, pub runs: Runs, pub moves: u16, pub to_move: Option<Player> }";
    let typed = constants("typed", header, |_, state| format!("{state:?}"));
    let [ours, numbers, typed] = medians([&ours, &numbers, &typed], ROUNDS, Crate::check);
    println!("5,478 boards: {ours:.2} s");
    println!("the same by a const fn of three numbers: {numbers:.2} s; {:.2}×", ours / numbers);
    println!("the same as struct literals: {typed:.2} s; {:.2}×", ours / typed);
}

const TEXT_STATS: &str =
    r#"pub const T: ttt::TextStats = ttt::text_stats!(include_str!("input.txt"));"#;
const COMPOSED: &str = "Sõida tasa üle silla, the quick brown fox jumps over the lazy dog.\n";

fn repeated(line: &str, bytes: usize) -> String {
    line.repeat(bytes / line.len())
}

fn histogram() {
    let source = r#"
        const fn histogram(bytes: &[u8]) -> [u32; 256] {
            let (mut counts, mut index) = ([0; 256], 0);
            while index < bytes.len() { counts[bytes[index] as usize] += 1; index += 1; }
            counts
        }
        pub const H: [u32; 256] = histogram(include_bytes!("input.txt"));"#;
    let (ours, peer) = (Crate::user("text", TEXT_STATS), Crate::user("histogram", source));
    let text = repeated(COMPOSED, 100_000);
    let [ours, peer] = medians(
        [&ours, &peer].map(|this| this.write("src/input.txt", &text)),
        ROUNDS,
        Crate::check,
    );
    println!(
        "100 kB of text: {ours:.3} s; a const fn histogram {peer:.3} s; {:.1}× faster",
        peer / ours
    );
}

/// Checks one crate, and prints its time, its memory and its first error.
fn report(name: &str, source: &str, input: &str) {
    let run = Crate::with_formats("large", "", source).write("src/input.txt", input).check();
    println!(
        "{name}: {:.2} s, {} MiB  {}",
        run.seconds,
        run.peak_mib,
        run.errors.lines().next().unwrap_or_default()
    );
}

fn texts() {
    let decomposed = "so\u{303}ida u\u{308}le Е\u{308}жик мои\u{306} ε\u{301}λα \u{1112}\u{1161}\u{11ab} খে\u{9c7}\u{9be}\n";
    for (kind, line) in [("composed", COMPOSED), ("decomposed", decomposed)] {
        for (size, bytes) in [("1 MB", 1_000_000), ("10 MB", 10_000_000), ("16 MiB", 16 << 20)] {
            report(&format!("{size} of {kind} text"), TEXT_STATS, &repeated(line, bytes));
        }
    }
    // Hardly any two clusters are alike, so each must be normalised.
    let accent = |index: u32| {
        char::from_u32(0x300 + (index.wrapping_mul(0x9e37_79b1).rotate_left(index % 13) % 64))
            .unwrap()
    };
    let piled: String =
        (0..560_000).map(|index| if index % 5 == 0 { 'e' } else { accent(index) }).collect();
    report("1 MB of letters under random accents", TEXT_STATS, &piled);
    report("20,000 distinct symbols", TEXT_STATS, &('\u{4e00}'..).take(20_000).collect::<String>());
    report("every code point", TEXT_STATS, &('\0'..=char::MAX).collect::<String>());
    report("17 MB of text", TEXT_STATS, &repeated(COMPOSED, 17_000_000));
}

/// Calls with a font of 1 MB, each through a `macro_rules!` as a team would write it.
fn fonts() {
    let bitmap = "FFFF\n".repeat(16);
    let glyph = |code| {
        format!(
            "STARTCHAR U+{code:04X}\nENCODING {code}\nSWIDTH 500 0\nDWIDTH 8 0\nBBX 16 16 0 -2\nBITMAP\n{bitmap}ENDCHAR\n"
        )
    };
    let font = format!(
        "STARTFONT 2.1\nCHARSET_REGISTRY \"ISO10646\"\n{}ENDFONT\n",
        (32..6200).map(glyph).collect::<String>()
    );
    for calls in [1, 200] {
        let source = r#"macro_rules! text { ($text:literal) => { ttt::text!($text, font = include_str!("input.txt"), pixels = 128) } }"#;
        let call = |number| format!("pub const T{number}: &str = text!(\"Ход {number}\");\n");
        let name = format!("{calls} calls of text! with a font of {} bytes", font.len());
        report(&name, &(source.to_owned() + &(0..calls).map(call).collect::<String>()), &font);
    }
}

/// Inputs whose cost could grow with their square, each at two sizes.
fn growth() {
    let han = |count| -> String { ('\u{4e00}'..).take(count).collect() };
    for keys in [200, 2000] {
        let members = Vec::from_iter((0..keys).map(|key| format!("\"k{key}\": \"{}\"", han(12))));
        let source = translations::one_language("txt", &format!("allow = {:?}", han(6763)));
        let name = format!("{keys} keys, with 6,763 symbols in allow");
        report(&name, &source, &format!("{{{}}}", members.join(",\n")));
    }
    for parts in [200, 2000] {
        let texts = r#""Sõida tasa üle silla\n","#.repeat(parts - 1);
        let source = format!(r#"pub const T: &str = ttt::text!(concat!("o\u{{303}}", {texts}));"#);
        report(&format!("a concat! of {parts} parts, one not in NFC"), &source, "");
    }
    for glyphs in [30_000, 300_000] {
        let glyph = |code| format!("STARTCHAR\nENCODING {code}\nDWIDTH 8 0\nENDCHAR\n");
        let font =
            format!("STARTFONT 2.1\n{}ENDFONT\n", (0..glyphs).rev().map(glyph).collect::<String>());
        let source = r#"pub const T: &str = ttt::text!("a", font = include_str!("input.txt"));"#;
        report(&format!("a font of {glyphs} glyphs in descending order"), source, &font);
    }
    for count in [20_000, 200_000] {
        let json = format!(r#"{{"a": "{}"}}"#, "%<PRI %(a {b ".repeat(count));
        let source = translations::one_language("txt", "");
        report(&format!("{count} each of three unclosed placeholders"), &source, &json);
    }
    for letters in [1000, 10_000] {
        let source = TEXT_STATS.replace("));", r#"), vowels = include_str!("input.txt"));"#);
        report(&format!("vowels of {letters} letters"), &source, &han(letters));
    }
}

fn packs() {
    let boards = legal_boards();
    let pack = |count| {
        format!(
            r#"pub static P: &[ttt::Board<3, 3>; {count}] = &ttt::positions!(include_str!("input.txt"));"#
        )
    };
    for count in [1_000, 10_000, 100_000, 100_001] {
        let text: String = boards
            .keys()
            .cycle()
            .take(count)
            .map(|text| text.replace('/', "\n") + "\n\n")
            .collect();
        report(&format!("a pack of {count} boards"), &pack(count), &text);
    }
    let titled = |(number, text)| format!("# Puzzle {number}\n{text}\n");
    report(
        "a pack of 1000 puzzles",
        r#"pub static P: &[ttt::Puzzle<3, 3>] = &ttt::puzzles!(include_str!("input.txt"));"#,
        &boards.keys().step_by(5).take(1000).enumerate().map(titled).collect::<String>(),
    );
    let large =
        ("XO".to_owned() + &".".repeat(30) + "\n") + &(".".repeat(32) + "\n").repeat(31) + "\n";
    report(
        "a pack of 16 MiB of 32×32 boards",
        &pack((16 << 20) / large.len()).replace("3, 3", "32, 32").replace("));", "), k = 3);"),
        &repeated(&large, 16 << 20),
    );
    let board = r#"const S: ttt::State = ttt::board!(include_str!("input.txt"));"#;
    let lines = |part: &str| (repeated(part, 16_000) + "\n").repeat(160);
    for (name, text) in [
        ("16 MiB of spaces", repeated(" ", 16 << 20)),
        ("2.5 MB of bars and dashes", lines("|-")),
        ("2.5 MB of spaced bars and dashes", lines("| - ")),
        ("160 lines of 16,000 commas", lines(",")),
        ("160 lines of 16,000 spaces", lines(" ")),
    ] {
        report(&format!("{name} as a board"), board, &text);
        report(&format!("{name} as a pack"), &pack(1), &text);
    }
}

fn solver() {
    let empty = |width: usize, height: usize| (".".repeat(width) + "\n").repeat(height);
    let call = |name: &str, k: usize| {
        format!(r#"const _: () = {{ let _ = ttt::{name}!(include_str!("input.txt"), k = {k}); }};"#)
    };
    for (name, width, height, k) in [
        ("solve", 4, 4, 3),
        ("solve", 4, 4, 4),
        ("solve", 5, 5, 4),
        ("solve", 6, 4, 4),
        ("solve", 6, 6, 5),
        ("solve", 7, 7, 4),
        ("solve", 8, 8, 5),
        ("solve", 15, 15, 5),
        ("solve", 32, 32, 12),
        ("strategy", 3, 3, 3),
        ("strategy", 4, 3, 3),
        ("strategy", 15, 15, 5),
        ("strategy", 32, 32, 12),
    ] {
        report(
            &format!("{name}! on the empty {width}×{height} board, k = {k}"),
            &call(name, k),
            &empty(width, height),
        );
    }
    let win_in_one = "XXXX...........\nOOO...........O\n".to_owned() + &empty(15, 13);
    report("solve! on a win in one, 15×15", &call("solve", 5), &win_in_one);
}
