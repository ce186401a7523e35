//! `audit`: invalid lines, wrong answers, and the mistakes that pass.

use std::fs;
use std::path::Path;
use std::process::Command;

use euclid_game::judge::Judge;
use serde_json::{Value, json};

use crate::euclid::{Finish, euclid, folder_of};
use crate::students::{STUDENT, WRONG};

fn audit(folder: &Path, options: &str) -> Value {
    euclid(&format!("audit --json {options} .")).current_dir(folder).run().json()
}

fn lines(findings: &Value) -> Vec<u64> {
    findings.as_array().unwrap().iter().map(|it| it["line"].as_u64().unwrap()).collect()
}

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn our_own_sets_are_clean() {
    let judges = Judge::all().iter().map(|judge| format!("--judge {}", judge.name));
    let variation = "--words Alice Bob --max-number 1000 --max-games 50 --misere".to_owned();
    for options in judges.chain([variation]) {
        let folder = tempfile::tempdir().unwrap();
        euclid(&format!("tests {options}")).arg(folder.path()).run().ok();
        euclid(&format!("audit {options}")).arg(folder.path()).run().ok();
    }
}

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn each_breach_is_found_at_its_line() {
    let folder = tempfile::tempdir().unwrap();
    for (text, line, cause) in [
        ("3 2\n2147483648 1\n0 0\n", 2, "limit"),
        ("3 02\n0 0\n", 1, "leading zero"),
        ("3,2\n0 0\n", 1, "comma"),
        ("3 2\n5 2\r\n0 0\n", 2, "CRLF"),
        ("\u{feff}3 2\n0 0\n", 1, "byte-order mark"),
        ("3  2\n0 0\n", 1, "spaces"),
        ("3 2\n", 2, "0 0"),
        ("3 2\n0 0", 2, "line end"),
    ] {
        fs::write(folder.path().join("1.in"), text).unwrap();
        let found = &audit(folder.path(), "")["invalid"];
        assert_eq!(lines(found), [line], "{text:?}");
        assert!(found[0]["cause"].as_str().unwrap().contains(cause), "{found}");
    }
}

#[test]
fn every_wrong_answer_is_found() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.in"), "3 2\n5 2\n1 1\n0 0\n").unwrap();
    fs::write(folder.path().join("1.out"), "A wins\nA wins\nB wins\nA wins\n").unwrap();
    assert_eq!(lines(&audit(folder.path(), "")["wrong_answers"]), [1, 3, 4]);
    assert_eq!(euclid("audit").arg(folder.path()).run().code, Some(1));
}

#[test]
fn its_games_leave_no_survivor() {
    let (folder, judge) = (tempfile::tempdir().unwrap(), Judge::default());
    fs::write(folder.path().join("0.in"), judge.sample).unwrap();
    let first = audit(folder.path(), "");
    assert!(first["survivors"].as_array().unwrap().contains(&json!("float-ratio")));
    let added = first["add"].as_array().unwrap().iter().map(|text| text.as_str().unwrap());
    let inputs: Vec<_> = [judge.sample].into_iter().chain(added).collect();
    for (number, input) in inputs.iter().enumerate() {
        fs::write(folder.path().join(format!("{number}.in")), input).unwrap();
    }
    let clean = json!({"invalid": [], "wrong_answers": [], "survivors": [], "add": []});
    assert_eq!(audit(folder.path(), ""), clean);

    let answers: Vec<_> = inputs.iter().map(|input| euclid("").fed(input).ok()).collect();
    // A memory of sums is left-over state of its own kind, which no built-in solver has.
    let named = WRONG
        .iter()
        .filter(|row| row.1 == judge.name && row.3.is_some() && row.0 != "short-memory");
    for (behaviour, ..) in named {
        let printed =
            inputs.iter().map(|input| Command::new(&*STUDENT).arg(behaviour).fed(input).out);
        assert!(printed.ne(answers.iter().cloned()), "{behaviour}");
    }
}

#[test]
fn a_mistake_that_no_valid_input_shows_is_left_out() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.in"), "3 2\n0 0\n").unwrap();
    let survivors = audit(folder.path(), "--max-number 50")["survivors"].to_string();
    assert!(survivors.contains("equal-numbers") && !survivors.contains("overflow"), "{survivors}");
}

#[test]
fn an_ans_file_wins_over_a_programs_output() {
    let folder = folder_of(&[("1.in", "3 2\n0 0\n"), ("1.ans", "B wins\n"), ("1.out", "A wins\n")]);
    assert_eq!(audit(folder.path(), "")["wrong_answers"], json!([]));
}

#[test]
fn tests_that_stop_only_one_order_of_a_search_let_it_through() {
    let folder = tempfile::tempdir().unwrap();
    let survives = |game: &str| {
        let input = format!("{game}\n").repeat(9000) + "0 0\n";
        std::fs::write(folder.path().join(format!("{game}.in")), input).unwrap();
        euclid("audit --json").arg(folder.path()).run().out.contains("exhaustive-search")
    };
    assert!(survives("2147483647 2") && survives("1855077841 768398401"));
    assert!(survives("2046570254 1619426171") && !survives("1934726305 708158977"));
}
