//! No command loses a user's file, or blames a program for a failure of ours.

use std::fs;
use std::process::Stdio;

use crate::euclid::{Finish, Finished, euclid, folder_of, grade};
use crate::students::check_student;

const SILENT: &str = "fn main() {}";

#[test]
#[cfg_attr(wine, ignore = "there is no rustc under Wine")]
fn an_old_table_is_moved_aside() {
    let folder = folder_of(&[("a.rs", SILENT), ("marks.csv", "by hand"), ("1.in", "3 2\n0 0\n")]);
    for _ in 0..2 {
        let finished = grade("a.rs --tests 1.in --csv marks.csv").current_dir(&folder).run();
        assert!(finished.code == Some(0) && finished.err.contains("marks"), "{finished:?}");
    }
    let files =
        fs::read_dir(&folder).unwrap().map(|entry| fs::read_to_string(entry.unwrap().path()));
    let texts: Vec<String> = files.map(Result::unwrap).collect();
    assert!(texts.len() == 5 && texts.contains(&"by hand".into()), "{texts:?}");
}

#[test]
fn a_table_never_replaces_what_the_run_reads() {
    let files = [("class/a.rs", SILENT), ("keep.in", "3 2\n0 0\n"), ("p.toml", "seed = 1")];
    let folder = folder_of(&files);
    for (name, text) in files {
        let words = format!("class --tests keep.in --problem p.toml --csv ./{name}");
        grade(&words).current_dir(&folder).run().refused("reads");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn of_two_writers_to_one_folder_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let start = |most: u32| {
        let mut tests = euclid(&format!("tests --layout oj --max-tests {most}"));
        tests.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let finished =
        [start(3), start(5)].map(|child| Finished::from(child.wait_with_output().unwrap()));
    let files = fs::read_dir(&folder).unwrap().count();
    let outcome = (finished[0].code, finished[1].code, files);
    assert!(matches!(outcome, (Some(0), Some(2), 6) | (Some(2), Some(0), 10)), "{finished:?}");
}

#[test]
fn a_file_named_like_a_draft_is_no_obstacle() {
    let folder = folder_of(&[(".euclid-draft-abc", "")]);
    euclid("tests --max-tests 2").arg(folder.path()).run().ok();
}

#[test]
fn tests_without_a_case_are_refused() {
    let folder = folder_of(&[("1.in", "0 0\n")]);
    check_student("plain", "baekjoon-4342", "--tests 1.in")
        .current_dir(&folder)
        .run()
        .refused("no case");
}

#[test]
fn tests_past_the_limit_are_refused() {
    let folder = folder_of(&[("1.in", &"3 2\n".repeat(1_000_001))]);
    check_student("plain", "baekjoon-4342", "--tests 1.in")
        .current_dir(&folder)
        .run()
        .refused("1000000");
}

#[cfg(unix)]
#[test]
fn a_pipe_is_not_waited_for() {
    let folder = tempfile::tempdir().unwrap();
    crate::manual::shell("mkfifo p.in a.rs", folder.path()).run().ok();
    for words in
        ["audit .", "audit p.in", "check a.rs", "check --tests p.in -- true", "--problem p.in"]
    {
        euclid(words).current_dir(&folder).run().refused("not a file");
    }
}

/// The shell's limit on the size of a file stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_full_temporary_folder_is_not_the_programs_fault() {
    let folder = folder_of(&[("a.rs", SILENT)]);
    let script = "trap '' XFSZ; ulimit -f 8; euclid grade --unconfined a.rs";
    crate::manual::shell(script, folder.path()).run().refused("temporary");
}

/// The program stops the command, as Ctrl-Z does, and prints more than a pipe holds.
#[cfg(unix)]
#[test]
fn time_spent_waiting_for_us_is_not_the_programs() {
    let folder = folder_of(&[("1.in", &format!("{}0 0\n", "3 2\n".repeat(50_000)))]);
    let script = r#"exec euclid check --tests 1.in --time-limit 0.5 -- sh -c "kill -STOP $$; : >stopped; euclid""#;
    let check = crate::manual::shell(script, folder.path()).stdout(Stdio::piped()).spawn().unwrap();
    while !folder.path().join("stopped").exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    std::thread::sleep(std::time::Duration::from_secs(3));
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&check),
        rustix::process::Signal::CONT,
    )
    .unwrap();
    let finished = Finished::from(check.wait_with_output().unwrap());
    assert!(finished.out.starts_with("Accepted"), "{finished:?}");
}
