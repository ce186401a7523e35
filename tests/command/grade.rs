//! `grade`: a class as it is downloaded, its marks, and the pages for its students.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::{Value, json};

use crate::euclid::{Finish, example, folder_of, grade, marks};
use crate::reports::{assert_report, text_of_page};

pub const SUBTASKS: &str = "[[subtask]]\nmax-number = 4\npoints = 40\n[[subtask]]\npoints = 60\n";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Some columns of the rows that `--json` printed.
fn columns<const N: usize>(printed: &str, keys: [&str; N]) -> Value {
    let rows = printed.lines().map(|line| line.parse::<Value>().unwrap());
    rows.map(|row| json!(keys.map(|key| &row[key])[..])).collect()
}

#[test]
fn each_program_gets_a_row() {
    let folder = folder_of(&[
        ("class/=학생.rs", &example("submission.rs")),
        ("class/tests/b.rs", &example("wrong/step_parity.rs")),
        ("class/notes.txt", ""),
        ("1.in", "34 12\n0 0\n"),
        ("2.in", "50 20\r\n0 0"),
    ]);
    let words = "=학생.rs notes.txt tests ./=학생.rs --json --csv ../marks.csv --tests ..";
    let printed = grade(words).current_dir(folder.path().join("class")).run().ok();
    assert_eq!(
        columns(&printed, ["verdict", "passed", "total", "score", "input", "likely_mistake"]),
        json!([
            ["accepted", 2, 2, 100, null, null],
            ["wrong-answer", 1, 2, 0, "5 2\n0 0\n", "step-parity"],
            ["not-run", null, 2, null, null, null],
        ])
    );
    let csv = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    assert!(csv.starts_with("\u{feff}file,verdict,passed,total,"));
    assert!(csv.contains(",student,id,score\r\n'=학생.rs,accepted,2,2,"), "{csv}");
}

#[test]
fn a_moodle_download_gives_marks_and_feedback() {
    let (right, wrong) =
        (example("submission.rs"), example("wrong/step_parity.rs") + "// <script>");
    let folder = folder_of(&[("p.toml", SUBTASKS)]);
    let class = zipped(&[
        ("\u{1100}\u{1161}_1_assignsubmission_file/old.rs", b"fn main() {"),
        (
            "\u{1100}\u{1161}_1_assignsubmission_file/new.zip",
            &zipped(&[("p/main.rs", right.as_bytes())]),
        ),
        ("<b>_2_assignsubmission_file/a.rs", wrong.as_bytes()),
        ("C_3_assignsubmission_file/broken.zip", b"PK"),
        ("D_4_assignsubmission_file/a.zip", &zipped(&[("../../../../out.rs", b"")])),
        ("__MACOSX/._a.rs", b"\0\x05"),
    ]);
    fs::write(folder.path().join("class.zip"), class).unwrap();
    let words = "class.zip --problem p.toml --out marked --time-limit 60";
    grade(words).current_dir(&folder).run().ok();

    let read = |name: &str| fs::read_to_string(folder.path().join("marked").join(name)).unwrap();
    let table = read("marks.csv");
    let marks: Vec<String> =
        table.lines().map(|row| row.split(',').take(4).collect::<Vec<_>>().join(",")).collect();
    let wanted =
        ["<b>,2,40,wrong-answer", "C,3,,not-run", "D,4,,compile-error", "가,1,100,accepted"];
    assert_eq!(marks[1..], wanted, "{table}");
    let feedback = fs::read_dir(folder.path().join("marked/feedback")).unwrap();
    let pages: Vec<String> =
        feedback.map(|page| fs::read_to_string(page.unwrap().path()).unwrap()).collect();
    let theirs: Vec<&String> = pages.iter().filter(|page| page.contains("&lt;b&gt;")).collect();
    assert!(pages.len() == 4 && theirs.len() == 1);
    assert_report("page_with_markup_in_name_and_source", &text_of_page(theirs[0]));
    for page in pages.iter().chain([&read("index.html"), &table]) {
        assert!(!page.contains("<script") && !page.contains('\x1b'), "{page}");
    }
    grade(words).current_dir(&folder).run().refused("not empty");
}

#[test]
fn canvas_names_one_student_in_several_uploads() {
    let folder = folder_of(&[
        ("class/kimmina_11_901_a.rs", "fn main() {"),
        ("class/kimmina_LATE_11_905_a-1.rs", &example("submission.rs")),
        ("class/leejun_12_902_essay.pdf", "%PDF"),
        ("p.toml", SUBTASKS),
    ]);
    let printed =
        grade("class --json --problem p.toml --time-limit 60").current_dir(&folder).run().ok();
    assert_eq!(
        columns(&printed, ["student", "id", "score"]),
        json!([["kimmina", "11", null], ["kimmina", "11", 100], ["leejun", "12", null]])
    );
}

#[test]
fn a_class_with_nothing_to_run_is_a_failure() {
    let folder = folder_of(&[("class/a.pdf", "%PDF"), ("cut.zip", "PK")]);
    assert_eq!(grade("class").current_dir(&folder).run().code, Some(2));
    grade("cut.zip").current_dir(&folder).run().refused("zip");
}

#[test]
fn a_zip_past_a_limit_spoils_only_its_own_student() {
    let mut nested = zipped(&[("a.rs", b"fn main() {}")]);
    for _ in 0..5 {
        nested = zipped(&[("inner.zip", &nested)]);
    }
    let folder = folder_of(&[("class/b.rs", "fn main() {}")]);
    fs::write(folder.path().join("class/a.zip"), nested).unwrap();
    let printed = grade("class --json").current_dir(&folder).run().ok();
    assert_eq!(columns(&printed, ["verdict"]), json!([["not-run"], ["wrong-answer"]]));
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf_8_stay_different() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    for name in [b"\xb1\xe8.pdf", b"\xc0\xcc.pdf"] {
        fs::write(folder.path().join(std::ffi::OsStr::from_bytes(name)), "").unwrap();
    }
    let names = columns(&grade("--json .").current_dir(&folder).run().out, ["student", "file"]);
    assert!(names[0][0] != names[1][0] && names[0][1] != names[1][1], "{names}");
}

#[test]
#[ignore = "needs C++ and Python"]
fn work_is_found_however_it_is_handed_in() {
    let rule = "def wins(a, b):\n    return a == b or b * (b - a) > a * a\n";
    let frame = "while (game := sorted(map(int, input().split())))[0]:\n    print('AB'[not wins(*game)], 'wins')\n";
    let cell = |source: &str| json!({"cell_type": "code", "source": source});
    let notebook =
        json!({"nbformat": 4, "cells": [cell("!pip install x\n%time"), cell(rule), cell(frame)]});
    let folder = folder_of(&[
        ("class/a.ipynb", &notebook.to_string()),
        ("class/b.txt", &format!("{rule}{frame}")),
        ("class/c/main.py", &format!("from rules import wins\n{frame}")),
        ("class/c/rules.py", rule),
        ("class/c/venv/pyvenv.cfg", ""),
        ("class/c/venv/lib/tool.py", "x = 1"),
        ("class/d/P.sln", ""),
        ("class/d/P/main.cpp", &example("submission.cpp")),
        ("class/d/x64/Debug/P.exe", "MZ"),
        ("class/e.py", &format!("{}{frame}", rule.replace("b * (b - a) > a * a", "b / a > 1.618"))),
        ("class/f.c", "#include <stdio.h>\nint main() { int a; scanf_s(\"%d\", &a); }"),
        ("p.toml", &format!("language = 'py'\n{SUBTASKS}")),
    ]);
    let printed =
        grade("class --json --problem p.toml --csv t.csv").current_dir(&folder).run().ok();
    assert_eq!(
        columns(&printed, ["student", "score"]),
        json!([["a", 100], ["b", 100], ["c", 100], ["d", 100], ["e", 40], ["f", null]])
    );
    let table = fs::read_to_string(folder.path().join("t.csv")).unwrap();
    assert!(table.contains("scanf_s") && !table.contains("ld returned"), "{table}");
}

#[test]
#[ignore = "needs Java and Python"]
fn no_program_spoils_another() {
    let (right, python) = (example("Main.java"), example("submission.py"));
    let class = folder_of(&[
        ("a.java", &right),
        ("b.java", &right.replace("!moverWins", "moverWins")),
        ("c.py", "open('left', 'w')\nwhile True: pass"),
        ("d.py", "log = open('log', 'w')\nwhile True: log.write('x' * 99999)"),
        ("e.py", &format!("import os\nassert not os.path.exists('left')\n{python}")),
    ]);
    let table = grade("--time-limit 1.5 .").current_dir(&class).run().ok();
    let verdicts: Vec<_> =
        table.lines().skip(1).take(5).flat_map(|row| row.split_whitespace().nth(1)).collect();
    assert_eq!(
        verdicts,
        ["accepted", "wrong-answer", "time-limit", "output-limit", "accepted"],
        "{table}"
    );
    assert!(table.contains("1  constant-answer"), "{table}");
}

#[test]
#[ignore = "needs g++"]
fn a_class_shares_one_compiled_header() {
    let (header, right) = ("#include <bits/stdc++.h>\n", example("submission.cpp"));
    let needs = |sign| format!("#if {sign}__has_include(<bits/stdc++.h.gch>)\n#error\n#endif\n");
    let sharing = format!("{header}{}{right}", needs("!"));
    // A definition before the header may change it, so this one must not be given the shared copy.
    let apart = format!("#define _GLIBCXX_DEBUG\n{header}{}{right}", needs(""));
    let copies = ["a", "b", "c"].map(|name| format!("{sharing}// {name}\n"));
    let [a, b, c] = &copies;
    let class = folder_of(&[("a.cpp", a), ("b.cpp", b), ("c.cpp", c), ("d.cpp", &apart)]);
    let rows = columns(&grade("--json .").current_dir(&class).run().ok(), ["verdict"]);
    // A build that starts while the header is being compiled goes without it.
    assert!((0..3).any(|row| rows[row][0] == "accepted"), "{rows}");
    assert_eq!(rows[3][0], "accepted");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_answers_only_a_game_given_alone_has_a_score() {
    let source = "answers = []\nwhile (game := sorted(map(int, input().split())))[0]:\n    a, b = game\n    answers.append(None if a == b or b * (b - a) > a * a else 'B wins')\nprint('\\n'.join(answers))\n";
    let class = folder_of(&[("a.py", source)]);
    let rows = columns(&grade("--json .").current_dir(&class).run().ok(), ["verdict", "score"]);
    assert_eq!(rows, json!([["runtime-error", 0]]));
}

/// A program whose rule is this test of `a` and `b`, where `a` is the smaller.
pub fn in_python(test: &str) -> String {
    format!(
        "while (game := sorted(map(int, input().split())))[0]:\n    a, b = game\n    print('A wins' if {test} else 'B wins')\n"
    )
}

pub const RIGHT: &str = "a == b or b * (b - a) > a * a";

#[test]
fn what_the_teacher_decides_reaches_the_gradebook_and_nothing_else_does() {
    let right = example("submission.rs");
    let folder = folder_of(&[
        ("class/20260001.rs", &right),
        ("class/이영희.rs", &right.replace(" wins", " Wins")),
        ("class/박민수.pdf", "%PDF"),
        (
            "roster.csv",
            "학번,이름\n20260001,김철수\n20260002,이영희\n20260003,박민수\n20260004,최지우\n",
        ),
    ]);
    let at = |name: &str| folder.path().join(name);
    let run = |more: &str| {
        grade(&format!("class --roster roster.csv --time-limit 60 {more}"))
            .current_dir(&folder)
            .run()
    };
    run("--out first").ok();
    let columns = ["student", "score", "status", "winners_score"];
    assert_eq!(
        marks(at("first/marks.csv"), &columns),
        ["김철수 100 sure 100", "이영희 0 look 100", "박민수  look ", "최지우  missing "]
    );
    assert_eq!(marks(at("first/gradebook.csv"), &["score"]), ["100", "", "", ""]);
    assert!(fs::read_to_string(at("first/index.html")).unwrap().contains("euclid regrade first"));

    let table = fs::read_to_string(at("first/marks.csv")).unwrap();
    fs::write(
        at("mine.csv"),
        table.replacen(",look,,,", ",look,87.5,<i>Good,", 1).replace(",look,,", ",look,10,"),
    )
    .unwrap();
    fs::write(at("class/박민수.pdf"), "%PDF, again").unwrap();
    run("--decisions mine.csv --out final").ok();
    assert_eq!(
        marks(at("final/marks.csv"), &["score", "status", "override"]),
        ["100 sure ", "87.5 decided 87.5", " look ", " missing "]
    );
    assert_eq!(marks(at("final/gradebook.csv"), &["score"]), ["100", "87.5", "", ""]);
    assert!(
        fs::read_to_string(at("final/feedback/이영희_20260002.html"))
            .unwrap()
            .contains("&lt;i&gt;Good")
    );

    run("--form-deduction 12.5 --out third").ok();
    assert_eq!(marks(at("third/marks.csv"), &["score", "status"])[1], "87.5 sure");
    let stranger =
        table.replace("최지우,20260004", "아무개,1").replace(",missing,,", ",missing,0,");
    fs::write(at("mine.csv"), stranger).unwrap();
    run("--decisions mine.csv").refused("row 5: the row of \"아무개\" does not match");
}

#[cfg(unix)]
#[test]
fn a_link_to_a_classmates_file_earns_nothing() {
    let folder = folder_of(&[("class/a.rs", &example("submission.rs"))]);
    std::os::unix::fs::symlink("a.rs", folder.path().join("class/b.rs")).unwrap();
    for paths in ["class", "class/a.rs class/b.rs"] {
        let printed =
            grade(&format!("{paths} --json --time-limit 60")).current_dir(&folder).run().ok();
        assert_eq!(columns(&printed, ["score", "status"]), json!([[100, "sure"], [null, "look"]]));
    }
}

#[test]
#[ignore = "needs C, Java, C#, Kotlin and Python"]
fn a_zero_needs_a_game() {
    let right = in_python(RIGHT);
    let notebook = |cells: &[&str]| {
        json!({"cells": cells.iter().map(|source| json!({"cell_type": "code", "source": source})).collect::<Vec<_>>()}).to_string()
    };
    let magic = notebook(&[
        "%%bash\nls -l",
        "files = !ls\nsorted?\npip install x\ndisplay(files)",
        &format!("%%time\n{right}"),
    ]);
    let c = "#include <stdio.h>\nint main() { for (long long a, b; scanf(\"%lld %lld\", &a, &b) == 2 && a;) { if (a > b) { long long t = a; a = b; b = t; } puts(a == b || b * (b - a) > a * a ? \"A wins\" : \"B wins\"); } }";
    let java = "package game; public class Main { public static void main(String[] w) { var in = new java.util.Scanner(System.in); for (long a = in.nextLong(), b = in.nextLong(); a > 0; a = in.nextLong(), b = in.nextLong()) System.out.println(Rules.say(Math.min(a, b), Math.max(a, b))); } }";
    let say = "static string Say(long a, long b) { return a == b || b * (b - a) > a * a ? \"A wins\" : \"B wins\"; }";
    let csharp = "using System; class P { static void Main() { for (;;) { var w = Console.ReadLine().Split(); long a = long.Parse(w[0]), b = long.Parse(w[1]); if (a == 0) return; Console.WriteLine(Rules.Say(Math.Min(a, b), Math.Max(a, b))); } } }";
    let kotlin = "fun main() { while (true) { val (a, b) = readLine()!!.split(\" \").map { it.toLong() }.sorted(); if (a == 0L) return; println(say(a, b)) } }";
    let rows = [
        ("copy.py", format!("import getpass, shutil\nshutil.copy2(__file__, getpass.getuser())\n{right}"), "100 sure"),
        ("csharp/Game.cs", csharp.into(), "100 sure"),
        ("csharp/Other.cs", format!("class Rules {{ public {say} }}"), ""),
        ("exec.py", "import os, sys\nos.execv(sys.executable, ['python', '-c', 'print(\"A wins\")'])".into(), " look"),
        ("file.py", format!("import sys\nsys.stdin = open('input.txt')\n{right}"), " look"),
        ("headers/src/main.c", c.replace("<stdio.h>", "\"all.h\""), "100 sure"),
        ("headers/include/all.h", "#include <stdio.h>\n".into(), ""),
        ("java/src/game/Main.java", java.into(), "100 sure"),
        ("java/src/game/Rules.java", format!("package game; class Rules {{ {} }}", say.replace("string S", "String s")), ""),
        ("java/test/game/RulesTest.java", "import org.junit.Test; class RulesTest {}".into(), ""),
        ("kotlin/Game.kt", kotlin.into(), "100 sure"),
        ("kotlin/Other.kt", "fun say(a: Long, b: Long) = if (a == b || b * (b - a) > a * a) \"A wins\" else \"B wins\"".into(), ""),
        ("library.py", format!("import only_on_my_laptop\n{right}"), " look"),
        ("log.py", format!("{right}open(__file__ + '.log', 'w')"), "80 look"),
        ("magic.ipynb", magic, "100 sure"),
        ("old.ipynb", notebook(&[&in_python("True"), &right]), "0 look"),
        ("prompt.py", in_python("b / a > 1.618 or a == b").replace("input()", "input('? ')"), "32 sure"),
        ("studio.c", c.replace("scanf(", "scanf_s(").replace("long long", "__int64"), "80 sure"),
        ("wrong.py", in_python("b * (b - a) > a * a"), "0 sure"),
    ];
    let folder =
        folder_of(&rows.iter().map(|(name, text, _)| (*name, &**text)).collect::<Vec<_>>());
    fs::write(folder.path().join("p.toml"), format!("form-deduction = 20\n{SUBTASKS}")).unwrap();
    grade(". --problem p.toml --out marked --time-limit 20").current_dir(&folder).run().ok();
    let wanted: Vec<&str> = rows.iter().map(|row| row.2).filter(|mark| !mark.is_empty()).collect();
    let table = folder.path().join("marked/marks.csv");
    assert_eq!(
        marks(table.clone(), &["score", "status"]),
        wanted,
        "{}",
        fs::read_to_string(table).unwrap()
    );
}

#[test]
#[ignore = "needs Python"]
fn each_lost_subtask_has_a_game_of_its_own() {
    let folder = folder_of(&[
        ("class/a/main.py", &format!("import rules\n{}", in_python("rules.wins(a, b)"))),
        ("class/a/rules.py", &format!("def wins(a, b):\n    assert b != 4\n    return {RIGHT}")),
        ("class/b.py", &in_python(&format!("({RIGHT}) != (a == b == 3)"))),
        ("p.toml", SUBTASKS),
    ]);
    grade("class --problem p.toml --out marked").current_dir(&folder).run().ok();
    let page =
        |name: &str| fs::read_to_string(folder.path().join("marked/feedback").join(name)).unwrap();
    assert!(page("a.html").contains("rules.py:2 | assert b != 4"), "{}", page("a.html"));
    assert_eq!(page("a.html").matches("The program crashes on (").count(), 2);
    assert_eq!(
        page("b.html")
            .matches("On (3, 3) the program should print &quot;A wins&quot;, but does not")
            .count(),
        2
    );
}
