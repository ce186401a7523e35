//! The programs that `check` and `tests` are tried on.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::euclid::{Finish, euclid, in_project};

/// tests/programs/student.rs, which takes a behaviour and a judge.
pub static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let built = std::env::var_os("EUCLID_STUDENT");
    built.map_or_else(|| compile("tests/programs/student.rs"), PathBuf::from)
});

/// Builds one file with a bare `rustc`, as a judge would.
pub fn compile(source: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let name = Path::new(source).with_extension(std::env::consts::EXE_EXTENSION);
    let name = name.file_name().unwrap();
    // Built aside and moved into place, since another test process may be running the old one.
    let aside = tempfile::tempdir_in(folder).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-O", "--out-dir"]).arg(aside.path()).arg(in_project(source));
    rustc.run().ok();
    fs::rename(aside.path().join(name), folder.join(name)).unwrap();
    folder.join(name)
}

pub fn check_student(behaviour: &str, judge: &str, options: &str) -> Command {
    let mut command = euclid(&format!("check --judge {judge} {options} --"));
    command.arg(&*STUDENT).args([behaviour, judge]);
    command
}

/// The JSON of a check, whose exit code must match its verdict.
#[track_caller]
pub fn report(command: &mut Command) -> Value {
    let finished = command.run();
    let (code, report) = (finished.code, finished.json());
    assert_eq!(code, Some((report["verdict"] != "accepted").into()), "{report}");
    report
}

/// A wrong answer: the behaviour, a judge that can show it, the input found, and its name.
pub const WRONG: &[(&str, &str, &str, Option<&str>)] = &[
    ("step-parity", "baekjoon-4342", "5 2\n0 0\n", Some("step-parity")),
    ("step-parity", "kattis-blockgame2", "5 2\n", Some("step-parity")),
    ("first-quotient-only", "baekjoon-4342", "5 3\n0 0\n", Some("first-quotient-only")),
    ("equal-numbers", "luogu-p1290", "1\n1 1\n", Some("equal-numbers")),
    ("assumes-order", "baekjoon-4342", "1 2\n0 0\n", Some("assumes-order")),
    ("tolerance", "baekjoon-4342", "196418 121393\n0 0\n", Some("float-ratio")),
    ("double", "baekjoon-4342", "165580141 102334155\n0 0\n", Some("float-ratio")),
    ("double-against-long", "baekjoon-4342", "267914296 165580141\n0 0\n", Some("float-ratio")),
    ("long-double", "codechef-matchs", "1\n7778742049 4807526976\n", Some("float-ratio")),
    ("doubles-in-i32", "baekjoon-4342", "1073741825 1073741824\n0 0\n", Some("overflow")),
    ("adds-one-in-i32", "baekjoon-4342", "2147483647 1\n0 0\n", Some("overflow")),
    ("twenty-steps", "baekjoon-4342", "75025 46368\n0 0\n", Some("step-limit")),
    ("one-pair", "baekjoon-4342", "37 58\n0 0\n", None),
    ("one-run-length", "baekjoon-4342", "6765 4181\n0 0\n", None),
    ("quotient-in-u16", "baekjoon-4342", "131075 2\n0 0\n", Some("overflow")),
    ("squares-in-u64", "kattis-blockgame2", "4294967297 4294967296\n", Some("overflow")),
    ("common-factor", "baekjoon-4342", "2002 1001\n0 0\n", None),
    ("stale", "baekjoon-4342", "1 1\n3 2\n0 0\n", Some("leftover-state")),
    ("short-memory", "baekjoon-4342", "3 2\n4 1\n0 0\n", Some("leftover-state")),
    ("capitals", "baekjoon-4342", "1 1\n0 0\n", Some("letter-case")),
    ("double-spaced", "baekjoon-4342", "1 1\n1 1\n0 0\n", Some("spacing")),
    ("answers-zeros", "baekjoon-4342", "1 1\n0 0\n", Some("answers-terminator")),
    ("prompt", "baekjoon-4342", "1 1\n0 0\n", Some("prompt")),
    ("once", "baekjoon-4342", "1 1\n1 1\n0 0\n", Some("first-case-only")),
    ("winner-as-value", "codechef-gameaam", "1\n2\n3 1\n2 1\n", None),
    ("quotient-as-value", "codechef-gameaam", "1\n2\n7 3\n2 1\n", None),
    ("counts-ties", "codejam-number-game", "1\n1 1 1 1\n", None),
    ("counts-in-u32", "codejam-number-game", "1\n1 74999 1 90962\n", None),
];

/// Styles of a right program, each under the default judge, and a plain one under every judge.
pub fn right() -> impl Iterator<Item = (&'static str, &'static str)> {
    let styles = ["ratio", "backward", "windows", "chatty"].map(|style| (style, "baekjoon-4342"));
    styles
        .into_iter()
        .chain(euclid_game::judge::Judge::all().iter().map(|judge| ("plain", judge.name)))
}
