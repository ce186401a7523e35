//! One run of the program on some cases, and its verdict.

use std::time::Duration;

use crate::Player;
use anyhow::Result;

use super::evidence::{Evidence, Seen};
use super::format::{Case, Format, Shape};
use super::numbers::Pair;
use crate::cli::process::runner::{Ending, Program, Runner};

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    OutputLimit,
    CompileError,
}

#[derive(Clone)]
pub struct Failure {
    pub cases: Vec<Case>,
    pub input: String,
    pub expected: String,
    pub got: String,
    pub stderr: String,
    pub ending: Ending,
}

impl Failure {
    pub fn verdict(&self) -> Verdict {
        match self.ending {
            Ending::Success => Verdict::WrongAnswer,
            Ending::Crash(_) => Verdict::RuntimeError,
            Ending::TimeLimit => Verdict::TimeLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
        }
    }

    /// The first case without a right answer, or else the first, which is the smallest.
    pub fn suspect(&self) -> &Case {
        let right = lines(&self.expected)
            .zip(lines(&self.got))
            .take_while(|(expected, got)| expected == got);
        self.cases.get(right.count()).unwrap_or(&self.cases[0])
    }

    pub fn only_game(&self, format: Format) -> Option<Pair> {
        (format.shape() == Shape::Game && self.cases.len() == 1).then(|| self.cases[0].0[0])
    }
}

/// The lines that count: without a byte-order mark, trailing spaces, CRs, or blank lines at the end.
pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_start_matches('\u{feff}').trim_ascii_end().lines().map(str::trim_ascii_end)
}

pub struct Trial<'a> {
    program: &'a Program,
    runner: &'a Runner,
    pub format: Format,
    pub time_limit: Duration,
    pub evidence: Evidence,
    slowest_pass: Duration,
}

impl<'a> Trial<'a> {
    pub fn new(
        program: &'a Program,
        runner: &'a Runner,
        format: Format,
        time_limit: Duration,
    ) -> Self {
        Self {
            program,
            runner,
            format,
            time_limit,
            evidence: Evidence::default(),
            slowest_pass: Duration::ZERO,
        }
    }

    /// A limit that tells a hang from a pass without the whole wait.
    pub fn short_limit(&self) -> Duration {
        (2 * self.slowest_pass)
            .max(self.time_limit / 16)
            .max(Duration::from_millis(100))
            .min(self.time_limit)
    }

    pub fn run(&mut self, cases: &[Case], time_limit: Duration) -> Result<Option<Failure>> {
        let input = self.format.input(cases);
        let expected = self.format.answers(&input)?;
        let run = self.runner.run(self.program, &input, time_limit)?;
        let [got, stderr] =
            [run.stdout, run.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        if self.format.shape() == Shape::Game {
            self.observe(cases, run.ending, &expected, &got);
        }
        if run.ending == Ending::Success && lines(&expected).eq(lines(&got)) {
            self.slowest_pass = self.slowest_pass.max(run.time);
            return Ok(None);
        }
        Ok(Some(Failure {
            cases: cases.to_vec(),
            input,
            expected,
            got,
            stderr,
            ending: run.ending,
        }))
    }

    fn observe(&mut self, cases: &[Case], ending: Ending, expected: &str, got: &str) {
        let words = [Player::First, Player::Second].map(|player| self.format.0.word(player));
        let is_answered =
            lines(got).count() == cases.len() && lines(got).all(|line| words.contains(&Some(line)));
        match (ending, cases) {
            (Ending::Success, _) if is_answered => {
                for (case, (expected, got)) in cases.iter().zip(lines(expected).zip(lines(got))) {
                    self.evidence
                        .record(case.0[0], if expected == got { Seen::Right } else { Seen::Wrong });
                }
            }
            (Ending::Crash(_) | Ending::TimeLimit, [case]) => {
                self.evidence.record(case.0[0], Seen::Exhausted)
            }
            (_, [case]) => self.evidence.record(case.0[0], Seen::Garbled),
            _ => {}
        }
    }
}
