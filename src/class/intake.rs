//! Turns a change of submissions, roster or problem into a step of the record.
//!
//! A submission's owner is matched once, when it arrives. A new roster matches again only the
//! submissions that have no confirmed owner on a roster.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::digest::Digest;
use super::download::Download;
use super::enrolment::{enrol, id_kind};
use super::files::Files;
use super::fingerprint::content_of;
use super::holdings::Holdings;
use super::ids::{StudentId, SubmissionId};
use super::owners::entry::Entry;
use super::owners::grouping::{Grouped, Ownership};
use super::record::{
    EarlierSubmissions, Evidence, Origin, ProblemSetting, Record, RosterChange, RosterSetting,
    Slot, Step, Student, Submission,
};
use super::roster::person::Person;
use super::roster::{Roster, RosterFile};
use super::sites::{self, Account};
use super::state::{State, Submitted, live_downloads, read_roster};
use super::table::cells::id_key;
use crate::error::Result;
use crate::source::paths::last_part;

/// What the teacher passes to a class. Whatever is not given stays as it is.
#[derive(Clone, Debug, Default)]
pub struct Change {
    pub problem: Option<ProblemSetting>,
    pub roster: RosterInput,
    pub downloads: Vec<Download>,
    pub earlier_submissions: EarlierSubmissions,
}

#[derive(Clone, Debug, Default)]
pub enum RosterInput {
    #[default]
    Keep,
    Set(RosterFile),
    Remove,
}

/// The step, and the record's list of students with those that the step adds or renames.
pub fn plan(
    record: &Record,
    state: &State,
    files: &mut Files,
    change: Change,
) -> Result<(Step, Vec<Student>)> {
    let Change { problem, roster, downloads, earlier_submissions } = change;
    let arrival = record.steps.len();
    let mut all_downloads = match earlier_submissions {
        EarlierSubmissions::Stay => Vec::from_iter(live_downloads(&record.steps)),
        EarlierSubmissions::Leave => Vec::new(),
    };
    all_downloads.extend(downloads.iter().map(|download| (arrival, download)));

    let mut students = record.students.clone();
    let mut step = Step { earlier_submissions, ..Step::default() };
    step.problem = problem.filter(|problem| *problem != state.setting);
    let mut in_force =
        state.roster.as_ref().map(|it| (it.roster.clone(), it.setting.students.clone()));
    let mut former = state.former_students.clone();
    former.extend(in_force.iter().flat_map(|(_, enrolled)| enrolled));
    match roster {
        RosterInput::Set(RosterFile { table, columns }) => {
            let mut setting = RosterSetting {
                name: table.name,
                file: files.insert_bytes(table.bytes),
                columns,
                moodle_names: moodle_names(&all_downloads),
                students: Vec::new(),
            };
            if !state.roster.as_ref().is_some_and(|now| is_same_roster(&now.setting, &setting)) {
                let roster = read_roster(&setting, files)?;
                setting.students = enrol(&mut students, &roster);
                in_force = Some((roster, setting.students.clone()));
                step.roster = Some(RosterChange::Set(setting));
            }
        }
        RosterInput::Remove if in_force.take().is_some() => {
            step.roster = Some(RosterChange::Remove)
        }
        RosterInput::Remove | RosterInput::Keep => {}
    }
    if downloads.is_empty() && step.roster.is_none() {
        return Ok((step, students));
    }

    let candidates =
        in_force.map(|(roster, ids)| with_former_students(roster, ids, former, &students));
    let listing: Vec<&Download> = all_downloads.iter().map(|(_, download)| *download).collect();
    let found = super::owners::find(&listing, candidates.as_ref().map(|(roster, _)| roster));
    let ignored = found.ignored.into_iter().filter(|(at, _)| all_downloads[*at].0 == arrival);
    step.ignored = ignored.map(|(_, path)| path).collect();
    let arrivals: Vec<usize> =
        found.entries.iter().map(|it| all_downloads[it.download].0).collect();
    let mut intake = Intake {
        state,
        holdings: Holdings::new(record, state),
        unlisted: Unlisted::new(&students),
        students,
        candidates: candidates.map(|(_, ids)| ids),
        step,
        arrival,
    };
    intake.take(&found.entries, &arrivals);
    let Intake { mut step, students, .. } = intake;
    if step.submissions.iter().any(|submission| submission.arrival == arrival) {
        step.downloads = downloads;
    }
    Ok((step, students))
}

fn is_same_roster(one: &RosterSetting, other: &RosterSetting) -> bool {
    one.file == other.file && one.columns == other.columns
}

fn moodle_names(downloads: &[(usize, &Download)]) -> Vec<String> {
    let paths = downloads.iter().flat_map(|(_, download)| &download.items).map(|item| &item.path);
    let uploads = paths.filter_map(|path| path.split('/').find_map(sites::in_moodle));
    Vec::from_iter(uploads.map(|upload| upload.account.name).collect::<BTreeSet<_>>())
}

/// Students who left are matched too, so that their files never go to a namesake who stayed.
fn with_former_students(
    mut roster: Roster,
    mut ids: Vec<StudentId>,
    mut former: BTreeSet<StudentId>,
    students: &[Student],
) -> (Roster, Vec<StudentId>) {
    for id in &ids {
        former.remove(id);
    }
    let kind = id_kind(&roster);
    let taken: HashSet<String> =
        roster.people.iter().flat_map(|it| &it.id).map(|id| id_key(id)).collect();
    for student in former {
        let Student { name, origin: Origin::Roster(identifiers), .. } = &students[student.0] else {
            continue;
        };
        let id =
            identifiers.get(&kind).and_then(|ids| ids.first()).filter(|id| !taken.contains(*id));
        if id.is_some() || taken.is_empty() {
            roster.people.push(Person { name: name.clone(), id: id.cloned(), ..Person::default() });
            ids.push(student);
        }
    }
    (roster, ids)
}

#[derive(Debug)]
struct Intake<'a> {
    state: &'a State,
    holdings: Holdings<'a>,
    students: Vec<Student>,
    unlisted: Unlisted,
    /// The student of each person that the names were matched against, if there is a roster.
    candidates: Option<Vec<StudentId>>,
    step: Step,
    /// The index that the step will have.
    arrival: usize,
}

impl<'a> Intake<'a> {
    /// `arrivals` has the step in which each entry's download was added.
    fn take(&mut self, entries: &'a [Grouped], arrivals: &[usize]) {
        let ids = submission_ids(entries, arrivals);
        let regroupable = self.regroupable_files();
        let (mut taken, mut regrouped) = (HashSet::new(), BTreeSet::new());
        for ((grouped, id), &arrival) in entries.iter().zip(&ids).zip(arrivals) {
            let known = self.state.submission(id);
            let is_wanted = match known {
                _ if arrival == self.arrival => !known.is_some_and(|known| self.is_current(known)),
                _ if self.step.roster.is_none() => false,
                Some(known) => known.stored.arrival == arrival && !self.is_confirmed(known),
                None => {
                    let files = grouped.entry.files.iter();
                    let sources: Option<Vec<&SubmissionId>> = files
                        .map(|file| regroupable.get(&(arrival, &*file.shown)).copied())
                        .collect();
                    regrouped.extend(sources.iter().flatten().copied().cloned());
                    sources.is_some_and(|sources| !sources.is_empty())
                }
            };
            if is_wanted && taken.insert((arrival, id)) {
                let evidence = match known {
                    Some(known) if self.is_confirmed(known) => known.stored.evidence.clone(),
                    _ => self.evidence(grouped, id, arrival, &ids),
                };
                let entry = grouped.entry.clone();
                self.step.submissions.push(Submission { id: id.clone(), arrival, entry, evidence });
            }
        }
        self.step.regrouped = Vec::from_iter(regrouped);
    }

    /// Whether adding this submission again would change nothing.
    fn is_current(&self, known: &'a Submitted) -> bool {
        self.step.earlier_submissions == EarlierSubmissions::Stay
            && self.holdings.later_in_slot(known).next().is_none()
    }

    fn is_confirmed(&self, submission: &Submitted) -> bool {
        let is_listed = |id: &StudentId| matches!(self.students[id.0].origin, Origin::Roster(_));
        submission.stored.evidence.sure.iter().any(is_listed)
    }

    /// A roster may show that a folder is a section, and not a student. Each file that it may regroup
    /// is found by its arrival and path.
    fn regroupable_files(&self) -> HashMap<(usize, &'a str), &'a SubmissionId> {
        let mut files = HashMap::new();
        for submission in &self.state.submissions {
            let Submission { id, arrival, entry, .. } = &submission.stored;
            if !self.is_confirmed(submission) && self.holdings.typed_owners(id).is_none() {
                files.extend(entry.files.iter().map(|file| ((*arrival, &*file.shown), id)));
            }
        }
        files
    }

    fn evidence(
        &mut self,
        grouped: &'a Grouped,
        id: &SubmissionId,
        arrival: usize,
        ids: &[SubmissionId],
    ) -> Evidence {
        let previous = self.previous_version(&grouped.entry, id, arrival);
        let mut evidence = match &self.candidates {
            Some(candidates) => from_roster(&grouped.ownership, candidates),
            None => {
                let inherited = previous.map(|previous| previous.stored.evidence.sure.clone());
                let sure = inherited.filter(|sure| !sure.is_empty()).unwrap_or_else(|| {
                    vec![self.unlisted.student_for(&grouped.entry, id, &mut self.students)]
                });
                let resembles = grouped.ownership.resembles.map(|index| ids[index].clone());
                Evidence { account_holders: sure.clone(), sure, resembles, ..Evidence::default() }
            }
        };
        if let Some(previous) = previous {
            let typed = self.holdings.typed_owners(&previous.stored.id).unwrap_or_default();
            if !typed.is_empty() && typed != evidence.sure {
                suggest(&mut evidence, &typed);
            } else if evidence.sure.is_empty() && self.is_confirmed(previous) {
                suggest(&mut evidence, &previous.stored.evidence.sure);
            }
        }
        evidence
    }

    /// The latest earlier submission to the same slot. If two sections each have one, the download's
    /// name must tell which.
    fn previous_version(
        &self,
        entry: &'a Entry,
        id: &SubmissionId,
        arrival: usize,
    ) -> Option<&'a Submitted> {
        let mut earlier = self.holdings.in_slot(Slot::of(entry)).to_vec();
        earlier.retain(|other| other.stored.arrival < arrival);
        if earlier.iter().any(|other| other.stored.id == *id) {
            return None;
        }
        let same_download = earlier.iter().rfind(|other| other.stored.entry.shown == entry.shown);
        match earlier[..] {
            [.., before, last]
                if entry.account.is_none() && before.stored.arrival == last.stored.arrival =>
            {
                same_download.copied()
            }
            _ => same_download.or(earlier.last()).copied(),
        }
    }
}

fn from_roster(ownership: &Ownership, candidates: &[StudentId]) -> Evidence {
    let students = |places: &[usize]| {
        Vec::from_iter(places.iter().map(|&place| candidates[place]).collect::<BTreeSet<_>>())
    };
    Evidence {
        sure: students(&ownership.sure),
        guess: students(&ownership.guess),
        mentioned: students(&ownership.mentioned),
        account_holders: students(&ownership.account_holders),
        resembles: None,
    }
}

/// The owners of the previous version are only a suggestion for new content.
fn suggest(evidence: &mut Evidence, owners: &[StudentId]) {
    let sure = std::mem::take(&mut evidence.sure);
    let mentioned =
        BTreeSet::from_iter(evidence.mentioned.iter().chain(&sure).chain(owners).copied());
    evidence.mentioned = Vec::from_iter(mentioned);
    evidence.guess = owners.to_vec();
}

/// Two sections may each have the same `kim.py`, so such entries of one step are numbered.
fn submission_ids(entries: &[Grouped], arrivals: &[usize]) -> Vec<SubmissionId> {
    let (mut ids, mut copies) = (Vec::new(), HashMap::<(usize, String), usize>::new());
    for (Grouped { entry, .. }, &arrival) in entries.iter().zip(arrivals) {
        let mut digest = match Slot::of(entry) {
            Slot::Account(account) => Digest::default().with(&account.id).with(&account.name),
            Slot::Path(path) => Digest::default().with(last_part(path)),
        };
        for file in &entry.files {
            digest = digest.with(&file.path).with(content_of(file).digest);
        }
        let copy = copies.entry((arrival, digest.clone().hex())).or_default();
        ids.push(SubmissionId(digest.with(copy.to_string()).tagged('s', 20)));
        *copy += usize::from(entry.account.is_none());
    }
    ids
}

/// The students who were only ever a name on a submission.
#[derive(Debug, Default)]
struct Unlisted {
    by_account: HashMap<Account, StudentId>,
    by_submission: HashMap<SubmissionId, StudentId>,
}

impl Unlisted {
    fn new(students: &[Student]) -> Self {
        let mut unlisted = Self::default();
        for (index, student) in students.iter().enumerate() {
            unlisted.insert(StudentId(index), student);
        }
        unlisted
    }

    fn insert(&mut self, id: StudentId, student: &Student) {
        if let Origin::Submission(first, account) = &student.origin {
            self.by_submission.insert(first.clone(), id);
            self.by_account.extend(account.clone().map(|account| (account, id)));
        }
    }

    fn student_for(
        &mut self,
        entry: &Entry,
        id: &SubmissionId,
        students: &mut Vec<Student>,
    ) -> StudentId {
        let by_account = entry.account.as_ref().and_then(|account| self.by_account.get(account));
        if let Some(&known) = by_account.or(self.by_submission.get(id)) {
            return known;
        }
        let student = Student {
            name: entry.name.clone(),
            id: entry.account.as_ref().map(|it| it.id.clone()).filter(|id| !id.is_empty()),
            origin: Origin::Submission(id.clone(), entry.account.clone()),
        };
        let new = StudentId(students.len());
        self.insert(new, &student);
        students.push(student);
        new
    }
}
