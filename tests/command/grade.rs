//! `grade`: a folder of programs as a table.

use std::fs;

use serde_json::{Value, json};

use crate::euclid::{Finish, euclid, in_project};

#[test]
fn each_file_gets_a_row() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    fs::create_dir_all(class.join("tests")).unwrap();
    fs::copy(in_project("examples/submission.rs"), class.join("=학생.rs")).unwrap();
    fs::copy(in_project("examples/step_parity.rs"), class.join("tests/b.rs")).unwrap();
    fs::write(class.join("notes.txt"), "").unwrap();
    fs::write(folder.path().join("1.in"), "34 12\n0 0\n").unwrap();
    fs::write(folder.path().join("2.in"), "50 20\r\n0 0").unwrap();

    let words = "grade =학생.rs notes.txt tests --json --csv ../marks.csv --tests ..";
    let printed = euclid(words).current_dir(&class).run().ok();
    let rows: Vec<Value> = printed.lines().map(|line| line.parse().unwrap()).collect();
    let columns = ["verdict", "passed", "total", "input", "likely_mistake"];
    assert_eq!(
        json!(rows.iter().map(|row| columns.map(|key| &row[key])).collect::<Vec<_>>()),
        json!([
            ["accepted", 2, 2, null, null],
            ["not-run", 0, 2, null, null],
            ["wrong-answer", 1, 2, "5 2\n0 0\n", "step-parity"],
        ])
    );
    let csv = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    assert!(csv.starts_with("\u{feff}file,verdict,passed,total,"));
    assert!(csv.contains("\r\n'=학생.rs,accepted,2,2,"), "{csv}");
}

#[test]
#[ignore = "needs Java and Python"]
fn no_program_spoils_another() {
    let class = tempfile::tempdir().unwrap();
    let right = fs::read_to_string(in_project("examples/Main.java")).unwrap();
    let python = fs::read_to_string(in_project("examples/submission.py")).unwrap();
    for (name, text) in [
        ("a.java", right.clone()),
        ("b.java", right.replace("!moverWins", "moverWins")),
        ("c.py", "open('left', 'w')\nwhile True: pass".into()),
        ("d.py", format!("import os\nassert not os.path.exists('left')\n{python}")),
    ] {
        fs::write(class.path().join(name), text).unwrap();
    }
    let table = euclid("grade --time-limit 1.5 .").current_dir(&class).run().ok();
    let verdicts: Vec<_> =
        table.lines().skip(1).take(4).flat_map(|row| row.split_whitespace().nth(1)).collect();
    assert_eq!(verdicts, ["accepted", "wrong-answer", "time-limit", "accepted"], "{table}");
    assert!(table.contains("1  constant-answer"), "{table}");
}
