//! The examples and pictures of the README and docs/ are what the command makes today.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::euclid::{BINARY, Finish, euclid, in_project};

/// A shell that finds our `euclid` first.
pub fn shell(script: &str, folder: &Path) -> Command {
    let path = env::var_os("PATH").unwrap();
    let ours = Path::new(BINARY).parent().unwrap().to_owned();
    let mut command = Command::new("bash");
    command.args(["-c", script]).current_dir(folder).env("LC_ALL", "C").env_remove("LANGUAGE");
    command
        .env("PATH", env::join_paths([ours].into_iter().chain(env::split_paths(&path))).unwrap());
    command
}

/// In a `console` block, each `$ ` line is run, and must print the lines that follow it.
#[test]
fn examples_print_what_they_show() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(in_project("examples"), folder.path().join("examples")).unwrap();
    for page in ["README.md", "docs/commands.md", "docs/check.md", "docs/input.md"] {
        let text = fs::read_to_string(in_project(page)).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let (script, shown) = example.split_once('\n').unwrap_or((example, ""));
            let printed = shell(&format!("exec 2>&1; {script}"), folder.path()).run().out;
            let printed: Vec<_> = printed.lines().map(str::trim_end).collect();
            assert_eq!(printed.join("\n"), shown.trim_end(), "{page}: {script}");
        }
    }
}

#[test]
fn pictures_are_made_by_the_commands_shown() {
    let readme = fs::read_to_string(in_project("README.md")).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    for (words, picture) in
        [("explain 27 17 --svg", "docs/squares.svg"), ("map 40 --svg", "docs/map.svg")]
    {
        assert!(readme.contains(&format!("euclid {words} ")) && readme.contains(picture));
        euclid(words).arg(file.path()).run().ok();
        assert!(fs::read(&file).unwrap() == fs::read(in_project(picture)).unwrap(), "{picture}");
    }
}
