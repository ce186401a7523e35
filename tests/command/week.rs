//! `grade` on a second use: kept results, the tables of earlier releases, and each reason for a look.

use std::fs;

use serde_json::json;

use crate::euclid::{Finish, folder_of, grade};
use crate::grade::{RIGHT, SUBTASKS, example, in_python, marks};

#[test]
fn the_tables_of_earlier_releases_are_read_as_they_were_meant() {
    let files = ["class/kim.pdf", "class/lee.pdf", "class/park.pdf"].map(|name| (name, "%PDF"));
    let folder = folder_of(&[&files[..], &[("class/park.pdf", "%PDF, again")]].concat());
    let pass = |version: u8| {
        let table = crate::euclid::in_project(&format!("tests/stored/marks-{version}.csv"));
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

/// Each program leaves a file when it runs, which it can do since it is not confined.
#[test]
fn a_second_pass_runs_only_what_is_new_or_undecided() {
    let folder = folder_of(&[("class/.keep", ""), ("late/.keep", "")]);
    let at = |name: &str| folder.path().join(name);
    let write = |name: &str, words: &str| {
        let log = at(&format!("{}.ran", name.rsplit('/').next().unwrap()));
        let source =
            example("submission.rs").replace("fn main()", "fn solve()").replace(" wins", words);
        let main =
            format!("fn main() {{ std::fs::write({log:?}, \"\").unwrap(); let _ = solve(); }}");
        fs::write(at(name), source + &main).unwrap();
    };
    write("class/a.rs", " wins");
    write("class/b.rs", " Wins");
    write("late/c.rs", " wins");
    let pass = |words: &str| {
        let mut command = crate::euclid::euclid(&format!(
            "grade --unconfined --time-limit 60 --max-number 50 class {words}"
        ));
        let printed = command.current_dir(&folder).run().ok();
        let ran = ["a", "b", "c"]
            .into_iter()
            .filter(|name| fs::remove_file(at(&format!("{name}.rs.ran"))).is_ok());
        (ran.collect::<String>(), printed)
    };
    assert_eq!(pass("--out class/first").0, "ab");
    assert_eq!(pass("late --decisions class/first/marks.csv --out second").0, "bc");
    let table = fs::read_to_string(at("second/marks.csv")).unwrap();
    fs::write(at("second/marks.csv"), table.replace(",look,100,,", ",look,100,90,")).unwrap();
    let (ran, printed) = pass("late --decisions second/marks.csv --out third");
    assert_eq!(ran, "");
    assert!(printed.contains("\n  b: 0 → 90\n"), "{printed}");
    assert!(fs::read_to_string(at("third/index.html")).unwrap().contains("<li>b: 0 → 90</li>"));
}

#[test]
#[ignore = "needs C and Python"]
fn a_loss_that_may_be_ours_needs_a_look() {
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
        (
            "cell.ipynb",
            notebook(&["print('B wins')", &right]),
            "look",
            "as a cell with a test does",
        ),
        (
            "coin.py",
            format!("import random\n{}", in_python("random.random() < 0.5")),
            "look",
            "differently",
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
        ("half/a.py", wrong.clone(), "look", "b.py answered no game"),
        ("half/b.py", "input(".into(), "", ""),
        ("module.py", for_large("import only_on_my_laptop"), "look", "No module named"),
        (
            "other.py",
            format!("print('B wins')\n{right}"),
            "sure",
            "only the form is wrong (prompt)",
        ),
        ("section/a.py", right.clone(), "look", "holds 3 programs"),
        ("section/b.py", right.clone() + "# b", "", ""),
        ("section/c.pyw", right.clone() + "# c", "", ""),
        ("tested.ipynb", notebook(&["print('test')", &wrong]), "sure", "(1, 1)"),
        (
            "windows.c",
            in_c("", "%I64d %I64d")
                .replace("a = 0, b = 0", "a = -1, b = -1")
                .replace("== 2 && a;", "== 2 && (int) a;"),
            "look",
            "only Windows has",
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
