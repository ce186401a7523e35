//! The problem file: `new`, and `--problem` on the other commands.

use std::fs;

use crate::euclid::{Finish, euclid, folder_of};
use crate::students::{check_student, report};

#[test]
fn new_writes_a_fresh_problem_once() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| euclid(words).current_dir(&folder).fed("1000000000 3\n3 2\n0 0\n");
    for (name, most) in
        [("a", "10^9"), ("b", "1e9"), ("c", "1_000_000_000"), ("d", "1,000,000,000")]
    {
        run(&format!("new {name}.toml --words Alice Bob --max-number {most}")).ok();
        assert_eq!(run(&format!("--problem {name}.toml")).ok(), "Alice\nBob\n");
    }
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let (a, b) = (read("a.toml"), read("b.toml"));
    let differing = a.lines().zip(b.lines()).filter(|(ours, theirs)| ours != theirs);
    assert_eq!(differing.map(|(line, _)| &line[..4]).collect::<Vec<_>>(), ["seed", "uuid"]);
    run("new a.toml").refused("exists");
    assert_eq!(read("a.toml"), a);
    assert_eq!(run("--problem a.toml --words X Y").ok(), "X\nY\n");
}

#[test]
fn a_file_as_windows_saves_it_is_the_same() {
    let folder =
        folder_of(&[("p.toml", "\u{feff}# 문제\r\nwords = [\"가\", \"나\"]\r\nmisere = true\r\n")]);
    assert_eq!(euclid("--problem p.toml").current_dir(&folder).fed("1 1\n0 0\n").ok(), "나\n");
}

#[test]
fn a_mistake_gets_its_line_and_its_cause() {
    for (text, line, cause) in [
        ("title = 'x'\nmax_number = 5", 2, "max_number"),
        ("\nwords = ['A']", 2, "two"),
        ("judge = 'nowhere'", 1, "nowhere"),
        ("misere = 'maybe'", 1, "true"),
        ("seed = 1\ntitle = “x”", 2, "quot"),
        ("seed =\u{a0}1", 1, "no-break space"),
        ("[[subtask]]\npoints = -1", 2, "points"),
    ] {
        let folder = folder_of(&[("p.toml", text)]);
        let finished = euclid("--problem p.toml").current_dir(&folder).run();
        assert!(finished.err.contains(&format!("line {line}")), "{finished:?}");
        finished.refused(cause);
    }
}

#[test]
fn each_subtask_is_all_or_nothing() {
    let subtasks = [(100, 10), (200_000, 20), (1 << 30, 30)];
    let text = subtasks
        .map(|(most, points)| format!("[[subtask]]\nmax-number = {most}\npoints = {points}\n"));
    let folder = folder_of(&[("p.toml", &text.concat())]);
    // The first games that they get wrong are (5, 2), (196418, 121393) and (165580141, 102334155).
    for (behaviour, score) in [("step-parity", 0), ("tolerance", 10), ("double", 30), ("plain", 60)]
    {
        let mut check =
            check_student(behaviour, "baekjoon-4342", "--json --problem p.toml --time-limit 60");
        assert_eq!(report(check.current_dir(&folder))["score"], score, "{behaviour}");
    }
}
