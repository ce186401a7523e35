//! Judges every program of a class, on all cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::marks::{Judged, Row, StudentMarks};
use super::student::{Program, Student, Work};
use crate::check::report::{Reader, Report};
use crate::language::Lang;
use crate::run::examiner::{Examiner, Host};
use crate::run::source::{NamedFile, Source};
use crate::system::cores;
use crate::trouble::{Result, Trouble, TroubleKind};

pub struct Grader<'a> {
    pub examiner: &'a Examiner<'a>,
    /// That of the teacher's notes and the students' pages.
    pub lang: Lang,
    /// The command that checks one file again, if there is one.
    pub repeat: &'a (dyn Fn(&NamedFile) -> Option<String> + Sync),
    /// Hears how many programs are done, of how many.
    pub on_progress: &'a (dyn Fn(usize, usize) + Sync),
}

impl Grader<'_> {
    /// After Ctrl-C, the programs that were not yet done have that as their trouble.
    pub fn grade<'s>(&self, students: &'s [Student]) -> Vec<StudentMarks<'s>> {
        let language = self.examiner.exam.problem.keys.language;
        let works: Vec<Vec<Work>> =
            students.iter().map(|student| student.works(language)).collect();
        let mut results = self.judge_all(&works.iter().flatten().collect::<Vec<_>>()).into_iter();
        let mut marks = Vec::new();
        for (student, works) in students.iter().zip(works) {
            let rows = works
                .into_iter()
                .zip(&mut results)
                .map(|(work, result)| Row { file: work.shown, result });
            marks.push(StudentMarks { student, rows: rows.collect() });
        }
        marks
    }

    fn judge_all(&self, works: &[&Work]) -> Vec<Result<Judged>> {
        let results: Vec<Mutex<Result<Judged>>> =
            works.iter().map(|_| Mutex::new(Err(Trouble::interrupted()))).collect();
        let [next, done, idle] = [const { AtomicUsize::new(0) }; 3];
        // The last programs share out the cores of those that are done.
        let host = Host { lanes: &|| 1 + idle.load(Ordering::Relaxed), on_progress: &|_| {} };
        let judge = |work: &Work| self.judge(work.program.as_ref().map_err(Trouble::clone)?, host);
        let worker = || {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(work) = works.get(index) else { break };
                *results[index].lock().unwrap_or_else(PoisonError::into_inner) = judge(work);
                (self.on_progress)(1 + done.fetch_add(1, Ordering::Relaxed), works.len());
            }
            idle.fetch_add(1, Ordering::Relaxed);
        };
        thread::scope(|scope| {
            for _ in 0..cores() {
                scope.spawn(worker);
            }
        });
        idle.store(0, Ordering::Relaxed);
        let mut results: Vec<_> = results
            .into_iter()
            .map(|result| result.into_inner().unwrap_or_else(PoisonError::into_inner))
            .collect();
        // A neighbour may have filled the disk for a moment, so a trouble of ours gets one more try, alone.
        for (work, result) in works.iter().zip(&mut results) {
            if result.as_ref().is_err_and(|trouble| {
                !matches!(trouble.kind, TroubleKind::Submission | TroubleKind::Interrupted)
            }) {
                *result = judge(work);
            }
        }
        results
    }

    fn judge(&self, program: &Program, host: Host) -> Result<Judged> {
        let problem = self.examiner.exam.problem;
        let source = Source::read(&program.file, problem.keys.language)?;
        let outcome = self.examiner.judge_source(&source, program, host)?;
        let reader = Reader::AtATerminal {
            repeat: (self.repeat)(&program.file),
            is_confined: self.examiner.is_confined(),
        };
        let report = Report { outcome: &outcome, problem, source: Some(&source.text), reader };
        Ok(Judged::new(report, &source.name, self.lang))
    }
}
