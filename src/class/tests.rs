//! A teacher's week with one class, with no program run.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::time::Duration;

use super::cache::Cache;
use super::marks_csv::read;
use super::placement::matching::Target;
use super::testing::{Pass, columns, csv_of, files_of, marks_csv, rows_of, run, table, typed};
use crate::check::cases::random::Random;

const ROSTER: &str = "id,name\n1001,Ann\n1002,Bo\n1003,Cy\n";
const MARKS: &str = "student score status earlier";

/// Grades twice, since a table that is given back unedited must come out the same.
#[track_caller]
fn again(pass: &Pass, decisions: &str) -> String {
    let marks = pass.marks(decisions);
    assert_eq!(pass.marks(&marks), marks);
    marks
}

#[test]
fn she_says_whose_a_stray_file_is_and_may_change_her_mind() {
    let pass = Pass::of("Ann.py|Bo final.py=40", ROSTER);
    let scored =
        again(&pass, &typed(&pass.marks(""), "Bo final", &["override=70", "comment=Late."]));
    assert_eq!(columns(&scored, MARKS), "Ann 100 sure; Bo look; Cy missing; Bo final 70 look");
    let named = again(&pass, &typed(&scored, "Bo final", &["owner=Yes"]));
    assert_eq!(columns(&named, MARKS), "Ann 100 sure; Bo 70 decided; Cy missing; Bo final decided");
    let pair = again(&pass, &typed(&named, "Bo final", &["owner=1002 + cy", "override="]));
    assert_eq!(columns(&pair, MARKS), "Ann 100 sure; Bo 40 sure; Cy 40 sure; Bo final decided");
    let nobodys = again(&pass, &typed(&pair, "Bo final", &["owner=none"]));
    assert_eq!(columns(&nobodys, MARKS), "Ann 100 sure; Bo missing; Cy missing; Bo final decided");
    // Her yes was to Bo, whatever a later roster would have us guess.
    let other = Pass::of("Ann.py|Bo final.py=40", "id,name\n1001,Ann\n1002,Bob\n1003,Final\n");
    assert_eq!(columns(&again(&other, &named), "score"), "100; 70; ; ");
}

#[test]
fn an_owner_on_a_sure_row_gives_the_work_a_row_of_its_own() {
    let pass = Pass::of("Ann.py|Bo.py=40", ROSTER);
    let decided = again(&pass, &typed(&pass.marks(""), "Cy", &["comment=Yours only."]));
    let pair = again(&pass, &typed(&decided, "Ann", &["owner=Ann+Cy"]));
    assert_eq!(
        columns(&pair, "student score status comment"),
        "Ann 100 sure; Bo 40 sure; Cy 100 sure Yours only.; Ann decided"
    );
    assert_eq!(again(&pass, &typed(&pair, "Ann", &["owner="])), decided);
    let dropped = Pass::of("Ann.py|Bo.py=40", "id,name\n1001,Ann\n1002,Bo\n");
    assert!(dropped.refusal(&typed(&pair, "Ann", &["owner="])).contains("\"Cy\" fits nobody"));
}

#[test]
fn with_no_roster_she_joins_two_uploads_and_picks_one() {
    let pass = Pass::of("kim.py|kim(1).py=40|lee.py", "");
    let joined = again(&pass, &typed(&pass.marks(""), "kim(1)", &["owner=yes"]));
    assert_eq!(columns(&joined, MARKS), "kim 100 look; lee 100 sure; kim(1) decided");
    let picked = again(&pass, &typed(&joined, "kim", &["use_file=(1).py"]));
    assert_eq!(columns(&picked, MARKS), "kim 40 sure; lee 100 sure; kim(1) decided");
    let listed = Pass::of("kim.py|kim(1).py=40|lee.py", "name\nKim\nLee\n");
    assert_eq!(
        columns(&again(&listed, &picked), MARKS),
        "Kim 40 sure; Lee 100 sure; kim(1) decided"
    );
}

#[test]
fn a_program_that_we_did_not_run_needs_a_look_and_can_be_picked() {
    for other in ["Release/final.py=100 A wins B wins", "final.txt=100 A wins B wins"] {
        let pass = Pass::of(
            &format!("Ann/draft.py=0|Ann/{other}|Bo/a.py=0|Bo/build/b.py|Cy/a.py|Cy/{other}"),
            ROSTER,
        );
        let first = pass.marks("");
        assert_eq!(columns(&first, MARKS), "Ann 0 look; Bo 0 sure; Cy 100 sure");
        assert!(first.contains("was not run, but has both answers"));
    }
    let pass =
        Pass::of("Ann/draft.py=0|Ann/Release/final.py=100 A wins B wins||Ann/draft.py=40", ROSTER);
    assert!(pass.marks("").contains("(1.zip/Ann/draft.py: 0, 2.zip/Ann/draft.py: 40)"));
    assert!(
        pass.refusal(&typed(&pass.marks(""), "Ann", &["use_file=draft.py"]))
            .contains("fits several")
    );
    let picked = again(&pass, &typed(&pass.marks(""), "Ann", &["use_file=final.py"]));
    assert!(columns(&picked, "score status note").starts_with("100 sure;"));
}

#[test]
fn a_decision_opens_again_only_when_its_reason_is_gone() {
    let mut pass = Pass::of("Ann.py=100 slow|Bo.py=40", ROSTER);
    let first = typed(
        &typed(&pass.marks(""), "Ann", &["override=50"]),
        "Bo",
        &["override=60", "comment=Close."],
    );
    pass.keys.title = Some("Another".into());
    pass.downloads.push(("fresh.zip".into(), pass.downloads[0].1.clone()));
    assert_eq!(columns(&again(&pass, &first), MARKS), "Ann 50 decided; Bo 60 decided; Cy missing");
    pass.keys.time_limit = Some(Duration::from_secs(9));
    let raised = again(&pass, &first);
    assert_eq!(columns(&raised, MARKS), "Ann 100 look 50; Bo 60 decided; Cy missing");
    pass.downloads = Pass::of("Ann.py=100 slow|Bo.py=45", "").downloads;
    let changed = again(&pass, &raised);
    assert_eq!(
        columns(&changed, "score status earlier comment"),
        "100 look 50; 45 look 60 Close.; missing"
    );
    assert!(
        !String::from_utf8_lossy(
            &files_of(&pass.grade(&changed).unwrap())["feedback/Bo_1002.html"]
        )
        .contains("Close.")
    );
    let settled = again(&pass, &typed(&changed, "Bo", &["override=60"]));
    assert_eq!(columns(&settled, MARKS), "Ann 100 look 50; Bo 60 decided; Cy missing");
}

#[test]
fn a_decision_follows_its_work_through_the_changes_of_a_class() {
    let files = "Ann_1002_assignsubmission_file/a.py|Bo_1001_assignsubmission_file/a.py";
    let first = typed(&Pass::of(files, "").marks(""), "Ann", &["override=70"]);
    let listed = again(&Pass::of(files, ROSTER), &first);
    assert_eq!(columns(&listed, "id override"), "1001 70; 1002; 1003");
    for (files, roster, wanted) in [
        (files, "id,name\n1001,Ann\n1002,Bo\n", "1001 70 decided; 1002 sure"),
        (files, "id,name\n1,Bo\n1002,Ann\n", "1 sure; 1002 70 decided"),
        (files, "id,name\n1002,Bo\n", "1002 sure; 70 look"),
        ("1001.py|1002.py", "id,name\n1001,Anne\n1002,Bo\n", "1001 70 decided; 1002 sure"),
        (files, "", "1002 70 decided; 1001 sure"),
    ] {
        assert_eq!(
            columns(&again(&Pass::of(files, roster), &listed), "id override status"),
            wanted,
            "{roster}"
        );
    }
    // Bo's program is the same as Ann's, and still does not inherit her score.
    let alone = csv_of(rows_of(&listed)[..2].to_vec());
    assert!(Pass::of("Bo.py", "id,name\n1002,Bo\n").refusal(&alone).contains("fits nobody"));
    let plain = typed(&Pass::of("a.py|b.py=1", "").marks(""), "a", &["override=70"]);
    assert_eq!(
        columns(&again(&Pass::of("c.py|b.py=1", ""), &plain), "student override"),
        "b; c 70"
    );
    assert!(Pass::of("c.py|d.py|b.py=1", "").refusal(&plain).contains("fits several"));
}

#[test]
fn two_decisions_that_meet_in_one_student_are_both_kept() {
    let files = "Ann.py=1||Ann.py=2";
    let mut rows = rows_of(&Pass::of(files, "").marks(""));
    (rows[1][8], rows[2][8]) = ("10".into(), "20".into());
    let pass = Pass::of(files, ROSTER);
    let met = again(&pass, &csv_of(rows));
    assert_eq!(
        columns(&met, "id status override"),
        "1001 look; 1002 missing; 1003 missing; decided 10; decided 20"
    );
    assert!(
        columns(&again(&pass, &typed(&met, "1001", &["override=15"])), MARKS)
            .starts_with("Ann 15 decided")
    );
}

#[test]
fn the_page_decides_row_by_row_and_a_refusal_changes_nothing() {
    let mut class = Pass::of("Ann.py|x.py=40", ROSTER).grade("").unwrap();
    class.decide(Target::Entry(1), |typed| typed.owner = "Cy (1003)".into()).unwrap();
    let before = marks_csv(&class);
    assert_eq!(columns(&before, "score"), "100; ; 40; ");
    assert!(class.decide(Target::Student(2), |typed| typed.use_file = "y.py".into()).is_err());
    assert_eq!(marks_csv(&class), before);
    class.decide(Target::Student(1), |typed| typed.comment = "Kept.".into()).unwrap();
    class
        .take_in(&read::decisions(&table(&typed(&before, "Cy", &["override=50"]))).unwrap())
        .unwrap();
    assert_eq!(columns(&marks_csv(&class), "score comment"), "100; Kept.; 50; ");
}

fn feedback_for_moodle(pass: &Pass, decisions: &str) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(
        files_of(&pass.grade(decisions).unwrap())["feedback.zip"].clone(),
    ))
    .unwrap();
    let mut pages = BTreeMap::new();
    for index in 0..zip.len() {
        let (mut file, mut page) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut page).unwrap();
        let title = page.split_once("<h1>").unwrap().1.split_once('<').unwrap().0;
        pages.insert(
            file.name().unwrap().replace("_assignsubmission_file_/feedback.html", ""),
            title.into(),
        );
    }
    pages
}

#[test]
fn moodle_gets_a_page_only_for_those_whose_page_it_is() {
    let pages =
        |pass: &Pass, decisions: &str| format!("{:?}", feedback_for_moodle(pass, decisions));
    let pass = Pass::of(
        "Ann_5_assignsubmission_file/a.py|B_o_6_assignsubmission_file/a.py|Cy_7_assignsubmission_file/a.pdf",
        ROSTER,
    );
    assert_eq!(pages(&pass, ""), r#"{"Ann_5": "Ann", "B o_6": "Bo"}"#);
    assert_eq!(
        pages(&pass, &typed(&pass.marks(""), "Ann", &["owner=Cy"])),
        r#"{"B o_6": "Bo", "Cy_7": "Cy"}"#
    );
    let groups = "Identifier,Status,Group,Grade,Max\nParticipant 1,x,Blue,,9.00\nParticipant 2,x,Red,,9.00\nParticipant 3,x,Blue,,9.00\n";
    let pass =
        Pass::of("Blue_2_assignsubmission_file/a.py|Red_1_assignsubmission_file/a.py=0", groups);
    assert_eq!(pages(&pass, ""), r#"{"Blue_2": "Blue", "Red_1": "Red"}"#);
    assert_eq!(
        pages(&pass, &typed(&pass.marks(""), "3", &["comment=You did nothing."])),
        r#"{"Red_1": "Red"}"#
    );
    let unlisted = Pass { roster: None, ..pass.clone() };
    let decided = typed(&unlisted.marks(""), "Blue", &["override=70"]);
    assert_eq!(columns(&again(&pass, &decided), "id score"), "1 70; 2 0; 3 70");
}

#[test]
fn kept_results_serve_only_the_same_work_under_the_same_conditions() {
    let mut pass = Pass::of("Ann.py=1|Bo.py=2", "");
    let kept = pass.grade("").unwrap().cache.to_bytes();
    let runs =
        |pass: &Pass, bytes: &[u8]| run(&mut pass.open(&[], Cache::from_bytes(bytes)).unwrap());
    let altered = String::from_utf8(kept.clone()).unwrap().replace("[[2,", "[[9,");
    assert_eq!(
        [runs(&pass, &kept), runs(&pass, altered.as_bytes()), runs(&pass, &kept[..99])],
        [0, 2, 2]
    );
    assert_eq!(runs(&Pass::of("Ann.py=1|Bo.py=3||Cy.py", ROSTER), &kept), 2);
    pass.keys.title = Some("Another".into());
    assert_eq!(runs(&pass, &kept), 0);
    pass.keys.seed = Some(1);
    assert_eq!(runs(&pass, &kept), 2);
}

/// Students hand in under their name, under a name that needs her word, or through Moodle, whose
/// numbers are classmates' ids. Many programs are the same.
#[test]
fn in_any_week_nothing_of_hers_is_lost_or_goes_astray() {
    const NAMES: [&str; 5] = ["Ann", "Bo", "Cy", "Dee", "Eve"];
    let mut random = Random::new(31);
    let mut pick = |count: usize| random.roll(count as u64) as usize - 1;
    let roster: String = (1001..).zip(NAMES).map(|(id, name)| format!("{id},{name}\n")).collect();
    let (mut reopened, mut owned) = (0, 0);
    for _ in 0..40 {
        let path_of = |(number, name): (usize, &str)| match pick(3) {
            0 => format!("{name}.py"),
            1 => format!("{name} {}.py", name.repeat(2).to_lowercase()),
            _ => format!("{name}_{}_assignsubmission_file/a.py", 1001 + (number + 1) % NAMES.len()),
        };
        let paths: Vec<String> = NAMES.into_iter().enumerate().map(path_of).collect();
        let mut pass = Pass::of(&format!("{}|{}", paths[0], paths[1]), "");
        let (mut marks, mut kept) = (pass.marks(""), Vec::new());
        let mut scores = BTreeMap::new();
        for step in 1..=12 {
            let (student, mut rows) = (pick(NAMES.len()), rows_of(&marks));
            let (name, column) =
                (NAMES[student], |heading| rows[0].iter().position(|own| own == heading).unwrap());
            let [score, comment, owner, file] =
                ["override", "comment", "owner", "file"].map(column);
            let row = rows.iter().rposition(|row| row[file].contains(name));
            match (pick(7), row) {
                (0 | 1, _) => {
                    let program =
                        format!("{}={}", paths[student], ["100", "40", "100 slow"][pick(3)]);
                    let mut files = pass.downloads.iter_mut().flat_map(|(_, files)| files);
                    match files.find(|file| file.starts_with(&paths[student])) {
                        Some(file) => *file = program,
                        None => pass.downloads.push((format!("late{step}.zip"), vec![program])),
                    }
                }
                (2, _) => pass.roster = Some(format!("id,name\n{roster}")),
                (3, _) => pass.keys.time_limit = Some(Duration::from_secs(1 + 8 * pick(2) as u64)),
                (4 | 5, Some(row)) => {
                    (rows[row][score], rows[row][comment]) =
                        (step.to_string(), format!("To {name}."));
                    scores.insert(name, step.to_string());
                }
                (_, Some(row)) if rows[row][0].contains(' ') && pass.roster.is_some() => {
                    rows[row][owner] = "yes".into();
                    owned += 1;
                }
                _ => {}
            }
            rows[1..].reverse();
            rows.retain(|row| !row[comment].is_empty() || !row[owner].is_empty() || pick(4) > 0);
            let edited = csv_of(rows);
            marks = again(&pass, &edited);

            let mut class = pass
                .open(&read::decisions(&table(&edited)).unwrap(), Cache::from_bytes(&kept))
                .unwrap();
            run(&mut class);
            assert_eq!(marks_csv(&class), marks);
            kept = class.cache.to_bytes();
            let typed = columns(&marks, "override earlier comment");
            for (name, score) in &scores {
                assert_eq!(
                    typed.split("; ").filter(|row| *row == format!("{score} To {name}.")).count(),
                    1,
                    "{marks}"
                );
            }
            for mark in class.marks() {
                let name = mark.name.split(' ').next().unwrap();
                assert!(
                    mark.comments.iter().all(|comment| *comment == format!("To {name}.")),
                    "{marks}"
                );
                let is_hers = |score: String| scores.get(name) == Some(&score);
                let score = mark.score.filter(|&score| Some(score) != mark.programs.score());
                assert!(score.is_none_or(|score| is_hers(score.to_string())), "{marks}");
                reopened += usize::from(mark.decision.earlier.is_some());
            }
        }
    }
    assert!(reopened > 10 && owned > 3, "{reopened} {owned}");
}
