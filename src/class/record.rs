//! Everything that a class stores. Scores and statuses are not here, since they are derived.
//!
//! These types are the class file's format. A test reads a frozen file of each version, so renaming
//! a field here, or in a type that is used here, fails that test.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::decision::{Basis, Decision};
use super::digest::Digest;
use super::download::Download;
use super::files::FileRef;
use super::ids::{RowId, StudentId, SubmissionId};
use super::owners::entry::Entry;
use super::roster::own::ChosenColumns;
use super::sites::Account;
use crate::language::Lang;
use crate::problem::pairs::ProblemKeys;
use crate::problem::points::Points;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// Random text that identifies the class. The page encrypts its autosave with it.
    pub secret: String,
    /// The language of the notes and the students' pages.
    pub lang: Lang,
    pub students: Vec<Student>,
    /// Each change of submissions, roster or problem. Undo removes the last. The first sets the problem.
    pub steps: Vec<Step>,
    /// The owners that the teacher typed. An empty list means that the submission is nobody's.
    pub typed_owners: BTreeMap<SubmissionId, Vec<StudentId>>,
    /// The oldest comes first.
    pub decisions: Vec<Decision>,
    /// Each grade that has been written to a gradebook, on the site's scale.
    pub exported: BTreeMap<StudentId, BTreeSet<Points>>,
    /// Each version of each row that has been written to `marks.csv`. The oldest comes first.
    pub written_rows: Vec<WrittenRow>,
    /// The paths of the outputs that were last written.
    pub outputs: Vec<String>,
    /// A checksum of each saved copy that this one descends from. The last is its own.
    pub lineage: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    pub id: Option<String>,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    /// The student was on a roster. The map holds the identifiers of each kind that rosters gave.
    Roster(BTreeMap<IdKind, Vec<String>>),
    /// The class had no roster, and this submission was the student's first.
    Submission(SubmissionId, Option<Account>),
}

/// Identifiers can be compared only within one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum IdKind {
    School,
    Moodle,
    Canvas,
    /// A user name or an e-mail address.
    Alias,
    /// For a student with no identifier: which of how many students with this name they are.
    Namesake,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Step {
    pub problem: Option<ProblemSetting>,
    pub roster: Option<RosterChange>,
    /// The downloads are kept so that a later roster can group their files in another way.
    pub downloads: Vec<Download>,
    /// The paths in these downloads that belong to no submission.
    pub ignored: Vec<String>,
    pub earlier_submissions: EarlierSubmissions,
    /// The submissions that are added or matched again. Each replaces any with the same id.
    pub submissions: Vec<Submission>,
    /// The submissions whose files now belong to other submissions.
    pub regrouped: Vec<SubmissionId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum EarlierSubmissions {
    #[default]
    Stay,
    /// `grade --decisions` grades exactly the inputs that it names.
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProblemSetting {
    pub keys: ProblemKeys,
    /// The teacher's own tests, as JSON: a list of files, of cases, of pairs of numbers.
    pub tests: Option<FileRef>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum RosterChange {
    Set(RosterSetting),
    Remove,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RosterSetting {
    pub name: String,
    pub file: FileRef,
    pub columns: ChosenColumns,
    /// The names in Moodle's downloads when the roster was set, which decide how it is read.
    pub moodle_names: Vec<String>,
    /// The student of each person in the roster.
    pub students: Vec<StudentId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Submission {
    pub id: SubmissionId,
    /// The index of the step in which it arrived.
    pub arrival: usize,
    pub entry: Entry,
    pub evidence: Evidence,
}

/// What the names said about a submission's owner when it was matched.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Evidence {
    /// The confirmed owners. Only a group's submission has several.
    pub sure: Vec<StudentId>,
    pub guess: Vec<StudentId>,
    pub mentioned: Vec<StudentId>,
    /// The students whose account at the site it may be.
    pub account_holders: Vec<StudentId>,
    /// Without a roster, the submission of which this one may be a second upload.
    pub resembles: Option<SubmissionId>,
}

/// One row of `marks.csv` as it was written, which is how an edit to it is recognised.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WrittenRow {
    pub row: RowId,
    /// The first edition of the table that had this version of the row.
    pub edition: usize,
    pub shown: Shown,
    pub applied: Vec<AppliedEdit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shown {
    /// The cells that were not empty, by their headings.
    pub cells: BTreeMap<String, String>,
    pub basis: Basis,
    pub total: Points,
    pub submissions: Vec<SubmissionId>,
    /// The students that `yes` stands for.
    pub guess: Vec<StudentId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AppliedEdit {
    pub heading: String,
    pub text: String,
    pub source: TableKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableKind {
    Csv,
    Workbook,
}

impl Record {
    pub fn new(secret: String, lang: Lang) -> Self {
        Self {
            secret,
            lang,
            students: Vec::new(),
            steps: Vec::new(),
            typed_owners: BTreeMap::new(),
            decisions: Vec::new(),
            exported: BTreeMap::new(),
            written_rows: Vec::new(),
            outputs: Vec::new(),
            lineage: Vec::new(),
        }
    }

    /// Identifies the class in `marks.csv`, and reveals nothing about its secret.
    pub fn tag(&self) -> String {
        Digest::default().with("class").with(&self.secret).tagged('k', 8)
    }

    pub fn student(&self, id: StudentId) -> &Student {
        &self.students[id.0]
    }
}

impl Submission {
    /// A student's later submission to the same slot supersedes the earlier one.
    pub fn slot(&self) -> Slot<'_> {
        Slot::of(&self.entry)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot<'a> {
    Account(&'a Account),
    /// The path within the download, or the name of a download that is one submission.
    Path(&'a str),
}

impl<'a> Slot<'a> {
    pub fn of(entry: &'a Entry) -> Self {
        match &entry.account {
            Some(account) => Self::Account(account),
            None if entry.path.is_empty() => Self::Path(&entry.name),
            None => Self::Path(&entry.path),
        }
    }
}
