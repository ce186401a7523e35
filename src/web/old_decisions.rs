//! The decisions of a class that version 2 of the page's storage holds.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::class::edits::Field;
use crate::class::grading::Class;
use crate::class::marks_csv::import::row::{Freshness, ImportedRow, RowKind, Scale};
use crate::class::table::cells::cell;
use crate::error::Result;
use crate::problem::points::Points;

// The fields and variants of these types are named as version 2 stored them, so their names must stay.

#[derive(Debug, Deserialize)]
struct Decision {
    typed: Typed,
    about: About,
    basis: Basis,
    earlier: Option<Points>,
    reopened: Option<IgnoredAny>,
}

#[derive(Debug, Deserialize)]
struct Typed {
    score: Option<Points>,
    comment: String,
    owner: String,
    use_file: String,
    own_cells: Vec<(String, String)>,
}

#[derive(Debug, Deserialize)]
struct About {
    kind: Kind,
    student: String,
    id: String,
    file: String,
    guess: String,
    score: Option<Points>,
}

#[derive(Debug, Deserialize)]
enum Kind {
    Student,
    SharedWork,
    Entry,
}

#[derive(Debug, Deserialize)]
struct Basis {
    work: Option<Vec<String>>,
    problem: Option<String>,
    our_score: Option<Points>,
}

pub fn read(json: &str) -> serde_json::Result<Vec<ImportedRow>> {
    let (decisions, mut rows): (Vec<Decision>, _) = (serde_json::from_str(json)?, Vec::new());
    for Decision { typed, about, basis, earlier, reopened } in decisions {
        let mut row = ImportedRow {
            number: rows.len(),
            kind: match about.kind {
                Kind::Student => RowKind::Student,
                Kind::SharedWork => RowKind::SharedWork,
                Kind::Entry => RowKind::Submission,
            },
            student: about.student,
            id: about.id,
            file: about.file,
            score: about.score,
            work: basis.work,
            automatic: basis.our_score,
            scale: basis.problem.map_or(Scale::Unknown, Scale::Problem),
            freshness: reopened.map_or(Freshness::Current, |_| Freshness::Outdated),
            ..ImportedRow::default()
        };
        let cells = vec![
            (Field::Score, cell(typed.score)),
            (Field::Comment, typed.comment),
            (Field::Owner, typed.owner),
            (Field::UseFile, typed.use_file),
        ];
        row.fill_in(cells, &typed.own_cells.into_iter().collect(), &about.guess, earlier);
        rows.push(row);
    }
    Ok(rows)
}

/// That version also kept decisions that were not in force. Returns a line for each such decision.
pub fn import(mut rows: Vec<ImportedRow>, class: &mut Class) -> Result<Vec<String>> {
    let (mut left_out, mut problems) = (Vec::new(), class.unmatched(&rows));
    loop {
        for row in
            rows.extract_if(.., |row| problems.iter().any(|(number, _)| *number == row.number))
        {
            let texts = Vec::from_iter(row.typed.into_iter().map(|(_, text)| text));
            left_out.push(format!("{}: {}", row.student, texts.join("; ")));
        }
        problems = class.import(&rows)?;
        if problems.is_empty() {
            return Ok(left_out);
        }
    }
}
