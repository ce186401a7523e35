//! What is wrong with a teacher's tests, and which mistakes pass them.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::answers::{AnswerFile, Mismatch};
use super::own_tests::validate_file;
use crate::check::coverage::Coverage;
use crate::error::Result;
use crate::judge::format::Format;
use crate::judge::validator::{Breach, Event};

/// No list keeps more, so that any file is audited in the same memory.
pub const MOST_FINDINGS: usize = 10_000;

#[derive(Debug)]
pub struct Audit<'a> {
    format: &'a Format,
    pub coverage: Coverage<'a>,
    pub invalid: Findings<Vec<Breach>>,
    pub wrong: Findings<Mismatch>,
    pub cases: u64,
    /// How many inputs have no answer file.
    pub unanswered: usize,
}

#[derive(Debug)]
pub struct Findings<F> {
    pub stretches: Vec<Stretch<F>>,
    /// How many lines have a fault, those that are not kept included.
    pub lines: u64,
}

/// Lines in a row that have the same fault.
#[derive(Debug)]
pub struct Stretch<F> {
    pub path: PathBuf,
    pub lines: RangeInclusive<u64>,
    pub fault: F,
}

impl<'a> Audit<'a> {
    pub fn new(format: &'a Format) -> Self {
        Self {
            format,
            coverage: Coverage::new(format),
            invalid: Findings::new(),
            wrong: Findings::new(),
            cases: 0,
            unanswered: 0,
        }
    }

    pub fn examine(&mut self, path: &Path) -> Result {
        let mut answers = AnswerFile::beside(path)?;
        let (format, mut run, mut index) = (self.format, self.coverage.start_file(), 0);
        validate_file(path, format, |event| {
            match event {
                Event::Breaches(line, breaches) => self.invalid.add(path, line, breaches.to_vec()),
                Event::Case(pairs) => {
                    if let Some(pairs) = pairs.filter(|pairs| format.allows(pairs)) {
                        run.take(pairs);
                    }
                    if let Some(answers) = &mut answers
                        && let Some(mismatch) = answers
                            .compare(pairs.map(|pairs| format.answer(index, pairs)).as_deref())?
                    {
                        self.wrong.add(&answers.path, answers.number, mismatch);
                    }
                    (index, self.cases) = (index + 1, self.cases + 1);
                }
            }
            Ok(())
        })?;
        let Some(mut answers) = answers else {
            self.unanswered += 1;
            return Ok(());
        };
        while let Some(mismatch) = answers.next_surplus()? {
            self.wrong.add(&answers.path, answers.number, mismatch);
        }
        Ok(())
    }
}

impl<F: PartialEq> Findings<F> {
    fn new() -> Self {
        Self { stretches: Vec::new(), lines: 0 }
    }

    fn add(&mut self, path: &Path, line: u64, fault: F) {
        self.lines += 1;
        let has_room = self.stretches.len() < MOST_FINDINGS;
        match self.stretches.last_mut() {
            Some(last)
                if last.lines.end() + 1 == line && last.fault == fault && last.path == path =>
            {
                last.lines = *last.lines.start()..=line;
            }
            _ if has_room => {
                self.stretches.push(Stretch { path: path.into(), lines: line..=line, fault })
            }
            _ => {}
        }
    }

    /// Each line that is kept, with its stretch.
    pub fn each_line(&self) -> impl Iterator<Item = (u64, &Stretch<F>)> {
        self.stretches
            .iter()
            .flat_map(|stretch| stretch.lines.clone().map(move |line| (line, stretch)))
    }
}
