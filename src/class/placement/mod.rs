//! Puts each of her decisions on a student or an entry, or says why it cannot be used.

mod changes;
pub mod choices;
pub mod matching;

use std::collections::HashMap;

use super::decision::{Decision, RowKind};
use super::submissions::{ProgramId, Submissions};
use crate::error::{Error, Result, refuse};
use crate::excerpt::Excerpt;
use crate::language::{Lang, messages};
use crate::problem::points::Points;
use matching::{Matcher, Target};

#[derive(Clone, Debug)]
pub struct Placed {
    pub decision: Decision,
    pub has_work_changed: bool,
    /// The program that her `use_file` names.
    pub chosen: Option<ProgramId>,
    /// The students whom her `owner` names, if she has typed one.
    pub owners: Option<Vec<usize>>,
}

#[derive(Debug, Default)]
pub struct Placement {
    /// Only decisions in which something is hers are here. An entry that has one gets a row of its own.
    pub placed: HashMap<Target, Placed>,
    pub unusable: Vec<(Decision, Error)>,
    /// The mark that her table showed for each row that is still in the class.
    pub previous_scores: HashMap<Target, Option<Points>>,
    /// For each student, the entries that count for them.
    pub counted: Vec<Vec<usize>>,
}

/// What her scores are held to.
#[derive(Clone, Copy, Debug)]
pub struct Scale<'a> {
    pub full: Points,
    /// The fingerprint of the problem.
    pub problem: &'a str,
}

impl Placement {
    pub fn new(decisions: &[Decision], class: &Submissions, scale: Scale) -> Self {
        let matcher = Matcher::new(class, decisions);
        let mut placer = Placer { class, matcher: &matcher, scale, placement: Self::default() };
        let mut without_an_owner = Vec::new();
        for decision in decisions {
            let target = matcher.target_of(decision);
            if let Ok(target) = target {
                placer.note_the_score(target, decision);
            }
            match target {
                _ if !decision.has_anything_of_hers() => {}
                Err(error) => placer.placement.unusable.push((decision.clone(), error)),
                Ok(target) if decision.typed.owner.is_empty() => {
                    without_an_owner.push((target, decision))
                }
                Ok(Target::Student(student)) => {
                    placer.attempt(decision, |p| p.give_away(student, decision))
                }
                Ok(Target::Entry(entry)) => {
                    placer.attempt(decision, |p| p.on_entries(&[entry], decision))
                }
            }
        }
        // The other decisions may be about work that her owners have given to a student.
        placer.count_the_entries();
        placer.place_all(&without_an_owner);
        placer.placement.unusable.sort_by_key(|(decision, _)| decision.about.row);
        placer.placement
    }

    /// Fails with the first decision that cannot be used, and its row.
    pub fn refuse_the_unusable(&self) -> Result {
        let Some((decision, error)) = self.unusable.first() else { return Ok(()) };
        Err(error.clone().within(|lang| lang.in_row(decision.about.row.unwrap_or_default())))
    }

    pub fn on_entry(&self, entry: usize) -> Option<&Placed> {
        self.placed.get(&Target::Entry(entry))
    }

    /// The students whom she has named as an entry's owners.
    pub fn named_owners(&self, entry: usize) -> Option<&Vec<usize>> {
        self.on_entry(entry)?.owners.as_ref()
    }

    /// The students for whom an entry counts.
    pub fn owners<'a>(&'a self, entry: usize, class: &'a Submissions) -> &'a [usize] {
        self.named_owners(entry).unwrap_or(&class.owners.entries[entry].ownership.sure)
    }
}

#[derive(Debug)]
struct Placer<'a> {
    class: &'a Submissions,
    matcher: &'a Matcher<'a>,
    scale: Scale<'a>,
    placement: Placement,
}

/// The rows that one decision goes on.
type Places = Vec<(Target, Placed)>;

impl Placer<'_> {
    fn note_the_score(&mut self, target: Target, decision: &Decision) {
        let scores = &mut self.placement.previous_scores;
        scores.insert(target, decision.about.score);
        if let (Target::Entry(entry), Some(score)) = (target, decision.about.score) {
            for &student in &self.class.owners.entries[entry].ownership.sure {
                scores.entry(Target::Student(student)).or_insert(Some(score));
            }
        }
    }

    /// A decision about an entry goes to the rows of its sure owners. But a new roster may join two rows
    /// in one student, and each decision then stays with its own entry.
    fn place_all(&mut self, decisions: &[(Target, &Decision)]) {
        let (class, matcher) = (self.class, self.matcher);
        let students_of = |target: Target| match target {
            Target::Student(student) => vec![student],
            Target::Entry(entry) => class.owners.entries[entry].ownership.sure.clone(),
        };
        let entry_of = |target: Target, decision: &Decision| match target {
            Target::Entry(entry) => Some(entry),
            Target::Student(student) => {
                let entry = matcher.entry_at(&decision.about.file);
                entry.filter(|&entry| students_of(Target::Entry(entry)) == [student])
            }
        };
        let mut rows_of_student = HashMap::<usize, usize>::new();
        for student in decisions.iter().flat_map(|&(target, _)| students_of(target)) {
            *rows_of_student.entry(student).or_default() += 1;
        }
        let mut for_students = Vec::new();
        for &(target, decision) in decisions {
            let students = students_of(target);
            let is_joined = students.iter().any(|student| rows_of_student[student] > 1);
            let stays_with = |entry: usize| match target {
                Target::Entry(_) => {
                    students.is_empty() || is_joined || self.placement.on_entry(entry).is_some()
                }
                Target::Student(_) => {
                    decisions.iter().filter(|(other, _)| *other == target).count() > 1
                }
            };
            match entry_of(target, decision).filter(|&entry| stays_with(entry)) {
                Some(entry) => {
                    self.attempt(decision, |placer| placer.on_entries(&[entry], decision))
                }
                None => for_students.push((students, decision)),
            }
        }
        for (students, decision) in for_students {
            self.attempt(decision, |placer| placer.on_students(&students, decision));
        }
    }

    /// A decision is used whole, or not at all.
    fn attempt(&mut self, decision: &Decision, find: impl Fn(&Self) -> Result<Places>) {
        let checked = self.check_the_score(decision).and_then(|()| find(self)).and_then(|places| {
            let mut earlier =
                places.iter().filter_map(|(target, _)| self.placement.placed.get(target));
            match earlier.find(|other| other.decision.typed != decision.typed) {
                Some(other) => refuse(|lang| match other.decision.about.row {
                    Some(row) => lang.row_is_repeated(Excerpt::new(&decision.about.student), row),
                    None => lang.decision_is_repeated(Excerpt::new(&other.decision.about.student)),
                }),
                None => Ok(places),
            }
        });
        match checked {
            Ok(places) => self.placement.placed.extend(places),
            Err(error) => self.placement.unusable.push((decision.clone(), error)),
        }
    }

    /// A score that is too high only for a changed problem is not refused: its decision opens again.
    fn check_the_score(&self, Decision { typed, basis, .. }: &Decision) -> Result {
        let is_same_problem = basis.problem.as_ref().is_none_or(|then| then == self.scale.problem);
        match typed.score {
            Some(score) if score > self.scale.full && is_same_problem => {
                refuse(|lang| lang.score_is_too_high(score, self.scale.full))
            }
            _ => Ok(()),
        }
    }

    fn count_the_entries(&mut self) {
        let mut counted = vec![Vec::new(); self.class.owners.students.len()];
        for entry in 0..self.class.works.len() {
            for &student in self.placement.owners(entry, self.class) {
                counted[student].push(entry);
            }
        }
        self.placement.counted = counted;
    }

    /// An `owner` on a student's row is about each entry that is surely theirs.
    fn give_away(&self, student: usize, decision: &Decision) -> Result<Places> {
        match &self.class.owners.sure_entries[student][..] {
            [] => refuse(Lang::owner_without_work),
            entries => self.on_entries(entries, decision),
        }
    }

    fn on_entries(&self, entries: &[usize], decision: &Decision) -> Result<Places> {
        let chosen = self.chosen(decision, entries)?;
        let has_work_changed = changes::has_work_changed(&decision.basis, entries, &[], self.class);
        let mut places = Vec::new();
        for &entry in entries {
            let is_owned = !decision.typed.owner.is_empty();
            let owners =
                is_owned.then(|| choices::owners(decision, entry, self.class, self.matcher));
            let (mut decision, chosen) = (decision.clone(), chosen.filter(|id| id.entry == entry));
            if chosen.is_none() {
                decision.typed.use_file.clear();
            }
            let placed = Placed { decision, has_work_changed, chosen, owners: owners.transpose()? };
            places.push((Target::Entry(entry), placed));
        }
        Ok(places)
    }

    fn on_students(&self, students: &[usize], decision: &Decision) -> Result<Places> {
        let mut places = Vec::new();
        for &student in students {
            let (own, counted) =
                (&self.class.owners.sure_entries[student], &self.placement.counted[student]);
            // An entry that she has given them has a row of its own, which tells whether it has changed.
            let has_changed = |&entry: &usize| {
                self.placement.on_entry(entry).is_some_and(|row| row.has_work_changed)
            };
            // A classmate may have the same file as the one that was withdrawn.
            let file = &decision.about.file;
            let is_withdrawn = own.is_empty()
                && decision.about.kind == RowKind::Student
                && !file.is_empty()
                && self.matcher.entry_at(file).is_none();
            let has_work_changed = is_withdrawn
                || counted.iter().any(has_changed)
                || changes::has_work_changed(&decision.basis, own, &[student], self.class);
            let chosen = self.chosen(decision, counted)?;
            places.push((
                Target::Student(student),
                Placed { decision: decision.clone(), has_work_changed, chosen, owners: None },
            ));
        }
        Ok(places)
    }

    fn chosen(&self, decision: &Decision, entries: &[usize]) -> Result<Option<ProgramId>> {
        let use_file = Some(&decision.typed.use_file).filter(|text| !text.is_empty());
        use_file.map(|text| choices::program(text, entries, self.class)).transpose()
    }
}

messages! {
    score_is_too_high(score, full) { en: "the score {score} is no number from 0 to {full}", ko: "점수 {score}[은] 0 이상 {full} 이하의 수가 아닙니다" }
    owner_without_work() {
        en: "owner is filled in on a row that has no work of its own; type it in the row of the work",
        ko: "자기 제출물이 없는 행에 owner를 적었습니다. 그 제출물의 행에 적으세요"
    }
    row_is_repeated(name, other) {
        en: "this row and row {other} are both about {name}, and say different things; keep one of them",
        ko: "이 행과 {other}행이 모두 {name}에 대한 것인데 내용이 다릅니다. 하나만 남기세요"
    }
    decision_is_repeated(other) {
        en: "it is now about the same work as your decision on {other}, and says something else",
        ko: "이제 {other}에 대한 결정과 같은 제출물을 가리키는데 내용이 다릅니다"
    }
}
