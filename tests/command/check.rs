//! `check`: its verdicts, the inputs that it finds, and the mistakes that it names.

use crate::euclid::{Finish, assert_fits_80_columns, euclid};
use crate::reports::assert_report;
use crate::students::{STUDENT, WRONG, check_student, report, right};

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn programs_under_the_default_judge() {
    assert_verdicts(|judge| judge == "baekjoon-4342");
}

#[test]
#[ignore = "takes minutes"]
fn programs_under_the_other_judges() {
    assert_verdicts(|judge| judge != "baekjoon-4342");
}

/// Right programs are accepted, and wrong answers are shrunk and named.
fn assert_verdicts(is_chosen: fn(&str) -> bool) {
    for (behaviour, judge) in right().filter(|row| is_chosen(row.1)) {
        let found = report(&mut check_student(behaviour, judge, "--json --time-limit 60"));
        assert_eq!(found["verdict"], "accepted", "{behaviour}: {found}");
    }
    for &(behaviour, judge, input, mistake) in WRONG.iter().filter(|row| is_chosen(row.1)) {
        let found = report(&mut check_student(behaviour, judge, "--json --time-limit 60"));
        assert_eq!(
            (&found["verdict"], &found["input"], found["likely_mistake"].as_str()),
            (&"wrong-answer".into(), &input.into(), mistake),
            "{behaviour}"
        );
        assert_eq!(found["expected"], euclid("--judge").arg(judge).fed(input).ok());
        let mut student = std::process::Command::new(&*STUDENT);
        assert_eq!(found["got"], student.args([behaviour, judge]).fed(input).out);
    }
}

#[test]
fn another_judges_words() {
    let found = report(euclid("check --json --").arg(&*STUDENT).args(["plain", "stone-game"]));
    assert_eq!((&found["got"], &found["likely_mistake"]), (&"win\n".into(), &"other-judge".into()));
}

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn a_crash_and_a_flood() {
    let crash = report(&mut check_student("crash", "baekjoon-4342", "--json"));
    assert_eq!(
        (&crash["verdict"], &crash["input"]),
        (&"runtime-error".into(), &"19 12\n0 0\n".into())
    );
    let flood = report(&mut check_student("flood", "baekjoon-4342", "--json --time-limit 60"));
    assert_eq!(flood["verdict"], "output-limit");
    assert!(flood["got"].as_str().unwrap().len() < 10_000);
}

#[test]
fn a_program_that_never_reads() {
    let found = report(&mut check_student("hang", "baekjoon-4342", "--json --time-limit 0.1"));
    assert_eq!((&found["verdict"], &found["input"]), (&"time-limit".into(), &"1 1\n0 0\n".into()));
    assert!(found["likely_mistake"].is_null());
}

/// Which game is the first to run out of time depends on the machine, so only its size is bounded.
#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn a_search_of_every_multiple() {
    let found = report(&mut check_student("search", "baekjoon-4342", "--json --time-limit 0.5"));
    assert_eq!(found["verdict"], "time-limit");
    let mut numbers = found["input"].as_str().unwrap().split_whitespace();
    assert!(numbers.all(|number| number.len() <= 2), "{found}");
}

#[test]
#[ignore = "waits out many time limits"]
fn a_hang_on_one_kind_of_game() {
    let found = report(&mut check_student("quotient-in-i32", "codechef-matchs", "--json"));
    assert_eq!(
        (&found["verdict"], &found["input"]),
        (&"time-limit".into(), &"1\n2147483648 1\n".into())
    );
    assert_eq!(found["likely_mistake"], "overflow");
}

#[test]
#[ignore = "waits out many time limits"]
fn a_slow_program_is_reported_with_a_valid_input() {
    let judge = "codejam-number-game";
    let found = report(&mut check_student("slow-counts", judge, "--json --time-limit 1"));
    assert_eq!(found["verdict"], "time-limit");
    let input = found["input"].as_str().unwrap();
    assert_eq!(found["expected"], euclid("--judge").arg(judge).fed(input).ok());
}

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn the_report_in_korean() {
    let text = check_student("step-parity", "baekjoon-4342", "--lang ko").run().out;
    assert_report("step_parity_in_korean", text.split("이 채점에 대하여").next().unwrap());
    assert_fits_80_columns(text.split("재현 명령").next().unwrap());
}

#[test]
fn what_a_program_prints_stays_text() {
    let text = check_student("escape", "baekjoon-4342", "").run().out;
    assert!(text.contains(r"\u{1b}[2JA wins") && !text.contains('\x1b'), "{text}");
}

#[test]
fn memory_is_limited_and_both_figures_are_given() {
    let found = report(&mut check_student("hoard", "baekjoon-4342", "--json --memory-limit 32"));
    assert_eq!(found["verdict"], "memory-limit");
    assert!(found["mib"].as_f64().unwrap() > 32.0 && found["seconds"].is_number());
}

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn the_next_step_is_to_explain_the_game() {
    let text = check_student("step-parity", "baekjoon-4342", "").run().out;
    assert!(text.contains("Next step\n  Run `euclid explain 5 2`"), "{text}");
}

#[test]
fn a_temporary_folder_that_fails_is_no_verdict() {
    let mut check = check_student("plain", "baekjoon-4342", "");
    let missing = crate::euclid::in_project("Cargo.toml/missing");
    check.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &missing))).run().refused("temporary");
}
