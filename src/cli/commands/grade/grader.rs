//! Runs the programs of a class on all cores.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

use indicatif::{ProgressBar, ProgressFinish};

use crate::class::grading::{Class, Job, Round};
use crate::class::result::ProgramResult;
use crate::class::results::{SavedResult, Tools};
use crate::error::{ErrorKind, Result};
use crate::run::local_checker::{Host, LocalChecker};
use crate::run::runner::Runner;
use crate::run::toolbox::version_of;
use crate::system::cores;
use crate::system::interrupts::Interrupts;

#[derive(Debug)]
pub struct Grader<'a> {
    pub local_checker: &'a LocalChecker<'a>,
    pub interrupts: &'a Interrupts,
    /// Each result is appended here as soon as it is known.
    pub journal: Option<File>,
}

/// The version of the tool for each language in the class. Confinement can change a result too.
pub fn tools(class: &Class, runner: &Runner) -> Result<Tools> {
    thread::scope(|scope| {
        let ask = |language| (language, scope.spawn(move || version_of(language, runner)));
        let mut tools = Tools::new();
        for (language, thread) in Vec::from_iter(class.languages().into_iter().map(ask)) {
            let version = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            tools.extend(
                version.map(|it| (language, format!("{:?} {}", runner.confinement, it.trim()))),
            );
        }
        Ok(tools)
    })
}

/// The first program of each language goes first, because it prepares the tools for the others.
fn one_of_each_language_first(jobs: Vec<Job>) -> Vec<Job> {
    let mut languages = BTreeSet::new();
    let (first, rest): (Vec<Job>, Vec<Job>) =
        jobs.into_iter().partition(|job| languages.insert(job.language()));
    first.into_iter().chain(rest).collect()
}

impl Grader<'_> {
    /// After Ctrl-C, the programs that had not finished keep the results that they had, if any.
    pub fn grade(&self, class: &mut Class) {
        for (round, workers) in [(Round::First, cores()), (Round::Retry, 1)] {
            for result in
                self.run_all(class, &one_of_each_language_first(class.jobs(round)), workers)
            {
                class.results.insert(result);
            }
        }
        class.settle_awaited_scores();
    }

    fn run_all(&self, class: &Class, jobs: &[Job], workers: usize) -> Vec<SavedResult> {
        let bar = ProgressBar::new(jobs.len() as u64).with_finish(ProgressFinish::AndClear);
        let (next, idle, results) =
            (AtomicUsize::new(0), AtomicUsize::new(0), Mutex::new(Vec::new()));
        let mut counts = BTreeMap::new();
        for job in jobs {
            *counts.entry(job.language()).or_insert(0) += 1;
        }
        // The last students share the cores of the workers that are done.
        let lanes = &|| 1 + idle.load(Ordering::Relaxed);
        let work = || {
            while self.interrupts.check().is_ok()
                && let Some(job) = jobs.get(next.fetch_add(1, Ordering::Relaxed))
            {
                let programs = counts[&job.language()];
                self.run(class, job, Host { lanes, programs, on_progress: &|_| {} }, &results);
                bar.inc(1);
            }
            idle.fetch_add(1, Ordering::Relaxed);
        };
        thread::scope(|scope| {
            for _ in 0..workers {
                scope.spawn(work);
            }
        });
        results.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, class: &Class, job: &Job, host: Host, results: &Mutex<Vec<SavedResult>>) {
        for (program, project) in class.load(job) {
            let result = project.and_then(|project| {
                let outcome = self.local_checker.judge_source(&project, host)?;
                Ok(ProgramResult::new(&outcome, &project, &self.local_checker.checker))
            });
            if result.as_ref().is_err_and(|error| error.kind == ErrorKind::Interrupted) {
                return;
            }
            let result = class.results.label(&program, result);
            let mut results = results.lock().unwrap_or_else(PoisonError::into_inner);
            if let (Some(mut journal), Some(line)) = (self.journal.as_ref(), result.to_line()) {
                // A result that cannot be saved now is still saved with the class at the end.
                let _ = journal.write_all(line.as_bytes());
            }
            results.push(result);
        }
    }
}
