//! What differs on Windows.

use std::fs;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Command;

use crate::euclid::{BINARY, Finish, euclid, in_project, with_first_on_path};
use crate::students::{STUDENT, report};

#[test]
fn cmd_takes_the_repeat_command() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("my (1) & more.exe");
    fs::copy(&*STUDENT, &program).unwrap();
    let found = report(euclid("check --json --").arg(program).arg("step-parity"));
    let mut cmd = Command::new("cmd");
    cmd.arg("/c").raw_arg(found["repeat"].as_str().unwrap().replace("check", "check --json"));
    let again = report(with_first_on_path(&mut cmd, Path::new(BINARY).parent().unwrap()));
    assert_eq!((&again["input"], &again["repeat"]), (&"5 2\n0 0\n".into(), &found["repeat"]));
}

#[test]
fn a_path_is_shown_as_typed() {
    euclid(r"no\such.in").run().refused(r#""no\such.in""#);
}

#[test]
#[ignore = "needs Python"]
fn python_is_found_past_a_stub() {
    let folder = tempfile::tempdir().unwrap();
    // Like the Store's stub, this one says something and fails.
    fs::copy(BINARY, folder.path().join("python3.exe")).unwrap();
    for (name, mistake) in [("submission.py", None), ("wrong/step_parity.py", Some("step-parity"))]
    {
        let mut check = euclid("check --json");
        check.arg(in_project("examples").join(name));
        let found = report(with_first_on_path(&mut check, folder.path()));
        assert_eq!(found["likely_mistake"].as_str(), mistake);
        assert_eq!(found["verdict"] == "accepted", mistake.is_none(), "{found}");
    }
}

#[test]
#[ignore = "needs Node.js"]
fn node_can_read_dev_stdin() {
    let found = report(euclid("check --json").arg(in_project("tests/programs/right.js")));
    assert_eq!(found["verdict"], "accepted", "{found}");
}

/// An open file cannot be removed, so an empty folder shows that the child has gone too.
#[test]
#[ignore = "needs Python"]
fn no_child_or_temporary_file_is_left() {
    let (folder, source) =
        (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::with_suffix(".py").unwrap());
    let program = "import subprocess, sys, tempfile
child = 'import tempfile, time; tempfile.mkstemp(); print(1, flush=True); time.sleep(999)'
subprocess.Popen([sys.executable, '-c', child], stdout=subprocess.PIPE).stdout.readline()
print('started', file=sys.stderr, flush=True)
while True: pass";
    fs::write(&source, program).unwrap();
    let mut check = euclid("check --json");
    let found =
        report(check.arg(source.path()).envs(["TMP", "TEMP"].map(|it| (it, folder.path()))));
    assert_eq!(found["verdict"], "time-limit");
    assert!(found["message"].as_str().unwrap().contains("started"), "{found}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

/// A virtual environment's `python.exe` leaves all its work to a child in this way.
#[test]
#[ignore = "needs Python"]
fn the_memory_of_a_child_counts() {
    let source = tempfile::NamedTempFile::with_suffix(".py").unwrap();
    let program = "import subprocess, sys
subprocess.run([sys.executable, '-c', 'import time; held = bytes([1]) * 2**28; time.sleep(999)'])";
    fs::write(&source, program).unwrap();
    let found = report(euclid("check --json --memory-limit 128").arg(source.path()));
    assert_eq!(found["verdict"], "memory-limit", "{found}");
}
