//! Crates written to disk, and the time and memory that Cargo takes on them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

pub struct Crate(PathBuf);

/// One run of Cargo.
pub struct Run {
    pub seconds: f64,
    /// Of the largest process.
    pub peak_mib: u64,
    pub errors: String,
}

impl Crate {
    pub fn new(name: &str, manifest: &str, source: &str) -> Self {
        let this = Self(Path::new(ROOT).join("benches/target/crates").join(name));
        this.write(
            "Cargo.toml",
            &format!("[package]\nname = {name:?}\nedition = \"2024\"\n{manifest}"),
        );
        this.write("Cargo.lock", &fs::read_to_string(Path::new(ROOT).join("Cargo.lock")).unwrap());
        this.write("src/lib.rs", source);
        this
    }

    /// A crate that depends on this project.
    pub fn user(name: &str, source: &str) -> Self {
        Self::user_with(name, "", source)
    }

    /// The same, with `settings` at the end of its manifest.
    pub fn user_with(name: &str, settings: &str, source: &str) -> Self {
        let dependency = format!("ttt-literal = {{ path = {ROOT:?} }}");
        Self::new(name, &format!("[workspace]\n[dependencies]\n{dependency}\n{settings}"), source)
    }

    /// The same, with the features that read translations and u8g2 fonts.
    pub fn with_formats(name: &str, settings: &str, source: &str) -> Self {
        let features = ["csv", "json", "po", "u8g2"];
        let dependency = format!("ttt-literal = {{ path = {ROOT:?}, features = {features:?} }}");
        Self::new(name, &format!("[workspace]\n[dependencies]\n{dependency}\n{settings}"), source)
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, path: &str, content: &str) -> &Self {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// `cargo build` with nothing built before.
    pub fn cold_build(&self) -> Run {
        let target = self.0.join("target");
        let _ = fs::remove_dir_all(&target);
        self.cargo("fetch", &target);
        self.cargo("build", &target)
    }

    /// `cargo check` with the dependencies built, and nothing of this crate.
    pub fn check(&self) -> Run {
        let target = self.0.with_file_name("target");
        if !target.exists() {
            self.cargo("check", &target);
        }
        let _ = fs::remove_dir_all(target.join("debug/incremental"));
        self.write("src/lib.rs", &fs::read_to_string(self.0.join("src/lib.rs")).unwrap());
        self.cargo("check", &target)
    }

    fn cargo(&self, command: &str, target: &Path) -> Run {
        let (report, start) = (self.0.join("peak"), Instant::now());
        let output = Command::new("time")
            .args(["--quiet", "--format=%M", "--output"])
            .arg(&report)
            .args([env!("CARGO"), command, "--quiet"])
            .env("CARGO_TARGET_DIR", target)
            .current_dir(&self.0)
            .output()
            .expect("GNU time is installed");
        Run {
            seconds: start.elapsed().as_secs_f64(),
            peak_mib: fs::read_to_string(report).unwrap().trim().parse::<u64>().unwrap() / 1024,
            errors: if output.status.success() {
                String::new()
            } else {
                String::from_utf8(output.stderr).unwrap()
            },
        }
    }
}

/// The median seconds of each crate. They take turns, so that a busy moment falls on all alike.
pub fn medians<const N: usize>(
    crates: [&Crate; N],
    rounds: usize,
    measure: fn(&Crate) -> Run,
) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for (this, times) in crates.iter().zip(&mut times) {
            let run = measure(this);
            assert!(run.errors.is_empty(), "{}", run.errors);
            times.push(run.seconds);
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}
