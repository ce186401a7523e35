//! A real program, as the checker sees it: its runs are spread over the cores.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::build::{Builder, Deferred, Executable};
use super::orders::Role;
use super::runner::{Launch, Runner};
use crate::check::run::program::{
    Batch, CompilerWarnings, Ending, Limits, Mode, Program, Progress, Run,
};
use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::source::Source;

/// A command runs in the user's own folder, where runs side by side may get in each other's way.
/// So its runs come one by one, unless there are more than this. Only the tests of a judge that takes
/// few games in a file need more runs, and there a failure is seen at once and can be repeated.
const MANY_RUNS: usize = 64;

/// A run is short if it takes at most this part of the time limit.
const SHORT_RUN_PART: u32 = 4;

/// What a check shares with whoever started it.
#[derive(Clone, Copy)]
pub struct Host<'a> {
    /// How many runs may go on at once, just now.
    pub lanes: &'a (dyn Fn() -> usize + Sync),
    /// How many programs in this language are being checked.
    pub programs: usize,
    pub on_progress: &'a (dyn Fn(Progress) + Sync),
}

pub enum Target<'a> {
    Command(Launch),
    Built {
        executable: &'a Executable,
        /// The builder that made `executable`, which can also build a fixed source.
        builder: Builder<'a>,
        /// The build with the sanitizer, if one is wanted.
        sanitized: Option<&'a Deferred<'a>>,
    },
}

pub struct Process<'a, 't> {
    pub runner: &'a Runner<'a>,
    pub problem: &'a Problem,
    pub target: Target<'t>,
    pub host: Host<'a>,
}

impl Process<'_, '_> {
    fn launch(&self, mode: Mode) -> Option<(&Launch, Option<&Executable>)> {
        match (&self.target, mode) {
            (Target::Command(launch), Mode::Plain) => Some((launch, None)),
            (Target::Command(_), _) => None,
            (Target::Built { executable, .. }, Mode::Plain) => {
                Some((&executable.launch, Some(executable)))
            }
            (Target::Built { executable, .. }, Mode::Traced) => {
                Some((executable.traced.as_ref()?, Some(executable)))
            }
            (Target::Built { executable, .. }, Mode::Repair) => {
                Some((executable.repairing.as_ref()?, Some(executable)))
            }
            (Target::Built { sanitized, .. }, Mode::Sanitized) => {
                (*sanitized)?.executable().map(|built| (&built.launch, Some(built)))
            }
        }
    }

    fn run_one(
        &self,
        batch: &Batch,
        index: usize,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Run> {
        let (launch, executable) =
            self.launch(batch.mode).expect("a mode is used only if it is offered");
        let input = (batch.input)(index);
        let start = |launch: &Launch, limits| {
            let memory_mib = self.problem.memory_mib;
            self.runner.run(launch, &input, limits, batch.sharing, memory_mib, is_cancelled)
        };
        let mut run = match executable.and_then(|it| it.names.language.option_for_short_runs()) {
            Some(option) => self.as_a_short_run(launch, option, batch.limits, &start)?,
            None => start(launch, batch.limits)?,
        };
        let has_crashed = matches!(run.ending, Ending::Exit(_) | Ending::Signal(_));
        if has_crashed && run.stderr.contains(super::build::NO_SPACE) {
            // The program's own files are gone by now, so a disk that is still full is not its
            // fault.
            self.runner.check_room_for(Role::Program.disk_bytes())?;
        }
        if let Some(Executable { names, .. }) = executable {
            if run.ending != Ending::Success && names.language.is_out_of_memory(&run.stderr) {
                run.ending = Ending::MemoryLimit;
            } else if has_crashed {
                run.location = names.location_of_crash(&run.stderr);
            }
            if batch.mode == Mode::Sanitized {
                run.undefined = names.undefined(&run.stderr);
            }
            if batch.mode != Mode::Traced {
                run.stderr = names.with_original_names(&run.stderr);
            }
        }
        Ok(run)
    }

    /// A verdict on time or memory must come from the judge's own options. So the run with `option`
    /// counts only if it stays far from both limits, or was not given enough time to decide anything.
    fn as_a_short_run(
        &self,
        launch: &Launch,
        option: &str,
        limits: Limits,
        start: &dyn Fn(&Launch, Limits) -> Result<Run>,
    ) -> Result<Run> {
        let short_time = self.problem.time_limit / SHORT_RUN_PART;
        let mut short = launch.clone();
        short.words.insert(1, option.into());
        let run = start(&short, Limits { time: limits.time.min(short_time), ..limits })?;
        let is_too_long = run.ending.is_late() && limits.time > short_time;
        let is_too_large = run.memory_bytes.unwrap_or(0) > (self.problem.memory_mib << 20) / 2;
        if is_too_long || is_too_large { start(launch, limits) } else { Ok(run) }
    }

    /// The runs from `first` to the batch's last. Side by side they take a verdict to about half the
    /// time on two cores, and a run that is no longer wanted is ended, which a library's pool cannot do.
    fn run_from(&self, batch: &Batch, first: usize, lanes: usize) -> Result<Vec<Run>> {
        let (next, last) = (AtomicUsize::new(first), AtomicUsize::new(batch.count - 1));
        let lane = || {
            let mut runs = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let is_cancelled = || index > last.load(Ordering::Relaxed);
                if is_cancelled() {
                    return runs;
                }
                let run = self.run_one(batch, index, &is_cancelled);
                if !run.as_ref().is_ok_and(|run| !(batch.is_last)(index, run)) {
                    last.fetch_min(index, Ordering::Relaxed);
                }
                runs.push((index, run));
            }
        };
        let runs = thread::scope(|scope| {
            let others: Vec<_> =
                (1..lanes.min(batch.count - first)).map(|_| scope.spawn(lane)).collect();
            let mut runs = BTreeMap::from_iter(lane());
            for other in others {
                runs.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            runs
        });
        runs.into_values().take(last.into_inner() + 1 - first).collect()
    }

    fn run_repaired(&self, batch: &Batch, text: &str) -> Result<Vec<Run>> {
        let Target::Built { executable, builder, .. } = self.target else { return Ok(Vec::new()) };
        let project = executable.names.project.with_main(text);
        let Some(executable) = &builder.build(&project)?.executable() else {
            return Ok(Vec::new());
        };
        let target = Target::Built { executable, builder, sanitized: None };
        let repaired =
            Process { runner: self.runner, problem: self.problem, target, host: self.host };
        repaired.run_from(batch, 0, (self.host.lanes)())
    }

    /// A run that ends the batch is repeated alone, in case its neighbours spoiled it.
    fn run_command(&self, batch: &Batch) -> Result<Vec<Run>> {
        if batch.count <= MANY_RUNS {
            return self.run_from(batch, 0, 1);
        }
        let mut runs = self.run_from(batch, 0, (self.host.lanes)())?;
        let last = runs.len() - 1;
        if (batch.is_last)(last, &runs[last]) {
            runs.pop();
            runs.extend(self.run_from(batch, last, 1)?);
        }
        Ok(runs)
    }
}

impl Program for Process<'_, '_> {
    type Error = Error;

    async fn run(&self, batch: &Batch<'_>) -> Result<Vec<Run>> {
        match (&self.target, batch.repaired) {
            _ if batch.count == 0 => Ok(Vec::new()),
            (_, Some(text)) => self.run_repaired(batch, text),
            (Target::Command(_), None) => self.run_command(batch),
            (Target::Built { .. }, None) => self.run_from(batch, 0, (self.host.lanes)()),
        }
    }

    fn offers(&self, mode: Mode) -> bool {
        self.launch(mode).is_some()
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.launch(Mode::Plain)?.1?.names.project.main)
    }

    fn compiler_warnings(&self, mode: Mode) -> Option<&CompilerWarnings> {
        self.launch(mode)?.1?.warnings.as_ref()
    }

    fn tell(&self, progress: Progress) {
        (self.host.on_progress)(progress);
    }
}
