//! The problem, roster and submissions that a record's steps add up to.

use std::collections::{BTreeSet, HashMap};

use super::download::Download;
use super::files::Files;
use super::fingerprint;
use super::ids::{StudentId, SubmissionId};
use super::record::{
    EarlierSubmissions, ProblemSetting, RosterChange, RosterSetting, Step, Submission,
};
use super::roster::person::Person;
use super::roster::{Roster, RosterFile};
use super::table::read::TableFile;
use super::work::{self, SubmittedProgram};
use crate::error::{Context, Error, Result, quoted};
use crate::language::{Lang, messages};
use crate::problem::Problem;

/// No file's content is kept here, so a large class is never all in memory.
#[derive(Debug)]
pub struct State {
    pub setting: ProblemSetting,
    pub problem: Problem,
    pub roster: Option<Enrolled>,
    /// The students of earlier rosters who are not on the present one.
    pub former_students: BTreeSet<StudentId>,
    /// Superseded submissions are here too. The oldest comes first.
    pub submissions: Vec<Submitted>,
    by_id: HashMap<SubmissionId, usize>,
}

/// The roster, with the student that each of its people is.
#[derive(Debug)]
pub struct Enrolled {
    pub setting: RosterSetting,
    pub roster: Roster,
    places: HashMap<StudentId, usize>,
}

/// A submission with the programs in it.
#[derive(Debug)]
pub struct Submitted {
    pub stored: Submission,
    pub fingerprint: String,
    pub programs: Vec<SubmittedProgram>,
}

impl State {
    pub fn new(steps: &[Step], files: &Files) -> Result<Self> {
        let setting = steps.iter().rev().find_map(|step| step.problem.clone());
        let setting = setting.ok_or(Error::new(Lang::class_file_is_damaged))?;
        let problem = setting.keys.problem()?;
        let roster = match steps.iter().rev().find_map(|step| step.roster.as_ref()) {
            Some(RosterChange::Set(setting)) => Some(Enrolled::read(setting, files)?),
            Some(RosterChange::Remove) | None => None,
        };
        let mut former_students = BTreeSet::new();
        for step in steps {
            if let Some(RosterChange::Set(earlier)) = &step.roster {
                former_students.extend(&earlier.students);
            }
        }
        former_students.retain(|&id| roster.as_ref().is_none_or(|now| now.person(id).is_none()));

        let mut submissions = Vec::new();
        for stored in submissions_after(steps) {
            let loaded = work::load(&stored.entry, files, &problem);
            submissions.push(Submitted {
                fingerprint: fingerprint::of_entry(&stored.entry),
                programs: loaded.into_iter().map(|loaded| loaded.program).collect(),
                stored: stored.clone(),
            });
        }
        let by_id = (0..).zip(&submissions).map(|(at, it)| (it.stored.id.clone(), at)).collect();
        Ok(Self { setting, problem, roster, former_students, submissions, by_id })
    }

    pub fn submission(&self, id: &SubmissionId) -> Option<&Submitted> {
        self.by_id.get(id).map(|&index| &self.submissions[index])
    }

    pub fn is_dropped(&self, student: StudentId) -> bool {
        self.roster.is_some() && self.former_students.contains(&student)
    }

    pub fn person(&self, student: StudentId) -> Option<&Person> {
        self.roster.as_ref()?.person(student)
    }
}

impl Enrolled {
    fn read(setting: &RosterSetting, files: &Files) -> Result<Self> {
        let roster = read_roster(setting, files)?;
        if roster.people.len() != setting.students.len() {
            return Err(Error::new(Lang::class_file_is_damaged));
        }
        let places = setting.students.iter().copied().zip(0..).collect();
        Ok(Self { setting: setting.clone(), roster, places })
    }

    pub fn person(&self, student: StudentId) -> Option<&Person> {
        self.places.get(&student).map(|&place| &self.roster.people[place])
    }
}

pub fn read_roster(setting: &RosterSetting, files: &Files) -> Result<Roster> {
    let table = TableFile { name: setting.name.clone(), bytes: files.read(&setting.file)? };
    let file = RosterFile { table, columns: setting.columns.clone() };
    Roster::read(&file, &setting.moodle_names).context(|_| quoted(&setting.name))
}

/// The steps whose submissions are still in the class, with their indices.
pub fn live_steps(steps: &[Step]) -> impl Iterator<Item = (usize, &Step)> {
    let start =
        steps.iter().rposition(|step| step.earlier_submissions == EarlierSubmissions::Leave);
    steps.iter().enumerate().skip(start.unwrap_or(0))
}

/// Each download with the index of the step that added it.
pub fn live_downloads(steps: &[Step]) -> impl Iterator<Item = (usize, &Download)> {
    live_steps(steps).flat_map(|(at, step)| step.downloads.iter().map(move |it| (at, it)))
}

fn submissions_after(steps: &[Step]) -> Vec<&Submission> {
    let mut latest = HashMap::new();
    for (index, step) in live_steps(steps) {
        for id in &step.regrouped {
            latest.remove(id);
        }
        for (place, submission) in step.submissions.iter().enumerate() {
            latest.insert(&submission.id, ((submission.arrival, index, place), submission));
        }
    }
    let mut ordered = Vec::from_iter(latest.into_values());
    ordered.sort_by_key(|(order, _)| *order);
    ordered.into_iter().map(|(_, submission)| submission).collect()
}

messages! {
    class_file_is_damaged() { en: "this is not a class file, or it is damaged", ko: "학급 파일이 아니거나 손상된 파일입니다" }
}
