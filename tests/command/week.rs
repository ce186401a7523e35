//! What earlier releases stored, and each reason for a review.

use std::fs;

use serde_json::json;

use crate::euclid::{Finish, folder_of, grade, in_project, marks, regrade};
use crate::grade::{RIGHT, SUBTASKS, in_python};
use crate::regrade::type_in;

#[test]
fn the_tables_of_earlier_releases_are_read_as_they_were_meant() {
    let files = ["class/kim.pdf", "class/lee.pdf", "class/park.pdf"].map(|name| (name, "%PDF"));
    let folder = folder_of(&[&files[..], &[("class/park.pdf", "%PDF, again")]].concat());
    let pass = |version: u8| {
        let table = in_project(&format!("tests/stored/marks-{version}.csv"));
        let mut command = grade(&format!("class --out {version} --decisions"));
        command.arg(table).current_dir(&folder).run();
        marks(
            folder.path().join(format!("{version}/marks.csv")),
            &["score", "status", "comment", "earlier"],
        )
    };
    assert_eq!(pass(1), [" look  "; 3]);
    assert_eq!(pass(2), ["87.5 decided '- Good, \"mostly\". ", " look  ", " look  40"]);
}

const DECIDED: [&str; 12] = [
    "Ann 100 sure '- Neat, \"very\". ",
    "Bob 87.5 decided Capitals. ",
    "Cyd 5 decided  ",
    "Dee 70 decided  ",
    "Eve 0 sure  ",
    "Fay 100 sure  ",
    "Gus 100 sure  ",
    "Hal  look  20",
    "Ivy 0 decided Nothing received. ",
    "Dee final  decided  ",
    "notes  decided  ",
    "pair  decided  ",
];

fn assert_has_every_decision(table: std::path::PathBuf) {
    assert_eq!(
        marks(table.clone(), &["student", "score", "status", "comment", "earlier"]),
        DECIDED
    );
    assert_eq!(marks(table.clone(), &["my notes"])[2], "appealed");
    assert!(marks(table, &["note"])[7].contains("\"Resend.\""));
}

#[test]
fn a_table_of_version_3_is_imported_with_every_kind_of_decision() {
    let out = tempfile::tempdir().unwrap();
    let mut command =
        grade("class --problem problem.toml --roster roster.csv --decisions ../marks-3.csv --out");
    command.arg(out.path()).current_dir(in_project("tests/stored/marks-3-class")).run().ok();
    assert_has_every_decision(out.path().join("marks.csv"));
}

#[test]
fn a_class_file_of_version_1_opens_with_its_table_and_its_history() {
    let folder = tempfile::tempdir().unwrap();
    for (stored, name) in [("class.euclid", "Week 3.euclid"), ("marks.csv", "marks.csv")] {
        fs::copy(in_project("tests/stored/class-file-1").join(stored), folder.path().join(name))
            .unwrap();
    }
    let table = || folder.path().join("marks.csv");
    type_in(&table(), "Hal", "override", "30");
    regrade(".").current_dir(&folder).run().ok();
    assert_eq!(marks(table(), &["score", "status"])[7], "30 decided");
    regrade(". --undo").current_dir(&folder).run().ok();
    assert_eq!(marks(table(), &["score", "comment"])[7], "20 Resend.");
    assert_eq!(
        marks(table(), &["student", "score", "status", "comment", "earlier"])[..7],
        DECIDED[..7]
    );
}

#[test]
#[ignore = "needs C and Python"]
fn a_loss_that_may_not_be_the_students_needs_review() {
    let (right, wrong) = (in_python(RIGHT), in_python("b * (b - a) > a * a"));
    let notebook = |cells: &[&str]| {
        let cells: Vec<_> =
            cells.iter().map(|source| json!({"cell_type": "code", "source": source})).collect();
        json!({"cells": cells}).to_string()
    };
    let in_c = |start: &str, read: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ {start} for (long long a = 0, b = 0; scanf(\"{read}\", &a, &b) == 2 && a;) {{ if (a > b) {{ long long t = a; a = b; b = t; }} puts(a == b || b * (b - a) > a * a ? \"A wins\" : \"B wins\"); }} }}"
        )
    };
    let for_large = |statement: &str| {
        right.replace("    print", &format!("    if b > 4: {statement}\n    print"))
    };
    let rows = [
        ("cell.ipynb", notebook(&["print('B wins')", &right]), "look", "from a test cell"),
        (
            "coin.py",
            format!("import random\n{}", in_python("random.random() < 0.5")),
            "look",
            "The result changes",
        ),
        ("data.py", for_large("open('phi.txt')"), "look", "No such file"),
        ("draft/a.py", wrong.clone(), "look", "final.py was not run"),
        ("draft/final.py", format!("def main():\n    {}", right.replace('\n', "\n    ")), "", ""),
        (
            "file.c",
            in_c("FILE *f = fopen(\"phi.txt\", \"r\");", "%lld %lld")
                .replace("if (a > b)", "if (a > 4) fgetc(f); if (a > b)"),
            "look",
            "opens a file",
        ),
        ("half/a.py", wrong.clone(), "look", "b.py printed no answers"),
        ("half/b.py", "input(".into(), "", ""),
        ("module.py", for_large("import only_on_my_laptop"), "look", "No module named"),
        (
            "other.py",
            format!("print('B wins')\n{right}"),
            "sure",
            "the output format is wrong (prompt)",
        ),
        ("section/a.py", right.clone(), "look", "has 3 programs"),
        ("section/b.py", right.clone() + "# b", "", ""),
        ("section/c.pyw", right.clone() + "# c", "", ""),
        ("tested.ipynb", notebook(&["print('test')", &wrong]), "sure", "(1, 1)"),
        (
            "windows.c",
            in_c("", "%I64d %I64d")
                .replace("a = 0, b = 0", "a = -1, b = -1")
                .replace("== 2 && a;", "== 2 && (int) a;"),
            "look",
            "Windows-only",
        ),
    ];
    let folder =
        folder_of(&rows.iter().map(|(name, text, ..)| (*name, &**text)).collect::<Vec<_>>());
    fs::write(
        folder.path().join("p.toml"),
        format!("form-deduction = 20\nmax-number = 3000000000\n{SUBTASKS}"),
    )
    .unwrap();
    grade(". --problem p.toml --out marked --time-limit 20").current_dir(&folder).run().ok();
    let found = marks(folder.path().join("marked/marks.csv"), &["status", "note"]);
    let wanted: Vec<_> = rows.iter().filter(|row| !row.2.is_empty()).collect();
    assert_eq!(found.len(), wanted.len(), "{found:?}");
    for (row, (name, _, status, reason)) in found.iter().zip(wanted) {
        assert!(row.starts_with(status) && row.contains(reason), "{name}: {row}");
    }
}
