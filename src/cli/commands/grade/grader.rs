//! Judges every student of a class, on all cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use indicatif::ProgressBar;

use crate::check::report::{Edits, Reader};
use crate::class::download::Unpacker;
use crate::class::judged::Judged;
use crate::class::marks::{Graded, Row};
use crate::class::students::Student;
use crate::class::work::{self, Program};
use crate::cli::setting::path_word;
use crate::error::{ErrorKind, Result};
use crate::language::Lang;
use crate::run::examiner::{Examiner, Host};
use crate::system::cores;
use crate::system::interrupts::Interrupts;

pub struct Grader<'a> {
    pub examiner: &'a Examiner<'a>,
    pub unpacker: &'a Unpacker,
    pub interrupts: &'a Interrupts,
    /// That of the teacher's notes and the students' pages.
    pub lang: Lang,
    /// The command that checks one file again, without the file.
    pub repeat: String,
}

impl Grader<'_> {
    /// After Ctrl-C, the programs that were not yet done have that as their trouble.
    pub fn grade(&self, students: &[Student], bar: &ProgressBar) -> Vec<Graded> {
        let (next, idle) = (AtomicUsize::new(0), AtomicUsize::new(0));
        // The last students share out the cores of those that are done.
        let host = Host { lanes: &|| 1 + idle.load(Ordering::Relaxed), on_progress: &|_| {} };
        let worker = || {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(student) = students.get(index) else { break };
                done.push((index, self.grade_one(student, host)));
                bar.inc(1);
            }
            idle.fetch_add(1, Ordering::Relaxed);
            done
        };
        let mut done: Vec<(usize, Graded)> = thread::scope(|scope| {
            let workers: Vec<_> = (0..cores()).map(|_| scope.spawn(worker)).collect();
            workers
                .into_iter()
                .flat_map(|worker| {
                    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        });
        done.sort_by_key(|(index, _)| *index);
        idle.store(0, Ordering::Relaxed);
        // A classmate may have filled the disk for a moment, so a trouble of ours gets one more try, alone.
        for (index, graded) in &mut done {
            let is_worth_a_try = |row: &Row| {
                row.result.as_ref().is_err_and(|error| {
                    !matches!(error.kind, ErrorKind::Submission | ErrorKind::Interrupted)
                })
            };
            if graded.rows.iter().any(is_worth_a_try) && self.interrupts.check().is_ok() {
                *graded = self.grade_one(&students[*index], host);
            }
        }
        done.into_iter().map(|(_, graded)| graded).collect()
    }

    fn grade_one(&self, student: &Student, host: Host) -> Graded {
        let mut rows = Vec::new();
        for program in
            work::programs(student, self.unpacker, self.examiner.exam.problem.keys.language)
        {
            rows.push(Row {
                result: self.judge(&program, host),
                file: program.shown,
                entry: program.entry,
            });
        }
        Graded { work: work::fingerprint(student, self.unpacker), rows }
    }

    fn judge(&self, program: &Program, host: Host) -> Result<Judged> {
        let project = program.project.as_ref().map_err(Clone::clone)?;
        self.interrupts.check()?;
        let outcome = self.examiner.judge_source(project, host)?;
        // No command can name a file that is still in a zip.
        let repeat =
            program.place.as_ref().map(|place| format!("{} {}", self.repeat, path_word(place)));
        let reader = Reader::AtATerminal {
            repeat,
            confinement: self.examiner.runner.confinement,
            edits: Edits::HeldBack,
        };
        Ok(Judged::new(&outcome, &project.main, self.examiner.exam.problem, reader, self.lang))
    }
}
