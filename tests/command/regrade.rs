//! `regrade`: a class's folder over several passes, and what a kill or a second command does to it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::euclid::{Finish, euclid, example, folder_of, grade, marks, regrade};

/// Types in one cell of the last row of a student.
pub fn type_in(table: &Path, student: &str, heading: &str, text: &str) {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_path(table).unwrap();
    let rows = reader.records().map(|row| row.unwrap().iter().map(String::from).collect());
    let mut rows: Vec<Vec<String>> = rows.collect();
    let column = rows[0].iter().position(|own| own == heading).unwrap();
    rows.iter_mut().rfind(|row| row[0] == student).unwrap()[column] = text.into();
    let mut writer = csv::Writer::from_path(table).unwrap();
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
}

/// A program that first runs `statement`, and prints `words` in place of " wins".
fn program(statement: &str, words: &str) -> String {
    let source =
        example("submission.rs").replace("fn main()", "fn solve()").replace(" wins", words);
    format!("{source}fn main() {{ {statement} let _ = solve(); }}")
}

fn contents_of(folder: &Path) -> BTreeMap<std::path::PathBuf, Vec<u8>> {
    let files = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    files.filter_map(|path| Some((path.clone(), fs::read(path).ok()?))).collect()
}

fn wait_for(path: &Path) {
    while !path.exists() {
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Each program leaves a file when it runs, which it can do since it is not confined.
#[test]
#[cfg_attr(wine, ignore = "needs rustc")]
fn a_later_pass_runs_only_what_is_new_or_undecided_and_needs_no_download() {
    let folder = folder_of(&[("class/.keep", ""), ("late/.keep", "")]);
    let at = |name: &str| folder.path().join(name);
    for (name, words) in [("class/a", " wins"), ("class/b", " Wins"), ("late/c", " wins")] {
        let log = at(&format!("{}.ran", &name[name.len() - 1..]));
        let source = program(&format!("std::fs::write({log:?}, \"\").unwrap();"), words);
        fs::write(at(&format!("{name}.rs")), source).unwrap();
    }
    let pass = |words: &str| {
        let printed = euclid(&format!("{words} --unconfined")).current_dir(&folder).run().ok();
        let ran = ["a", "b", "c"]
            .into_iter()
            .filter(|it| fs::remove_file(at(&format!("{it}.ran"))).is_ok());
        (ran.collect::<String>(), printed)
    };
    assert_eq!(pass("grade class --out hw --time-limit 60 --max-number 50").0, "ab");
    fs::rename(at("class"), at("moved")).unwrap();
    fs::write(at("hw/feedback/mine.txt"), "mine").unwrap();
    assert_eq!(pass("regrade hw late").0, "bc");
    type_in(&at("hw/marks.csv"), "b", "override", "90");
    let (ran, printed) = pass("regrade hw");
    assert_eq!(ran, "");
    assert!(printed.contains("\n  b: 0 (needs review) → 90 (decided)\n"), "{printed}");
    assert!(fs::read_to_string(at("hw/feedback/b.html")).unwrap().contains("Wins"));
    let copy =
        "grade moved late --decisions hw/marks.csv --out copy --time-limit 60 --max-number 50";
    assert_eq!(pass(copy).0, "");
    assert_eq!(marks(at("copy/marks.csv"), &["score"]), ["100", "90", "100"]);
    pass("regrade hw --undo");
    assert_eq!(marks(at("hw/marks.csv"), &["score"]), ["100", "90"]);
    assert!(!at("hw/feedback/c.html").exists() && at("hw/feedback/mine.txt").exists());
}

#[test]
fn a_refusal_changes_nothing() {
    let names =
        ["one/a", "one/b", "one/c", "two/a", "two/b", "two/c"].map(|it| format!("{it}.pdf"));
    let folder = folder_of(&names.each_ref().map(|name| (&**name, &**name)));
    let run = |words: &str| regrade(words).current_dir(&folder).run();
    grade("one --out hw").current_dir(&folder).run();
    type_in(&folder.path().join("hw/marks.csv"), "a", "override", "5");
    let before = contents_of(folder.path());
    run("hw two").refused("--yes");
    run("hw --undo").refused("no change");
    run("hw two --undo").refused("cannot be combined");
    run("hw --roster one/a.pdf").refused("a.pdf");
    run("hw hw").refused("is a graded class");
    run("hw --csv hw/marks.csv").refused("which this command reads");
    run("one").refused("not a folder with a class.euclid");
    grade("two --out hw").current_dir(&folder).run().refused("euclid regrade hw");
    grade("two --decisions hw/marks.csv").current_dir(&folder).run().refused("--yes");
    assert_eq!(contents_of(folder.path()), before);
    run("hw two --yes");
    assert_eq!(marks(folder.path().join("hw/marks.csv"), &["earlier"]), ["5", "", ""]);
    fs::remove_file(folder.path().join("hw/class.euclid")).unwrap();
    run("hw").refused("--decisions");
}

#[test]
fn a_table_is_found_in_any_letter_case() {
    let folder = folder_of(&[("one/a.pdf", "a")]);
    let at = |name: &str| folder.path().join("hw").join(name);
    grade("one --out hw").current_dir(&folder).run();
    type_in(&at("marks.csv"), "a", "override", "5");
    fs::rename(at("marks.csv"), at("Marks.CSV")).unwrap();
    regrade("hw").current_dir(&folder).run();
    assert_eq!(marks(at("marks.csv"), &["score"]), ["5"]);
}

/// The program of `b` waits for as long as the file `wait` exists.
#[test]
#[cfg_attr(wine, ignore = "needs rustc")]
fn a_running_pass_locks_the_folder_and_neither_it_nor_a_kill_loses_anything() {
    let folder = folder_of(&[("class/.keep", ""), ("late/.keep", ""), ("wait", "")]);
    let at = |name: &str| folder.path().join(name);
    let log = |name| format!("std::fs::write({:?}, \"\").unwrap();", at(name));
    let wait = format!(
        "while std::path::Path::new({:?}).exists() {{ std::thread::sleep(std::time::Duration::from_millis(9)) }}",
        at("wait")
    );
    fs::write(at("class/a.rs"), program(&log("a.ran"), " wins")).unwrap();
    fs::write(at("class/b.rs"), program(&(log("b.ran") + &wait), " wins")).unwrap();
    fs::write(at("late/c.rs"), program(&(log("c.ran") + &wait), " wins")).unwrap();
    let command = |words: &str| {
        let mut command = euclid(&format!("{words} --unconfined"));
        command.current_dir(&folder);
        command
    };
    let start =
        |words: &str| command(words).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();

    let mut first = start("grade class --out hw --time-limit 600 --max-number 50");
    while !fs::read(at("hw/.euclid-results")).is_ok_and(|journal| journal.ends_with(b"\n")) {
        std::thread::sleep(Duration::from_millis(10));
    }
    first.kill().and_then(|()| first.wait()).unwrap();
    fs::remove_file(at("wait")).and_then(|()| fs::remove_file(at("a.ran"))).unwrap();
    fs::write(at("class/b.rs"), "edited since").unwrap();
    command("regrade hw").run().ok();
    assert_eq!(
        (marks(at("hw/marks.csv"), &["score"]), at("a.ran").exists()),
        (vec!["100".into(); 2], false)
    );

    fs::write(at("wait"), "").unwrap();
    let second = start("regrade hw late");
    wait_for(&at("c.ran"));
    command("regrade hw").run().refused("another euclid command");
    type_in(&at("hw/marks.csv"), "a", "override", "7");
    fs::remove_file(at("wait")).unwrap();
    assert!(
        String::from_utf8(second.wait_with_output().unwrap().stderr)
            .unwrap()
            .contains("was left as it is")
    );
    command("regrade hw").run().ok();
    assert_eq!(marks(at("hw/marks.csv"), &["score"]), ["7", "100", "100"]);
}

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn a_kill_at_any_moment_leaves_a_class_that_opens_and_loses_no_edit() {
    let names = Vec::from_iter((0..40).map(|number| format!("class/s{number:02}.pdf")));
    let folder = folder_of(&Vec::from_iter(names.iter().map(|name| (&**name, &**name))));
    let (table, mut random) = (folder.path().join("hw/marks.csv"), ChaCha8Rng::seed_from_u64(37));
    grade("class --out hw").current_dir(&folder).run();
    // The kills are spread over the time that a whole pass takes on this machine.
    let started = Instant::now();
    regrade("hw").current_dir(&folder).run();
    let whole_pass = started.elapsed();
    for number in 0..40 {
        type_in(&table, &format!("s{number:02}"), "override", &number.to_string());
        let late = format!("t{number:02}.pdf");
        fs::write(folder.path().join(&late), &late).unwrap();
        let mut command = regrade(&format!("hw {late}"));
        let mut pass = command.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(whole_pass * (random.next_u32() % 150) / 100);
        pass.kill().and_then(|()| pass.wait()).unwrap();
        if number % 2 == 1 {
            regrade("hw").current_dir(&folder).run().ok();
            let wanted = Vec::from_iter((0..=number).map(|score| format!("{score} decided")));
            assert_eq!(marks(table.clone(), &["score", "status"])[..=number], wanted);
        }
    }
}
