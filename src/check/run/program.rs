//! All that the checker knows of a program: it can be given an input.

use std::time::Duration;

use crate::language::{Lang, Say, messages};
use crate::source::Source;
use crate::source::location::{Location, tells_of_a_full_stack};

/// Asynchronous, since a program in the page answers later and nothing there may wait for it.
pub trait Program {
    /// A failure of euclid, or an interruption. An error is never a verdict.
    type Error;

    /// The runs of the batch in order, up to its last. Later ones may have been started, and are
    /// dropped, so that the result is the same on any number of cores.
    async fn run(&self, batch: &Batch) -> Result<Vec<Run>, Self::Error>;

    /// Whether the program can be run in this mode.
    fn offers(&self, mode: Mode) -> bool {
        mode == Mode::Plain
    }

    /// Whether its time is what a judge would measure, so that a repeat can settle a late run.
    fn is_timed_as_at_a_judge(&self) -> bool {
        true
    }

    /// The program's main source. A command has none.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// What the compiler warned of when it built the program for that mode. The plain build warns of
    /// mistakes such as `if (turn = 0)`, and the sanitized build of numbers that are narrowed.
    fn compiler_warnings(&self, _mode: Mode) -> Option<&CompilerWarnings> {
        None
    }

    /// Hears how far the check has come.
    fn tell(&self, _progress: Progress) {}
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Mode {
    Plain,
    /// The program runs under `tracer.py`, which ends stderr with the steps.
    Traced,
    /// Built to tell of undefined behaviour.
    Sanitized,
    /// `repair.py` runs in place of the program, beside the program's files.
    Repair,
}

pub struct Batch<'a> {
    pub mode: Mode,
    pub limits: Limits,
    pub sharing: Sharing,
    /// A text to build and run in place of the main source. If it does not build, there are no runs.
    pub repaired: Option<&'a str>,
    pub count: usize,
    /// Makes the input of a run when it is needed, since an input may be tens of megabytes.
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
    /// The end of stderr, if it is long.
    pub stderr: String,
    /// CPU time where it can be measured, and otherwise time by the clock.
    pub time: Duration,
    pub memory_bytes: Option<u64>,
    /// The line of a crash, if the language reports one.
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

    /// A run that is known only by its output.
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

/// What a compiler said of a source that it did build.
#[derive(Clone, Debug)]
pub struct CompilerWarnings {
    pub text: String,
    /// The lines that may be why a program fails. Warnings about style are left out.
    pub lines: Vec<WarnedLine>,
}

#[derive(Clone, Debug)]
pub struct WarnedLine {
    pub location: Location,
    /// The whole source as it would be with the warning fixed, if that takes only a plain edit.
    pub repaired: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Ending {
    Success,
    /// The program exited with this code, which is not 0.
    Exit(i32),
    Signal(i32),
    TimeLimit,
    /// The program used no CPU time, and did not end.
    Idle,
    MemoryLimit,
    OutputLimit,
    /// The program wrote too much to files.
    DiskLimit,
    ThreadLimit,
}

impl Ending {
    /// Whether the run was stopped for wanting too much time or memory.
    pub fn is_costly(self) -> bool {
        self.is_late() || self == Self::MemoryLimit
    }

    /// Whether the run was stopped in a way that an endless loop would be.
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
    shrinking() { en: "Found a failure; looking for a smaller one", ko: "반례를 찾았습니다. 가장 작은 반례를 찾는 중" }
    diagnosing() { en: "Looking for the cause", ko: "원인을 찾는 중" }
}
