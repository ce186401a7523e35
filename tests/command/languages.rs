//! `check SOURCE`: building programs, and saying why one cannot be built.

use std::fs;

use crate::euclid::{Finish, euclid, in_project};
use crate::games::HARD_GAMES;
use crate::students::{compile, report};

#[test]
fn the_submission_builds_alone_and_is_right() {
    let mut submission = std::process::Command::new(compile("examples/submission.rs"));
    for (game, winner) in HARD_GAMES {
        assert_eq!(submission.fed(format!("{game}\n0 0\n")).ok(), format!("{winner}\n"));
    }
    let found = report(euclid("check --json").arg(in_project("examples/submission.rs")));
    assert_eq!(found["verdict"], "accepted");
}

#[cfg(unix)]
#[test]
fn any_file_name_works_and_the_repeat_command_repeats() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "-my 풀이; $(touch x) 'a'\n.rs");
    fs::copy(in_project("examples/step_parity.rs"), folder.path().join(name)).unwrap();
    let found = report(euclid("check --json").arg(format!("./{name}")).current_dir(&folder));
    assert_eq!(found["input"], "5 2\n0 0\n");
    let repeat = format!("{} --json", found["repeat"].as_str().unwrap());
    assert_eq!(report(&mut crate::manual::shell(&repeat, folder.path())), found);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_compile_error_shows_the_compilers_message() {
    let source = tempfile::NamedTempFile::with_suffix(".rs").unwrap();
    fs::write(&source, "fn main() { undefined_name(); }").unwrap();
    assert_eq!(report(euclid("check --json").arg(source.path()))["verdict"], "compile-error");
    assert!(euclid("check").arg(source.path()).run().out.contains("undefined_name"));
}

#[test]
fn what_cannot_be_run_is_refused() {
    let empty = tempfile::tempdir().unwrap();
    for (name, advice) in [
        ("right.c", "install a C compiler"),
        ("long_double.cpp", "install a C++ compiler"),
        ("student.rs", "install Rust"),
        ("right.py", "install Python"),
        ("right.java", "install a Java"),
        ("right.js", "install Node.js"),
    ] {
        let source = in_project("tests/programs").join(name);
        euclid("check").arg(source).env("PATH", empty.path()).run().refused(advice);
    }
    euclid("check missing.py").run().refused("cannot read");
    euclid("check").arg(in_project("Cargo.toml")).run().refused("euclid check -- COMMAND");
    euclid("check -- no-such-program").run().refused("cannot run");
}

#[test]
#[ignore = "needs C, C++, Python, Java and Node.js"]
fn every_other_language() {
    let check = |options: &str, name: &str| {
        report(euclid(options).arg(in_project("tests/programs").join(name)))
    };
    for name in ["right.c", "right.py", "right.java", "right.js"] {
        assert_eq!(check("check --json --time-limit 60", name)["verdict"], "accepted", "{name}");
    }
    let rounded = check("check --json --judge codechef-matchs", "long_double.cpp");
    assert_eq!(rounded["likely_mistake"], "float-ratio");
    assert_eq!(check("check --json", "search.py")["likely_mistake"], "exhaustive-search");
    for extension in [".c", ".cpp", ".py", ".java", ".js"] {
        let source = tempfile::NamedTempFile::with_suffix(extension).unwrap();
        fs::write(&source, "not a program (").unwrap();
        let found = report(euclid("check --json").arg(source.path()));
        assert_eq!(found["verdict"], "compile-error");
        assert!(found["message"].as_str().unwrap().contains("not a program"), "{found}");
    }
}
