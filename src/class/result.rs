//! What is kept of one program once it has been judged.

use serde::{Deserialize, Serialize};

use super::doubt::Doubt;
use super::packed::Packed;
use crate::check::Checker;
use crate::check::facts::Fact;
use crate::check::mistakes::{form, state};
use crate::check::outcome::{Finding, Outcome, Verdict};
use crate::check::report::html;
use crate::check::report::json::Json;
use crate::check::report::subtasks::{how_it_fails, losses};
use crate::check::report::{Reader, Report, verdict_of};
use crate::check::run::program::Ending;
use crate::check::run::subtask_result::{Share, Timing};
use crate::excerpt::clipped;
use crate::language::{Lang, Message, Say, messages};
use crate::problem::Problem;
use crate::problem::points::Points;
use crate::source::code::groups;
use crate::source::paths::last_part;
use crate::source::project::Project;
use crate::source::{FileKind, Source};

/// What a runtime says when it is refused something, or lacks a library or a file.
const HINDRANCES: [&str; 11] = [
    "Permission denied",
    "Function not implemented",
    "EACCES",
    "ENOSYS",
    "No module named",
    "Cannot find module",
    "No space left on device",
    "o such file or directory",
    "NoSuchFileException",
    "FileNotFound",
    "ENOENT",
];
/// A call that opens a file, with the file's name as a group.
const OPENS_A_FILE: &str = r#"(?i)\b(?:\w*open\w*|i?fstream\s*\w*|\w*file\w*|read_?\w*|assign)\s*\(\s*(?:&?\w+\s*,\s*)?r?["']([^"'\s%]+\.\w+)["']"#;
const LINE_CHARS: usize = 200;

/// Its texts are in both languages, so that a change of language runs nothing again.
#[derive(Debug, Serialize, Deserialize)]
pub struct ProgramResult {
    pub verdict: Verdict,
    pub passed: usize,
    /// A program that answered no game has no score.
    pub score: Option<Score>,
    pub mistakes: Vec<Message>,
    pub broken_facts: Vec<Fact>,
    pub note: Message,
    pub doubts: Vec<Doubt>,
    /// The report for the student's page, as HTML.
    pub report: Packed,
    /// The line to mark in the source.
    pub line: Option<usize>,
    pub details: Details,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Score {
    /// For each subtask, its points and why it was not earned.
    pub subtasks: Vec<(Points, Option<Message>)>,
    pub winners: Points,
}

/// What only the command prints.
#[derive(Debug, Serialize, Deserialize)]
pub struct Details {
    pub json: Json,
    /// The one line of a compiler's or a crash's message that says most, in English.
    pub message: String,
    /// How many test files there are.
    pub total: usize,
}

impl Score {
    pub fn total(&self) -> Points {
        self.subtasks.iter().map(|(points, _)| *points).sum()
    }
}

impl ProgramResult {
    pub fn new(outcome: &Outcome, project: &Project, checker: &Checker) -> Self {
        let (source, problem) = (&project.main, checker.problem);
        let report = Report { outcome, problem, source: &source.text, reader: Reader::Feedback };
        let has_a_score = outcome.has_answered || outcome.verdict() == Verdict::Accepted;
        let score = has_a_score.then(|| Score {
            subtasks: outcome.points(problem).into_iter().zip(losses(outcome, problem)).collect(),
            winners: outcome.winners_score(problem),
        });
        Self {
            verdict: outcome.verdict(),
            passed: outcome.passed,
            note: Message::new(|lang| note(outcome, source, problem, lang)),
            broken_facts: broken_facts(outcome),
            doubts: if has_a_score {
                doubts(outcome, project, problem)
            } else {
                vec![Doubt::NoAnswer]
            },
            details: Details {
                json: report.json(),
                message: message(outcome, Lang::En),
                total: checker.files().len(),
            },
            report: Packed::new(&Message::new(|lang| html::markup(&report, lang).into_string())),
            line: outcome.location().map(|location| location.line),
            score,
            mistakes: mistakes(outcome),
        }
    }
}

fn message(outcome: &Outcome, lang: Lang) -> String {
    let line = match &outcome.finding {
        Finding::CompileError { error, .. } => error.summary.say(lang),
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

fn mistakes(outcome: &Outcome) -> Vec<Message> {
    let mistakes = outcome.failed().into_iter().flat_map(|failed| failed.diagnosis.mistakes());
    mistakes.map(|mistake| Message::new(mistake.title)).collect()
}

fn broken_facts(outcome: &Outcome) -> Vec<Fact> {
    let facts = outcome.failed().and_then(|failed| failed.meaningful_facts());
    facts.into_iter().flat_map(|facts| facts.broken()).map(|tally| tally.fact).collect()
}

fn note(outcome: &Outcome, source: &Source, problem: &Problem, lang: Lang) -> String {
    let mistakes = Vec::from_iter(mistakes(outcome).iter().map(|name| name.say(lang).to_owned()));
    let said = clipped(message(outcome, lang).trim_end_matches('.'), LINE_CHARS);
    let mut sentences = Vec::new();
    match &outcome.finding {
        Finding::Accepted { .. } => return String::new(),
        Finding::CompileError { .. } => {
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
                lost.find_map(|result| result.failure.as_ref()).unwrap_or(failed.scoring_failure());
            // A program that never got as far as a game did not fail on one.
            if outcome.has_answered {
                sentences.push(how_it_fails(failure, &problem.format, lang));
            } else {
                sentences.push(verdict_of(failure.run.ending, problem, lang));
            }
            let is_a_crash_on_a_game = outcome.verdict() == Verdict::RuntimeError
                && !failed.diagnosis.fails_after_the_games;
            if is_a_crash_on_a_game && !said.is_empty() {
                sentences.push(format!("{said}."));
            }
        }
    }
    let facts: Vec<String> = broken_facts(outcome).iter().map(|fact| fact.say(lang)).collect();
    let is_only_form =
        matches!(&outcome.finding, Finding::Failed(it) if it.diagnosis.has_right_winners);
    if !mistakes.is_empty() && !is_only_form {
        sentences.push(lang.likely_mistakes(mistakes.join(", ")));
    } else if !facts.is_empty() {
        sentences.push(lang.wrong_about_facts(facts.join(", ")));
    }
    if !outcome.has_answered {
        let warnings = outcome.warnings.iter().filter(|it| it.kind.may_explain_a_failure());
        sentences.extend(warnings.map(|warning| warning.advice.say(lang).to_owned()));
    }
    sentences.join(" ")
}

fn doubts(outcome: &Outcome, project: &Project, problem: &Problem) -> Vec<Doubt> {
    let (source, mut doubts) = (&project.main, Vec::new());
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
    let prints_more = outcome.failed().is_some_and(|failed| failed.diagnosis.reading.skips_lines());
    if score < winners_score && prints_more && FileKind::of(&source.name) == FileKind::Notebook {
        doubts.push(Doubt::CellPrints { winners_score });
    } else if score < winners_score && problem.keys.form_deduction.is_none() {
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
    if matches!(outcome.finding, Finding::Failed(_))
        && source.code.with_strings.contains("%I64")
        && winners_score < problem.points()
    {
        doubts.push(Doubt::WindowsOnly);
    }
    // C and C++ say nothing when a file is not there. They crash, or go on without its data.
    let opened = groups(OPENS_A_FILE, &source.code.with_strings);
    let was_handed_in =
        |name: &String| project.files.iter().any(|file| last_part(&file.path) == last_part(name));
    let mut failures = outcome.subtask_results.iter().filter_map(|result| result.failure.as_ref());
    let has_stopped =
        failures.any(|failure| matches!(failure.run.ending, Ending::Signal(_) | Ending::Exit(_)));
    let shows_the_want =
        has_stopped || has(&form::IGNORES_INPUT) || opened.iter().any(was_handed_in);
    let may_open = !opened.is_empty()
        || (has(&form::IGNORES_INPUT)
            && source.code.has(r"\b(?:f?open|freopen|i?fstream|File\w*)\b"));
    if hindrance.is_none() && may_open && shows_the_want {
        doubts.push(Doubt::OpensAFile);
    }
    doubts
}

messages! {
    does_not_build(why) { en: "The program does not compile: {why}.", ko: "컴파일되지 않습니다: {why}." }
    may_be_another_language() { en: "It was submitted as plain text, so it may be in another language.", ko: "텍스트 파일이라 다른 언어로 쓴 것일 수 있습니다." }
    only_the_form(names) { en: "Every winner is correct, but the output format is wrong ({names}).", ko: "승자는 모두 맞지만 출력 형식이 틀렸습니다({names})." }
    wrong_about_facts(facts) { en: "It breaks the rule for {facts}.", ko: "{facts}의 규칙과 다르게 답합니다." }
    likely_mistakes(names) { en: "Likely mistake: {names}.", ko: "의심되는 실수: {names}." }
}
