//! The examples and pictures of the README and docs/ are what the command makes today.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::euclid::{BINARY, Finish, euclid, in_project};

/// A shell that finds our `euclid` first.
pub fn shell(script: &str, folder: &Path) -> Command {
    crate::watchdog::wind();
    let path = env::var_os("PATH").unwrap();
    let ours = Path::new(BINARY).parent().unwrap().to_owned();
    let mut command = Command::new("bash");
    command.args(["-c", script]).current_dir(folder).env("LC_ALL", "C").env_remove("LANGUAGE");
    command
        .env("PATH", env::join_paths([ours].into_iter().chain(env::split_paths(&path))).unwrap());
    command
}

#[test]
fn the_manual_shows_what_is_printed() {
    assert_examples_hold(&[
        "docs/commands.md",
        "docs/check.md",
        "docs/coach.md",
        "docs/packages.md",
        "docs/input.md",
    ]);
}

#[test]
#[ignore = "needs Python"]
fn the_readmes_show_what_is_printed() {
    assert_examples_hold(&["README.md", "README.ko.md"]);
}

/// In a `console` block, each `$ ` line is run, and must print the lines that follow it.
fn assert_examples_hold(pages: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(in_project("examples"), folder.path().join("examples")).unwrap();
    for page in pages {
        let text = fs::read_to_string(in_project(page)).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let (script, shown) = example.split_once('\n').unwrap_or((example, ""));
            let printed = shell(&format!("exec 2>&1; {script}"), folder.path()).run().out;
            let printed: Vec<_> = printed.lines().map(str::trim_end).collect();
            assert_eq!(printed.join("\n").trim_end(), shown.trim_end(), "{page}: {script}");
        }
    }
}

#[test]
fn pictures_are_made_by_the_commands_shown() {
    let page = fs::read_to_string(in_project("docs/commands.md")).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    for (words, name) in [("explain 27 17 --svg", "squares.svg"), ("map 40 --svg", "map.svg")] {
        assert!(page.contains(&format!("euclid {words} {name}")));
        let picture = &format!("docs/{name}");
        euclid(words).arg(file.path()).run().ok();
        assert!(fs::read(&file).unwrap() == fs::read(in_project(picture)).unwrap(), "{picture}");
    }
}
