//! What the teacher typed is used once, or refused with the cause.

use crate::class::table::read::TableFile;
use crate::class::table::workbook::tests::workbook;
use crate::class::testing::{Week, csv_of, rows_of, table, typed};

const FILES: &str = "Ann.py|Bo.py=40|stray.py=7";
const ROSTER: &str = "id,name\n1001,Ann\n1002,Bo\n1003,Cy\n";

fn week() -> Week {
    Week::new(FILES, ROSTER)
}

fn without(csv: &str, headings: &[&str]) -> String {
    let rows = rows_of(csv);
    let kept = |row: &Vec<String>| {
        let cells =
            row.iter().zip(&rows[0]).filter(|(_, heading)| !headings.contains(&heading.as_str()));
        cells.map(|(cell, _)| cell.clone()).collect()
    };
    csv_of(rows.iter().map(kept).collect())
}

/// The table as a workbook. A cell that begins with `%` or `@` is a percentage or a date.
fn as_workbook(csv: &str) -> TableFile {
    let mut cells = Vec::new();
    for (number, row) in (1..).zip(rows_of(csv)) {
        for (letter, text) in ('A'..).zip(row) {
            let sign = if text.starts_with(['%', '@']) { "" } else { "=" };
            cells.push(format!("{letter}{number}{sign}{text}"));
        }
    }
    let bytes = workbook(&[&Vec::from_iter(cells.iter().map(String::as_str))]);
    TableFile { name: "marks.xlsx".into(), bytes }
}

#[test]
fn an_edit_that_cannot_be_used_is_refused_with_its_row() {
    let mut week = week();
    let first = week.csv();
    for (student, cell, cause) in [
        ("Bo", "score=90", "row 3: \"90\" was typed in score"),
        ("Cy", "score=0", "row 4: \"0\" was typed in score"),
        ("Bo", "subtask_1=50", "typed in subtask_1"),
        ("Bo", "note=see me", "typed in note"),
        ("stray", "status=sure", "typed in status"),
        ("stray", "id=1003", "use owner"),
        ("Bo", "override=90%", "is a percentage"),
        ("Bo", "override=7-Mar", "into a date"),
        ("Bo", "override=101", "between 0 and 100"),
        ("Cy", "owner=Ann", "no submission to assign"),
        ("stray", "owner=yes", "no suggested owner"),
        ("stray", "owner=Ann+Dee", "\"Dee\" is not a student"),
        ("Bo", "use_file=Ann.py", "not one of this row's programs"),
    ] {
        let said = week.refusal(&typed(&typed(&first, "Ann", &["override=1"]), student, &[cell]));
        assert!(said.contains(cause), "{cell}: {said}");
    }
    let said = week.refusal(&typed(
        &typed(&first, "Ann", &["score=1"]),
        "Bo",
        &["override=x", "owner=Zed"],
    ));
    assert_eq!(said.matches("\n  \"table.csv\": row").count(), 3, "{said}");
    for heading in ["override", "comment", "owner", "use_file"] {
        let said = week.refusal(&first.replacen(heading, "mine", 1));
        assert!(said.contains(&format!("row 1: the column {heading} is missing")), "{said}");
    }
    assert_eq!(week.edit("Bo", &["override=90", "score=90"]).show("score"), "100; 90; ; 7");
    assert_eq!(week.edit("Bo", &["override="]).show("score"), "100; 40; ; 7");
    assert_eq!(week.edit("Bo", &["override=90"]).show("score"), "100; 90; ; 7");
}

#[test]
fn missing_rows_and_columns_change_nothing_and_a_partial_sort_is_refused() {
    let mut week = week();
    let decided = week.edit("Bo", &["override=90", "comment=Good."]).csv();
    for columns in [&["override", "comment"][..], &["record"], &["work", "student", "id", "file"]] {
        assert_eq!(week.apply(&without(&decided, columns)).csv(), decided);
    }
    assert_eq!(week.apply(&csv_of(rows_of(&decided)[..2].to_vec())).csv(), decided);
    let cleared = typed(&decided, "Bo", &["override="]);
    assert!(week.refusal(&without(&cleared, &["record"])).contains("row 3: this row is edited"));
    let mut rows = rows_of(&decided);
    (rows[1][0], rows[2][0]) = (rows[2][0].clone(), rows[1][0].clone());
    assert!(week.refusal(&csv_of(rows)).contains("only some columns were sorted"));
    assert!(week.refusal(&Week::new("Ann.py", ROSTER).csv()).contains("another class"));
    week.apply(&without(&typed(&decided, "Bo", &["override=80"]), &["work"])).add("Bo.py=45");
    assert_eq!(week.show("score earlier"), "100; 45 80; ; 7");
}

#[test]
fn a_workbook_beside_the_table_is_applied_once_and_may_not_contradict_it() {
    let mut week = week();
    let first = week.csv();
    let workbook = |score: &str| as_workbook(&typed(&first, "Bo", &[&format!("override={score}")]));
    let mut apply = |score: &str, in_csv: Option<&str>| {
        let csv = in_csv.map_or(week.csv(), |cell| typed(&week.csv(), "Bo", &[cell]));
        match week.try_tables(&[table(&csv), workbook(score)]) {
            Ok(()) => week.show("override").replace([';', ' '], ""),
            Err(error) => error.to_string(),
        }
    };
    assert_eq!(apply("90", None), "90");
    assert_eq!(apply("90", Some("override=80")), "80");
    assert_eq!(apply("90", None), "80");
    assert!(apply("70", Some("override=60")).contains("edited differently"));
    assert_eq!([apply("55.00000000000001", None), apply("90", None)], ["55", "90"]);
    assert!(apply("%0.9", None).contains("is a percentage"));
    assert!(apply("@46387", None).contains("into a date"));
}

#[test]
fn a_quote_or_a_comma_in_a_comment_leaks_nothing() {
    let mut week = week();
    let csv = typed(&week.csv(), "Ann", &["comment=HERE"]);
    let open = csv.replace("HERE", "\"Good");
    assert!(week.refusal(&open).contains("row 2: a quote is not closed"));
    let saved_again =
        typed(&csv, "Ann", &[&format!("comment={}", open.split_once("\"Good").unwrap().1)]);
    assert!(week.refusal(&saved_again).contains("a quote is not closed"));
    assert!(week.refusal(&csv.replace("HERE", "Good, but slow")).contains("row 2"));
}

#[test]
fn comments_and_the_teachers_own_columns_come_back_whole() {
    let (mut week, comment) = (week(), "- 👩‍🏫 ที่นี่\u{3000}\"good\";=1\nsecond line");
    let mut rows = rows_of(&typed(&week.csv(), "Bo", &[&format!("comment={comment}")]));
    for (row, cell) in rows.iter_mut().zip(["my notes", "", "appealed", "", ""]) {
        row.insert(0, cell.into());
    }
    let csv = week.apply(&csv_of(rows)).csv();
    let page = week.text("feedback/Bo_1002.html");
    assert!(page.contains("<p>- 👩‍🏫 ที่นี่\u{3000}&quot;good&quot;;=1</p><p>second line</p>"));
    assert!(!page.contains("appealed") && csv.contains(",my notes,work,record\r\n"));
    assert_eq!(week.apply(&csv).csv(), csv);
    assert!(week.add("Bo.py=1").csv().contains(",appealed,"));
}

#[test]
fn edits_survive_what_a_spreadsheet_does_to_numbers() {
    let mut week = Week::new("007.py|3-1.py|=a.py=100|K_20260001_assignsubmission_file/m.py", "");
    let mut csv = typed(&week.csv(), "007", &["student=7", "override=1", "score=100.00"]);
    csv = typed(&csv, "3-1", &["student=01-Mar", "override=２,5"]);
    csv = typed(&csv, "K", &["id=2.03E+07", "override=5.00E+00"]);
    assert_eq!(week.apply(&csv).show("student override"), "007 1; 3-1 2.5; '=a; K 5");
}

#[test]
fn a_table_without_its_class_file_is_matched_by_id_or_by_submission() {
    let files = "Ann_1002_assignsubmission_file/a.py|Bo_1001_assignsubmission_file/a.py";
    let unlisted = Week::new(files, "").edit("Ann", &["override=70"]).csv();
    let listed = Week::new(files, ROSTER).import(&unlisted).unwrap().csv();
    for (files, roster, wanted) in [
        (files, ROSTER, "1001 70 decided; 1002 sure; 1003 missing"),
        (files, "id,name\n1,Bo\n1002,Ann\n", "1 sure; 1002 70 decided"),
        (files, "id,name\n1002,Bo\n", "1002 sure; 70 look"),
        ("1001.py|1002.py", "id,name\n1001,Anne\n1002,Bo\n", "1001 70 decided; 1002 sure"),
        (files, "", "1002 70 decided; 1001 sure"),
    ] {
        assert_eq!(
            Week::new(files, roster).import(&listed).unwrap().show("id override status"),
            wanted,
            "{roster}"
        );
    }
    let refusal =
        |files, roster, csv: &str| Week::new(files, roster).import(csv).unwrap_err().to_string();
    // Bo's program is the same as Ann's, and still does not inherit Ann's score.
    assert!(refusal("Bo.py", "id,name\n1002,Bo\n", &listed).contains("row 2: the row of \"Ann\""));
    assert!(refusal(files, ROSTER, &without(&listed, &["work"])).contains("cell is missing"));
    assert!(refusal(files, ROSTER, &typed(&listed, "Bo", &["score=5"])).contains("typed in score"));
    let plain =
        Week::new("a.py|b.py=1", "").set_problem("subtask=10").edit("a", &["override=7"]).csv();
    assert_eq!(
        Week::new("c.py|b.py=1", "").import(&plain).unwrap().show("student override"),
        "b; c 70"
    );
    assert!(refusal("c.py|d.py|b.py=1", "", &plain).contains("exactly one"));
}
