//! The identities of students and submissions. These types are part of the class file's format.

use serde::{Deserialize, Serialize};

/// An index into the record's list of students, from which nobody is ever removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct StudentId(pub usize);

/// A hash of a submission's name and content. Adding the same files again gives the same id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SubmissionId(pub String);

/// What a row of the table is about.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum RowId {
    Student(StudentId),
    Submission(SubmissionId),
}
