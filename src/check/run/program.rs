//! All that the checker knows of a program: it can be given an input.

use std::time::Duration;

use crate::language::{Lang, Message, Say, messages};
use crate::problem::values::SourceLanguage;

/// Asynchronous, since a program in the page answers later and nothing there may wait for it.
pub trait Program {
    /// A trouble of ours, or the user's wish to stop. It is never a verdict.
    type Error;

    /// The runs of the batch in order, up to its last. Later ones may have been started, and are
    /// dropped, so that the result is the same on any number of cores.
    async fn run(&self, batch: &Batch) -> Result<Vec<Run>, Self::Error>;

    /// Whether it can be run in that way.
    fn offers(&self, mode: Mode) -> bool {
        mode == Mode::Plain
    }

    /// Whether its time is what a judge would measure, so that a repeat can settle a late run.
    fn is_timed_as_at_a_judge(&self) -> bool {
        true
    }

    /// Its main source, if it has one.
    fn source(&self) -> Option<SourceText<'_>> {
        None
    }

    /// Hears how far the check has come.
    fn tell(&self, _progress: Progress) {}
}

#[derive(Clone, Copy, Debug)]
pub struct SourceText<'a> {
    pub text: &'a str,
    pub language: SourceLanguage,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Mode {
    Plain,
    /// Under `tracer.py`, which ends stderr with the steps.
    Traced,
    /// Built to tell of undefined behaviour.
    Sanitized,
    /// Not the program itself but `repair.py`, beside the program's files.
    Repair,
}

pub struct Batch<'a> {
    pub mode: Mode,
    pub limits: Limits,
    pub sharing: Sharing,
    /// A text to run in place of the main source, for a program that offers [`Mode::Repair`].
    pub mended: Option<&'a str>,
    pub count: usize,
    /// Each is made when it is needed, since one may be tens of megabytes.
    pub input: &'a (dyn Fn(usize) -> String + Sync),
    /// Whether the runs after this one are not wanted.
    pub is_last: &'a (dyn Fn(usize, &Run) -> bool + Sync),
}

/// Whether other runs may go on at the same time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sharing {
    Shared,
    Alone,
}

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: usize,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    /// Its end, if it is long.
    pub stderr: String,
    /// On the CPU, where that is known.
    pub time: Duration,
    pub memory_bytes: Option<u64>,
    /// Where it crashed, if its language tells.
    pub location: Option<Location>,
    /// Each line at which the sanitizer saw undefined behaviour.
    pub undefined: Vec<Location>,
}

impl Run {
    pub fn has_filled_its_stack(&self) -> bool {
        let cause = self.location.as_ref().map_or("", |location| location.cause.say(Lang::En));
        self.ending != Ending::Success
            && [cause, &self.stderr].into_iter().any(tells_of_a_full_stack)
    }

    /// One that we did not see, and know only by what it printed.
    #[cfg(any(feature = "web", all(test, not(wine))))]
    pub fn printing(stdout: String) -> Self {
        let (ending, time) = (Ending::Success, Duration::ZERO);
        Self {
            ending,
            stdout,
            stderr: String::new(),
            time,
            memory_bytes: None,
            location: None,
            undefined: Vec::new(),
        }
    }
}

/// A line of the student's main source, from 1. It is never a guess.
#[derive(Clone, Debug)]
pub struct Location {
    pub line: usize,
    pub cause: Message,
    /// Where it happened, if that line had called into another of the student's files.
    pub in_a_helper: Option<HelperLine>,
}

#[derive(Clone, Debug)]
pub struct HelperLine {
    pub file: String,
    pub line: usize,
    pub text: String,
}

/// How Python, Node, Firefox, the JVM, .NET and Go say that calls went too deep.
const FULL_STACK: [&str; 6] = [
    "RecursionError",
    "call stack size",
    "too much recursion",
    "StackOverflow",
    "Stack overflow",
    "stack overflow",
];

fn tells_of_a_full_stack(text: &str) -> bool {
    FULL_STACK.iter().any(|words| text.contains(words))
}

impl Location {
    pub fn new(line: usize, cause: Message) -> Self {
        Self { line, cause, in_a_helper: None }
    }

    /// `lines` are those of the student's own frames, the innermost first. That one is at fault,
    /// unless the stack is full: it can run out on any line, so the call that repeats is given.
    pub fn of_crash(lines: &[usize], cause: &str) -> Option<Self> {
        let times_seen = |line: &&usize| lines.iter().filter(|other| other == line).count();
        let line = if tells_of_a_full_stack(cause) {
            lines.iter().max_by_key(times_seen)
        } else {
            lines.first()
        };
        Some(Self::new(*line?, Message::quoting(cause)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Ending {
    Success,
    /// With a code that is not 0.
    Exit(i32),
    Signal(i32),
    TimeLimit,
    /// It used no CPU time, and did not end.
    Idle,
    MemoryLimit,
    OutputLimit,
    /// It wrote too much to files.
    DiskLimit,
    ThreadLimit,
}

impl Ending {
    /// Whether it was stopped for wanting too much time or memory.
    pub fn is_costly(self) -> bool {
        self.is_late() || self == Self::MemoryLimit
    }

    /// Whether it was stopped in a way that an endless loop would be.
    pub fn is_endless(self) -> bool {
        self.is_costly() || matches!(self, Self::OutputLimit | Self::DiskLimit)
    }

    pub fn is_late(self) -> bool {
        matches!(self, Self::TimeLimit | Self::Idle)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Progress {
    Running,
    Shrinking,
    Diagnosing,
}

impl Say for Progress {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Running => lang.running(),
            Self::Shrinking => lang.shrinking(),
            Self::Diagnosing => lang.diagnosing(),
        }
    }
}

messages! {
    running() { en: "Running the tests", ko: "채점하는 중" }
    shrinking() { en: "Found a failure; looking for the smallest", ko: "반례를 찾았습니다. 가장 작은 반례를 찾는 중" }
    diagnosing() { en: "Looking for the cause", ko: "원인을 찾는 중" }
}
