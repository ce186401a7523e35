//! A program that the page runs, as the checker sees it.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsError, JsValue};

use crate::check::Checker;
use crate::check::mistakes::solver::MistakeKind;
use crate::check::outcome::{CompileError, Outcome};
use crate::check::repair::SEARCH;
use crate::check::run::program::{Batch, Ending, Mode, Program, Progress, Run};
use crate::check::run::trace::TRACER;
use crate::language::{Lang, Message, Say, messages};
use crate::problem::Problem;
use crate::problem::values::SourceLanguage;
use crate::source::Source;
use crate::source::location::Location;

/// A program that fills even the page's stack on one game of numbers below this recurs for ever.
const TINY_GAME: u64 = 100;
/// A recursion as deep as numbers of this size fills any judge's stack.
const TOO_DEEP_ANYWHERE: u64 = 100_000_000;

#[wasm_bindgen(typescript_custom_section)]
const SUBMISSION: &str = "
export interface Submission {
    modes: Mode[];
    /** With no order, it reads the source without running it. */
    run(source: string, order?: RunOrder): Promise<RunResult>;
    tell(progress: string): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Submission")]
    pub type Submission;
    #[wasm_bindgen(method, getter)]
    fn modes(this: &Submission) -> Vec<Ts<Mode>>;
    #[wasm_bindgen(method, catch)]
    async fn run(
        this: &Submission,
        source: &str,
        order: Option<Ts<RunOrder>>,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    fn tell(this: &Submission, progress: &str);
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Runtime {
    Python,
    JavaScript,
}

impl Runtime {
    pub fn language(self) -> SourceLanguage {
        match self {
            Self::Python => SourceLanguage::Python,
            Self::JavaScript => SourceLanguage::JavaScript,
        }
    }

    pub fn of(language: SourceLanguage) -> Option<Self> {
        [Self::Python, Self::JavaScript].into_iter().find(|runtime| runtime.language() == language)
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunOrder {
    /// Built-in scripts by name. The first is run in place of the program, if there are any.
    scripts: Vec<(&'static str, &'static str)>,
    input: String,
    milliseconds: u32,
    output_bytes: usize,
    memory_mib: u64,
}

#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunResult {
    ending: Ending,
    stdout: String,
    stderr: String,
    milliseconds: u32,
    /// The memory that the run held, as far as the runtime can tell.
    memory_bytes: u32,
    crash: Option<Crash>,
}

#[derive(Debug, Deserialize, Tsify)]
pub struct Crash {
    kind: CrashKind,
    /// The lines of the program's own frames, the innermost first.
    lines: Vec<usize>,
    cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum CrashKind {
    /// The crash would happen on any machine.
    Own,
    /// A judge's stack is far larger than a browser's, so it might not happen there.
    FullStack,
}

impl Crash {
    fn location(&self) -> Option<Location> {
        Location::of_crash(&self.lines, &self.cause).filter(|location| location.line > 0)
    }
}

pub struct InThePage<'a> {
    submission: &'a Submission,
    source: &'a Source,
    problem: &'a Problem,
    lang: Lang,
    /// The inputs on which the browser's stack was filled.
    too_deep: RefCell<HashSet<String>>,
    has_ever_ended_well: Cell<bool>,
    most_bytes: Cell<u32>,
}

impl Program for InThePage<'_> {
    type Error = JsValue;

    async fn run(&self, batch: &Batch<'_>) -> Result<Vec<Run>, JsValue> {
        let mut runs = Vec::new();
        for index in 0..batch.count {
            let order = RunOrder {
                scripts: match batch.mode {
                    Mode::Traced => vec![("tracer.py", TRACER)],
                    Mode::Repair => SEARCH.to_vec(),
                    Mode::Plain | Mode::Sanitized => Vec::new(),
                },
                input: (batch.input)(index),
                milliseconds: batch.limits.time.as_millis().try_into().unwrap_or(u32::MAX),
                output_bytes: batch.limits.output_bytes,
                memory_mib: self.problem.memory_mib,
            };
            let result = self.ask(batch.repaired.unwrap_or(&self.source.text), Some(&order)).await;
            let is_the_program_itself = batch.mode == Mode::Plain && batch.repaired.is_none();
            let RunResult { ending, stdout, stderr, milliseconds, memory_bytes, crash } =
                match result {
                    Ok(result) => result,
                    Err(error) if is_the_program_itself => return Err(error),
                    // What the page lacks for a trace or a repair takes nothing from the verdict.
                    Err(_) => {
                        return Ok(vec![Run {
                            ending: Ending::Exit(1),
                            ..Run::printing(String::new())
                        }]);
                    }
                };
            if is_the_program_itself {
                if crash.as_ref().is_some_and(|crash| crash.kind == CrashKind::FullStack) {
                    self.too_deep.borrow_mut().insert(order.input);
                }
                self.has_ever_ended_well
                    .set(self.has_ever_ended_well.get() || ending == Ending::Success);
                self.most_bytes.set(self.most_bytes.get().max(memory_bytes));
            }
            let (time, location) = (
                Duration::from_millis(milliseconds.into()),
                crash.and_then(|crash| crash.location()),
            );
            runs.push(Run { ending, stderr, time, location, ..Run::printing(stdout) });
            if (batch.is_last)(index, &runs[index]) {
                break;
            }
        }
        Ok(runs)
    }

    fn offers(&self, mode: Mode) -> bool {
        self.submission
            .modes()
            .iter()
            .any(|offered| offered.to_rust().is_ok_and(|offered| offered == mode))
    }

    fn is_timed_as_at_a_judge(&self) -> bool {
        false
    }

    fn source(&self) -> Option<&Source> {
        Some(self.source)
    }

    fn tell(&self, progress: Progress) {
        self.submission.tell(&progress.say(self.lang));
    }
}

impl<'a> InThePage<'a> {
    pub fn new(
        submission: &'a Submission,
        source: &'a Source,
        problem: &'a Problem,
        lang: Lang,
    ) -> Self {
        let (too_deep, has_ever_ended_well, most_bytes) = Default::default();
        Self { submission, source, problem, lang, too_deep, has_ever_ended_well, most_bytes }
    }

    async fn ask(&self, text: &str, order: Option<&RunOrder>) -> Result<RunResult, JsValue> {
        let order = order.map(Tsify::into_ts).transpose().map_err(JsError::from)?;
        let result = self.submission.run(text, order).await?;
        Ok(Ts::<RunResult>::new_unchecked(result).to_rust().map_err(JsError::from)?)
    }

    /// An error is never a verdict.
    pub async fn outcome(&self, checker: &Checker<'_>) -> Result<Outcome, JsValue> {
        if self.source.text.contains(char::REPLACEMENT_CHARACTER)
            && !self.problem.format.words().concat().is_ascii()
        {
            return Err(JsError::new(&self.lang.source_was_not_utf8()).into());
        }
        let RunResult { stderr, crash, .. } = self.ask(&self.source.text, None).await?;
        let Some(crash) = crash else { return checker.judge(self).await };
        let error = CompileError {
            message: Message::quoting(&stderr),
            summary: Message::quoting(&crash.cause),
            location: crash.location(),
        };
        Ok(Outcome {
            warnings: Vec::from_iter(self.source.odd_spaces()),
            ..Outcome::compile_error(error, self.problem)
        })
    }

    /// Whether the command, which measures otherwise, might give other points.
    pub fn is_near_a_limit(&self, outcome: &Outcome) -> bool {
        /// An object can take twice the bytes in 64 bits that it takes here, and Python needs some itself.
        const MEMORY_MARGIN: u64 = 3;
        let mut failures =
            outcome.subtask_results.iter().filter_map(|result| result.failure.as_ref());
        failures.any(|failure| failure.is_costly())
            || MEMORY_MARGIN * u64::from(self.most_bytes.get()) > self.problem.memory_mib << 20
            || self.may_be_a_stack_limit(outcome)
    }

    /// Whether the verdict or the score might be better on a judge's larger stack.
    pub fn may_be_a_stack_limit(&self, outcome: &Outcome) -> bool {
        let (too_deep, format) = (self.too_deep.borrow(), &self.problem.format);
        let Some(failed) = outcome.failed() else { return false };
        let cases = &failed.smallest.attempt.cases;
        if !too_deep.contains(&format.input(cases)) {
            return !too_deep.is_empty() && self.problem.has_subtasks();
        }
        // A program that fills the stack on every input may only be building a table by recursion.
        let is_endless = self.has_ever_ended_well.get()
            && matches!(&cases[..], [case] if case.largest_number() < TINY_GAME);
        let is_hopeless = failed.diagnosis.likely_kind() == Some(MistakeKind::TooSlow)
            && self.problem.subtasks.iter().all(|subtask| subtask.max_number >= TOO_DEEP_ANYWHERE);
        !is_endless && !is_hopeless
    }
}

messages! {
    source_was_not_utf8() {
        en: "The file was not saved as UTF-8, so the words that it prints cannot be read. Save it as UTF-8.",
        ko: "파일이 UTF-8로 저장되지 않아 출력하는 문구를 읽을 수 없습니다. UTF-8로 저장하세요."
    }
}
