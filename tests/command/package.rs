//! `package`. The real tools judge whole packages in .ci/packages.

use std::fs;

use crate::euclid::{Finish, euclid};

#[test]
fn a_variation_reaches_every_part() {
    for (format, statements) in [("legacy", "problem_statement"), ("2025-09", "statement")] {
        let (folder, variation) =
            (tempfile::tempdir().unwrap(), "--words A_50% Bob --max-number 777 --misere");
        euclid(&format!("package --format {format} {variation}")).arg(folder.path()).run().ok();
        let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        for language in ["en", "ko"] {
            let statement = read(&format!("{statements}/problem.{language}.tex"));
            assert!(statement.contains("777") && statement.contains(r"A\_50\%"), "{statement}");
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
