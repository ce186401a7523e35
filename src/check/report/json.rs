//! The outcome of a check as JSON, which no language changes.

use serde::{Deserialize, Serialize};

use super::reader::{Confinement, Reader};
use super::whole::Report;
use crate::check::facts::{Fact, Tally};
use crate::check::outcome::{Finding, Verdict};
use crate::check::repair::Repair;
use crate::check::run::trace::Step;
use crate::excerpt::clipped;
use crate::language::Lang;
use crate::problem::Problem;
use crate::problem::points::Points;
use crate::source::warning::WarningKind;

/// How much more than the right output is kept of what a program printed.
const MAX_EXTRA_CHARS: usize = 4096;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Json {
    pub verdict: Verdict,
    pub input: Option<String>,
    pub expected: Option<String>,
    pub got: Option<String>,
    pub likely_mistake: Option<String>,
    pub other_mistakes: Vec<String>,
    pub location: Option<LocationJson>,
    pub trace: Option<Vec<Step>>,
    /// What the compiler said, or the program on stderr.
    pub message: Option<String>,
    pub repeat: Option<String>,
    pub judge: String,
    pub seed: String,
    pub score: Option<Points>,
    pub seconds: Option<f64>,
    pub mib: Option<f64>,
    pub warnings: Vec<String>,
    pub compiler_warnings: Option<String>,
    pub confined: bool,
    pub repairs: Vec<Repair>,
    pub facts: Option<[FactJson; 3]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FactJson {
    pub name: Fact,
    pub games: usize,
    pub broken: usize,
    pub example: Option<String>,
}

impl From<Tally> for FactJson {
    fn from(Tally { fact, games, broken, example }: Tally) -> Self {
        Self { name: fact, games, broken, example: example.map(|[a, b]| format!("{a} {b}")) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LocationJson {
    pub line: usize,
    pub cause: String,
}

impl Json {
    /// The JSON of a program that got no verdict. `message` is the reason.
    pub fn not_run(message: Option<String>, problem: &Problem, confined: bool) -> Self {
        Self {
            verdict: Verdict::NotRun,
            input: None,
            expected: None,
            got: None,
            likely_mistake: None,
            other_mistakes: Vec::new(),
            location: None,
            trace: None,
            message,
            repeat: None,
            judge: problem.format.judge.name.into(),
            seed: problem.seed.to_string(),
            score: None,
            seconds: None,
            mib: None,
            warnings: Vec::new(),
            compiler_warnings: None,
            confined,
            repairs: Vec::new(),
            facts: None,
        }
    }
}

impl Report<'_> {
    pub fn json(&self) -> Json {
        let (outcome, format) = (self.outcome, &self.problem.format);
        let (repeat, confined) = match &self.reader {
            Reader::Terminal { repeat, confinement, .. } => {
                (repeat.clone(), *confinement == Confinement::Proven)
            }
            Reader::Page | Reader::Assessment | Reader::Feedback => (None, false),
        };
        let compiler =
            outcome.warnings.iter().find(|warning| warning.kind == WarningKind::CompilerWarning);
        let mut json = Json {
            verdict: outcome.verdict(),
            location: outcome
                .location()
                .map(|at| LocationJson { line: at.line, cause: at.cause.say(Lang::En).into() }),
            score: Some(outcome.score(self.problem)),
            seconds: outcome.usage.map(|usage| usage.time.as_millis() as f64 / 1000.0),
            mib: outcome
                .usage
                .and_then(|usage| usage.memory_bytes)
                .map(|bytes| ((10 * bytes) >> 20) as f64 / 10.0),
            warnings: outcome
                .warnings
                .iter()
                .map(|warning| <&str>::from(warning.kind).into())
                .collect(),
            compiler_warnings: compiler.and_then(|warning| warning.quoted.clone()),
            ..Json::not_run(None, self.problem, confined)
        };
        if let Some(failed) = outcome.failed() {
            let (attempt, diagnosis) = (&failed.smallest.attempt, &failed.diagnosis);
            let expected = format.answers(&attempt.cases);
            json.input = Some(format.input(&attempt.cases));
            json.got = Some(clipped(&attempt.run.stdout, expected.len() + MAX_EXTRA_CHARS));
            json.expected = Some(expected);
            json.likely_mistake = diagnosis.likely.as_ref().map(|named| named.mistake.name.into());
            json.other_mistakes =
                diagnosis.others.iter().map(|fault| fault.named.mistake.name.into()).collect();
            json.trace = failed.trace.as_ref().map(|trace| trace.steps.clone());
            json.message = Some(attempt.run.stderr.clone()).filter(|text| !text.is_empty());
            json.repeat = repeat;
            json.repairs = failed.repairs.found.clone();
            json.facts = failed.facts.as_ref().map(|facts| facts.tallies.map(FactJson::from));
        }
        if let Finding::CompileError { error, .. } = &outcome.finding {
            json.message = Some(error.message.say(Lang::En).into());
        }
        json
    }
}
