//! A class as one value, which the command and the page both drive.
//!
//! It holds what was given, what she has decided and what has been found. The marks are derived from
//! those three each time. It says which programs are to be run and takes their results, so a front end
//! only reads files, runs programs and draws.

use std::collections::HashSet;

use super::cache::Cache;
use super::decision::Decision;
use super::digest::Digest;
use super::download::Download;
use super::fingerprint;
use super::marks::Marker;
use super::marks::mark::Mark;
use super::marks::programs::Graded;
use super::placement::{Placement, Scale};
use super::result::ProgramResult;
use super::roster::{Roster, RosterFile};
use super::sites;
use super::submissions::{ProgramId, Submissions};
use super::work;
use crate::check::cases::test_set::TestFile;
use crate::error::{Context, Error, Result, quoted};
use crate::language::{Lang, messages};
use crate::problem::Problem;
use crate::source::Source;
use crate::source::project::Project;

#[derive(Clone, Copy, Debug)]
pub struct Given<'a> {
    pub problem: &'a Problem,
    pub own_tests: Option<&'a [TestFile]>,
    pub downloads: &'a [Download],
    pub roster: &'a Option<RosterFile>,
    /// The language of her notes and of the students' pages.
    pub lang: Lang,
    /// How the front end runs a program. A result that was found in another way is not used.
    pub runner: &'a str,
}

#[derive(Debug)]
pub struct Class {
    pub problem: Problem,
    pub roster: Option<Roster>,
    pub submissions: Submissions,
    pub lang: Lang,
    problem_fingerprint: String,
    pub placement: Placement,
    pub cache: Cache,
}

/// The programs of one entry that have yet to be run.
#[derive(Debug)]
pub struct Job {
    pub entry: usize,
    programs: Vec<usize>,
}

impl Class {
    pub fn new(given: Given, decisions: &[Decision], mut cache: Cache) -> Result<Self> {
        let Given { problem, downloads, lang, .. } = given;
        let read_roster = |file: &RosterFile| {
            Roster::read(file, &moodle_names(downloads)).context(|_| quoted(&file.table.name))
        };
        let roster = given.roster.as_ref().map(read_roster).transpose()?;
        let submissions = Submissions::read(downloads, roster.as_ref(), problem);
        let problem_fingerprint = fingerprint::of_problem(problem, given.own_tests);
        let conditions =
            Digest::default().with(&problem_fingerprint).with(lang.code()).with(given.runner);
        cache.narrow(conditions, &submissions.hashes());
        let scale = Scale { full: problem.points(), problem: &problem_fingerprint };
        let placement = Placement::new(decisions, &submissions, scale);
        Ok(Self {
            problem: problem.clone(),
            roster,
            submissions,
            lang,
            problem_fingerprint,
            placement,
            cache,
        })
    }

    fn scale(&self) -> Scale<'_> {
        Scale { full: self.problem.points(), problem: &self.problem_fingerprint }
    }

    pub fn marks(&self) -> Vec<Mark<'_>> {
        let Self { submissions: class, placement, cache, lang, .. } = self;
        Marker { class, placement, cache, scale: self.scale(), lang: *lang }.marks()
    }

    /// Each program that has no result, once. They come in the order of the downloads.
    pub fn jobs(&self) -> Vec<Job> {
        let marks = self.marks();
        let wanted = marks
            .iter()
            .flat_map(|mark| &mark.programs.all)
            .filter(|graded| graded.result.is_none());
        let mut wanted: Vec<&Graded> = wanted.collect();
        wanted.sort_by_key(|graded| (graded.id.entry, graded.id.index));
        let (mut jobs, mut seen) = (Vec::<Job>::new(), HashSet::new());
        for Graded { id, program, .. } in wanted {
            match jobs.last_mut() {
                _ if !seen.insert(program.hash.as_ref().ok()) => {}
                Some(job) if job.entry == id.entry => job.programs.push(id.index),
                _ => jobs.push(Job { entry: id.entry, programs: vec![id.index] }),
            }
        }
        jobs
    }

    /// Reads a job's programs. Each comes with the hash under which [`Cache::insert`] takes its result.
    pub fn load(&self, job: &Job) -> Vec<(String, Result<Project>)> {
        let Submissions { owners, works, unpacker, .. } = &self.submissions;
        let loaded = work::load(&owners.entries[job.entry], unpacker, &self.problem);
        let mut projects = Vec::new();
        for hash in job.programs.iter().flat_map(|&index| &works[job.entry].programs[index].hash) {
            let same = loaded.iter().find(|loaded| loaded.program.hash.as_ref().ok() == Some(hash));
            let project = same.and_then(|loaded| loaded.project.clone());
            projects.push((hash.clone(), project.ok_or(Error::new(Lang::files_have_changed))));
        }
        projects
    }

    pub fn record(&mut self, results: impl IntoIterator<Item = (String, Result<ProgramResult>)>) {
        for (hash, result) in results {
            self.cache.insert(hash, result);
        }
    }

    /// Forgets the results of the rows that `is_stale` picks, so that their programs are run again.
    pub fn forget(&mut self, is_stale: impl Fn(&Mark) -> bool) {
        let marks = self.marks();
        let programs =
            marks.iter().filter(|mark| is_stale(mark)).flat_map(|mark| &mark.programs.all);
        let hashes: Vec<String> = programs.flat_map(|graded| graded.program.hash.clone()).collect();
        for hash in hashes {
            self.cache.remove(&hash);
        }
    }

    /// The text of a program, which is read again so that the class need not hold it.
    pub fn source(&self, id: ProgramId) -> Option<Source> {
        let shown = &self.submissions.program(id).shown;
        let file = self.submissions.owners.entries[id.entry]
            .files
            .iter()
            .find(|file| file.shown == *shown)?;
        work::source_of(file, &self.submissions.unpacker, &self.problem).ok()
    }
}

/// The command reads her decisions once. The page changes them while the class is open.
#[cfg(any(feature = "web", test))]
impl Class {
    /// All the rows, as `marks.csv` would hold them now, and then the decisions that fit no row.
    pub fn decisions(&self) -> Vec<Decision> {
        let unusable = self.placement.unusable.iter().map(|(decision, _)| decision.clone());
        self.marks().into_iter().map(|mark| mark.decision).chain(unusable).collect()
    }

    pub fn replace_decisions(&mut self, decisions: &[Decision]) {
        self.placement = Placement::new(decisions, &self.submissions, self.scale());
    }

    /// Takes in each row of a table in which she has typed something, in place of the decision that is on
    /// that row here. If one cannot be used, nothing changes.
    pub fn take_in(&mut self, table: &[Decision]) -> Result {
        let new = Placement::new(table, &self.submissions, self.scale());
        new.refuse_the_unusable()?;
        let marks = self.marks().into_iter().filter(|mark| !new.placed.contains_key(&mark.target));
        let unusable = self.placement.unusable.iter().map(|(decision, _)| decision.clone());
        let typed = table.iter().filter(|decision| decision.has_anything_of_hers()).cloned();
        let decisions: Vec<Decision> =
            marks.map(|mark| mark.decision).chain(unusable).chain(typed).collect();
        self.replace_decisions(&decisions);
        Ok(())
    }

    /// Puts what she has typed in one row. If that cannot be used, nothing changes.
    pub fn decide(
        &mut self,
        target: super::placement::matching::Target,
        edit: impl FnOnce(&mut super::decision::Typed),
    ) -> Result {
        let (mut decisions, marks) = (self.decisions(), self.marks());
        let Some(row) = marks.iter().position(|mark| mark.target == target) else { return Ok(()) };
        let score = decisions[row].typed.score;
        edit(&mut decisions[row].typed);
        if decisions[row].typed.score != score {
            decisions[row].basis.problem = Some(self.problem_fingerprint.clone());
        }
        let placement = Placement::new(&decisions, &self.submissions, self.scale());
        let was_unusable =
            |decision| self.placement.unusable.iter().any(|(old, _)| old == decision);
        if let Some((_, error)) =
            placement.unusable.iter().find(|(decision, _)| !was_unusable(decision))
        {
            return Err(error.clone());
        }
        self.placement = placement;
        Ok(())
    }
}

fn moodle_names(downloads: &[Download]) -> Vec<String> {
    let paths = downloads.iter().flat_map(|download| &download.items).map(|item| &item.path);
    let uploads = paths.filter_map(|path| path.split('/').find_map(sites::in_moodle));
    uploads.map(|upload| upload.account.name).collect()
}

messages! {
    files_have_changed() { en: "its files changed while the class was being graded", ko: "채점하는 동안 파일이 바뀌었습니다" }
}
