//! All that the checker knows of a program: it can be given an input.

use std::time::Duration;

/// Asynchronous, since a program in the page answers later and nothing there may wait for it.
pub trait Program {
    /// A trouble of ours, or the user's wish to stop. It is never a verdict.
    type Error;

    /// One run for each input. There are never more inputs than lanes.
    async fn run(&self, inputs: &[String], limits: Limits) -> Result<Vec<Run>, Self::Error>;

    /// How many runs can go on at once.
    fn lanes(&self) -> usize {
        1
    }

    /// Hears how far the check has come.
    fn tell(&self, _stage: Stage) {}
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: usize,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    /// Its end, if it is long.
    pub stderr: String,
    /// On the CPU, where that is known.
    pub time: Duration,
    pub memory_bytes: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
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
}

impl Ending {
    /// Whether it was stopped for wanting too much time or memory.
    pub fn is_costly(self) -> bool {
        matches!(self, Self::TimeLimit | Self::Idle | Self::MemoryLimit)
    }
}

#[derive(Clone, Copy)]
pub enum Stage {
    Running { file: usize, files: usize },
    Shrinking,
    Diagnosing,
}

impl Stage {
    pub fn say(self, lang: crate::language::Lang) -> String {
        match self {
            Self::Running { file, files } => lang.running(file, files),
            Self::Shrinking => lang.shrinking(),
            Self::Diagnosing => lang.diagnosing(),
        }
    }
}
