//! What goes back to Moodle and Canvas.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use crate::class::testing::{Week, columns};

const DATES: &str = "1 May 2026,-";

fn worksheet(grades: [&str; 3]) -> String {
    let rows = ["Ann", "Bo", "Cy"].into_iter().zip(5..).zip(grades);
    let rows = rows
        .map(|((name, id), grade)| format!("Participant {id},{name},x,{grade},10.00,{DATES}\n"));
    format!("Identifier,Name,Status,Grade,Max,Sent,Graded\n{}", String::from_iter(rows))
}

/// The title of each page in `feedback.zip`, by its folder.
fn feedback_for_moodle(week: &Week) -> String {
    let mut zip = zip::ZipArchive::new(Cursor::new(&week.outputs["feedback.zip"])).unwrap();
    let mut pages = BTreeMap::new();
    for index in 0..zip.len() {
        let (mut file, mut page) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut page).unwrap();
        let title = page.split_once("<h1>").unwrap().1.split_once('<').unwrap().0.to_owned();
        pages.insert(
            file.name().unwrap().replace("_assignsubmission_file_/feedback.html", ""),
            title,
        );
    }
    format!("{pages:?}")
}

#[test]
fn a_grade_that_the_class_did_not_export_is_never_overwritten() {
    let files = "Ann_5_assignsubmission_file/a.py|Bo_6_assignsubmission_file/a.py=40";
    let mut week = Week::new(files, &worksheet(["10.00", "8.00", ""]));
    let gradebook = |week: &Week| columns(&week.text("gradebook.csv"), "Name Grade");
    assert_eq!(gradebook(&week), "Ann 10");
    assert!(week.show("note").contains("\"8\""));
    assert_eq!(gradebook(week.edit("Bo", &["override=50"])), "Ann 10; Bo 5");
    // Both grades on the site are now the class's own, even after the scores change.
    week.set_roster(&worksheet(["10.00", "5.00", ""])).add("Ann_5_assignsubmission_file/a.py=20");
    assert_eq!(gradebook(week.edit("Bo", &["override=60"])), "Ann 2; Bo 6");
    week.set_roster(&worksheet(["2.00", "9.50", ""]));
    assert_eq!((gradebook(&week), week.show("earlier")), ("Ann 2".into(), "; 60; ".into()));

    let export = "Student,ID,Section,Euclid's Game (7)\nPoints Possible,,,\"1,000.00\"\n\
        Ann,11,A,EX\nBo,12,A,\n\"Student, Test\",13,A,\n";
    let week = Week::new("ann_11_1_a.py|bo_12_2_a.py", export);
    assert_eq!(week.show("status"), "look; sure");
    assert!(week.text("gradebook.csv").ends_with("Game (7)\r\nBo,12,A,1000\r\n"));
}

#[test]
fn the_teacher_is_told_of_a_zero_that_moodle_will_skip() {
    let roster = worksheet(["", "", ""]).replacen(DATES, "1 May 2026,2 May 2026", 1);
    let week =
        Week::new("Ann_5_assignsubmission_file/a.py=0|Bo_6_assignsubmission_file/a.py=0", &roster);
    assert!(week.text("index.html").contains("type the 0 in Moodle for: Ann."));
}

#[test]
fn everyone_whom_moodle_can_address_gets_a_page_and_the_rest_are_listed() {
    let mut week =
        Week::new("Ann_5_assignsubmission_file/a.py||Bo.py|x.py", &worksheet(["", "", ""]));
    week.edit("x", &["owner=Cy"]);
    assert_eq!(feedback_for_moodle(&week), r#"{"Ann_5": "Ann", "Bo_6": "Bo", "Cy_7": "Cy"}"#);

    let files = "Ann_5_assignsubmission_file/a.py|B_o_6_assignsubmission_file/a.py";
    let mut week = Week::new(files, "id,name\n1001,Ann\n1002,Bo\n1003,Cy\n");
    assert_eq!(feedback_for_moodle(&week), r#"{"Ann_5": "Ann", "B o_6": "Bo"}"#);
    assert_eq!(feedback_for_moodle(week.edit("Ann", &["owner=Cy"])), r#"{"B o_6": "Bo"}"#);
    assert!(week.text("index.html").contains("or their group: Cy."));
}

#[test]
fn a_group_gets_a_page_only_if_it_is_every_members() {
    let groups = "Identifier,Status,Group,Grade,Max\nParticipant 1,x,Tom & Jo,,9.00\nParticipant 2,x,Red,,9.00\n\
        Participant 3,x,Tom & Jo,,9.00\nParticipant 4,x,Default group,,9.00\n";
    let files = "Tom amp; Jo_2_assignsubmission_file/a.py|Red_1_assignsubmission_file/a.py=0|\
        Default group_assignsubmission_file/a.py=5";
    let mut week = Week::new(files, groups);
    assert_eq!(week.show("score status guess"), "100 sure; 0 sure; 100 sure; look; 5 look 4");
    assert_eq!(feedback_for_moodle(&week), r#"{"Red_1": "Red", "Tom amp; Jo_2": "Tom amp; Jo"}"#);
    week.edit("3", &["override=50"]).edit("Default group", &["owner=yes"]);
    assert_eq!(feedback_for_moodle(&week), r#"{"Red_1": "Red"}"#);
    let page = week.text("index.html");
    assert!(page.contains("comments differ: 1, 3.") && page.contains("or their group: 4."));
}
