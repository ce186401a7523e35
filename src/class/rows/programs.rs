//! The programs of one row: which of them counts, and what is in doubt about that.

use crate::check::outcome::Verdict;
use crate::class::decision::ChosenFile;
use crate::class::doubt::Doubt;
use crate::class::result::{ProgramResult, Score};
use crate::class::results::Results;
use crate::class::state::Submitted;
use crate::class::work::{Role, SubmittedProgram};
use crate::error::{Error, ErrorKind};
use crate::language::Lang;
use crate::problem::points::Points;

/// A note names this many programs, where their scores differ.
const SCORES_SHOWN: usize = 5;

/// A program with what has been found of it.
#[derive(Clone, Copy, Debug)]
pub struct Graded<'a> {
    pub submission: &'a Submitted,
    pub program: &'a SubmittedProgram,
    /// There is no result until the program has been run.
    pub result: Option<Result<&'a ProgramResult, &'a Error>>,
}

impl<'a> Graded<'a> {
    fn new(submission: &'a Submitted, program: &'a SubmittedProgram, results: &'a Results) -> Self {
        let result = match &program.runnable {
            Ok(runnable) => results.get(runnable).map(Result::as_ref),
            Err(error) => Some(Err(error)),
        };
        Self { submission, program, result }
    }

    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self.program, other.program)
    }

    pub fn judged(&self) -> Option<&'a ProgramResult> {
        self.result?.ok()
    }

    pub fn error(&self) -> Option<&'a Error> {
        self.result?.err()
    }

    pub fn verdict(&self) -> Verdict {
        self.judged().map_or(Verdict::NotRun, |judged| judged.verdict)
    }

    pub fn score(&self) -> Option<&'a Score> {
        self.judged()?.score.as_ref()
    }

    /// Whether it has no result yet, or was not run through no fault of its author's.
    pub fn is_unknown(&self) -> bool {
        self.result.is_none()
            || self.error().is_some_and(|error| error.kind != ErrorKind::Submission)
    }
}

#[derive(Debug, Default)]
pub struct Programs<'a> {
    /// The programs that are run. A student who sent nothing has none.
    pub all: Vec<Graded<'a>>,
    /// The program whose result is the row's.
    pub counted: Option<Graded<'a>>,
    /// The programs that were not run, and that might be the one that the student meant.
    overlooked: Vec<&'a SubmittedProgram>,
    /// The program that `use_file` names. If there is one, no other counts.
    chosen: Option<Graded<'a>>,
}

impl<'a> Programs<'a> {
    pub fn new(
        submissions: &[&'a Submitted],
        chosen: Option<&ChosenFile>,
        results: &'a Results,
    ) -> Self {
        let mut found = Vec::new();
        for &submission in submissions {
            found.extend(submission.programs.iter().map(|it| Graded::new(submission, it, results)));
        }
        // The same files may have been submitted again under another name.
        let chosen = chosen.and_then(|chosen| {
            let same_path = || found.iter().filter(|graded| graded.program.path == chosen.path);
            same_path()
                .find(|it| it.submission.stored.id == chosen.submission)
                .or(same_path().next())
        });
        let mut programs = Self { chosen: chosen.copied(), ..Self::default() };
        let has_a_source = found.iter().any(|graded| graded.program.role != Role::NoSource);
        for graded in found {
            let SubmittedProgram { role, runnable, .. } = graded.program;
            // A fresh download repeats the files of the last one.
            let is_a_copy = |other: &Graded| {
                runnable.is_ok() && other.program.runnable.as_ref().ok() == runnable.as_ref().ok()
            };
            match role {
                _ if programs.chosen.is_some_and(|it| it.is(&graded)) => programs.all.push(graded),
                Role::Overlooked => programs.overlooked.push(graded.program),
                Role::SetAside => {}
                Role::NoSource if has_a_source || !programs.all.is_empty() => {}
                _ if programs.all.iter().any(is_a_copy) => {}
                _ => programs.all.push(graded),
            }
        }
        let merit = |graded: &&Graded| {
            (
                graded.score().map(|score| (score.total(), score.winners)),
                graded.verdict() == Verdict::Accepted,
                graded.program.role == Role::Main,
                graded.judged().map(|judged| (judged.doubts.is_empty(), judged.passed)),
            )
        };
        // Of programs that are equally good, the first counts.
        programs.counted = programs.candidates().rev().max_by_key(merit).copied();
        programs
    }

    pub fn is_chosen(&self) -> bool {
        self.chosen.is_some()
    }

    pub fn is_waiting(&self) -> bool {
        self.candidates().any(|graded| graded.result.is_none())
    }

    /// The programs among which the best counts.
    pub fn candidates(&self) -> impl DoubleEndedIterator<Item = &Graded<'a>> {
        self.all.iter().filter(|graded| self.chosen.is_none_or(|chosen| chosen.is(graded)))
    }

    pub fn score(&self) -> Option<Points> {
        self.counted?.score().map(Score::total)
    }

    /// The candidates that have a score and are surely programs. A helper that only tries itself out
    /// may print an answer too.
    pub fn scored(&self) -> Vec<(&Graded<'a>, &'a Score)> {
        let is_counted = |graded: &Graded| self.counted.is_some_and(|counted| counted.is(graded));
        let programs = self
            .candidates()
            .filter(|graded| graded.program.role == Role::Main || is_counted(graded));
        programs.filter_map(|graded| Some((graded, graded.score()?))).collect()
    }

    pub fn doubts(&self, full: Points, lang: Lang) -> Vec<Doubt> {
        let Some(counted) = self.counted else { return Vec::new() };
        if self.is_waiting() {
            return vec![Doubt::NotGradedYet];
        }
        let mut doubts = Vec::new();
        for graded in self.candidates() {
            let name = self.short_name(graded.program);
            if let Some(error) = graded.error() {
                let file = if self.candidates().count() == 1 { String::new() } else { name };
                doubts.push(Doubt::NotRun { file, why: error.say(lang).into() });
            } else if graded.is(&counted) {
                doubts.extend(graded.judged().into_iter().flat_map(|judged| judged.doubts.clone()));
            } else if graded.score().is_none()
                && graded.program.role == Role::Main
                && self.score().is_some_and(|score| score < full)
            {
                doubts.push(Doubt::AnotherGaveNoAnswer(name));
            }
        }
        let (scored, points) = (self.scored(), |score: &Score| (score.total(), score.winners));
        if scored.iter().any(|(_, score)| Some(points(score)) != counted.score().map(points)) {
            let shown = scored.iter().take(SCORES_SHOWN);
            let shown =
                shown.map(|(graded, score)| (self.short_name(graded.program), score.total()));
            doubts.push(Doubt::ScoresDiffer(shown.collect()));
        }
        if self.score() != Some(full) && !self.is_chosen() {
            doubts.extend(
                self.overlooked.first().map(|file| Doubt::Overlooked(self.short_name(file))),
            );
        }
        doubts
    }

    /// The program's path without the folders that all the row's programs share, which is enough for `use_file`.
    pub fn short_name(&self, program: &SubmittedProgram) -> String {
        let parts = |path: &'_ str| -> Vec<String> {
            path.split(['/', std::path::MAIN_SEPARATOR]).map(String::from).collect()
        };
        let own = parts(&program.shown);
        let others =
            self.all.iter().map(|graded| graded.program).chain(self.overlooked.iter().copied());
        let shared = others
            .map(|other| own.iter().zip(parts(&other.shown)).take_while(|(a, b)| *a == b).count());
        own[shared.min().unwrap_or(0).min(own.len() - 1)..].join("/")
    }
}
