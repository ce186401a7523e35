//! `tests`: the files that a coach gets.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use euclid_game::judge::{Judge, Layout};

use crate::euclid::{Finish, euclid};
use crate::students::{STUDENT, WRONG, right};

/// The text of each file written, by its name within the folder.
fn written(options: &str) -> BTreeMap<String, String> {
    let folder = tempfile::tempdir().unwrap();
    euclid(&format!("tests {options}")).arg(folder.path()).run().ok();
    let mut files = BTreeMap::new();
    for prefix in ["", "sample/", "secret/"] {
        for entry in fs::read_dir(folder.path().join(prefix)).into_iter().flatten().flatten() {
            if let Ok(text) = fs::read_to_string(entry.path()) {
                files.insert(format!("{prefix}{}", entry.file_name().display()), text);
            }
        }
    }
    files
}

/// Each input, in the order of a run, with its answer.
fn tests(judge: &str) -> Vec<(String, String)> {
    let files = written(&format!("--judge {judge}"));
    let test = |(name, input): (&String, &String)| {
        Some((input.clone(), files[&format!("{}.ans", name.strip_suffix(".in")?)].clone()))
    };
    files.iter().filter_map(test).collect()
}

#[test]
#[ignore = "starts thousands of processes"]
fn right_programs_pass_and_wrong_ones_fail() {
    let sets: BTreeMap<_, _> =
        Judge::all().iter().map(|judge| (judge.name, tests(judge.name))).collect();
    let passes = |behaviour, judge| {
        sets[judge].iter().all(|(input, answer)| {
            let got = Command::new(&*STUDENT).args([behaviour, judge]).fed(input).out;
            got.lines().map(str::trim_end).eq(answer.lines())
        })
    };
    for (behaviour, judge) in right() {
        assert!(passes(behaviour, judge), "{behaviour} under {judge}");
    }
    for (behaviour, judge, ..) in WRONG {
        assert!(!passes(behaviour, judge), "{behaviour} under {judge}");
    }
    // The programs that hang are not run here: it is enough that their games are in the set.
    for (judge, game) in [("codechef-matchs", "2147483648 1"), ("baekjoon-4342", "2147483647 2")] {
        assert!(sets[judge].iter().any(|(input, _)| input.lines().any(|line| line == game)));
    }
}

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn every_file_keeps_to_its_judges_limits() {
    for judge in Judge::all() {
        let tests = tests(judge.name);
        assert!(tests[0].0 == judge.sample && tests.len() <= 400);
        for (input, answer) in tests {
            assert!(answer.lines().count() <= judge.max_count.unwrap_or(usize::MAX));
            let until_zeros = judge.layout == Layout::PairsUntilZeros;
            for line in
                input.strip_suffix(if until_zeros { "\n0 0\n" } else { "\n" }).unwrap().lines()
            {
                let numbers: Vec<u64> = line.split(' ').map(|word| word.parse().unwrap()).collect();
                assert!(numbers.iter().all(|number| (1..=judge.max_number).contains(number)));
                match numbers[..] {
                    [count] => assert!(count as usize <= judge.max_count.unwrap()),
                    [a, b] => assert!(a != b || judge.layout != Layout::CountedSums),
                    _ => assert!(numbers[0] <= numbers[1] && numbers[2] <= numbers[3]),
                }
            }
        }
    }
}

#[test]
fn the_seed_fixes_the_bytes() {
    let default = written("");
    assert!(default == written("--seed 4342") && default != written("--seed 1"));
    // The same on every platform.
    assert!(default["secret/003-full.in"].starts_with("371427514 1519975547\n643 172\n"));
}

#[test]
fn the_layouts_hold_the_same_tests() {
    let flat = written("")
        .into_iter()
        .map(|(name, text)| (name.split_once('/').unwrap().1.replace(".ans", ".out"), text));
    assert!(written("--layout oj") == flat.collect());
}

#[test]
fn a_folder_in_use_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes");
    fs::write(&notes, "mine").unwrap();
    euclid("tests").arg(folder.path()).run().refused("not empty");
    euclid("tests").arg(&notes).run().refused("as a folder");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
}

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn no_input_is_written_twice() {
    for judge in ["baekjoon-4342", "kattis-blockgame2"] {
        let tests = tests(judge);
        assert_eq!(tests.iter().collect::<std::collections::HashSet<_>>().len(), tests.len());
    }
}

#[test]
fn a_draft_left_by_a_kill_does_not_block_the_retry() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join(".euclid-draft-x/secret")).unwrap();
    euclid("tests").arg(folder.path()).run().ok();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
#[cfg_attr(wine, ignore = "too slow under Wine")]
fn a_limit_on_the_files_says_what_still_passes() {
    for (most, ending) in [(20, "Every known mistake fails"), (1, "float-ratio")] {
        let folder = tempfile::tempdir().unwrap();
        let judge = if most == 1 { "kattis-blockgame2" } else { "luogu-p1290" };
        let words = format!("tests --layout oj --judge {judge} --max-tests {most}");
        let said = euclid(&words).arg(folder.path()).run().ok();
        assert!(said.contains(ending), "{said}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2 * most);
    }
}
