//! A row for each program: as JSON, for a spreadsheet, and for a terminal.

use serde::Serialize;

use crate::check::outcome::Verdict;
use crate::check::report::json::Json;
use crate::class::judged::Score;
use crate::class::marks::{Mark, Row, Status, count_mistakes};
use crate::class::pages::class::captions;
use crate::class::sheets::{self, cell, shown_cell};
use crate::error::Result;
use crate::excerpt::clipped;
use crate::language::messages;
use crate::problem::Problem;
use crate::problem::points::Points;
use crate::show::layout::{TextStyle, left_aligned};
use crate::show::quoting::inert;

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

pub struct Rows<'a> {
    pub marks: &'a [Mark<'a>],
    pub problem: &'a Problem,
    /// How many test files there are.
    pub total: usize,
    pub is_confined: bool,
}

#[derive(Serialize)]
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

impl Rows<'_> {
    /// Without the students who sent nothing.
    pub fn of_programs(&self) -> impl Iterator<Item = &Row> {
        self.marks
            .iter()
            .filter(|mark| !mark.student.is_missing())
            .flat_map(|mark| &mark.graded.rows)
    }

    pub fn json(&self) -> impl Iterator<Item = JsonRow<'_>> {
        self.marks
            .iter()
            .flat_map(move |mark| mark.graded.rows.iter().map(move |row| self.json_row(mark, row)))
    }

    fn json_row<'r>(&self, mark: &'r Mark, row: &'r Row) -> JsonRow<'r> {
        let (judged, error) =
            (row.result.as_ref().ok(), row.result.as_ref().err().map(ToString::to_string));
        let (check, summary) = match judged.and_then(|judged| judged.details.as_ref()) {
            Some(details) => (details.json.clone(), details.message.clone()),
            None => (Json::not_run(error.clone(), self.problem, self.is_confined), cell(error)),
        };
        let score =
            if std::ptr::eq(row, mark.best) { mark.score() } else { row.score().map(Score::total) };
        JsonRow {
            file: &row.file,
            student: &mark.student.name,
            id: mark.student.id.as_deref(),
            passed: judged.map(|judged| judged.passed),
            total: self.total,
            status: mark.status,
            winners_score: row.score().map(|score| score.winners),
            check: Json { score, ..check },
            summary,
        }
    }

    pub fn csv(&self) -> Result<Vec<u8>> {
        let cells = |row: JsonRow| {
            let [verdict, seconds, mib, input] = details(&row.check);
            let cells = [
                row.file.into(),
                verdict,
                cell(row.passed),
                row.total.to_string(),
                seconds,
                mib,
                input,
                cell(row.check.likely_mistake),
                row.check.warnings.join(" "),
                row.summary,
                row.student.into(),
                cell(row.id),
                cell(row.check.score),
            ];
            cells.iter().map(|text| shown_cell(text)).collect()
        };
        sheets::write(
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
        let counts: String = count_mistakes(self.marks, lang)
            .iter()
            .map(|(name, count)| format!("{count:>5}  {name}\n"))
            .collect();
        let (mut looks, mut missing) = (String::new(), String::new());
        for (mark, caption) in self.marks.iter().zip(captions(self.marks)) {
            match mark.status {
                Status::Look => looks += &format!("  {caption}: {}\n", inert(&mark.note(lang))),
                Status::Missing => missing += &format!("  {caption}\n"),
                Status::Sure | Status::Decided => {}
            }
        }
        for (heading, lines) in [
            (lang.mistakes_heading(), counts),
            (lang.missing_heading(), missing),
            (lang.needs_a_look(), looks),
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
    missing_heading() { en: "Who sent nothing", ko: "제출하지 않은 학생" }
}
