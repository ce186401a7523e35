//! The class as rows: for a program, for a spreadsheet, and for a terminal.

use serde::Serialize;

use super::marks::{Row, StudentMarks, count_mistakes};
use crate::check::outcome::Verdict;
use crate::check::report::json::Json;
use crate::excerpt::clipped;
use crate::language::{Lang, messages};
use crate::problem::Problem;
use crate::show::layout::{Look, left_aligned};
use crate::show::quoting::inert;
use crate::trouble::Result;

const PROGRAM_COLUMNS: [&str; 13] = [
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
const STUDENT_COLUMNS: [&str; 6] = ["student", "id", "score", "verdict", "file", "note"];
const TERMINAL_COLUMNS: [&str; 8] =
    ["file", "verdict", "passed", "score", "seconds", "MiB", "smallest failure", "mistake"];
const CELL_CHARS: usize = 1000;
const INPUT_CHARS_AT_A_TERMINAL: usize = 28;

pub struct Sheets<'a> {
    pub marks: &'a [StudentMarks<'a>],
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
    #[serde(flatten)]
    check: Json,
}

impl Sheets<'_> {
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.marks.iter().flat_map(|marks| &marks.rows)
    }

    pub fn json(&self) -> impl Iterator<Item = JsonRow<'_>> {
        self.marks
            .iter()
            .flat_map(move |marks| marks.rows.iter().map(move |row| self.json_row(marks, row)))
    }

    fn json_row<'r>(&self, marks: &'r StudentMarks, row: &'r Row) -> JsonRow<'r> {
        let (passed, check) = match &row.result {
            Ok(judged) => (Some(judged.passed), judged.json.clone()),
            Err(trouble) => {
                (None, Json::not_run(Some(trouble.to_string()), self.problem, self.is_confined))
            }
        };
        JsonRow {
            file: &row.file,
            student: &marks.student.name,
            id: marks.student.id.as_deref(),
            passed,
            total: self.total,
            check,
        }
    }

    /// A row for each program.
    pub fn programs_csv(&self) -> Result<Vec<u8>> {
        let cells = |(row, json): (&Row, JsonRow)| {
            let message = row
                .result
                .as_ref()
                .map_or_else(ToString::to_string, |judged| judged.message.clone());
            let [seconds, mib, input, mistake] = details(&json.check);
            let (verdict, warnings) = (name_of(json.check.verdict), json.check.warnings.join(" "));
            let (student, id) = (json.student.into(), cell(json.id));
            [
                row.file.clone(),
                verdict,
                cell(json.passed),
                json.total.to_string(),
                seconds,
                mib,
                input,
                mistake,
                warnings,
                message,
                student,
                id,
                cell(row.score()),
            ]
        };
        csv(PROGRAM_COLUMNS, self.rows().zip(self.json()).map(cells))
    }

    /// A row for each student, for their best program.
    pub fn students_csv(&self, lang: Lang) -> Result<Vec<u8>> {
        let cells = |marks: &StudentMarks| {
            let (student, best) = (marks.student, marks.best());
            [
                student.name.clone(),
                cell(student.id.as_ref()),
                cell(best.score()),
                name_of(best.verdict()),
                best.file.clone(),
                marks.note(lang).text,
            ]
        };
        csv(STUDENT_COLUMNS, self.marks.iter().map(cells))
    }

    pub fn table(&self, look: Look) -> String {
        let lang = look.lang;
        let mut cells = vec![TERMINAL_COLUMNS.map(String::from).to_vec()];
        for json in self.json() {
            let [seconds, mib, input, _] = details(&json.check);
            let input =
                clipped(input.strip_suffix(" / 0 0").unwrap_or(&input), INPUT_CHARS_AT_A_TERMINAL);
            let passed = cell(json.passed.map(|passed| format!("{passed}/{}", json.total)));
            let mistakes: Vec<_> =
                json.check.likely_mistake.into_iter().chain(json.check.other_mistakes).collect();
            cells.push(vec![
                inert(json.file),
                name_of(json.check.verdict),
                passed,
                cell(json.check.score),
                seconds,
                mib,
                input,
                mistakes.join(", "),
            ]);
        }
        let accepted = self.rows().filter(|row| row.verdict() == Verdict::Accepted).count();
        let mut text = format!(
            "{}\n{}\n",
            left_aligned(&cells),
            lang.accepted_count(accepted, self.rows().count())
        );
        let counts: String = count_mistakes(self.rows(), lang)
            .iter()
            .map(|(name, count)| format!("{count:>5}  {name}\n"))
            .collect();
        let mut troubles = String::new();
        for row in self.rows() {
            if let Err(trouble) = &row.result {
                troubles += &format!("  {}: {}\n", inert(&row.file), inert(trouble.say(lang)));
            }
        }
        for (heading, lines) in
            [(lang.mistakes_heading(), counts), (lang.not_run_heading(), troubles)]
        {
            if !lines.is_empty() {
                text += &format!("\n{}\n{lines}", look.bold(heading));
            }
        }
        text
    }
}

pub fn name_of(verdict: Verdict) -> String {
    <&str>::from(verdict).into()
}

/// Empty for what is not known, never 0.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Seconds, MiB, the smallest failing input on one line, and the mistake.
fn details(json: &Json) -> [String; 4] {
    [
        cell(json.seconds.map(|seconds| format!("{seconds:.2}"))),
        cell(json.mib.map(|mib| format!("{mib:.1}"))),
        cell(json.input.as_ref().map(|input| input.trim_end().replace('\n', " / "))),
        cell(json.likely_mistake),
    ]
}

fn csv<const N: usize>(
    columns: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> Result<Vec<u8>> {
    // Excel reads UTF-8 only after a byte-order mark.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    writer.write_record(columns).map_err(std::io::Error::from)?;
    for row in rows {
        writer.write_record(row.map(|cell| as_text(&cell))).map_err(std::io::Error::from)?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

/// A cell that no spreadsheet takes for a formula, whichever of comma and semicolon it splits at.
fn as_text(cell: &str) -> String {
    let mut text = String::new();
    for part in inert(&clipped(cell, CELL_CHARS)).split_inclusive(';') {
        if part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            text.push('\'');
        }
        text += part;
    }
    text
}

messages! {
    accepted_count(accepted, programs) { en: "Accepted: {accepted} of {programs}.", ko: "{programs}개 중 {accepted}개가 맞았습니다." }
    mistakes_heading() { en: "How many made each mistake", ko: "실수별 인원" }
    not_run_heading() { en: "Not run", ko: "실행하지 못한 파일" }
}
