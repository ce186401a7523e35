//! What the teacher decided, and what the teacher saw. These types are part of the class file's format.

use serde::{Deserialize, Serialize};

use super::ids::{RowId, SubmissionId};
use crate::problem::points::Points;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Decision {
    /// The row in which it was typed.
    pub row: RowId,
    /// The submissions of that row. The decision follows them if the row is no longer a student's.
    pub submissions: Vec<SubmissionId>,
    /// The row's basis at the time. On a submission's row, that of each owner follows.
    pub seen: Vec<Basis>,
    pub value: Decided,
}

/// A cell that was cleared is a decision too, with no score, text or file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decided {
    Score(Option<Share>),
    Comment(String),
    File(Option<ChosenFile>),
    /// A cell in a column that the teacher added. It applies whatever changes.
    Note {
        heading: String,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChosenFile {
    pub submission: SubmissionId,
    pub path: String,
}

/// A score with the total that it was out of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub points: Points,
    pub total: Points,
}

/// Everything about a row that a decision depends on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Basis {
    /// The sorted fingerprints of the row's submissions.
    pub work: Vec<String>,
    pub automatic: Automatic,
    /// A grade on the site that this class did not export.
    pub site_grade: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Automatic {
    Score(Share),
    Blank,
    /// A program has not been run yet. Its score replaces this as soon as it is known.
    Awaited,
}

impl Share {
    pub fn out_of(self, total: Points) -> Points {
        self.points.scaled(self.total, total)
    }

    /// Compares on the coarser scale, since a score has only two decimals.
    fn equals(self, other: Self) -> bool {
        let total = self.total.min(other.total);
        self.out_of(total) == other.out_of(total)
    }
}

impl Automatic {
    pub fn new(score: Option<Points>, total: Points) -> Self {
        score.map_or(Self::Blank, |points| Self::Score(Share { points, total }))
    }
}

impl Basis {
    /// Whether a decision that was made on this basis applies to a row whose basis is `now`.
    pub fn covers(&self, now: &Self) -> bool {
        let has_same_score = match (self.automatic, now.automatic) {
            (Automatic::Score(seen), Automatic::Score(now)) => seen.equals(now),
            (Automatic::Blank, Automatic::Blank) | (Automatic::Awaited, _) => true,
            _ => false,
        };
        // A site's grade disappears when the teacher uploads this class's grade over it.
        let has_no_new_grade = now.site_grade.is_none() || now.site_grade == self.site_grade;
        self.work == now.work && has_same_score && has_no_new_grade
    }

    /// Makes the basis cover no row. This is for decisions that were made about something unknown.
    pub fn invalidate(&mut self) {
        self.work.push("unknown".into());
    }
}

impl Decided {
    pub fn is_same_cell(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Note { heading, .. }, Self::Note { heading: other, .. }) => heading == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    pub fn is_blank(&self) -> bool {
        match self {
            Self::Score(score) => score.is_none(),
            Self::File(file) => file.is_none(),
            Self::Comment(text) | Self::Note { text, .. } => text.is_empty(),
        }
    }
}

impl Decision {
    /// The choice of a file changes the automatic score, so it depends on the submissions alone.
    pub fn applies_to(&self, now: &Basis) -> bool {
        match self.value {
            Decided::Score(_) | Decided::Comment(_) => {
                self.seen.iter().any(|seen| seen.covers(now))
            }
            Decided::File(_) => self.seen.iter().any(|seen| seen.work == now.work),
            Decided::Note { .. } => true,
        }
    }
}
