//! `check SOURCE`: building programs, and saying why one cannot be built.

use std::fs;

use serde_json::{Value, json};

use crate::euclid::{Finish, euclid, in_project};
use crate::games::HARD_GAMES;
use crate::reports::assert_report;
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
    fs::copy(in_project("examples/wrong/step_parity.rs"), folder.path().join(name)).unwrap();
    let found = report(euclid("check --json").arg(format!("./{name}")).current_dir(&folder));
    assert_eq!(found["input"], "5 2\n0 0\n");
    let repeat = format!("{} --json", found["repeat"].as_str().unwrap());
    let again = report(&mut crate::manual::shell(&repeat, folder.path()));
    assert_eq!((&again["input"], &again["repeat"]), (&found["input"], &found["repeat"]));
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
        ("right.c", "install gcc"),
        ("long_double.cpp", "install g++"),
        ("student.rs", "install Rust"),
        ("right.py", "install Python"),
        ("right.java", "install Java"),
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
#[ignore = "needs every language that check builds"]
fn every_other_language() {
    let check = |options: &str, name: &str| {
        report(euclid(options).arg(in_project("tests/programs").join(name)))
    };
    // The rarer languages have their right programs in class/expected.tsv.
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

#[cfg(unix)]
#[test]
#[ignore = "needs .NET"]
fn dotnet_builds_what_a_new_project_holds_and_shows_the_line_of_an_error() {
    let folder = std::env::var_os("EUCLID_DOTNET");
    if crate::euclid::is_skipped_unless(folder.is_some(), "EUCLID_DOTNET names no folder") {
        return;
    }
    let right = "while (Console.ReadLine() is string line) {
        var game = line.Split().Select(long.Parse).Order().ToArray();
        if (game is not [> 0, _]) break;
        var (a, b) = (game[0], game[1]);
        Console.WriteLine(a == b || b * (b - a) > a * a ? \"A wins\" : \"B wins\");
    }";
    for (text, verdict, line) in [
        (right.to_owned(), "accepted", json!(null)),
        (right.replace("a == b || ", ""), "wrong-answer", json!(null)),
        (right.replace("game[0]", "gane[0]"), "compile-error", json!(4)),
    ] {
        let work = crate::euclid::folder_of(&[("Program.cs", &text)]);
        let mut check = euclid("check --json --time-limit 20 Program.cs");
        let found = report(check.env("PATH", folder.as_ref().unwrap()).current_dir(&work));
        assert_eq!(
            (&found["verdict"], &found["location"]["line"]),
            (&json!(verdict), &line),
            "{found}"
        );
    }
}

#[test]
#[ignore = "needs C++, Python and Java"]
fn the_lessons_solutions_are_right() {
    for name in ["submission.py", "submission.cpp", "Main.java"] {
        let found = report(euclid("check --json").arg(in_project("examples").join(name)));
        assert_eq!(
            (&found["verdict"], &found["warnings"]),
            (&"accepted".into(), &json!([])),
            "{name}"
        );
    }
}

/// A cell of expected.tsv that is empty or left out means none. A row may part alternatives with `|`
/// only if it says why.
fn assert_rows_hold(folder: &str) {
    let folder = in_project("tests/programs").join(folder);
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let mut rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let (columns, mut misses) = (rows.next().unwrap(), Vec::new());
    for row in rows {
        let found = report(euclid("check --json --judge").arg(row[1]).arg(folder.join(row[0])));
        let cell = |column: &str| {
            let place = columns.iter().position(|&name| name == column).unwrap();
            row.get(place).copied().unwrap_or_default()
        };
        let repairs = found["repairs"].as_array().unwrap().iter().map(|it| it["line"].clone());
        for (column, got) in [
            ("verdict", &found["verdict"]),
            ("likely_mistake", &found["likely_mistake"]),
            ("other_mistakes", &found["other_mistakes"]),
            ("warnings", &found["warnings"]),
            ("line", &found["location"]["line"]),
            ("repairs", &repairs.collect()),
        ] {
            let (wanted, got) = (cell(column), as_cell(got));
            assert!(!wanted.contains('|') || !cell("why").is_empty(), "{} needs a why", row[0]);
            if !wanted.split('|').any(|it| it == got) {
                misses.push(format!("{}: {column} is {got:?}, not {wanted:?}", row[0]));
            }
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

fn as_cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_cell).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

#[test]
#[ignore = "needs C, C++ and Python"]
fn a_line_is_the_cause_or_is_not_given() {
    assert_rows_hold("lines");
}

#[test]
#[ignore = "needs every language that check builds"]
fn faults_get_their_names_and_lines() {
    assert_rows_hold("faults");
}

#[test]
#[ignore = "needs every language that check builds"]
fn no_name_or_line_is_false_for_one_fault_or_two() {
    assert_rows_hold("pairs");
}

#[test]
#[ignore = "needs every language that check builds"]
fn each_kind_of_program_gets_its_verdict() {
    assert_rows_hold("kinds");
}

#[test]
#[ignore = "needs every language that check builds"]
fn a_class_gets_no_false_advice() {
    assert_rows_hold("class");
}

#[test]
#[ignore = "needs Python"]
fn the_steps_of_a_python_program_are_shown_beside_best_play() {
    let report_on = |path| euclid("check --details").arg(in_project(path)).run().out;
    let counting = report_on("examples/wrong/step_parity.py");
    assert_report("trace_of_step_parity", counting.split("About this check").next().unwrap());
    let searching = report_on("tests/programs/search.py");
    assert!(searching.contains("exhaustive-search"), "{searching}");
    assert!(!searching.contains("that the program ran") && !searching.contains("Best play"));
}

#[test]
#[ignore = "needs Python"]
fn a_repair_is_the_edit_that_a_person_would_write() {
    let source = in_project("tests/programs/lines/cp949_coding_line.py");
    let found = report(euclid("check --json").arg(source));
    let mended = found["repairs"][0]["source"].as_str().unwrap();
    assert_eq!(mended.lines().nth(4), Some("    if a == 0:"));
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn a_stub_gives_way_to_the_next_tool() {
    let folder = tempfile::tempdir().unwrap();
    let ask = "python3 -c 'import sys; print(sys.executable)'";
    let script = format!(
        r#"ln -s "$({ask})" py; printf '#!/bin/sh\necho Install it from the Store; exit 49' > python3
        chmod +x python3; PATH=$PWD "$0" check --json "$1""#
    );
    let mut shell = crate::manual::shell(&script, folder.path());
    shell.arg(crate::euclid::BINARY).arg(in_project("examples/submission.py"));
    assert_eq!(report(&mut shell)["verdict"], "accepted");
}

#[cfg(unix)]
#[test]
#[ignore = "needs clang and its own library"]
fn clang_is_given_the_header_that_it_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"printf '#!/bin/sh\nexec clang++ -stdlib=libc++ "$@"' > g++; chmod +x g++
        { echo '#include <bits/stdc++.h>'; grep -v '#include' "$0"; } > a.cpp
        PATH=$PWD:$PATH euclid check --json a.cpp"#;
    let mut shell = crate::manual::shell(script, folder.path());
    assert_eq!(report(shell.arg(in_project("examples/submission.cpp")))["verdict"], "accepted");
}
