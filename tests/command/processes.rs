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

#[test]
fn after_a_signal() {
    for signal in [Signal::INT, Signal::TERM] {
        let (check, folder) = start("--time-limit 60", "wait");
        while fs::read(folder.path().join("ids")).unwrap_or_default().is_empty() {
            thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&check), signal).unwrap();
        assert_eq!(finish_cleanly((check, folder)).code, Some(130));
    }
}
