//! Starts the binary, and collects what it does.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use euclid_game::{Play, RuleSet, Rules};
use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_euclid");

/// The command with these words, in an English locale.
pub fn euclid(words: &str) -> Command {
    crate::watchdog::wind();
    let mut command = Command::new(BINARY);
    command.args(words.split_whitespace());
    for variable in ["EUCLID_SIMD", "LANGUAGE", "LC_ALL", "LC_MESSAGES"] {
        command.env_remove(variable);
    }
    command.env("LANG", "en_US.UTF-8");
    command
}

/// `grade`, confined where that can be had.
pub fn grade(words: &str) -> Command {
    euclid(&format!("grade {} {words}", if can_confine() { "" } else { "--unconfined" }))
}

pub fn regrade(words: &str) -> Command {
    euclid(&format!("regrade {} {words}", if can_confine() { "" } else { "--unconfined" }))
}

/// Asks the kernel, and not the command, so that a fault in the command skips no test.
pub fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    {
        use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
        let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        required.handle_access(AccessFs::ReadFile).and_then(Ruleset::create).is_ok()
    }
    #[cfg(not(target_os = "linux"))]
    false
}

/// It writes past the test harness, which hides what a passing test prints.
pub fn is_skipped_unless(can_run: bool, why: &str) -> bool {
    if !can_run {
        let test = std::thread::current();
        // The harness would swallow `eprintln!`.
        let note = format!("skipped {}: {why}\n", test.name().unwrap_or_default());
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    !can_run
}

/// A temporary folder that holds these files.
pub fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each rule set and kind of play, with its options.
pub fn all_rules() -> impl Iterator<Item = (Rules, String)> {
    let sets = [
        (RuleSet::Classic, "classic"),
        (RuleSet::Grossman, "grossman"),
        (RuleSet::MEuclid, "m-euclid"),
    ];
    sets.into_iter().flat_map(|(set, name)| {
        [(Play::Normal, ""), (Play::Misere, "--misere")]
            .map(|(play, flag)| (Rules::new(set, play), format!("--rules {name} {flag}")))
    })
}

/// Neighbouring Fibonacci numbers, larger first: the first that have this many digits.
pub fn fibonacci(digits: usize) -> String {
    let (mut a, mut b) = (dashu_int::UBig::ONE, dashu_int::UBig::ONE);
    let least = dashu_int::UBig::from(10u8).pow(digits - 1);
    while a < least {
        (a, b) = (b.clone(), a + b);
    }
    format!("{b} {a}")
}

#[derive(Debug, PartialEq)]
pub struct Finished {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub trait Finish {
    /// Runs it to the end, with a file of these bytes as standard input.
    fn fed(&mut self, input: impl AsRef<[u8]>) -> Finished;

    fn run(&mut self) -> Finished {
        self.fed("")
    }
}

impl Finish for Command {
    fn fed(&mut self, input: impl AsRef<[u8]>) -> Finished {
        crate::watchdog::wind();
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).and_then(|()| file.rewind()).unwrap();
        self.stdin(file).output().unwrap().into()
    }
}

impl From<std::process::Output> for Finished {
    fn from(output: std::process::Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { code: output.status.code(), out, err }
    }
}

impl Finished {
    /// The output of a run that succeeded and had nothing to remark.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, &*self.err), (Some(0), ""), "{}", self.out);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        assert_eq!(self.out.lines().count(), 1, "{self:?}");
        serde_json::from_str(&self.out).unwrap()
    }

    /// Asserts exit code 2 and a message with `cause`, and gives what was printed before it.
    #[track_caller]
    pub fn refused(self, cause: &str) -> String {
        assert!(self.code == Some(2) && self.err.contains(cause), "wanted {cause:?} in {self:?}");
        self.out
    }
}

/// A number from the JSON, where it must be a string.
pub fn number(value: &Value) -> u64 {
    value.as_str().unwrap().parse().unwrap()
}

#[track_caller]
pub fn assert_fits_80_columns(text: &str) {
    for line in text.lines() {
        assert!(textwrap::core::display_width(line) <= 80, "too wide: {line}");
    }
}

pub fn with_first_on_path<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    let rest = std::env::var_os("PATH").unwrap();
    let folders = [folder.to_owned()].into_iter().chain(std::env::split_paths(&rest));
    command.env("PATH", std::env::join_paths(folders).unwrap())
}

pub fn example(name: &str) -> String {
    std::fs::read_to_string(in_project("examples").join(name)).unwrap()
}

/// Some columns of `marks.csv`, whose first cells hold no comma.
pub fn marks(path: std::path::PathBuf, wanted: &[&str]) -> Vec<String> {
    let mut table = csv::Reader::from_path(path).unwrap();
    let header = table.headers().unwrap().clone();
    let places: Vec<usize> = wanted
        .iter()
        .map(|name| header.iter().position(|heading| heading == *name).unwrap())
        .collect();
    table
        .records()
        .map(|row| {
            places
                .iter()
                .map(|&place| row.as_ref().unwrap()[place].to_owned())
                .collect::<Vec<_>>()
                .join(" ")
        })
        .collect()
}
