//! Runs the programs of a class that have no result, on all cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use indicatif::{ProgressBar, ProgressFinish};

use crate::class::grading::{Class, Job};
use crate::class::result::ProgramResult;
use crate::error::Result;
use crate::run::local_checker::{Host, LocalChecker};
use crate::system::cores;
use crate::system::interrupts::Interrupts;

#[derive(Debug)]
pub struct Grader<'a> {
    pub local_checker: &'a LocalChecker<'a>,
    pub interrupts: &'a Interrupts,
}

/// Each result has the hash of its program.
type Results = Vec<(String, Result<ProgramResult>)>;

impl Grader<'_> {
    /// After Ctrl-C, each program that was not yet done has that as its error.
    pub fn grade(&self, class: &mut Class) {
        class.record(self.run_all(class, cores()));
        // A classmate may have filled the disk for a moment, so a failure of ours gets one more try, alone.
        if self.interrupts.check().is_ok() {
            class.cache.forget_passing_failures();
            class.record(self.run_all(class, 1));
        }
    }

    fn run_all(&self, class: &Class, workers: usize) -> Results {
        let jobs = class.jobs();
        let bar = ProgressBar::new(jobs.len() as u64).with_finish(ProgressFinish::AndClear);
        let (next, idle) = (AtomicUsize::new(0), AtomicUsize::new(0));
        // The last students share out the cores of the workers that are done.
        let host = Host { lanes: &|| 1 + idle.load(Ordering::Relaxed), on_progress: &|_| {} };
        let work = || {
            let mut results = Results::new();
            while let Some(job) = jobs.get(next.fetch_add(1, Ordering::Relaxed)) {
                results.extend(self.run(class, job, host));
                bar.inc(1);
            }
            idle.fetch_add(1, Ordering::Relaxed);
            results
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
            let joined = threads.into_iter().map(|thread| thread.join());
            joined
                .flat_map(|results| {
                    results.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        })
    }

    fn run(&self, class: &Class, job: &Job, host: Host) -> Results {
        let mut results = Results::new();
        for (hash, project) in class.load(job) {
            let result = self.interrupts.check().and(project).and_then(|project| {
                let outcome = self.local_checker.judge_source(&project, host)?;
                Ok(ProgramResult::new(&outcome, &project, &self.local_checker.checker, class.lang))
            });
            results.push((hash, result));
        }
        results
    }
}
