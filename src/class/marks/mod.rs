//! From the entries, her decisions and the programs' results to a score and a status for each row.

pub mod mark;
pub mod programs;
mod reopening;
pub mod summary;

use std::collections::HashMap;

use super::cache::Cache;
use super::decision::{About, Decision, RowKind};
use super::doubt::Doubt;
use super::placement::matching::Target;
use super::placement::{Placement, Scale, choices};
use super::submissions::Submissions;
use super::table::cells::{cell, shown};
use crate::language::Lang;
use crate::problem::points::Points;
use mark::{Mark, Status};
use programs::Programs;

/// An entry with this many programs may be a section of the class, and not a student.
const MANY_PROGRAMS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Marker<'a> {
    pub class: &'a Submissions,
    pub placement: &'a Placement,
    pub cache: &'a Cache,
    pub scale: Scale<'a>,
    pub lang: Lang,
}

impl<'a> Marker<'a> {
    /// The students come in the order of the roster, or else by name. The entries' own rows follow.
    pub fn marks(self) -> Vec<Mark<'a>> {
        let owners = &self.class.owners;
        let mut entry_rows = Vec::new();
        let mut mentions = HashMap::<usize, Vec<Doubt>>::new();
        for (index, entry) in owners.entries.iter().enumerate() {
            if self.is_unowned(index) {
                for &student in &entry.ownership.mentioned {
                    mentions
                        .entry(student)
                        .or_default()
                        .push(Doubt::MentionedBy(entry.shown.clone()));
                }
            }
            if self.is_unowned(index) || self.placement.on_entry(index).is_some() {
                entry_rows.push(self.of_entry(index));
            }
        }
        let mut marks = Vec::new();
        for student in 0..owners.students.len() {
            let mark = self.of_student(
                student,
                &entry_rows,
                mentions.remove(&student).unwrap_or_default(),
            );
            // With no roster a student is only a name on some work, and goes when she gives that away.
            if self.class.has_roster
                || !mark.entries.is_empty()
                || mark.decision.has_anything_of_hers()
            {
                marks.push(mark);
            }
        }
        if !self.class.has_roster {
            marks.sort_by_key(|mark| (mark.name, mark.id));
        }
        entry_rows.sort_by_key(|mark| mark.name);
        for row in &mut entry_rows {
            // A score on each owner's own row also settles a decision that was opened on their work.
            let mut theirs =
                marks.iter().filter(|mark| mark.entries.contains(&row.entries[0])).peekable();
            if theirs.peek().is_some() && theirs.all(|mark| mark.decision.typed.score.is_some()) {
                row.status = Status::Decided;
            }
        }
        marks.extend(entry_rows);
        marks
    }

    fn is_unowned(self, entry: usize) -> bool {
        self.class.owners.entries[entry].ownership.sure.is_empty()
            && self.placement.named_owners(entry).is_none()
    }

    fn captions(self, students: &[usize]) -> Vec<String> {
        students.iter().map(|&student| self.class.owners.caption(student)).collect()
    }

    /// The part of a mark that a student's row and an entry's row share. `own` are the entries that
    /// the names alone give to the row.
    fn begin(self, target: Target, entries: Vec<usize>, own: &[usize]) -> Mark<'a> {
        let placed = self.placement.placed.get(&target);
        let chosen = match placed.and_then(|placed| placed.chosen) {
            Some(chosen) => vec![chosen],
            None => {
                entries.iter().filter_map(|&entry| self.placement.on_entry(entry)?.chosen).collect()
            }
        };
        let programs = Programs::new(&entries, chosen, self.class, self.cache);
        let work = self.class.fingerprints(entries.iter().chain(own).copied());
        let decision = reopening::brought_up_to_date(placed, &programs, work, self.scale);
        let doubts = Vec::from_iter(reopened(&decision));
        let comment = Some(decision.typed.comment.clone())
            .filter(|text| !text.is_empty() && doubts.is_empty());
        let all = &self.class.owners.entries;
        let (name, id) = match target {
            Target::Student(student) => {
                let student = &self.class.owners.students[student];
                (&student.name, student.id.as_deref())
            }
            Target::Entry(entry) => (&all[entry].name, None),
        };
        Mark {
            target,
            name,
            id,
            is_late: entries.iter().any(|&entry| all[entry].is_late),
            score: decision.typed.score.or(programs.score()),
            status: Status::Look,
            comments: Vec::from_iter(comment),
            counts_for: None,
            entries,
            programs,
            decision,
            doubts,
        }
    }

    fn of_entry(self, entry: usize) -> Mark<'a> {
        let mut mark = self.begin(Target::Entry(entry), vec![entry], &[]);
        let (ownership, owners) =
            (&self.class.owners.entries[entry].ownership, self.placement.owners(entry, self.class));
        if self.is_unowned(entry) {
            let (guess, mentioned) =
                (self.captions(&ownership.guess), self.captions(&ownership.mentioned));
            mark.doubts.insert(0, Doubt::NoOwner { guess, mentioned });
            mark.doubts.extend(mark.programs.doubts(self.scale.full, self.lang));
        } else {
            (mark.score, mark.counts_for) = (None, Some(self.captions(owners)));
        }
        if owners.is_empty() && mark.decision.typed.score.is_some() {
            mark.doubts.push(Doubt::ScoreWithoutOwner);
        }
        if mark.doubts.is_empty() {
            mark.status = Status::Decided;
        }
        self.describe(&mut mark, RowKind::Entry);
        mark
    }

    fn of_student(self, student: usize, entry_rows: &[Mark], mentions: Vec<Doubt>) -> Mark<'a> {
        let own = &self.class.owners.sure_entries[student];
        let mut mark =
            self.begin(Target::Student(student), self.placement.counted[student].clone(), own);
        let is_in_force = |row: &&Mark| {
            mark.programs.candidates().any(|graded| graded.id.entry == row.entries[0])
                || (!mark.programs.is_chosen() && mark.entries.contains(&row.entries[0]))
        };
        let rows: Vec<&Mark> = entry_rows.iter().filter(is_in_force).collect();
        mark.comments.extend(rows.iter().flat_map(|row| row.comments.clone()));
        mark.comments.dedup();
        let her_score =
            mark.decision.typed.score.or_else(|| score_of_entries(&rows, &mut mark.doubts));
        mark.score = her_score.or(mark.programs.score());
        mark.doubts.extend(mentions);
        mark.doubts.extend(self.doubts_about_entries(&mark));
        mark.doubts.extend(mark.programs.doubts(self.scale.full, self.lang));
        // Her score under an earlier problem is not final until we know whether ours has changed.
        let is_waiting = mark.doubts.contains(&Doubt::NotGradedYet)
            && mark.decision.basis.problem.as_deref() != Some(self.scale.problem);
        mark.status = match her_score {
            Some(_) if !is_waiting && !mark.doubts.iter().any(Doubt::outlasts_her_score) => {
                Status::Decided
            }
            _ if !mark.doubts.is_empty() => Status::Look,
            _ if mark.entries.is_empty() => Status::Missing,
            _ => Status::Sure,
        };
        let is_shared = mark.programs.counted.is_some_and(|counted| {
            self.class.owners.entries[counted.id.entry].ownership.sure != [student]
                || self.placement.named_owners(counted.id.entry).is_some()
        });
        self.describe(&mut mark, if is_shared { RowKind::SharedWork } else { RowKind::Student });
        mark
    }

    fn doubts_about_entries(self, mark: &Mark) -> Vec<Doubt> {
        let all = &self.class.owners.entries;
        let is_open = |&entry: &usize| self.placement.named_owners(entry).is_none();
        let mut doubts = Vec::new();
        for &entry in mark.entries.iter().filter(|_| !mark.programs.is_chosen()) {
            doubts.extend(all[entry].repeated_name.clone().map(Doubt::SameName));
        }
        for entry in mark.entries.iter().copied().filter(is_open).filter(|_| !self.class.has_roster)
        {
            let is_alike = |&other: &usize| {
                all[entry].ownership.resembles == Some(other)
                    || all[other].ownership.resembles == Some(entry)
            };
            let alike = (0..all.len()).filter(is_alike).find(is_open);
            doubts.extend(alike.map(|other| Doubt::SecondUpload(all[other].path.clone())));
            let programs = mark
                .programs
                .scored()
                .iter()
                .filter(|(graded, _)| graded.id.entry == entry)
                .count();
            if all[entry].account.is_none() && programs >= MANY_PROGRAMS {
                doubts.push(Doubt::ManyPrograms(programs));
            }
        }
        doubts
    }

    /// Fills in what the row says of its student and work, by which her decision is found again.
    fn describe(self, mark: &mut Mark, kind: RowKind) {
        let guess = match mark.entries[..] {
            _ if choices::is_yes(&mark.decision.typed.owner) => mark.decision.about.guess.clone(),
            [entry] if kind != RowKind::SharedWork => {
                shown(&self.captions(&self.class.owners.entries[entry].ownership.guess).join(" + "))
            }
            _ => String::new(),
        };
        mark.decision.about = About {
            kind,
            student: shown(mark.name),
            id: shown(&cell(mark.id)),
            file: shown(&cell(mark.programs.counted.map(|counted| &counted.program.shown))),
            guess,
            score: mark.score,
            row: None,
        };
    }
}

fn reopened(decision: &Decision) -> Option<Doubt> {
    Some(Doubt::Reopened { change: decision.reopened?, earlier: decision.earlier })
}

/// The score that she typed in the rows of a student's entries, if those rows agree and none is open again.
fn score_of_entries(rows: &[&Mark], doubts: &mut Vec<Doubt>) -> Option<Points> {
    doubts.extend(rows.iter().filter_map(|row| reopened(&row.decision)));
    let scores: Vec<Points> = rows.iter().filter_map(|row| row.decision.typed.score).collect();
    if scores.iter().any(|&score| score != scores[0]) {
        doubts.push(Doubt::HerScoresDiffer);
    }
    scores.first().copied().filter(|_| doubts.is_empty())
}
