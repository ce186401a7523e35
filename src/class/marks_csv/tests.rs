//! What she typed is used, or refused with the cause.

use super::read::decisions;
use crate::class::table::read::TableFile;
use crate::class::table::workbook::tests::workbook;
use crate::class::testing::{Pass, columns, csv_of, rows_of, typed};

fn pass() -> Pass {
    Pass::of("Ann.py|Bo.py=40|stray.py=7", "id,name\n1001,Ann\n1002,Bo\n1003,Cy\n")
}

#[test]
fn an_edit_that_cannot_be_used_is_refused_with_its_row() {
    let first = pass().marks("");
    for (student, cell, cause) in [
        ("Bo", "score=90", "row 3: \"90\" was typed into score"),
        ("Cy", "score=0", "row 4: \"0\" was typed into score"),
        ("Bo", "subtask_1=50", "typed into subtask_1"),
        ("Bo", "note=see me", "typed into note"),
        ("stray", "status=sure", "typed into status"),
        ("stray", "id=1003", "type it into owner"),
        ("Bo", "override=90%", "is a percentage"),
        ("Bo", "override=7-Mar", "made a date"),
        ("Bo", "override=101", "from 0 to 100"),
        ("Cy", "owner=Ann", "no work of its own"),
        ("stray", "owner=yes", "no guess"),
        ("stray", "owner=Ann+Dee", "\"Dee\" is no student"),
        ("Bo", "use_file=Ann.py", "none of this row's programs"),
    ] {
        let said = pass().refusal(&typed(&first, student, &[cell]));
        assert!(said.contains(cause), "{cell}: {said}");
    }
    let decided = pass().marks(&typed(&first, "Bo", &["override=90", "score=90"]));
    assert!(pass().refusal(&typed(&decided, "Bo", &["score=80"])).contains("typed into score"));
    assert_eq!(
        columns(&pass().marks(&typed(&decided, "Bo", &["override="])), "score"),
        "100; 40; ; 7"
    );
    for heading in ["student", "override", "comment", "owner", "work"] {
        let said = pass().refusal(&first.replacen(heading, "mine", 1));
        assert!(said.contains(&format!("row 1: no column is headed {heading}")), "{said}");
    }
}

#[test]
fn a_quote_or_a_comma_in_a_comment_leaks_nothing() {
    let table = typed(&pass().marks(""), "Ann", &["comment=HERE"]);
    let open = table.replace("HERE", "\"Good");
    assert!(pass().refusal(&open).contains("row 2: a quote is not closed"));
    let saved_again =
        typed(&table, "Ann", &[&format!("comment={}", open.split_once("\"Good").unwrap().1)]);
    assert!(pass().refusal(&saved_again).contains("a quote is not closed"));
    assert!(pass().grade(&table.replace("HERE", "Good, but slow")).is_err());
}

#[test]
fn a_workbook_may_hide_a_percentage_or_a_date_in_a_number() {
    for (cell, result) in
        [("B2=90", "90"), ("B2%0.9", "is a percentage"), ("B2@46387", "made a date")]
    {
        let bytes = workbook(&[&["A1=student", "B1=override", "A2=Ann", cell]]);
        let said = match decisions(&TableFile { name: "marks.xlsx".into(), bytes }) {
            Ok(rows) => rows[0].typed.score.unwrap().to_string(),
            Err(error) => error.to_string(),
        };
        assert!(said.contains(result), "{said}");
    }
}

#[test]
fn her_words_and_her_own_columns_come_back_whole() {
    let comment = "- 👩‍🏫 ที่นี่\u{3000}\"good\";=1\nsecond line";
    let mut rows = rows_of(&typed(&pass().marks(""), "Bo", &[&format!("comment={comment}")]));
    for (row, cell) in rows.iter_mut().zip(["my notes", "", "appealed", "", ""]) {
        row.insert(0, cell.into());
    }
    let class = pass().grade(&csv_of(rows)).unwrap();
    let page =
        String::from_utf8(crate::class::testing::files_of(&class)["feedback/Bo_1002.html"].clone())
            .unwrap();
    assert!(
        page.contains("<p>- 👩‍🏫 ที่นี่\u{3000}&quot;good&quot;;=1</p><p>second line</p>")
            && !page.contains("appealed")
    );
    let again = pass().marks(&crate::class::testing::marks_csv(&class));
    assert_eq!(rows_of(&again)[2].last().unwrap(), "appealed");
    assert_eq!(pass().grade(&again).unwrap().marks()[1].comments, [comment]);
}

#[test]
fn decisions_survive_a_spreadsheet() {
    let pass = Pass::of(
        "007.py|3-1.py|=a.py=100|K_1_assignsubmission_file/m.py|K_2_assignsubmission_file/m.py",
        "",
    );
    let table = |rows: &str| format!("Marks\nstudent;id;file;override;comment\n{rows}");
    let marks = pass.marks(&table(
        "7;;1.zip/007.py;1;\n01-Mar;;1.zip/3-1.py;２,5;\n\n'=a;;;3;\nK;2.0;;5.00E+00;\nnobody;;;;\n",
    ));
    assert_eq!(columns(&marks, "student id override"), "007 1; 3-1 2.5; '=a 3; K 1; K 2 5");
    for rows in ["nobody;;;1;", "K;3;;1;", "K;;;1;", "7;;;1;\n007;;;2;"] {
        assert!(pass.grade(&table(rows)).is_err(), "{rows}");
    }
}
