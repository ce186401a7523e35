//! Version 1 of the page's kept class, as tables in version 2 of `marks.csv`.
//!
//! That version kept one unsealed record for each piece of work, and one for each decision. It did not
//! say which belong to one class, so we group them by the problem and the download.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::{Engine, Result};
use crate::check::outcome::Verdict;
use crate::class::download::is_a_zip;
use crate::class::sites;
use crate::class::table::cells::{as_text, cell, shown, write_csv};
use crate::language::{Lang, Message};
use crate::problem::points::Points;
use crate::source::paths::{last_part, stem};

const HEADINGS: &str = "student,id,score,verdict,file,note,status,winners_score,override,comment";

/// Each record is its key and its value, both as JSON.
#[derive(Debug, Deserialize, Tsify)]
pub struct OldRecords(Vec<(String, String)>);

#[derive(Debug, Serialize, Tsify)]
pub struct OldTable {
    /// The name of the class's download.
    download: String,
    csv: String,
}

// The fields of the next six types are named as version 1 stored them, so their names must stay.

#[derive(Debug, Deserialize)]
struct Work {
    work: String,
    rows: Vec<ProgramRow>,
    #[serde(skip)]
    entry: String,
}

#[derive(Debug, Deserialize)]
struct ProgramRow {
    file: String,
    result: std::result::Result<Judged, NotRun>,
}

#[derive(Debug, Deserialize)]
struct NotRun {
    said: Message,
}

#[derive(Debug, Deserialize)]
struct Judged {
    verdict: Verdict,
    score: Option<Score>,
    note: String,
    doubts: Vec<Value>,
}

#[derive(Debug, Deserialize)]
struct Score {
    subtasks: Vec<(Points, Option<String>)>,
    winners: Points,
}

#[derive(Debug, Deserialize)]
struct Decision {
    score: Option<Points>,
    comment: String,
    work: Option<String>,
    #[serde(skip)]
    student: (String, String),
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = oldTables)]
    pub fn old_tables(&self, records: Ts<OldRecords>) -> Result<Vec<Ts<OldTable>>> {
        let (mut classes, mut decided) =
            (BTreeMap::<_, Vec<Work>>::new(), BTreeMap::<_, Vec<Decision>>::new());
        for (key, value) in records.to_rust()?.0 {
            // The last part of a key names the work or the student, and the two before it the problem.
            let (kind, first, second, last): (String, Value, Value, String) =
                serde_json::from_str(&key)?;
            if kind == "decision" {
                let decision =
                    Decision { student: student_in_key(&last), ..serde_json::from_str(&value)? };
                if decision.score.is_some() || !decision.comment.is_empty() {
                    decided.entry(format!("{first}{second}")).or_default().push(decision);
                }
            } else if let Some(entry) = last.splitn(3, ' ').nth(2).filter(|entry| !entry.is_empty())
            {
                let download = entry.split('/').next().unwrap_or_default().to_owned();
                let work = Work { entry: entry.into(), ..serde_json::from_str(&value)? };
                classes.entry((download, format!("{first}{second}"))).or_default().push(work);
            }
        }
        let mut tables: Vec<(&str, &[Work], Vec<&Decision>)> = classes
            .iter()
            .map(|((download, _), works)| (&**download, &works[..], Vec::new()))
            .collect();
        for decisions in decided.values() {
            let is_about = |works: &[Work], decision: &Decision| {
                works.iter().any(|work| decision.work.as_ref() == Some(&work.work))
            };
            // A decision about a student with no work goes with the other decisions on that problem.
            let count = |index: usize| {
                decisions.iter().filter(|decision| is_about(tables[index].1, decision)).count()
            };
            let likeliest = (0..tables.len()).max_by_key(|&index| count(index));
            let likeliest =
                likeliest.filter(|&index| count(index) > 0 || classes.len() + decided.len() == 2);
            let likeliest = likeliest.unwrap_or_else(|| {
                tables.push(("", &[], Vec::new()));
                tables.len() - 1
            });
            for decision in decisions {
                let mut places = [likeliest].into_iter().chain(0..tables.len());
                let place = places.find(|&index| is_about(tables[index].1, decision));
                tables[place.unwrap_or(likeliest)].2.push(decision);
            }
        }
        let mut written = Vec::new();
        for (download, works, decisions) in tables {
            let csv = String::from_utf8(
                self.or_js_error(write_csv(table(works, &decisions, self.lang)))?,
            )?;
            written.push(OldTable { download: download.into(), csv }.into_ts()?);
        }
        Ok(written)
    }
}

/// The key has the name, then in brackets what told it from a namesake's, and then the id.
fn student_in_key(key: &str) -> (String, String) {
    let (caption, id) = key.rsplit_once(' ').unwrap_or((key, ""));
    (caption.strip_suffix(&format!(" ({id})")).unwrap_or(caption).into(), id.into())
}

/// The record of a piece of work has no name, so its entry must give one.
fn student_of_entry(work: &Work) -> (String, String) {
    let name = last_part(&work.entry);
    let is_a_file = work.rows.iter().any(|row| row.file == work.entry) || is_a_zip(name);
    match sites::in_moodle(name) {
        Some(upload) => (upload.account.name, upload.account.id),
        None if is_a_file => (stem(name).into(), String::new()),
        None => (name.into(), String::new()),
    }
}

fn table(works: &[Work], decisions: &[&Decision], lang: Lang) -> Vec<Vec<String>> {
    let mut undecided: Vec<&Work> = works.iter().collect();
    let mut pairs = Vec::new();
    for &decision in decisions {
        let (name, id) = &decision.student;
        let same: Vec<usize> = (0..undecided.len())
            .filter(|&i| decision.work.as_ref() == Some(&undecided[i].work))
            .collect();
        let has = |test: &dyn Fn(&Work) -> bool| {
            same.iter().copied().find(|&index| test(undecided[index]))
        };
        // Two students may have handed in the same program.
        let own = has(&|work| {
            student_of_entry(work) == decision.student
                || name.ends_with(&format!("({})", work.entry))
        })
        .or_else(|| has(&|work| !id.is_empty() && work.entry.contains(id)))
        .or_else(|| has(&|work| work.entry.contains(name)))
        .or(same.first().copied().filter(|_| same.len() == 1));
        pairs.push((own.map(|index| undecided.remove(index)), Some(decision)));
    }
    pairs.extend(undecided.into_iter().map(|work| (Some(work), None)));
    let scores = works.iter().flat_map(|work| &work.rows).filter_map(ProgramRow::score);
    let subtasks = scores.map(|score| score.subtasks.len()).max().unwrap_or(1);
    let numbered = (1..=subtasks).map(|number| format!("subtask_{number}"));
    let mut rows: Vec<Vec<String>> =
        pairs.into_iter().map(|(work, decision)| row(work, decision, subtasks, lang)).collect();
    rows.sort();
    rows.insert(
        0,
        HEADINGS.split(',').map(String::from).chain(numbered).chain(["work".into()]).collect(),
    );
    rows
}

impl Score {
    fn total(&self) -> Points {
        self.subtasks.iter().map(|(points, _)| *points).sum()
    }
}

impl ProgramRow {
    fn score(&self) -> Option<&Score> {
        self.result.as_ref().ok()?.score.as_ref()
    }
}

fn row(
    work: Option<&Work>,
    decision: Option<&Decision>,
    subtasks: usize,
    lang: Lang,
) -> Vec<String> {
    let programs = work.map_or(&[][..], |work| &work.rows);
    let best = programs.iter().rev().max_by_key(|program| program.score().map(Score::total));
    let (score, her_score) =
        (best.and_then(ProgramRow::score), decision.and_then(|decision| decision.score));
    let is_plain = |program: &ProgramRow| {
        program.result.as_ref().is_ok_and(|judged| judged.doubts.is_empty())
            && program.score().map(Score::total) == score.map(Score::total)
    };
    let status = match her_score {
        Some(_) => "decided",
        None if work.is_some() && programs.iter().all(is_plain) => "sure",
        None => "look",
    };
    let (verdict, note) = match best.map(|best| &best.result) {
        Some(Ok(judged)) => (judged.verdict, &*judged.note),
        Some(Err(error)) => (Verdict::NotRun, error.said.say(lang)),
        None => (Verdict::NotRun, ""),
    };
    let of_the_entry = || work.map(student_of_entry).unwrap_or_default();
    let (name, id) = decision.map_or_else(of_the_entry, |decision| decision.student.clone());
    let mut cells = vec![
        shown(&name),
        shown(&id),
        cell(her_score.or(score.map(Score::total))),
        <&str>::from(verdict).into(),
        shown(&cell(best.map(|best| &best.file))),
        shown(note),
        status.into(),
        cell(score.map(|score| score.winners)),
        cell(her_score),
        cell(decision.map(|decision| &decision.comment)),
    ];
    cells.extend(
        (0..subtasks).map(|index| cell(score.and_then(|score| Some(score.subtasks.get(index)?.0)))),
    );
    cells.push(cell(
        decision.and_then(|decision| decision.work.as_ref()).or(work.map(|work| &work.work)),
    ));
    cells.iter().map(|text| as_text(text)).collect()
}
