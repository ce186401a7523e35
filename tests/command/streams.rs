//! Pipes that pause, close or never end, and a disk that is full.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::euclid::{Finished, euclid};

fn piped(words: &str) -> Child {
    let mut command = euclid(words);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Writes `text` again and again, until the command stops reading.
fn flood(mut child: Child, text: &str) -> Finished {
    let (mut input, block) = (child.stdin.take().unwrap(), text.repeat(10_000));
    while input.write_all(block.as_bytes()).is_ok() {}
    child.wait_with_output().unwrap().into()
}

#[test]
fn each_answer_comes_before_the_next_line_and_zeros_end_at_once() {
    for (words, first, second) in [("", "A wins", "B wins"), ("--json", "\"first", "\"second")] {
        let mut child = piped(words);
        let mut input = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (line, answer) in [("34 12\n", first), ("15 24\r\n", second), ("1 1\n", first)] {
            input.write_all(line.as_bytes()).unwrap();
            assert!(answers.next().unwrap().unwrap().contains(answer));
        }
        input.write_all(b"0 0\n").unwrap();
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    for words in ["", "--json", "map 300", "play 1000 1"] {
        let mut child = piped(words);
        drop(child.stdout.take());
        flood(child, "34 12\n").ok();
    }
}

#[test]
fn a_line_that_never_ends_is_refused() {
    flood(piped(""), "7").refused("limit of 10000000 digits");
    flood(piped(""), " ").refused("limit of 33554432 bytes");
    flood(piped("play 34 12"), "7").refused("limit of 4096 bytes");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    use crate::euclid::Finish;

    let games = "34 12\n".repeat(100_000);
    for words in ["", "--threads 3", "34 12", "explain 34 12", "play", "map", "completions bash"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        euclid(words).stdout(full).fed(&games).refused("No space left");
    }
    euclid("map --svg /dev/full").run().refused("No space left");
}

#[cfg(unix)]
#[test]
fn a_picture_on_standard_output_is_appended() {
    let folder = tempfile::tempdir().unwrap();
    use crate::euclid::Finish;
    let script = "echo first > log; euclid map 3 --svg /dev/stdout >> log; cat log";
    assert!(crate::manual::shell(script, folder.path()).run().ok().starts_with("first\n<svg"));
}
