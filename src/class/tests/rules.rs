//! Owners, submissions, rosters and decisions over several passes.

use crate::class::changes::Guard;
use crate::class::edits::Field;
use crate::class::intake::Change;
use crate::class::testing::{Week, typed};
use crate::error::ErrorKind;

const ROSTER: &str = "id,name\n1001,Ann\n1002,Bo\n1003,Cy\n";
const SCORES: &str = "student score status earlier";

#[test]
fn a_stray_file_can_be_scored_and_assigned_in_any_order() {
    let mut week = Week::new("Ann.py|Bo final.py=40", ROSTER);
    week.edit("Bo final", &["override=70", "comment=Late."]);
    assert_eq!(week.show(SCORES), "Ann 100 sure; Bo look; Cy missing; Bo final 70 look");
    assert!(
        week.text("index.html")
            .contains("Students: 3. Need review: 1. Submissions with no owner: 1.")
    );
    week.edit("Bo final", &["owner=Yes"]);
    assert_eq!(week.show(SCORES), "Ann 100 sure; Bo 70 decided; Cy missing; Bo final decided");
    week.edit("Bo final", &["owner=none"]);
    assert_eq!(week.show(SCORES), "Ann 100 sure; Bo missing; Cy missing; Bo final decided");
    week.edit("Bo final", &["owner=1002 + cy", "override="]);
    assert_eq!(week.show(SCORES), "Ann 100 sure; Bo 40 sure; Cy 40 sure; Bo final decided");
}

#[test]
fn a_score_beside_an_owner_goes_to_each_owner_unless_they_have_their_own() {
    let mut week = Week::new("Ann.py|Bo.py=40", ROSTER);
    week.edit("Ann", &["owner=Ann+Cy", "override=80"]);
    assert_eq!(week.show(SCORES), "Ann 80 decided; Bo 40 sure; Cy 80 decided; Ann decided");
    week.edit("Cy", &["override=50"]).edit("Ann", &["override=85"]);
    assert_eq!(week.show("score"), "85; 40; 50; ");
    week.edit("Ann", &["owner="]);
    assert_eq!(week.show(SCORES), "Ann 85 decided; Bo 40 sure; Cy look 50");
}

#[test]
fn an_owner_typed_for_old_content_is_only_a_suggestion_for_new_content() {
    let mut week = Week::new("Ann.py|main.py=0", ROSTER);
    week.edit("main", &["owner=Bo"]).add("main.py=100");
    assert_eq!(
        week.show("score status guess"),
        "100 sure; 0 look; missing; decided; 100 look Bo (1002)"
    );
    let before = week.csv();
    week.edit("main", &["owner=Cy"]);
    assert_eq!(week.show("score status"), "100 sure; 0 sure; 100 sure; decided; decided");
    week.apply(&typed(&before, "main", &["owner=yes"]));
    assert_eq!(week.show("score status"), "100 sure; 100 sure; missing; decided");
}

#[test]
fn a_score_on_an_assigned_file_does_not_outlive_the_students_own_upload() {
    let mut week = Week::new("Ann.py|x.py=40", ROSTER);
    week.edit("x", &["owner=Bo", "override=45"]).add("Bo.py=40 again");
    assert_eq!(week.show(SCORES), "Ann 100 sure; Bo 40 look 45; Cy missing; x decided");
    assert_eq!(week.undo().show("score status"), "100 sure; 45 decided; missing; decided");
    // Here the teacher sees both submissions when assigning the file.
    let mut week = Week::new("Bo.py=10|x.py=40", ROSTER);
    assert_eq!(week.edit("x", &["owner=Bo", "override=45"]).show("score"), "; 45; ; ");
}

#[test]
fn a_new_upload_supersedes_and_nothing_is_removed() {
    let files = "Ann_5_assignsubmission_file/a.py=100|Bo.py=100|Cy.py=30";
    let mut week = Week::new(files, ROSTER);
    week.add("Ann_5_assignsubmission_file/b.py=10").add("Bo.py=20");
    assert_eq!(week.show(SCORES), "Ann 10 sure; Bo 20 sure; Cy 30 sure");
    assert_eq!(week.changes, ["Bo: 100 (final) → 20 (final)"]);
    week.add("Bo.py=20|Cy.py=30");
    assert_eq!((week.runs, week.changes.len()), (0, 0));
    assert_eq!(week.undo().show("score"), "10; 100; 30");
    assert!(week.undo().class.undo().is_err());
}

#[test]
fn a_comment_reaches_no_student_after_late_work_arrives() {
    let mut week = Week::new("Ann.py", ROSTER);
    week.edit("Bo", &["comment=Nothing received"]).add("Bo.py=70");
    assert_eq!(week.show("score status comment"), "100 sure; 70 look; missing");
    assert!(week.show("note").contains("\"Nothing received\""));
    assert!(!week.text("feedback/Bo_1002.html").contains("Nothing received"));
    week.edit("Bo", &["override=70"]);
    assert!(!week.text("feedback/Bo_1002.html").contains("Nothing received"));
    assert!(week.undo().text("feedback/Bo_1002.html").contains("Nothing received"));
}

#[test]
fn a_score_is_a_share_of_the_total_and_depends_on_the_automatic_one() {
    let mut week = Week::new("Ann.py=100 slow|Bo.py=0", ROSTER);
    week.set_problem("subtask=10").edit("Ann", &["override=5"]).edit("Bo", &["override=10"]);
    assert_eq!(
        week.set_problem("title=New").show(SCORES),
        "Ann 50 decided; Bo 100 decided; Cy missing"
    );
    assert_eq!(
        week.set_problem("time-limit=9").show(SCORES),
        "Ann 100 look 50; Bo 100 decided; Cy missing"
    );
    assert_eq!(week.set_problem("subtask=20").show("score"), "10; 20; ");
}

#[test]
fn decisions_come_back_after_a_pass_that_omits_their_submissions() {
    let mut week = Week::new("Ann.py||Bo.py=40", ROSTER);
    week.edit("Bo", &["override=60"]).grade_exactly("Ann.py", ROSTER, "").unwrap();
    assert_eq!(week.show(SCORES), "Ann 100 sure; Bo look 60; Cy missing");
    week.grade_exactly("Ann.py||Bo.py=40", "", "").unwrap();
    assert_eq!(week.show(SCORES), "Ann 100 sure; Bo 60 decided");
}

#[test]
fn last_weeks_decisions_do_not_apply_to_students_who_submitted_nothing() {
    let mut last = Week::new("Ann.py=1", ROSTER);
    last.edit("Bo", &["override=50", "comment=Excused."]);
    let mut imported = Week::new("Ann.py=2", ROSTER);
    imported.import(&last.csv()).unwrap();
    last.grade_exactly("Ann.py=2", ROSTER, "").unwrap();
    for week in [last, imported] {
        assert_eq!(week.show("score status earlier comment"), "2 sure; look 50; missing");
    }
}

#[test]
fn a_namesake_who_leaves_keeps_their_file_and_decisions() {
    let canvas = "Student,ID,Section\n\"Kim, Jo\",11,A\n\"Kim, Jo\",12,A\n";
    let files = "kimjo_11_901_a.py=40|kimjo_13_903_a.py=7";
    let mut week = Week::new(files, canvas);
    week.edit("11", &["override=55", "comment=Yours."])
        .set_roster(&canvas.replace("\"Kim, Jo\",11,A\n", ""));
    week.add("kimjo_11_902_a.py=40");
    assert_eq!(week.show("id score status guess"), "12 missing; 11 dropped; 7 look");
    assert!(week.outputs.keys().all(|path| !path.starts_with("feedback/")));
    assert_eq!(week.set_roster(canvas).show("id score comment"), "11 55 Yours.; 12; 7");

    let own = "id,name\n1001,Jo Kim\n1002,Jo Kim\n";
    let mut week = Week::new("Jo Kim.py", own);
    week.set_roster("id,name\n1002,Jo Kim\n");
    assert_eq!(week.show("id status"), "1002 look; look");
}

#[test]
fn a_student_is_recognised_in_a_new_roster() {
    for (roster, wanted) in [
        ("id,name\n1001,Anne\n1002,Bo\n", "Anne 70; Bo 40"),
        ("id,name\n1002,Ann\n1001,Bo\n", "Ann 70; Bo 40"),
        ("name\nBo\nAnn\n", "Bo 40; Ann 70"),
        ("Student,ID,Section\nAnn,1002,A\nBo,7,A\n", "Ann 70; Bo 40"),
        ("id,name\n1009,Ann\n1002,Bo\n", "Ann; Bo 40; Ann"),
    ] {
        let mut week = Week::new("Ann.py|Bo.py=40", ROSTER);
        week.edit("Ann", &["override=70"]).set_roster(roster);
        assert_eq!(week.show("student score"), wanted, "{roster}");
    }
}

#[test]
fn decisions_follow_their_submissions_to_a_first_roster_and_back() {
    let mut week = Week::new("kim.py|kim(1).py=40|lee.py|3/Cy.py=3|3/Di.py=4", "");
    week.edit("kim(1)", &["owner=yes"]).edit("lee", &["override=9"]);
    assert!(week.show(SCORES).ends_with("kim 100 look; lee 9 decided; kim(1) decided"));
    week.edit("kim", &["use_file=(1).py"]).set_roster("name\nKim\nLee\nCy\nDi\n");
    assert_eq!(
        week.show(SCORES),
        "Kim 40 sure; Lee 9 decided; Cy 3 sure; Di 4 sure; kim(1) decided"
    );
    week.edit("Lee", &["override=8"]).undo();
    assert!(week.show(SCORES).ends_with("kim 40 sure; lee 8 decided; kim(1) decided"));
}

#[test]
fn two_scores_that_meet_in_one_student_need_review() {
    let mut week = Week::new("Ann.py=1||Ann.py=2", "");
    for (row, score) in Vec::from_iter(week.class.bases().into_keys()).iter().zip(["10", "20"]) {
        week.class.decide(row, Field::Score, score).unwrap();
    }
    assert_eq!(week.set_roster(ROSTER).show("status"), "look; missing; missing");
    assert!(week.edit("Ann", &["override=15"]).show(SCORES).starts_with("Ann 15 decided"));
}

#[test]
fn a_program_that_was_not_run_needs_review_and_can_be_chosen() {
    for other in ["Release/final.py=100 A wins B wins", "final.txt=100 A wins B wins"] {
        let files =
            format!("Ann/draft.py=0|Ann/{other}|Bo/a.py=0|Bo/build/b.py|Cy/a.py|Cy/{other}");
        let week = Week::new(&files, ROSTER);
        assert_eq!(week.show(SCORES), "Ann 0 look; Bo 0 sure; Cy 100 sure");
        assert!(week.csv().contains("was not run, but it contains both answers"));
    }
    let files = "Ann/draft.py=0|Ann/Release/final.py=100 A wins B wins||Ann/draft.py=40";
    let mut week = Week::new(files, ROSTER);
    assert!(week.csv().contains("(1.zip/Ann/draft.py: 0, 2.zip/Ann/draft.py: 40)"));
    assert!(
        week.refusal(&typed(&week.csv(), "Ann", &["use_file=draft.py"]))
            .contains("several programs")
    );
    week.edit("Ann", &["use_file=final.py", "override=90"]);
    assert!(week.show("score status").starts_with("90 decided;"));
    assert!(
        week.edit("Ann", &["use_file=2.zip/Ann/draft.py"])
            .show(SCORES)
            .starts_with("Ann 40 look 90;")
    );
}

#[test]
fn a_change_that_affects_most_students_must_be_confirmed() {
    let moodle = |first: usize, score: usize| {
        let names = ["Ann", "Bo", "Cy"].into_iter().zip(first..);
        Vec::from_iter(
            names.map(|(name, id)| format!("{name}_{id}_assignsubmission_file/a.py={score}")),
        )
        .join("|")
    };
    for roster in [ROSTER, ""] {
        for (first, next) in [
            ("Ann.py=1|Bo.py=2|Cy.py=3".into(), "Ann.py|Bo.py|Cy.py".into()),
            (moodle(1, 5), moodle(7, 6)),
        ] {
            let mut week = Week::new(&first, roster);
            let before = week.csv();
            assert_eq!(
                week.try_adding(&next, Guard::On).unwrap_err().kind,
                ErrorKind::NeedsConfirmation
            );
            assert_eq!(week.add(&first).csv(), before);
            assert_eq!(week.try_adding(&next, Guard::Off).unwrap().added, 3);
        }
    }
    let mut week = Week::new("Ann.py|Bo.py|Cy.py", "");
    assert_eq!(week.try_roster("id,name\n1,Di\n2,Ed\n3,Flo\n", Guard::On).unwrap().dropped, 0);
    assert!(week.try_roster("id,name\n1,Ann\n2,Bo\n3,Cy\n", Guard::On).is_err());
}

#[test]
fn a_late_zip_may_have_the_name_on_its_outside() {
    let mut week = Week::new("Ann.py|Cy.py", ROSTER);
    let mut downloads = week.downloads("main.py|notes.pdf");
    downloads[0].shown = "late/1002_Bo.zip".into();
    week.change(Change { downloads, ..Change::default() }, Guard::On).unwrap();
    assert_eq!(week.show("status"), "sure; sure; sure");
}

#[test]
fn a_row_without_an_identifier_is_a_student_only_if_a_submission_names_it() {
    let roster = "Last Name,First Name,Email\nPoints,,\nVale,Orrin,ov@x.org\nQuill,Pia,\n";
    let week = Week::new("Pia Quill.py=5|ov@x.org.py=6", roster);
    assert_eq!(week.show("student score"), "Orrin Vale 6; Pia Quill 5");
    assert!(
        week.text("gradebook.csv")
            .ends_with("Points,,,\r\nVale,Orrin,ov@x.org,6\r\nQuill,Pia,,5\r\n")
    );
}
