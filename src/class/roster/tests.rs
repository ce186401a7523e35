//! Rosters as teachers have them, and the gradebooks that they get back.

use super::own::ChosenColumns;
use super::{Roster, RosterFile};
use crate::class::table::read::TableFile;
use crate::class::table::workbook::tests::workbook;
use crate::class::testing::table;
use crate::error::Result;
use crate::language::Lang;
use crate::problem::Problem;
use crate::problem::keys::Keys;
use crate::problem::points::Points;

fn read(table: TableFile, moodle_names: &[&str]) -> Result<Roster> {
    let names: Vec<String> = moodle_names.iter().map(|&name| name.into()).collect();
    Roster::read(&RosterFile { table, columns: ChosenColumns::default() }, &names)
}

fn xlsx(sheets: &[&[&str]]) -> TableFile {
    TableFile { name: "roster.xlsx".into(), bytes: workbook(sheets) }
}

fn people(roster: &Roster) -> String {
    let people = roster.people.iter();
    let lines: Vec<_> = people
        .map(|person| format!("{}:{}", person.id.as_deref().unwrap_or(""), person.name))
        .collect();
    lines.join(" ")
}

fn problem() -> Problem {
    Problem::new(Keys { title: Some("Game".into()), ..Keys::default() }).unwrap()
}

fn gradebook(roster: &Roster, marks: &[Option<u64>]) -> String {
    let column = roster.grade_column(&problem(), Lang::En);
    let marks: Vec<_> =
        marks.iter().map(|it| it.map(|it| column.scaled(Points::whole(it)))).collect();
    let bytes = roster.gradebook(&marks, &problem(), Lang::En).unwrap();
    String::from_utf8(bytes).unwrap().trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

#[test]
fn the_teachers_own_table_may_use_the_usual_headings() {
    for (text, wanted) in [
        ("Student ID,Full name\n1,Ann Lee\n2,\n", "1:Ann Lee 2:"),
        ("ID,Student number,Last Name,First Name\n1,77,Lee,Ann\n", "77:Ann Lee"),
        ("명렬표\n\n학년;학 번;성;이름\n2;0012;김;민수\n", "0012:김 민수"),
        ("No,Name\n1,Ann\nAverage,\n", ":Ann"),
        (
            "id;name\n-;-\n2.0260001E7;a\n20.260.002;b\n20 260 003;c\n20260004.0;d\n２０２６０００５;e",
            "20260001:a 20260002:b 20260003:c 20260004:d 20260005:e",
        ),
    ] {
        assert_eq!(people(&read(table(text), &[]).unwrap()), wanted);
    }
    let columns = ChosenColumns { id: Some("matrikel".into()), name: Some("Wer".into()) };
    let file = RosterFile { table: table("id;Wer;Matrikel\n1;Ann;77\n"), columns };
    assert_eq!(people(&Roster::read(&file, &[]).unwrap()), "77:Ann");
}

#[test]
fn a_table_in_which_a_student_could_vanish_is_refused_with_the_cause() {
    let first: &[&str] = &["A1=id", "B1=name", "A2=1001", "B2=Ann"];
    for (table, cause) in [
        (table("id,name\n2.02601E+11,a\n"), "row 2: the spreadsheet has rounded"),
        (table("id,name\r\n\r\n1,a\r\n01,b\r\n"), "row 4: the id"),
        (table("id,name\n1,\"a\n2,b\n"), "row 2: a quote is not closed"),
        (table("who,what\na,b\n"), "--id-column"),
        (table("id,name,,id,name\n1,a,,2,b\n"), "side by side"),
        (table("id,name\n1001,a,,1002,b\n"), "side by side"),
        (
            table("No,Name,Mail\n1,Ann,a@x.org\n2,,b@x.org\n"),
            "row 3: this row looks like a student",
        ),
        (
            table("Identifier,Status,Grade,Scale\nParticipant 1,x,,Good\n"),
            "no column holds a grade",
        ),
        (
            table("Identifier,Full name,Grade,Scale,Sent,Graded\nParticipant 1,Ann,,Good,-,-\n"),
            "by a scale",
        ),
        (table(&format!("name\n{}", "a\n".repeat(100_001))), "more than 100000 rows"),
        (table("i\0d\0"), "CSV UTF-8"),
        (xlsx(&[first, first]), "\"Sheet2\" also lists students"),
        (xlsx(&[first, &["C5=1002", "D5=Bo"]]), "\"Sheet2\" also lists students"),
    ] {
        let said = read(table, &["Participant"]).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
    assert_eq!(
        people(&read(xlsx(&[&["A1=Marks count double.", "B1=20"], first]), &[]).unwrap()),
        "1001:Ann"
    );
}

#[test]
fn the_teachers_own_table_comes_back_whole() {
    let own = read(
        table("명렬표\n\n학년;학 번;성명\n2;0012;가\n;;\n2;2.0260001E7;=나;반장\n평균;;\n"),
        &[],
    )
    .unwrap();
    assert_eq!(
        gradebook(&own, &[Some(30), None]),
        "학년,학 번,성명,,score\n2,0012,가,,30\n2,2.0260001E7,'=나,반장,\n평균,,,,\n"
    );
    let dated =
        read(xlsx(&[&["A1=name", "B1=born", "A2=Ann", "B2@46387", "XFD2=x"]]), &[]).unwrap();
    assert_eq!(gradebook(&dated, &[Some(5)]), "name,born,,score\nAnn,2026-12-31,x,5\n");
    // Neither Moodle's shape alone, nor two columns of numbers, make it a worksheet.
    for (text, uploads) in [
        ("id,name,quiz,max\nPupil 1,Ann,3,10.00\n", &[][..]),
        ("id,name,quiz,max\nstu1,Ann,3,10\n", &["Ann"]),
    ] {
        let kept = format!("id,name,quiz,max,score\n{},50\n", text.lines().nth(1).unwrap());
        assert_eq!(gradebook(&read(table(text), uploads).unwrap(), &[Some(50)]), kept);
    }
}

#[test]
fn moodle_gets_back_only_the_marked_rows_and_no_comments() {
    let worksheet = "ID,Name,Status,Bewertung,Bestwertung,Abgabe,Geändert,Kommentar\n\
        Teilnehmer/in7,Teilnehmer/in 7 (Ann),x,\"3,00\",\"15,00\",1. Mai 2026,-,- gut 2026\n\
        Teilnehmer/in8,Teilnehmer/in 8 (Bo),x,\"4,00\",\"15,00\",-,2. Mai 2026,\n";
    let roster = read(table(worksheet), &["Teilnehmerin"]).unwrap();
    assert_eq!(people(&roster), "7:Ann 8:Bo");
    assert_eq!(
        gradebook(&roster, &[Some(35), None]),
        "ID,Name,Status,Bewertung,Bestwertung,Abgabe,Geändert\nTeilnehmer/in7,Teilnehmer/in 7 (Ann),x,5.25,\"15,00\",1. Mai 2026,-\n"
    );
}

#[test]
fn canvas_gets_the_problems_column_scaled_or_a_new_one() {
    let export = "Student,ID,SIS User ID,Section,Old (5),Game (9)\n  Points Possible,,,,10,20.00\n\"Kim, Mina\",11,x,A,9,\n\"Lee, Jun\",12,y,A,8,\n";
    let roster = read(table(export), &[]).unwrap();
    assert_eq!(
        gradebook(&roster, &[None, Some(35)]),
        "Student,ID,Section,Game (9)\n\"Lee, Jun\",12,A,7\n"
    );
    assert_eq!(roster.upload_advice(&problem(), Lang::En, Lang::En), None);
    let roster = read(table("LastName,FirstName,ID,Section\nLee,Jun,12,A\n"), &[]).unwrap();
    assert_eq!(
        gradebook(&roster, &[Some(35)]),
        "Student,ID,Section,Game\nPoints Possible,,,100\n\"Lee, Jun\",12,A,35\n"
    );
    assert!(roster.upload_advice(&problem(), Lang::En, Lang::En).unwrap().contains("not scaled"));
}
