//! Whole reports, kept as snapshots so that a change of wording is seen in review.
//!
//! To accept a change, run the tests with `INSTA_UPDATE=always` and read the diff.

use std::fs;

#[cfg(unix)]
use crate::euclid::with_first_on_path;
use crate::euclid::{Finish, assert_fits_80_columns, euclid, grade, in_project};

const SCREEN_LINES: usize = 24;

/// The number of games that prove a mistake may differ between runs, and so may the times.
#[track_caller]
pub fn assert_report(name: &str, text: &str) {
    let mut text = text.to_owned();
    for (varying, blank) in [
        (r"all \d+ games", "all … games"),
        (r"게임 \d+개의", "게임 …개의"),
        (r"\d\.\d\d ?(s|초)", "… $1"),
        (r"\d+ MiB", "… MiB"),
        // How large an input a slow program needs depends on the machine.
        (
            r"(?s)(Time limit exceeded \(1 s\)|시간 초과 \(1초\))\.\n[^\n]*\n(A failing input|반례)\n.*?0 0\n",
            "$1 …\n",
        ),
    ] {
        text = pattern(varying).replace_all(&text, blank).into();
    }
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).unwrap()
}

/// What a reader sees of a page: its text, a line for each element, with what is folded away marked.
pub fn text_of_page(html: &str) -> String {
    let html = pattern("(?s)<head>.*</head>").replace_all(html, "");
    let html =
        pattern("(?s)<svg.*?<title>(.*?)</title>.*?</svg>").replace_all(&html, "[picture: $1]");
    let html =
        html.replace("<details>", "[folded: ").replace("</details>", "]\n").replace("</td>", " ");
    let html = pattern("</(h[1-3]|p|pre|li|tr|figure|summary)>").replace_all(&html, "\n");
    let text = pattern("<[^>]*>").replace_all(&html, "").replace("&quot;", "\"");
    let text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Each default report must fit one screen.
fn assert_both_languages(path: &str, options: &str) {
    let (folder, file) = path.split_once('/').unwrap();
    let mut reports = Vec::new();
    for lang in ["en", "ko"] {
        let mut check = euclid(&format!("check --time-limit 1 {options} --lang {lang} {file}"));
        let text = check.current_dir(in_project("tests/programs").join(folder)).run().out;
        assert!(text.lines().count() <= SCREEN_LINES, "{text}");
        assert_fits_80_columns(&text);
        reports.push(text);
    }
    assert_report(&file.replace('.', "_"), &reports.join("\n"));
}

#[test]
#[ignore = "needs C++, Java and Python"]
fn a_wrong_idea_gets_its_rule_and_a_small_bug_gets_its_line() {
    for file in [
        "own_strategy.py",
        "one_at_a_time.java",
        "by_the_sum.cpp",
        "stray_prints.py",
        "runs_away.py",
        "no_stop.py",
        "misspelt_name.py",
        "joined_key.py",
    ] {
        assert_both_languages(&format!("ideas/{file}"), "");
    }
}

#[test]
#[ignore = "needs C++ and Python"]
fn the_same_under_a_judge_with_a_count_and_large_numbers() {
    for file in ["narrow_quotient.cpp", "forgets_count.py", "drifts.py"] {
        assert_both_languages(&format!("ideas/{file}"), "--judge codechef-matchs");
    }
}

#[test]
#[ignore = "needs C, C++, Java and Python"]
fn each_kind_of_failure_gets_one_cause_and_one_next_step() {
    for entry in fs::read_dir(in_project("tests/programs/reports")).unwrap() {
        let name = entry.unwrap().file_name();
        // With more memory, this one would come near the time limit first.
        let options = if name == "table_per_game.cpp" { "--memory-limit 64" } else { "" };
        assert_both_languages(&format!("reports/{}", name.display()), options);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_details_have_the_trace_best_play_and_all_three_rules() {
    let mut check = euclid("check --details --repair --words Alice Bob alice.py");
    let folder = tempfile::tempdir().unwrap();
    let source = fs::read_to_string(in_project("tests/programs/reports/last_choice.py")).unwrap();
    let source = source.replace("A wins", "Alice").replace("B wins", "Bob");
    fs::write(folder.path().join("alice.py"), source).unwrap();
    assert_report("details", &check.current_dir(&folder).run().out);
}

#[test]
#[cfg(unix)]
#[ignore = "needs C"]
fn old_style_c_builds_where_its_warnings_are_errors() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let strict =
        "#!/bin/sh\nexec gcc -Werror=implicit-int -Werror=implicit-function-declaration \"$@\"";
    fs::write(folder.path().join("cc"), strict).unwrap();
    fs::set_permissions(folder.path().join("cc"), fs::Permissions::from_mode(0o755)).unwrap();
    let source = r#"wins(a, b) { return a < b ? wins(b, a) : a % b == 0 || a / b > 1 || !wins(b, a - b); }
        main() { int a, b; for (;;) { scanf("%d %d", &a, &b); if (!a) exit(0); puts(wins(a, b) ? "A wins" : "B wins"); } }"#;
    fs::write(folder.path().join("old.c"), source).unwrap();
    let mut check = euclid("check --unconfined old.c");
    with_first_on_path(check.current_dir(&folder), folder.path()).run().ok();
}

#[test]
#[ignore = "needs Python"]
fn a_notebook_may_keep_its_program_in_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let right = fs::read_to_string(in_project("examples/submission.py")).unwrap();
    for (name, code) in [("main.py", 0), ("main.cpp", 2)] {
        let cells = [format!("%%writefile {name}\n{right}"), format!("!python {name} < in.txt")];
        let cells = cells.map(|source| serde_json::json!({"cell_type": "code", "source": source}));
        let notebook = serde_json::json!({ "cells": cells }).to_string();
        fs::write(folder.path().join("a.ipynb"), notebook).unwrap();
        assert_eq!(euclid("check a.ipynb").current_dir(&folder).run().code, Some(code));
    }
}

#[test]
#[ignore = "needs C and Python"]
fn feedback_pages_have_the_rules_a_picture_and_the_repair_behind_a_click() {
    let class = tempfile::tempdir().unwrap();
    for path in ["ideas/studio_greedy.c", "ideas/own_strategy.py", "lines/no_return.py"] {
        let source = in_project("tests/programs").join(path);
        fs::copy(&source, class.path().join(source.file_name().unwrap())).unwrap();
    }
    let out = tempfile::tempdir().unwrap();
    for lang in ["en", "ko"] {
        let mut command = grade(&format!("--form-deduction 10 --lang {lang} --out {lang}"));
        assert_eq!(command.arg(class.path()).current_dir(&out).run().code, Some(0));
        for page in
            ["index", "feedback/studio_greedy", "feedback/own_strategy", "feedback/no_return"]
        {
            let html = fs::read_to_string(out.path().join(format!("{lang}/{page}.html"))).unwrap();
            // A linker's message names temporary files.
            let text = text_of_page(&html);
            let text = text
                .split("Compiler output")
                .next()
                .unwrap()
                .split("컴파일러 메시지")
                .next()
                .unwrap();
            assert_report(&format!("page_{}_{lang}", page.trim_start_matches("feedback/")), text);
        }
    }
}
