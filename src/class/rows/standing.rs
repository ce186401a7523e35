//! Which of the teacher's decisions apply to a row. This is a pure function of the record and the
//! row's present basis, so a decision applies again as soon as things change back.

use std::collections::{BTreeMap, HashMap};
use std::mem::discriminant;

use crate::class::decision::{Basis, ChosenFile, Decided, Decision, Share};
use crate::class::holdings::Holdings;
use crate::class::ids::{RowId, SubmissionId};
use crate::class::state::Submitted;

/// Finds the decisions that concern a row.
#[derive(Debug)]
pub struct DecisionIndex<'a> {
    all: &'a [Decision],
    by_row: HashMap<&'a RowId, Vec<usize>>,
    /// The decisions that follow a submission to whoever owns it.
    by_submission: HashMap<&'a SubmissionId, Vec<usize>>,
}

/// The decisions that concern one row, oldest first.
#[derive(Debug)]
pub struct RowDecisions<'a> {
    row: RowId,
    decisions: Vec<&'a Decision>,
}

#[derive(Debug, PartialEq)]
pub enum Standing<T> {
    Applies(T),
    /// The latest decision was about something else.
    Outdated(T),
    /// Several submissions of one student have different decisions.
    Conflicting,
    Undecided,
}

impl<T> Standing<T> {
    pub fn applied(self) -> Option<T> {
        match self {
            Self::Applies(value) => Some(value),
            _ => None,
        }
    }
}

impl<'a> DecisionIndex<'a> {
    pub fn new(all: &'a [Decision], holdings: &Holdings) -> Self {
        let mut index = Self { all, by_row: HashMap::new(), by_submission: HashMap::new() };
        for (place, decision) in all.iter().enumerate() {
            match decision.row {
                RowId::Student(student) if holdings.is_present(student) => {
                    index.by_row.entry(&decision.row).or_default().push(place);
                }
                _ => {
                    for submission in &decision.submissions {
                        index.by_submission.entry(submission).or_default().push(place);
                    }
                }
            }
        }
        index
    }

    /// `owned` includes superseded submissions, whose decisions are then outdated.
    pub fn of(&self, row: &RowId, owned: &[&Submitted]) -> RowDecisions<'a> {
        let inherited = owned.iter().filter_map(|it| self.by_submission.get(&it.stored.id));
        let mut places: Vec<usize> =
            inherited.chain(self.by_row.get(row)).flatten().copied().collect();
        places.sort_unstable();
        places.dedup();
        RowDecisions {
            row: row.clone(),
            decisions: places.iter().map(|&at| &self.all[at]).collect(),
        }
    }
}

impl<'a> RowDecisions<'a> {
    pub fn score(&self, now: &Basis) -> Standing<Share> {
        self.standing(now, |value| match value {
            Decided::Score(score) => Some(*score),
            _ => None,
        })
    }

    pub fn comment(&self, now: &Basis) -> Standing<&'a str> {
        self.standing(now, |value| match value {
            Decided::Comment(text) => Some(Some(&**text).filter(|text| !text.is_empty())),
            _ => None,
        })
    }

    pub fn file(&self, now: &Basis) -> Standing<&'a ChosenFile> {
        self.standing(now, |value| match value {
            Decided::File(file) => Some(file.as_ref()),
            _ => None,
        })
    }

    pub fn notes(&self) -> BTreeMap<String, String> {
        let mut notes = BTreeMap::new();
        for decision in &self.decisions {
            if let Decided::Note { heading, text } = &decision.value {
                notes.insert(heading.clone(), text.clone());
            }
        }
        notes.retain(|_, text| !text.is_empty());
        notes
    }

    pub fn has_any(&self) -> bool {
        self.decisions.iter().any(|decision| !decision.value.is_blank())
    }

    /// `read` returns `None` for a decision about another cell, and `Some(None)` for a cleared cell.
    fn standing<T: PartialEq>(
        &self,
        now: &Basis,
        read: impl Fn(&'a Decided) -> Option<Option<T>>,
    ) -> Standing<T> {
        let of_this_cell = || self.decisions.iter().rev().filter(|it| read(&it.value).is_some());
        let value = |decision: &'a Decision| read(&decision.value).flatten();
        let mut latest_of_each_row: Vec<&Decision> = Vec::new();
        for decision in of_this_cell().filter(|decision| decision.applies_to(now)) {
            if latest_of_each_row.iter().all(|other| other.row != decision.row) {
                latest_of_each_row.push(decision);
            }
        }
        // For a student, what was typed in a student's row comes before what was typed for the whole group.
        let own =
            latest_of_each_row.iter().find(|it| discriminant(&it.row) == discriminant(&self.row));
        if let Some(own) = own.and_then(|own| value(own)) {
            return Standing::Applies(own);
        }
        match latest_of_each_row.split_first() {
            Some((latest, others)) => match value(latest) {
                Some(latest) if others.iter().filter_map(|it| value(it)).any(|it| it != latest) => {
                    Standing::Conflicting
                }
                Some(latest) => Standing::Applies(latest),
                None => Standing::Undecided,
            },
            None => match of_this_cell().next().and_then(|latest| value(latest)) {
                Some(latest) => Standing::Outdated(latest),
                None => Standing::Undecided,
            },
        }
    }
}
