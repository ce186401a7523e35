//! Runs of one program under one reading, and what they add up to.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;
use std::time::Duration;

use super::program::{Batch, Ending, Limits, Mode, Program, Run, Sharing};
use super::reading::{CaseResults, Reading, Terminator};
use super::record::{Record, is_one_case};
use super::small_games::SmallGames;
use crate::judge::format::{Case, Format};
use crate::problem::Problem;

/// A run may print this much, or what the longest right output could be if that is more.
pub const OUTPUT_BYTES: usize = 8 << 20;
/// Without `0 0` many programs repeat their last answer for ever, so such a run is stopped sooner.
const OUTPUT_BYTES_WITHOUT_A_TERMINATOR: usize = 64 << 10;
/// No line that answers with a count is longer.
const LONGEST_COUNT_LINE: usize = 64;
/// A right program spends next to nothing on this many cases.
pub const QUICK_CASES: usize = 200;
const GAMES_THAT_SHOW_A_PACE: usize = 5;
/// This many inputs are run at once, and then the budget is checked again.
pub const RUNS_AT_ONCE: usize = 8;
/// Each kind of wait is at least this part of the time limit.
const SHORT_PART: u32 = 32;
const FAIR_PART: u32 = 8;
const HOPEFUL_PART: u32 = 4;
/// `Wait::Hopeful` grows by its part of the limit for every 10,000 cases in the input.
const HOPEFUL_CASES: usize = 10_000;
/// Added to a short wait, since the time that a program takes to start varies by about this much.
const JITTER: Duration = Duration::from_millis(40);

/// Machines differ by about this much, so a time within this factor of the limit decides nothing.
pub fn with_margin(time: Duration) -> Duration {
    time * 3 / 2
}

/// One run, with its cases and which of them were answered rightly.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub cases: Vec<Case>,
    pub run: Run,
    pub results: CaseResults,
}

impl Attempt {
    /// The first case without a right answer. If there is none, it is the first case, which is the
    /// smallest.
    pub fn suspect(&self) -> &Case {
        self.cases.get(self.results.right_from_the_start()).unwrap_or(&self.cases[0])
    }

    /// Whether every case has an answer, however the run then ended.
    pub fn has_every_answer(&self) -> bool {
        self.results.are_right.len() == self.cases.len()
    }

    pub fn is_of_one_case(&self) -> bool {
        is_one_case(&self.cases)
    }

    pub fn is_costly(&self) -> bool {
        self.run.ending.is_costly()
    }
}

/// The most time that any run took, and the most memory. They may be of different runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub time: Duration,
    pub memory_bytes: Option<u64>,
}

/// How long to wait for a run. Nothing less than a full wait can give a verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    /// The limit with its margin, while nothing else runs.
    Generous,
    Full,
    /// A part of the limit that is enough for most correct programs on any test.
    Hopeful,
    /// Several times as long as the program has needed so far.
    Fair,
    /// Just long enough to tell a hang from a pass.
    Short,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reuse {
    EarlierRuns,
    Nothing,
}

/// How quick the program has shown itself to be.
#[derive(Clone, Copy, Debug, Default)]
struct Pace {
    /// The time of the quickest run that ended well: what the program takes to start.
    start_up: Option<Duration>,
    /// The time of the slowest run that ended well.
    slowest: Duration,
}

/// What all the trials of one program have seen it answer, each under its own reading.
#[derive(Debug, Default)]
struct Answers {
    has_any: bool,
    small_games: SmallGames,
    /// The last run of each input.
    runs: HashMap<u64, Run>,
}

#[derive(Debug)]
pub struct Trial<'a, P> {
    pub program: &'a P,
    pub problem: &'a Problem,
    pub format: &'a Format,
    pub reading: Reading,
    /// The most cases in a run.
    pub capacity: usize,
    /// A text that is run in place of the main source.
    pub repaired: Option<Rc<str>>,
    pub record: Record,
    pub usage: Usage,
    /// The time that all the trial's runs have used. Budgets go by this and not by the clock, so a
    /// busy machine gets the same results.
    pub spent: Duration,
    reuse: Reuse,
    pace: Pace,
    answers: Rc<RefCell<Answers>>,
}

impl<'a, P: Program> Trial<'a, P> {
    pub fn new(program: &'a P, problem: &'a Problem) -> Self {
        Self {
            program,
            problem,
            format: &problem.format,
            reading: Reading::default(),
            capacity: problem.format.capacity(),
            reuse: Reuse::EarlierRuns,
            repaired: None,
            record: Record::default(),
            usage: Usage::default(),
            spent: Duration::ZERO,
            pace: Pace::default(),
            answers: Rc::default(),
        }
    }

    /// A trial on the same terms that knows only how quick the program is.
    pub fn fresh_copy(&self) -> Self {
        Self {
            reading: self.reading.clone(),
            capacity: self.capacity,
            pace: self.pace,
            answers: self.answers.clone(),
            ..Self::new(self.program, self.problem)
        }
    }

    pub fn with_reading(&self, reading: Reading) -> Self {
        Self { reading, ..self.fresh_copy() }
    }

    /// A fresh trial that gives each case a run of its own, for a program whose answers depend on
    /// earlier cases.
    pub fn with_single_cases(&self) -> Self {
        Self { capacity: 1, ..self.fresh_copy() }
    }

    /// A trial on the same terms that knows all that this one has seen.
    pub fn copy_with_record(&self) -> Self {
        Self { record: self.record.clone(), ..self.fresh_copy() }
    }

    /// Runs the inputs even if they were run before.
    pub async fn repeat(
        &mut self,
        inputs: &[&[Case]],
        wait: Wait,
        is_last: impl Fn(&CaseResults, &Run) -> bool + Sync,
    ) -> Result<Vec<Attempt>, P::Error> {
        self.reuse = Reuse::Nothing;
        let attempts = self.run_until(inputs, wait, is_last).await;
        self.reuse = Reuse::EarlierRuns;
        attempts
    }

    pub async fn run(&mut self, cases: &[Case], wait: Wait) -> Result<Attempt, P::Error> {
        Ok(self.run_all(&[cases], wait).await?.remove(0))
    }

    pub async fn run_all(
        &mut self,
        inputs: &[&[Case]],
        wait: Wait,
    ) -> Result<Vec<Attempt>, P::Error> {
        self.run_until(inputs, wait, |_, _| false).await
    }

    pub async fn first_failure(
        &mut self,
        inputs: &[&[Case]],
        wait: Wait,
    ) -> Result<Option<Attempt>, P::Error> {
        let mut attempts = self.run_until(inputs, wait, |results, _| !results.passed()).await?;
        Ok(attempts.pop().filter(|last| !last.results.passed()))
    }

    /// The attempts in order, up to the first that `is_last`.
    pub async fn run_until(
        &mut self,
        inputs: &[&[Case]],
        wait: Wait,
        is_last: impl Fn(&CaseResults, &Run) -> bool + Sync,
    ) -> Result<Vec<Attempt>, P::Error> {
        let mut attempts = Vec::new();
        for (cases, (run, results)) in
            inputs.iter().zip(self.run_unrecorded(inputs, wait, is_last).await?)
        {
            self.record.observe(cases, &results, run.ending, self.format);
            attempts.push(Attempt { cases: cases.to_vec(), run, results });
        }
        Ok(attempts)
    }

    /// Like `run_until`, but it keeps no record, which a correct program never needs. An input that
    /// was run before is not run again.
    pub async fn run_unrecorded(
        &mut self,
        inputs: &[&[Case]],
        wait: Wait,
        is_last: impl Fn(&CaseResults, &Run) -> bool + Sync,
    ) -> Result<Vec<(Run, CaseResults)>, P::Error> {
        let limits = self.limits(wait, inputs.iter().map(|cases| cases.len()).max().unwrap_or(0));
        let keys: Vec<u64> = inputs.iter().map(|cases| self.key(cases)).collect();
        let mut marked: Vec<(Run, CaseResults)> = Vec::new();
        while marked.len() < inputs.len()
            && !marked.last().is_some_and(|(run, it)| is_last(it, run))
        {
            let next = marked.len();
            let earlier = |key: &u64| self.earlier_run(*key, limits);
            let runs = match earlier(&keys[next]) {
                Some(run) => vec![run],
                None => {
                    let count =
                        keys[next..].iter().take_while(|key| earlier(key).is_none()).count();
                    self.start(&inputs[next..next + count], wait, limits, &is_last).await?
                }
            };
            if runs.is_empty() {
                break;
            }
            for (index, run) in (next..).zip(runs) {
                marked.push(self.mark(inputs[index], keys[index], run, limits));
            }
        }
        Ok(marked)
    }

    async fn start(
        &self,
        inputs: &[&[Case]],
        wait: Wait,
        limits: Limits,
        is_last: &(dyn Fn(&CaseResults, &Run) -> bool + Sync),
    ) -> Result<Vec<Run>, P::Error> {
        let (format, reading) = (self.format, &self.reading);
        let batch = Batch {
            mode: Mode::Plain,
            limits,
            sharing: if wait == Wait::Generous { Sharing::Alone } else { Sharing::Shared },
            repaired: self.repaired.as_deref(),
            count: inputs.len(),
            input: &|index| reading.input(format, inputs[index]),
            is_last: &|index, run| is_last(&reading.results(format, inputs[index], run), run),
        };
        self.program.run(&batch).await
    }

    fn mark(&mut self, cases: &[Case], key: u64, run: Run, limits: Limits) -> (Run, CaseResults) {
        self.account_for(&run, cases.len(), limits);
        let results = self.reading.results(self.format, cases, &run);
        let mut answers = self.answers.borrow_mut();
        answers.has_any |= is_an_answer(&results, &run);
        if results.is_whole {
            answers.small_games.note(cases, &results.are_right);
        }
        if run.ending != Ending::OutputLimit {
            answers.runs.insert(key, run.clone());
        }
        (run, results)
    }

    fn key(&self, cases: &[Case]) -> u64 {
        let mut hasher = DefaultHasher::new();
        (cases, self.reading.terminator == Terminator::Given).hash(&mut hasher);
        hasher.finish()
    }

    /// A run of the same input that would have ended in the same way under these limits.
    fn earlier_run(&self, key: u64, limits: Limits) -> Option<Run> {
        let answers = self.answers.borrow();
        let run = answers.runs.get(&key).filter(|_| self.reuse == Reuse::EarlierRuns)?;
        let is_the_same = run.ending.is_late() == (run.time >= limits.time);
        is_the_same.then(|| run.clone())
    }

    fn account_for(&mut self, run: &Run, cases: usize, limits: Limits) {
        self.spent += if run.ending.is_costly() { limits.time } else { run.time };
        self.usage.time = self.usage.time.max(run.time);
        self.usage.memory_bytes = self.usage.memory_bytes.max(run.memory_bytes);
        if run.ending == Ending::Success {
            self.pace.start_up =
                Some(self.pace.start_up.map_or(run.time, |time| time.min(run.time)));
            // A few games that take long say nothing about the pace on a full input.
            if cases >= self.capacity.min(GAMES_THAT_SHOW_A_PACE) {
                self.pace.slowest = self.pace.slowest.max(run.time);
            }
        }
    }

    pub fn limits(&self, wait: Wait, cases: usize) -> Limits {
        let full = self.problem.time_limit;
        let short = (full / SHORT_PART).max(2 * self.start_up() + JITTER);
        let fair = (full / FAIR_PART).max(2 * short).max(3 * self.pace.slowest);
        let time = match wait {
            Wait::Generous | Wait::Full => full,
            Wait::Hopeful => fair.max(full / HOPEFUL_PART * cases.div_ceil(HOPEFUL_CASES) as u32),
            Wait::Fair => fair,
            Wait::Short if cases > QUICK_CASES => (2 * short).max(2 * self.pace.slowest),
            Wait::Short => short,
        };
        let longest_line =
            self.format.words().map(str::len).into_iter().fold(LONGEST_COUNT_LINE, usize::max);
        let output_bytes = match self.reading.terminator {
            Terminator::Given => OUTPUT_BYTES,
            Terminator::LeftOut => OUTPUT_BYTES_WITHOUT_A_TERMINATOR,
        };
        Limits {
            time: if wait == Wait::Generous { with_margin(full) } else { time.min(full) },
            output_bytes: output_bytes.max(cases * (longest_line + "\r\n".len())),
        }
    }

    /// Whether the program has given some game an answer that could be read, right or wrong.
    pub fn has_answered(&self) -> bool {
        self.answers.borrow().has_any
    }

    pub fn small_games(&self) -> SmallGames {
        self.answers.borrow().small_games.clone()
    }

    pub fn has_ever_ended_well(&self) -> bool {
        self.pace.start_up.is_some()
    }

    pub fn start_up(&self) -> Duration {
        self.pace.start_up.unwrap_or_default()
    }

    /// A case that passes after more time than this has used a real share of a short wait. One that
    /// is near a hang never does.
    pub fn slow_pass_time(&self) -> Duration {
        let room = self.limits(Wait::Short, 1).time.saturating_sub(self.start_up());
        self.start_up() + room / 2
    }
}

/// A program that cannot read its input may print one word endlessly. That answers nothing, unless
/// it begins with the right answers to several games.
fn is_an_answer(results: &CaseResults, run: &Run) -> bool {
    if run.ending == Ending::OutputLimit {
        return results.are_right.len() > 1 && !results.are_right.contains(&false);
    }
    !results.are_right.is_empty()
}
