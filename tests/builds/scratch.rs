//! A user's crate, written to disk and built with Cargo.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

pub struct Scratch(PathBuf);

impl Scratch {
    /// A crate that depends on this project under the usual name, with no features.
    pub fn new(name: &str) -> Self {
        Self::with(name, "2024", &format!("ttt-literal = {{ path = {ROOT:?} }}"))
    }

    pub fn with(name: &str, edition: &str, dependencies: &str) -> Self {
        let scratch = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join("scratch").join(name));
        let _ = fs::remove_dir_all(&scratch.0);
        let package = format!(
            "[package]\nname = {name:?}\nedition = {edition:?}\n[workspace]\nresolver = \"2\""
        );
        scratch.write("Cargo.toml", format!("{package}\n[dependencies]\n{dependencies}"));
        scratch.write("Cargo.lock", fs::read(Path::new(ROOT).join("Cargo.lock")).unwrap());
        scratch
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let is_edit = path.exists();
        fs::write(&path, content).unwrap();
        if is_edit {
            // Cargo compares times, which some file systems keep only to the second.
            let later = SystemTime::now() + Duration::from_secs(2);
            fs::File::options().write(true).open(path).unwrap().set_modified(later).unwrap();
        }
        self
    }

    /// The output of a Cargo command that succeeds, or the errors of one that fails.
    pub fn cargo(&self, command: &str, env: &[(&str, &str)]) -> Result<String, String> {
        let output = Command::new(env!("CARGO"))
            .args(command.split(' '))
            .args(["--quiet", "--offline", "--color=never"])
            .current_dir(&self.0)
            .env("CARGO_TARGET_DIR", self.0.with_file_name("target"))
            .envs([("CARGO_INCREMENTAL", "0"), ("CARGO_PROFILE_DEV_DEBUG", "false")])
            .envs(env.iter().copied())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() {
            Ok(text(output.stdout))
        } else {
            Err(text([output.stdout, output.stderr].concat()))
        }
    }

    /// Whether rust-analyzer finds no error, and its report.
    pub fn diagnostics(&self, env: &[(&str, &str)]) -> (bool, String) {
        let output = Command::new("rust-analyzer")
            .args(["diagnostics", "--severity", "error", "."])
            .current_dir(&self.0)
            .envs(env.iter().copied())
            .output()
            .unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    /// What rustc itself says of a library, with a limit on its memory. The library stays in this
    /// folder, for a later call to use.
    pub fn rustc(&self, arguments: &[&str], data_kib: Option<u32>) -> String {
        self.cargo("build --package ttt-literal", &[]).unwrap();
        let built = self.0.with_file_name("target").join("debug");
        let mut rustc = Command::new(if data_kib.is_some() { "sh" } else { "rustc" });
        if let Some(kib) = data_kib {
            rustc.args(["-c", &format!("ulimit -d {kib} && exec rustc \"$@\""), "rustc"]);
        }
        let output = rustc
            .args(["--crate-type=lib", "--edition=2024", "--emit=metadata", "-L."])
            .arg(format!("--extern=ttt={}", built.join("libttt.rlib").display()))
            .arg(format!("-L{}", built.join("deps").display()))
            .args(arguments)
            .current_dir(&self.0)
            .output()
            .unwrap();
        String::from_utf8(output.stderr).unwrap()
    }

    pub fn run(&self) -> String {
        self.cargo("run", &[]).unwrap_or_else(|errors| panic!("{errors}"))
    }

    pub fn errors(&self) -> String {
        self.cargo("build", &[]).unwrap_err()
    }
}
