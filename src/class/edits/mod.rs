//! Records what the teacher typed, whether in `marks.csv` or in the page.

mod choices;
#[cfg(any(feature = "web", test))]
mod direct;
pub mod directory;

use std::collections::{HashMap, HashSet};

use super::decision::{Basis, Decided, Decision, Share};
use super::grading::Class;
use super::holdings::Holdings;
use super::ids::{RowId, StudentId, SubmissionId};
use crate::error::{Error, Result, refuse};
use crate::language::{Lang, messages};
use crate::problem::points::Points;
pub use choices::{is_yes, read_score};
use directory::Directory;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Score,
    Comment,
    Owner,
    UseFile,
    /// A column that the teacher added, with its heading.
    Note(String),
}

/// The new text of one cell, with what its row showed.
#[derive(Clone, Debug)]
pub struct Edit {
    pub row: RowId,
    pub field: Field,
    pub text: String,
    pub submissions: Vec<SubmissionId>,
    pub guess: Vec<StudentId>,
    pub total: Points,
}

/// The edits that cannot be used, each by its index.
pub type Refusals = Vec<(usize, Error)>;

/// Tells what the teacher saw of a row when making the edit with this index. It is given the row's
/// basis after the owners and files of the same edits, if the row exists.
pub type Seen<'a> = &'a dyn Fn(usize, &RowId, Option<&Basis>) -> Option<Basis>;

impl Class {
    /// Applies all the edits, or none of them.
    pub fn apply(&mut self, edits: &[Edit], seen: Seen) -> Result<(), Refusals> {
        let (owners, decisions) = (self.record.typed_owners.clone(), self.record.decisions.len());
        let mut refusals = self.set_owners(edits);
        // A score is about the owner and the file of the same edit, so those come first.
        refusals.extend(self.add_decisions(edits, seen, |field| *field == Field::UseFile));
        let is_other = |field: &Field| !matches!(field, Field::Owner | Field::UseFile);
        refusals.extend(self.add_decisions(edits, seen, is_other));
        if !refusals.is_empty() {
            self.record.typed_owners = owners;
            self.record.decisions.truncate(decisions);
            return Err(refusals);
        }
        // The page saves a comment after each key, and only its last text matters.
        if let [.., older, newer] = &self.record.decisions[..]
            && (&older.row, &older.seen) == (&newer.row, &newer.seen)
            && older.value.is_same_cell(&newer.value)
        {
            self.record.decisions.remove(self.record.decisions.len() - 2);
        }
        Ok(())
    }

    pub fn bases(&self) -> HashMap<RowId, Basis> {
        self.rows().into_iter().map(|row| (row.id, row.basis)).collect()
    }

    fn set_owners(&mut self, edits: &[Edit]) -> Refusals {
        let (mut directory, mut refusals) = (None, Refusals::new());
        for (index, edit) in edits.iter().enumerate().filter(|(_, it)| it.field == Field::Owner) {
            if edit.text.is_empty() {
                self.record.typed_owners.retain(|id, _| !edit.submissions.contains(id));
                continue;
            }
            let directory = directory.get_or_insert_with(|| Directory::new(self));
            match choices::owners(&edit.text, &edit.guess, directory) {
                _ if edit.submissions.is_empty() => {
                    refusals.push((index, Error::new(Lang::owner_without_submission)));
                }
                Ok(owners) => {
                    let typed = edit.submissions.iter().map(|id| (id.clone(), owners.clone()));
                    self.record.typed_owners.extend(typed);
                }
                Err(error) => refusals.push((index, error)),
            }
        }
        refusals
    }

    fn add_decisions(
        &mut self,
        edits: &[Edit],
        seen: Seen,
        is_due: fn(&Field) -> bool,
    ) -> Refusals {
        if !edits.iter().any(|edit| is_due(&edit.field)) {
            return Refusals::new();
        }
        let (bases, holdings) = (self.bases(), Holdings::new(&self.record, &self.state));
        let new_owners = edits.iter().filter(|it| it.field == Field::Owner && !it.text.is_empty());
        let reassigned: HashSet<&RowId> = new_owners.map(|edit| &edit.row).collect();
        let (mut decisions, mut refusals) = (Vec::new(), Refusals::new());
        for (index, edit) in edits.iter().enumerate().filter(|(_, edit)| is_due(&edit.field)) {
            // What is typed beside an owner goes with the submission to that owner.
            let row = match edit.submissions.first() {
                Some(first) if reassigned.contains(&edit.row) => RowId::Submission(first.clone()),
                _ => edit.row.clone(),
            };
            let mut affected = vec![row.clone()];
            if let RowId::Submission(id) = &row
                && let Some(submission) = self.state.submission(id)
            {
                let owners = holdings.owners(submission);
                affected.extend(owners.students().iter().copied().map(RowId::Student));
            }
            let mut submissions = edit.submissions.clone();
            if let RowId::Student(student) = row {
                let counted = holdings.counted_for(student).into_iter().map(|it| &it.stored.id);
                submissions.extend(counted.filter(|id| !edit.submissions.contains(id)).cloned());
            }
            let seen = affected.iter().filter_map(|row| seen(index, row, bases.get(row))).collect();
            match self.value_of(edit, &submissions) {
                Ok(value) => decisions.push(Decision { row, submissions, seen, value }),
                Err(error) => refusals.push((index, error)),
            }
        }
        self.record.decisions.extend(decisions);
        refusals
    }

    fn value_of(&self, edit: &Edit, submissions: &[SubmissionId]) -> Result<Decided> {
        let (text, total) = (edit.text.clone(), edit.total);
        Ok(match &edit.field {
            Field::Score => match read_score(&text)? {
                Some(points) if points > total => {
                    return refuse(|lang| lang.score_is_too_high(points, total));
                }
                score => Decided::Score(score.map(|points| Share { points, total })),
            },
            Field::UseFile if text.is_empty() => Decided::File(None),
            Field::UseFile => {
                let present = submissions.iter().filter_map(|id| self.state.submission(id));
                Decided::File(Some(choices::file(&text, &Vec::from_iter(present))?))
            }
            Field::Note(heading) => Decided::Note { heading: heading.clone(), text },
            Field::Comment => Decided::Comment(text),
            Field::Owner => unreachable!("an owner is not stored as a decision"),
        })
    }
}

messages! {
    score_is_too_high(score, total) { en: "the score {score} is not between 0 and {total}", ko: "점수 {score}[은] 0 이상 {total} 이하의 수가 아닙니다" }
    owner_without_submission() {
        en: "this row has no submission to assign; type the owner in the submission's row",
        ko: "제출물이 없는 행에 owner를 적었습니다. 그 제출물의 행에 적으세요"
    }
}
