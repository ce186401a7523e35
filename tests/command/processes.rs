//! However `check` ends, no process or temporary file of it is left.

use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::euclid::{BINARY, Finished, euclid};

/// Starts a child in its group and one outside it, notes all three ids, and makes a temporary file.
const LITTER: &str = r#"
    sleep 100 & inside=$!
    setsid sleep 100 & outside=$!
    mktemp >&2
    echo $$ $inside $outside >> ids"#;

/// Checks a program that litters and then runs `ending`.
fn start(options: &str, ending: &str) -> (Child, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("tmp")).unwrap();
    let mut command = euclid(&format!("check --json {options} -- sh -c"));
    command.args([&format!("{LITTER}\n{ending}"), BINARY]).current_dir(&folder);
    command.env("TMPDIR", folder.path().join("tmp")).stdout(Stdio::piped()).stderr(Stdio::piped());
    (command.spawn().unwrap(), folder)
}

fn finish_cleanly((check, folder): (Child, TempDir)) -> Finished {
    let finished = check.wait_with_output().unwrap().into();
    let ids = fs::read_to_string(folder.path().join("ids")).unwrap();
    assert!(ids.split_whitespace().count() >= 3);
    for id in ids.split_whitespace() {
        assert!(!Path::new("/proc").join(id).exists(), "process {id} is left");
    }
    assert_eq!(fs::read_dir(folder.path().join("tmp")).unwrap().count(), 0);
    finished
}

#[test]
fn after_a_verdict() {
    let verdict = |options, ending| finish_cleanly(start(options, ending)).json()["verdict"].take();
    assert_eq!(verdict("--time-limit 60", r#"exec "$0""#), "accepted");
    assert_eq!(verdict("--time-limit 60", "exit 3"), "runtime-error");
    assert_eq!(verdict("--time-limit 0.3", "wait"), "time-limit");
}

fn once_it_runs(folder: &TempDir) {
    while fs::read(folder.path().join("ids")).unwrap_or_default().is_empty() {
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn after_a_signal() {
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT] {
        let (check, folder) = start("--time-limit 60", "wait");
        once_it_runs(&folder);
        kill_process(Pid::from_child(&check), signal).unwrap();
        assert_eq!(finish_cleanly((check, folder)).code, Some(130));
    }
}

#[test]
fn a_kill_still_ends_the_program() {
    let (mut check, folder) = start("--time-limit 60", "wait");
    once_it_runs(&folder);
    check.kill().and_then(|()| check.wait()).unwrap();
    let ids = fs::read_to_string(folder.path().join("ids")).unwrap();
    let is_left = || ids.split_whitespace().any(|id| Path::new("/proc").join(id).exists());
    let mut waits = (0..3000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(waits.any(|_| !is_left()));
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let folder = tempfile::tempdir().unwrap();
    // The program hangs up on the check at each run.
    let script = r#"trap '' HUP; exec euclid check --json -- sh -c "kill -HUP $$; exec euclid""#;
    let found = crate::students::report(&mut crate::manual::shell(script, folder.path()));
    assert_eq!(found["verdict"], "accepted");
}

#[test]
fn an_interrupted_class_keeps_its_rows() {
    let folder = tempfile::tempdir().unwrap();
    let waits = format!(
        "fn main() {{ std::fs::write({:?}, \"1\").unwrap(); loop {{ std::thread::park() }} }}",
        folder.path().join("ids")
    );
    fs::write(folder.path().join("a.txt"), "notes").unwrap();
    fs::write(folder.path().join("b.rs"), waits).unwrap();
    let mut grade = euclid("grade a.txt b.rs --unconfined --time-limit 60 --csv marks.csv");
    let grade = grade.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
    once_it_runs(&folder);
    kill_process(Pid::from_child(&grade), Signal::INT).unwrap();
    let finished = Finished::from(grade.wait_with_output().unwrap());
    assert!(finished.code == Some(130) && finished.out.contains("a.txt"), "{finished:?}");
    assert_eq!(
        fs::read_to_string(folder.path().join("marks.csv")).unwrap().matches(",not-run,").count(),
        2
    );
}
