//! What is kept of one program once it has been judged.

use serde::{Deserialize, Serialize};

use super::doubt::Doubt;
use super::pages::feedback;
use crate::check::mistakes::{form, state};
use crate::check::outcome::{Finding, Outcome, Verdict, WarningKind};
use crate::check::report::json::Json;
use crate::check::report::subtasks::how_it_fails;
use crate::check::report::{Reader, Report};
use crate::check::run::subtask_result::{Share, Timing};
use crate::excerpt::clipped;
use crate::language::{Lang, messages};
use crate::problem::Problem;
use crate::problem::points::Points;
use crate::source::{FileKind, Source};

/// What a runtime says when it is refused something, or lacks a library.
const HINDRANCES: [&str; 7] = [
    "Permission denied",
    "Function not implemented",
    "EACCES",
    "ENOSYS",
    "No module named",
    "Cannot find module",
    "No space left on device",
];
const OPENS_A_FILE: &str = r"\b(?:f?open|freopen|i?fstream|File\w*)\b";
const LINE_CHARS: usize = 200;

#[derive(Serialize, Deserialize)]
pub struct Judged {
    pub verdict: Verdict,
    pub passed: usize,
    /// There is none for a program that answered no game.
    pub score: Option<Score>,
    /// The rest is in the teacher's language.
    pub mistakes: Vec<String>,
    pub note: String,
    pub doubts: Vec<Doubt>,
    /// The report and the source, as HTML.
    pub feedback: String,
    /// Only the command prints these.
    #[serde(skip)]
    pub details: Option<Details>,
}

#[derive(Serialize, Deserialize)]
pub struct Score {
    /// For each subtask, its points and why it was not earned.
    pub subtasks: Vec<(Points, Option<String>)>,
    pub winners: Points,
}

pub struct Details {
    pub json: Json,
    /// The one line of a compiler's or a crash's message that says most, in English.
    pub message: String,
}

impl Score {
    pub fn total(&self) -> Points {
        self.subtasks.iter().map(|(points, _)| *points).sum()
    }
}

impl Judged {
    pub fn new(
        outcome: &Outcome,
        source: &Source,
        problem: &Problem,
        reader: Reader,
        lang: Lang,
    ) -> Self {
        let report = Report { outcome, problem, source: Some(&source.text), reader };
        let has_a_score = outcome.has_answered || outcome.verdict() == Verdict::Accepted;
        let score = has_a_score.then(|| Score {
            subtasks: outcome.points(problem).into_iter().zip(report.losses(lang)).collect(),
            winners: outcome.winners_score(problem),
        });
        let mistakes = outcome.failed().into_iter().flat_map(|failed| failed.diagnosis.mistakes());
        let mistakes: Vec<String> = mistakes.map(|mistake| (mistake.title)(lang)).collect();
        Self {
            verdict: outcome.verdict(),
            passed: outcome.passed,
            note: note(outcome, source, problem, &mistakes, lang),
            doubts: if has_a_score {
                doubts(outcome, source, problem)
            } else {
                vec![Doubt::NoAnswer]
            },
            details: Some(Details { json: report.json(), message: message(outcome, Lang::En) }),
            feedback: feedback::report(
                &Report { reader: Reader::Marked, ..report },
                &source.name,
                lang,
            )
            .into_string(),
            score,
            mistakes,
        }
    }
}

fn message(outcome: &Outcome, lang: Lang) -> String {
    let line = match &outcome.finding {
        Finding::CompileError(error) => error.summary.say(lang),
        Finding::Failed(failed) => match &failed.smallest.attempt.run.location {
            Some(crash) => crash.cause.say(lang),
            None => {
                failed.smallest.attempt.run.stderr.trim_end().lines().last().unwrap_or_default()
            }
        },
        Finding::Accepted { .. } => "",
    };
    line.into()
}

fn note(
    outcome: &Outcome,
    source: &Source,
    problem: &Problem,
    mistakes: &[String],
    lang: Lang,
) -> String {
    let said = clipped(message(outcome, lang).trim_end_matches('.'), LINE_CHARS);
    let mut sentences = Vec::new();
    match &outcome.finding {
        Finding::Accepted { .. } => return String::new(),
        Finding::CompileError(_) => {
            sentences.push(lang.does_not_build(said));
            if FileKind::of(&source.name) == FileKind::PlainText {
                sentences.push(lang.may_be_another_language());
            }
        }
        Finding::Failed(failed) if failed.diagnosis.has_right_winners => {
            sentences.push(lang.only_the_form(mistakes.join(", ")))
        }
        Finding::Failed(failed) => {
            let mut lost = outcome
                .subtask_results
                .iter()
                .filter(|result| result.share == Share::Lost && problem.has_subtasks());
            let failure =
                lost.find_map(|result| result.failure.as_ref()).unwrap_or(&failed.smallest.attempt);
            // A program that never got as far as a game did not fail on one.
            if outcome.has_answered {
                sentences.push(how_it_fails(failure, &problem.format, lang));
            } else {
                sentences.push(Report::verdict_of(failure, problem, lang));
            }
            if outcome.verdict() == Verdict::RuntimeError && !said.is_empty() {
                sentences.push(format!("{said}."));
            }
            if !mistakes.is_empty() {
                sentences.push(lang.likely_mistakes(mistakes.join(", ")));
            }
        }
    }
    // These tell why a program that does not get going here may work for its author.
    let explains = [
        WarningKind::OldCompiler,
        WarningKind::Python2,
        WarningKind::OddSpaces,
        WarningKind::WindowsOnly,
    ];
    let warnings = outcome
        .warnings
        .iter()
        .filter(|warning| !outcome.has_answered && explains.contains(&warning.kind));
    sentences.extend(warnings.map(|warning| warning.advice.say(lang).to_owned()));
    sentences.join(" ")
}

fn doubts(outcome: &Outcome, source: &Source, problem: &Problem) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    let has = |mistake| {
        outcome
            .failed()
            .is_some_and(|failed| failed.diagnosis.mistakes().any(|named| named == mistake))
    };
    match outcome.subtask_results.iter().map(|result| result.timing).max() {
        _ if has(&state::FLAKY) => doubts.push(Doubt::Unsteady),
        Some(Timing::Unsteady) => doubts.push(Doubt::Unsteady),
        Some(Timing::Close) => doubts.push(Doubt::NearTheTimeLimit),
        Some(Timing::Clear) | None => {}
    }
    let (score, winners_score) = (outcome.score(problem), outcome.winners_score(problem));
    if score == problem.points() {
        return doubts;
    }
    if score < winners_score && problem.keys.form_deduction.is_none() {
        doubts.push(Doubt::Form { winners_score });
    }
    if source.cells_that_read > 1 {
        doubts.push(Doubt::SeveralCells);
    }
    let failures = outcome.subtask_results.iter().filter_map(|result| result.failure.as_ref());
    let mut errors = failures.flat_map(|failure| failure.run.stderr.lines());
    let hindrance = errors.find(|line| HINDRANCES.iter().any(|words| line.contains(words)));
    doubts.extend(hindrance.map(|line| Doubt::Hindered(clipped(line.trim(), LINE_CHARS))));
    // `%I64d` builds here, and then reads only half of a number.
    if outcome.failed().is_some()
        && source.code.with_strings.contains("%I64")
        && winners_score < problem.points()
    {
        doubts.push(Doubt::WindowsOnly);
    }
    if has(&form::IGNORES_INPUT) && source.code.has(OPENS_A_FILE) {
        doubts.push(Doubt::OpensAFile);
    }
    doubts
}

messages! {
    does_not_build(why) { en: "It does not build: {why}.", ko: "컴파일되지 않습니다: {why}." }
    may_be_another_language() { en: "It came as plain text, and may be in another language.", ko: "텍스트 파일이라 다른 언어로 쓴 것일 수 있습니다." }
    only_the_form(names) { en: "Every winner is right, and only the form is wrong ({names}).", ko: "승자는 모두 맞고 형식만 틀렸습니다({names})." }
    likely_mistakes(names) { en: "Likely: {names}.", ko: "의심되는 실수: {names}." }
}
