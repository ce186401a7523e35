//! Runs of one program, and what they add up to.

use std::time::Duration;

use super::reading::{Marks, Reading};
use crate::check::mistakes::evidence::Evidence;
use crate::check::program::{Ending, Limits, Program, Run, Stage};
use crate::check::{Extent, Settings};
use crate::judge::format::{Case, Format};

/// The limit is this, or twice the longest right output if that is more.
const OUTPUT_BYTES: usize = 8 << 20;
/// Fewer files than this are run one by one.
const MANY_FILES: usize = 32;
/// A right program spends next to nothing on this many cases.
pub const QUICK_CASES: usize = 200;

/// One run and its marks.
#[derive(Clone)]
pub struct Attempt {
    pub cases: Vec<Case>,
    pub run: Run,
    pub marks: Marks,
}

impl Attempt {
    /// The first case without a right answer, or else the first, which is the smallest.
    pub fn suspect(&self) -> &Case {
        self.cases.get(self.marks.right_from_the_start()).unwrap_or(&self.cases[0])
    }

    /// Whether it is one case, given once or many times.
    pub fn is_of_one_case(&self) -> bool {
        self.cases.iter().all(|case| *case == self.cases[0])
    }
}

/// The most that any run took.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    pub memory_bytes: Option<u64>,
}

/// How long to wait for a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    Full,
    /// Just long enough to tell a hang from a pass.
    Short,
}

pub struct Trial<'a, P> {
    program: &'a P,
    pub format: &'a Format,
    pub settings: &'a Settings,
    pub reading: Reading,
    /// The most cases in a run.
    pub capacity: usize,
    pub evidence: Evidence,
    pub usage: Usage,
    /// By all runs together. Budgets go by this, so a busy machine gets the same results.
    pub spent: Duration,
    /// The time of the quickest run that ended well: what the program takes to start.
    quickest: Option<Duration>,
    slowest: Duration,
    lanes: usize,
}

impl<'a, P: Program> Trial<'a, P> {
    pub fn new(program: &'a P, settings: &'a Settings) -> Self {
        Self {
            program,
            format: &settings.format,
            settings,
            reading: Reading::default(),
            capacity: settings.format.capacity(),
            evidence: Evidence::default(),
            usage: Usage::default(),
            spent: Duration::ZERO,
            quickest: None,
            slowest: Duration::ZERO,
            lanes: program.lanes(),
        }
    }

    /// How many of the files pass, and the first that does not.
    pub async fn run_files(
        &mut self,
        files: &[&[Case]],
        extent: Extent,
    ) -> Result<(usize, Option<Attempt>), P::Error> {
        let (mut done, mut passed, mut failure) = (0, 0, None);
        while done < files.len() && (failure.is_none() || extent == Extent::EveryFile) {
            self.program.tell(Stage::Running { file: done + 1, files: files.len() });
            let lanes = if files.len() > MANY_FILES && done > 0 { self.lanes } else { 1 };
            let group = &files[done..files.len().min(done + lanes)];
            done += group.len();
            for mut attempt in self.run_together(group, Patience::Full).await? {
                if !attempt.marks.passed() && group.len() > 1 {
                    // Runs side by side may have got in each other's way, say through a file.
                    attempt = self.run(&attempt.cases, Patience::Full).await?;
                    self.lanes = if attempt.marks.passed() { 1 } else { self.lanes };
                }
                if attempt.marks.passed() {
                    passed += 1;
                } else {
                    failure.get_or_insert(attempt);
                }
            }
        }
        Ok((passed, failure))
    }

    pub async fn run(&mut self, cases: &[Case], patience: Patience) -> Result<Attempt, P::Error> {
        Ok(self.run_together(&[cases], patience).await?.remove(0))
    }

    async fn run_together(
        &mut self,
        files: &[&[Case]],
        patience: Patience,
    ) -> Result<Vec<Attempt>, P::Error> {
        let most_cases = files.iter().map(|cases| cases.len()).max().unwrap_or(0);
        let longest_line = self.format.words().map(str::len).into_iter().fold(64, usize::max);
        let limits = Limits {
            time: self.time_limit(patience, most_cases),
            output_bytes: OUTPUT_BYTES.max(most_cases * (longest_line + 2)),
        };
        let inputs: Vec<String> = files.iter().map(|cases| self.format.input(cases)).collect();
        let runs = self.program.run(&inputs, limits).await?;
        Ok(files.iter().zip(runs).map(|(cases, run)| self.mark(cases, run, limits)).collect())
    }

    fn mark(&mut self, cases: &[Case], run: Run, limits: Limits) -> Attempt {
        let marks = self.reading.marks(self.format, cases, &run);
        self.spent += if run.ending.is_costly() { limits.time } else { run.time };
        self.usage.time = self.usage.time.max(run.time);
        self.usage.memory_bytes = self.usage.memory_bytes.max(run.memory_bytes);
        if run.ending == Ending::Success {
            self.quickest = Some(self.quickest.map_or(run.time, |time| time.min(run.time)));
        }
        if marks.passed() {
            self.slowest = self.slowest.max(run.time);
        }
        let attempt = Attempt { cases: cases.to_vec(), run, marks };
        self.evidence.observe(&attempt);
        attempt
    }

    fn time_limit(&self, patience: Patience, cases: usize) -> Duration {
        let full = self.settings.time_limit;
        let start_up = self.quickest.unwrap_or_default();
        let short = (full / 16).max(2 * start_up + Duration::from_millis(80));
        match patience {
            Patience::Full => full,
            Patience::Short if cases > QUICK_CASES => short.max(2 * self.slowest).min(full),
            Patience::Short => short.min(full),
        }
    }

    pub fn knows_start_up(&self) -> bool {
        self.quickest.is_some()
    }

    /// Whether one case took a real share of the short limit, and yet ended. A hang never does.
    pub fn was_laborious(&self, attempt: &Attempt) -> bool {
        let start_up = self.quickest.unwrap_or_default();
        let room = self.time_limit(Patience::Short, 1).saturating_sub(start_up);
        attempt.cases.len() == 1 && attempt.marks.passed() && attempt.run.time > start_up + room / 2
    }
}
