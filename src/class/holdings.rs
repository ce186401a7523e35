//! Who owns each submission, and which submissions count for each student.

use std::collections::{BTreeSet, HashMap};

use super::ids::{StudentId, SubmissionId};
use super::record::{Origin, Record, Slot};
use super::state::{State, Submitted};

#[derive(Debug)]
pub struct Holdings<'a> {
    record: &'a Record,
    state: &'a State,
    /// Without a roster, the students are those whom a submission's names stand for.
    unlisted: BTreeSet<StudentId>,
    owned: HashMap<StudentId, Vec<&'a Submitted>>,
    by_slot: HashMap<Slot<'a>, Vec<&'a Submitted>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Owners {
    /// The list is empty if the teacher typed `none`.
    Typed(Vec<StudentId>),
    FromNames(Vec<StudentId>),
    Unknown,
}

impl Owners {
    pub fn students(&self) -> &[StudentId] {
        match self {
            Self::Typed(students) | Self::FromNames(students) => students,
            Self::Unknown => &[],
        }
    }
}

impl<'a> Holdings<'a> {
    pub fn new(record: &'a Record, state: &'a State) -> Self {
        let (unlisted, owned, by_slot) = Default::default();
        let mut holdings = Self { record, state, unlisted, owned, by_slot };
        if state.roster.is_none() {
            let named = state.submissions.iter().flat_map(|it| &it.stored.evidence.sure);
            holdings.unlisted = named.copied().collect();
        }
        for submission in &state.submissions {
            holdings.by_slot.entry(submission.stored.slot()).or_default().push(submission);
            for &student in holdings.owners(submission).students() {
                holdings.owned.entry(student).or_default().push(submission);
            }
        }
        holdings
    }

    /// The roster's students in its order, and then those who left it.
    pub fn students(&self) -> Vec<StudentId> {
        let listed = self.state.roster.iter().flat_map(|roster| &roster.setting.students);
        let dropped = self.state.former_students.iter().filter(|&&it| self.state.is_dropped(it));
        listed.chain(dropped).chain(&self.unlisted).copied().collect()
    }

    pub fn is_present(&self, student: StudentId) -> bool {
        self.state.person(student).is_some()
            || self.state.is_dropped(student)
            || self.unlisted.contains(&student)
    }

    pub fn owners(&self, submission: &Submitted) -> Owners {
        if let Some(typed) = self.typed_owners(&submission.stored.id) {
            return Owners::Typed(typed);
        }
        match self.present(&submission.stored.evidence.sure) {
            students if students.is_empty() => Owners::Unknown,
            students => Owners::FromNames(students),
        }
    }

    /// The teacher's choice is suspended while none of its students is in the class, as after an undo.
    pub fn typed_owners(&self, submission: &SubmissionId) -> Option<Vec<StudentId>> {
        let typed = self.record.typed_owners.get(submission)?;
        let students: BTreeSet<StudentId> =
            typed.iter().flat_map(|&id| self.successors(id)).collect();
        (typed.is_empty() || !students.is_empty()).then(|| Vec::from_iter(students))
    }

    /// A roster replaces a student who was only a name on a submission with that submission's owners.
    fn successors(&self, student: StudentId) -> Vec<StudentId> {
        if self.is_present(student) {
            return vec![student];
        }
        let Origin::Submission(first, _) = &self.record.student(student).origin else {
            return Vec::new();
        };
        let sure = self.state.submission(first).map(|first| &first.stored.evidence.sure[..]);
        self.present(
            self.record.typed_owners.get(first).map(|it| &it[..]).or(sure).unwrap_or_default(),
        )
    }

    fn present(&self, students: &[StudentId]) -> Vec<StudentId> {
        students.iter().copied().filter(|&student| self.is_present(student)).collect()
    }

    /// Those of the students who may be suggested as an owner.
    pub fn active(&self, students: &[StudentId]) -> Vec<StudentId> {
        let mut students = self.present(students);
        students.retain(|&student| !self.state.is_dropped(student));
        students
    }

    /// Everything that the student owns, superseded or not. The oldest comes first.
    pub fn owned_by(&self, student: StudentId) -> &[&'a Submitted] {
        self.owned.get(&student).map_or(&[], Vec::as_slice)
    }

    pub fn counted_for(&self, student: StudentId) -> Vec<&'a Submitted> {
        let owned = self.owned_by(student).iter().copied();
        owned.filter(|submission| !self.is_superseded_for(student, submission)).collect()
    }

    fn is_superseded_for(&self, student: StudentId, submission: &'a Submitted) -> bool {
        self.later_in_slot(submission).any(|later| self.owners(later).students().contains(&student))
    }

    /// Two files with the same path may be two students', so the owners decide.
    pub fn is_superseded(&self, submission: &'a Submitted) -> bool {
        let owners = self.owners(submission);
        if !owners.students().is_empty() {
            return owners.students().iter().all(|&it| self.is_superseded_for(it, submission));
        }
        let guess = &submission.stored.evidence.guess;
        self.later_in_slot(submission).any(|later| {
            submission.stored.entry.account.is_some()
                || (!guess.is_empty() && later.stored.evidence.guess == *guess)
        })
    }

    pub fn in_slot(&self, slot: Slot<'a>) -> &[&'a Submitted] {
        self.by_slot.get(&slot).map_or(&[], Vec::as_slice)
    }

    pub fn later_in_slot(&self, submission: &'a Submitted) -> impl Iterator<Item = &'a Submitted> {
        let same_slot = self.in_slot(submission.stored.slot()).iter().copied();
        same_slot.filter(|other| other.stored.arrival > submission.stored.arrival)
    }
}

/// The fingerprints of some submissions, each once and sorted.
pub fn fingerprints(submissions: &[&Submitted]) -> Vec<String> {
    let all: BTreeSet<&String> = submissions.iter().map(|it| &it.fingerprint).collect();
    all.into_iter().cloned().collect()
}
