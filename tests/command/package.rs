//! `package`. The real tools judge whole packages in .ci/packages.

use std::fs;

use crate::euclid::{Finish, euclid, folder_of};
use crate::reports::assert_report;
use crate::students::{check_student, report};

#[test]
fn a_variation_reaches_every_part() {
    let parent = tempfile::tempdir().unwrap();
    for (format, statements) in [("legacy", "problem_statement"), ("2025-09", "statement")] {
        let (folder, variation) = (
            tempfile::Builder::new().prefix("p").rand_bytes(0).tempdir_in(&parent).unwrap(),
            "--words A_50% Bob --max-number 777 --misere",
        );
        euclid(&format!("package --format {format} {variation}")).arg(folder.path()).run().ok();
        let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        for language in ["en", "ko"] {
            let statement = read(&format!("{statements}/problem.{language}.tex"));
            assert_report(
                &format!("statement_{}_{language}", format.replace('-', "_")),
                &statement,
            );
        }
        assert!(read("input_validators/input.ctd").contains("INT(1, 777"));
        assert!(read("submissions/accepted/backward.py").contains("A_50%"));
        euclid(&format!("audit {variation}")).arg(folder.path().join("data")).run().ok();
    }
}

#[test]
fn a_variation_that_cannot_apply_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (options, cause) in [
        ("--judge codejam-number-game --words a b", "counts"),
        ("--judge codejam-number-game --misere", "counted only"),
        ("--judge kattis-blockgame2 --max-games 3", "one game"),
        ("--words same same", "differ"),
    ] {
        euclid(&format!("package p {options}")).current_dir(&folder).run().refused(cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_package_carries_its_problem() {
    let folder = folder_of(&[(
        "p.toml",
        "words = ['Alice', 'Bob']\ntitle = '<b>'\n[[subtask]]\nmax-number = 9\npoints = 7",
    )]);
    let run = |words: &str| euclid(words).current_dir(&folder).run();
    run("package Bad-Name --problem p.toml").refused("badname");
    for name in ["one", "two"] {
        run(&format!("package {name} --problem p.toml --max-tests 3")).ok();
    }
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(
        read("one/problem.yaml").contains("license")
            && read("one/problem.yaml") != read("two/problem.yaml")
    );
    assert!(
        read("one/problem.html").contains("&lt;b&gt;") && read("one/problem.html").contains("<svg")
    );
    assert_eq!(euclid("--problem one").current_dir(&folder).fed("1 1\n0 0\n").ok(), "Alice\n");
    // The words are the package's, so an answer of the default judge is wrong.
    let checked = check_student("plain", "baekjoon-4342", "--tests one").current_dir(&folder).run();
    assert!(checked.code == Some(1) && checked.out.contains("Alice"), "{checked:?}");
    fs::write(folder.path().join("one/data/sample/000-sample.ans"), "Bob\nBob\nBob\n").unwrap();
    check_student("plain", "baekjoon-4342", "--tests one")
        .current_dir(&folder)
        .run()
        .refused("line 1");
}

#[test]
fn the_newer_format_gets_its_resolution_and_its_groups() {
    let folder = folder_of(&[(
        "p.toml",
        "[[subtask]]\nmax-number = 9\npoints = 7\n[[subtask]]\npoints = 3",
    )]);
    for (name, limit, resolution) in
        [("whole", "3", None), ("part", "1.5", Some("  time_resolution: 1.5"))]
    {
        let words = format!(
            "package {name} --format 2025-09 --problem p.toml --max-tests 3 --time-limit {limit}"
        );
        euclid(&words).current_dir(&folder).run().ok();
        let package = folder.path().join(name);
        let settings = fs::read_to_string(package.join("problem.yaml")).unwrap();
        assert_eq!(settings.lines().find(|line| line.contains("time_resolution")), resolution);
        let entries =
            fs::read_dir(package.join("data/secret")).unwrap().map(|entry| entry.unwrap().path());
        let groups = entries.filter(|path| path.join("test_group.yaml").is_file());
        assert_eq!(groups.count(), 2);
    }
}

#[test]
fn a_zip_has_the_package_at_its_root_and_scores_no_subtask() {
    let folder = folder_of(&[(
        "p.toml",
        "[[subtask]]\nmax-number = 9\npoints = 7\n[[subtask]]\npoints = 3",
    )]);
    let package =
        || euclid("package euclid.zip --problem p.toml --max-tests 3").current_dir(&folder).run();
    assert_eq!(package().code, Some(0));
    let bytes = fs::read(folder.path().join("euclid.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(&bytes)).unwrap();
    for name in ["domjudge-problem.ini", "problem.html", "data/sample/000-sample.in"] {
        assert!(zip.by_name(name).is_ok(), "{name}");
    }
    let settings = std::io::read_to_string(zip.by_name("problem.yaml").unwrap()).unwrap();
    assert!(!settings.contains("scoring"), "{settings}");
    package().refused("euclid.zip");
    assert_eq!(fs::read(folder.path().join("euclid.zip")).unwrap(), bytes);
}

/// Each solution's folder is named for the verdict that it must get.
#[test]
#[ignore = "needs C++ and Python"]
fn the_generated_solutions_get_their_verdicts() {
    for options in
        ["--judge codechef-gameaam", "--judge codejam-number-game", "--misere --rules grossman"]
    {
        let folder = tempfile::tempdir().unwrap();
        euclid(&format!("package p --max-tests 6 {options}")).current_dir(&folder).run().ok();
        for (kind, is_right) in [("accepted", true), ("wrong_answer", false)] {
            for solution in fs::read_dir(folder.path().join("p/submissions").join(kind)).unwrap() {
                let mut check = euclid("check --json --time-limit 30 --tests p");
                let found = report(check.arg(solution.unwrap().path()).current_dir(&folder));
                assert_eq!(
                    found["verdict"],
                    if is_right { "accepted" } else { "wrong-answer" },
                    "{found}"
                );
            }
        }
    }
}
