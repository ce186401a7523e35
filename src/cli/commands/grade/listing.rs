//! A row for each program: as JSON, for a spreadsheet, and for a terminal.

use std::collections::HashMap;
use std::path::PathBuf;

use serde::Serialize;

use crate::check::outcome::Verdict;
use crate::check::report::json::Json;
use crate::class::grading::Class;
use crate::class::result::Score;
use crate::class::rows::programs::Graded;
use crate::class::rows::row::{Row, Status};
use crate::class::rows::summary::{captions, count_broken_facts, count_mistakes};
use crate::class::table::cells::{as_text, cell, shown, write_csv};
use crate::cli::setting::path_word;
use crate::error::Result;
use crate::excerpt::clipped;
use crate::language::{Lang, messages};
use crate::problem::points::Points;
use crate::quoting::inert;
use crate::run::local_checker::LocalChecker;
use crate::show::layout::{TextStyle, left_aligned};

const CSV_COLUMNS: [&str; 13] = [
    "file",
    "verdict",
    "passed",
    "total",
    "seconds",
    "mib",
    "input",
    "likely_mistake",
    "warnings",
    "message",
    "student",
    "id",
    "score",
];
const TERMINAL_COLUMNS: [&str; 8] =
    ["file", "verdict", "passed", "score", "seconds", "MiB", "smallest failure", "mistake"];
const INPUT_CHARS_AT_A_TERMINAL: usize = 28;

#[derive(Debug)]
pub struct Listing<'a> {
    pub class: &'a Class,
    pub rows: Vec<Row<'a>>,
    pub local_checker: &'a LocalChecker<'a>,
    pub repeat: Option<&'a Repeat>,
    /// A line for each score or status that has changed.
    pub changes: Vec<String>,
}

/// What is needed for the command that checks one program again.
#[derive(Debug)]
pub struct Repeat {
    /// The command, without the file.
    pub command: String,
    /// The path of each file on the disk, by the text that shows it. No command can name a file in a zip.
    pub places: HashMap<String, PathBuf>,
}

#[derive(Debug, Serialize)]
pub struct JsonRow<'a> {
    file: &'a str,
    student: &'a str,
    id: Option<&'a str>,
    passed: Option<usize>,
    total: usize,
    status: Status,
    winners_score: Option<Points>,
    #[serde(flatten)]
    check: Json,
    #[serde(skip)]
    summary: String,
}

impl Listing<'_> {
    /// The rows whose programs are listed. Those of an assigned submission are listed under its owners.
    fn shown_rows(&self) -> impl Iterator<Item = &Row<'_>> {
        self.rows.iter().filter(|row| row.typed_owners.as_ref().is_none_or(Vec::is_empty))
    }

    pub fn of_programs(&self) -> impl Iterator<Item = &Graded<'_>> {
        self.shown_rows().flat_map(|row| &row.programs.all)
    }

    /// A student who submitted nothing has one row, with no file.
    pub fn json(&self) -> impl Iterator<Item = JsonRow<'_>> {
        // Making the tests only to count them would cost more than the whole of a second pass.
        let known = self.of_programs().find_map(|graded| Some(graded.judged()?.details.total));
        let total = known.unwrap_or_else(|| self.local_checker.checker.files().len());
        self.shown_rows().flat_map(move |row| {
            let programs = row.programs.all.iter().map(Some);
            let programs = programs.chain(row.programs.all.is_empty().then_some(None));
            programs.map(move |graded| self.json_row(row, graded, total))
        })
    }

    fn json_row<'r>(&self, row: &'r Row, graded: Option<&Graded<'r>>, total: usize) -> JsonRow<'r> {
        let (judged, confined) =
            (graded.and_then(Graded::judged), self.local_checker.is_confined());
        let (mut check, summary) = match judged {
            Some(judged) => (judged.details.json.clone(), judged.details.message.clone()),
            None => {
                let why = graded
                    .and_then(Graded::error)
                    .map_or(Lang::En.handed_in_nothing(), ToString::to_string);
                (Json::not_run(Some(why.clone()), &self.class.state.problem, confined), why)
            }
        };
        let score = graded.and_then(Graded::score);
        let is_counted =
            graded.is_none_or(|graded| row.programs.counted.is_some_and(|it| it.is(graded)));
        check.score = if is_counted { row.score } else { score.map(Score::total) };
        check.confined = confined;
        if let (Some(repeat), Some(graded), Some(_)) = (self.repeat, graded, &check.input) {
            let place = repeat.places.get(&graded.program.shown);
            check.repeat = place.map(|place| format!("{} {}", repeat.command, path_word(place)));
        }
        JsonRow {
            file: graded.map_or("", |graded| &graded.program.shown),
            student: row.name,
            id: row.student_id,
            passed: judged.map(|judged| judged.passed),
            total,
            status: row.status,
            winners_score: score.map(|score| score.winners),
            check,
            summary,
        }
    }

    pub fn csv(&self) -> Result<Vec<u8>> {
        let cells = |line: JsonRow| {
            let [verdict, seconds, mib, input] = details(&line.check);
            let cells = [
                line.file.into(),
                verdict,
                cell(line.passed),
                line.total.to_string(),
                seconds,
                mib,
                input,
                cell(line.check.likely_mistake),
                line.check.warnings.join(" "),
                line.summary,
                line.student.into(),
                cell(line.id),
                cell(line.check.score),
            ];
            cells.iter().map(|text| as_text(&shown(text))).collect()
        };
        write_csv(
            [CSV_COLUMNS.map(String::from).to_vec()].into_iter().chain(self.json().map(cells)),
        )
    }

    pub fn table(&self, style: TextStyle) -> String {
        let lang = style.lang;
        let mut cells = vec![TERMINAL_COLUMNS.map(String::from).to_vec()];
        for row in self.json().filter(|row| !row.file.is_empty()) {
            let [verdict, seconds, mib, input] = details(&row.check);
            let input =
                clipped(input.strip_suffix(" / 0 0").unwrap_or(&input), INPUT_CHARS_AT_A_TERMINAL);
            let passed = cell(row.passed.map(|passed| format!("{passed}/{}", row.total)));
            let mistakes: Vec<_> =
                row.check.likely_mistake.into_iter().chain(row.check.other_mistakes).collect();
            cells.push(vec![
                inert(row.file),
                verdict,
                passed,
                cell(row.check.score),
                seconds,
                mib,
                input,
                mistakes.join(", "),
            ]);
        }
        let accepted = self.of_programs().filter(|row| row.verdict() == Verdict::Accepted).count();
        let mut text = format!(
            "{}\n{}\n",
            left_aligned(&cells),
            lang.accepted_count(accepted, self.of_programs().count())
        );
        let listed = |counts: Vec<(String, usize)>| -> String {
            counts.iter().map(|(name, count)| format!("{count:>5}  {name}\n")).collect()
        };
        let (mut reviews, mut missing) = (String::new(), String::new());
        for (row, caption) in self.rows.iter().zip(captions(&self.rows)) {
            match row.status {
                Status::Look => reviews += &format!("  {caption}: {}\n", inert(&row.note(lang))),
                Status::Missing => missing += &format!("  {caption}\n"),
                Status::Sure | Status::Decided | Status::Dropped => {}
            }
        }
        for (heading, lines) in [
            (lang.mistakes_heading(), listed(count_mistakes(&self.rows, lang))),
            (lang.broken_facts_heading(), listed(count_broken_facts(&self.rows, lang))),
            (lang.missing_heading(), missing),
            (
                lang.changes_heading(),
                self.changes.iter().map(|change| format!("  {change}\n")).collect(),
            ),
            (lang.review_heading(), reviews),
        ] {
            if !lines.is_empty() {
                text += &format!("\n{}\n{lines}", style.bold(heading));
            }
        }
        text
    }
}

/// The verdict, seconds, MiB, and the smallest failing input on one line.
fn details(json: &Json) -> [String; 4] {
    [
        <&str>::from(json.verdict).into(),
        cell(json.seconds.map(|seconds| format!("{seconds:.2}"))),
        cell(json.mib.map(|mib| format!("{mib:.1}"))),
        cell(json.input.as_ref().map(|input| input.trim_end().replace('\n', " / "))),
    ]
}

messages! {
    accepted_count(accepted, programs) { en: "Accepted: {accepted} of {programs}.", ko: "{programs}개 중 {accepted}개가 맞았습니다." }
    missing_heading() { en: "Submitted nothing", ko: "제출하지 않은 학생" }
}
