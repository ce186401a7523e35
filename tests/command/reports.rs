//! Whole reports, kept as snapshots so that a change of wording is seen in review.
//!
//! To accept a change, run the tests with `INSTA_UPDATE=always` and read the diff.

use std::fs;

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

/// `last_needed` starts the last line that a student needs, which must be on the first screen. The
/// report is kept up to `end`, a heading in each language after which it depends on the machine.
fn assert_both_languages(file: &str, judge: &str, last_needed: &str, end: [&str; 2]) {
    let mut reports = Vec::new();
    for (lang, end) in ["en", "ko"].into_iter().zip(end) {
        let mut check =
            euclid(&format!("check --time-limit 1 --judge {judge} --lang {lang} {file}"));
        let text = check.current_dir(in_project("tests/programs/ideas")).run().out;
        reports.push(text.split(end).next().unwrap().to_owned());
    }
    let screen: Vec<&str> = reports[0].lines().take(SCREEN_LINES).collect();
    assert!(screen.iter().any(|line| line.trim().starts_with(last_needed)), "{}", reports[0]);
    reports.iter().for_each(|report| assert_fits_80_columns(report));
    assert_report(&file.replace('.', "_"), &reports.join("\n"));
}

const NOTES: [&str; 2] = ["About this check", "이 채점에 대하여"];

#[test]
#[ignore = "needs C++, Java and Python"]
fn a_wrong_idea_gets_the_facts_and_a_slip_gets_its_line() {
    for (file, last_needed) in [
        ("own_strategy.py", "second, so"),
        ("one_at_a_time.java", "second, so"),
        ("by_the_sum.cpp", "second, so"),
        ("stray_prints.py", "second, so"),
        ("runs_away.py", "6 |"),
        ("no_stop.py", "4 |"),
        ("misspelt_name.py", "8 |"),
        ("joined_key.py", "6 |"),
    ] {
        assert_both_languages(file, "baekjoon-4342", last_needed, NOTES);
    }
}

#[test]
#[ignore = "needs C++ and Python"]
fn the_same_under_a_judge_with_a_count_and_large_numbers() {
    let judge = "codechef-matchs";
    assert_both_languages("narrow_quotient.cpp", judge, "11 |", NOTES);
    assert_both_languages("forgets_count.py", judge, "it for a number", NOTES);
    assert_both_languages("drifts.py", judge, "opposite winners", NOTES);
    // Past 2^31 this program reads memory that is not set, so only its first mistake is steady.
    assert_both_languages(
        "two_slips.cpp",
        judge,
        "Likely mistake",
        ["  This mistake", "  536870912"],
    );
}

#[test]
#[ignore = "needs C and Python"]
fn feedback_pages_have_the_facts_a_picture_and_the_repair_behind_a_click() {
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
                .split("The compiler said")
                .next()
                .unwrap()
                .split("컴파일러 메시지")
                .next()
                .unwrap();
            assert_report(&format!("page_{}_{lang}", page.trim_start_matches("feedback/")), text);
        }
    }
}
