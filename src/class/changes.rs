//! Changes a class's submissions, roster or problem, and takes such a change back.

use std::collections::{BTreeSet, HashSet};

use super::grading::{Class, read_tests};
use super::holdings::{Holdings, Owners, fingerprints};
use super::ids::StudentId;
use super::intake::{self, Change};
use super::names::NameIndex;
use super::record::{EarlierSubmissions, Record, Step};
use super::state::State;
use crate::error::{Error, ErrorKind, Result, refuse};
use crate::language::{Lang, Say, messages};

/// A change that affects more than half of the students, and at least this many, must be confirmed.
const LEAST_GUARDED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Guard {
    On,
    /// The teacher has confirmed the change.
    Off,
}

/// What a change did.
#[derive(Debug, Default)]
pub struct Effect {
    /// How many submissions were added.
    pub added: usize,
    /// How many students had submissions, and now have other ones.
    pub replaced: usize,
    pub dropped: usize,
    has_new_roster: bool,
    has_new_problem: bool,
    /// How many students were dropped or had their submissions replaced, out of how many.
    affected: usize,
    students: usize,
}

impl Class {
    /// If this fails, the class stays as it was.
    pub fn change(&mut self, change: Change, guard: Guard) -> Result<Effect> {
        let (step, students) = intake::plan(&self.record, &self.state, &mut self.files, change)?;
        let adds_nothing =
            step.submissions.is_empty() && step.earlier_submissions == EarlierSubmissions::Stay;
        if adds_nothing && step.problem.is_none() && step.roster.is_none() {
            return Ok(Effect::default());
        }
        let mut record = Record { students, ..self.record.clone() };
        record.steps.push(step);
        let state = State::new(&record.steps, &self.files)?;
        let effect = self.effect_of(&record, &state);
        if guard == Guard::On
            && effect.affected >= LEAST_GUARDED
            && 2 * effect.affected > effect.students
        {
            let error = Error::new(|lang| lang.change_is_large(effect.affected, effect.students));
            return Err(error.of_kind(ErrorKind::NeedsConfirmation));
        }
        if effect.has_new_problem {
            self.check_own_tests(&state)?;
        }
        if self.is_another_class(&record, &state) {
            for basis in record.decisions.iter_mut().flat_map(|decision| &mut decision.seen) {
                // Only a row with no submission looks the same in both classes.
                if basis.work.is_empty() {
                    basis.invalidate();
                }
            }
        }
        (self.record, self.state) = (record, state);
        self.drop_outdated_results();
        Ok(effect)
    }

    /// The step that first added submissions cannot be taken back.
    pub fn can_undo(&self) -> bool {
        let earlier = self.record.steps.split_last().map_or(&[][..], |(_, earlier)| earlier);
        earlier.iter().any(|step| !step.submissions.is_empty())
    }

    /// Takes back the last change. The decisions stay in the record.
    pub fn undo(&mut self) -> Result {
        if !self.can_undo() {
            return refuse(Lang::no_change_to_undo);
        }
        self.state = State::new(&self.record.steps[..self.record.steps.len() - 1], &self.files)?;
        self.record.steps.pop();
        self.drop_outdated_results();
        Ok(())
    }

    fn effect_of(&self, record: &Record, state: &State) -> Effect {
        let (before, after) =
            (Holdings::new(&self.record, &self.state), Holdings::new(record, state));
        let mut students = before.active(&before.students());
        students.retain(|&it| {
            !before.owned_by(it).is_empty()
                || self.state.person(it).is_some_and(|it| it.is_surely_a_student)
        });
        let step = record.steps.last().expect("the change has a step");
        let claimed = self.claimed_by_new_submissions(&students, step, state, &after);
        let current = state.submissions.iter().filter(|it| !after.is_superseded(it));
        let current: HashSet<&String> = current.map(|it| &it.fingerprint).collect();

        let mut effect = Effect {
            added: step
                .submissions
                .iter()
                .filter(|it| it.arrival + 1 == record.steps.len())
                .count(),
            has_new_roster: step.roster.is_some(),
            has_new_problem: step.problem.is_some(),
            students: students.len(),
            ..Effect::default()
        };
        for student in students {
            let (had, has) = (
                fingerprints(&before.counted_for(student)),
                fingerprints(&after.counted_for(student)),
            );
            // A first roster replaces every student, and may regroup files, but takes nothing away.
            let has_other_work = match after.is_present(student) {
                true => effect.added > 0 && had != has,
                false if step.earlier_submissions == EarlierSubmissions::Stay => false,
                false => had.iter().any(|work| !current.contains(work)),
            };
            let is_replaced = !had.is_empty() && (has_other_work || claimed.contains(&student));
            effect.replaced += usize::from(!had.is_empty() && has_other_work);
            effect.dropped += usize::from(state.is_dropped(student));
            effect.affected += usize::from(is_replaced || state.is_dropped(student));
        }
        effect
    }

    /// The students whom a new submission names without being confirmed as theirs. The next
    /// assignment's download has the same names under other numbers.
    fn claimed_by_new_submissions(
        &self,
        students: &[StudentId],
        step: &Step,
        state: &State,
        after: &Holdings,
    ) -> BTreeSet<StudentId> {
        let names = NameIndex::new(students.iter().map(|&it| (it, &*self.record.student(it).name)));
        let mut claimed = BTreeSet::new();
        let added = step.submissions.iter().filter(|it| it.arrival == self.record.steps.len());
        for submission in added.filter(|it| self.state.submission(&it.id).is_none()) {
            let owners = state.submission(&submission.id).map(|it| after.owners(it));
            if state.roster.is_none() || owners == Some(Owners::Unknown) {
                claimed.extend(&submission.evidence.mentioned);
                claimed.extend(names.find(&submission.entry.name));
            }
        }
        claimed
    }

    /// Whether the decisions came from a class that shares no submission with this one.
    fn is_another_class(&self, record: &Record, state: &State) -> bool {
        let before: HashSet<&String> =
            self.state.submissions.iter().map(|it| &it.fingerprint).collect();
        record
            .steps
            .last()
            .is_some_and(|step| step.earlier_submissions == EarlierSubmissions::Leave)
            && state.submissions.iter().all(|submission| !before.contains(&submission.fingerprint))
    }

    /// The teacher's tests stay when the problem changes, so they must fit the new one.
    fn check_own_tests(&self, state: &State) -> Result {
        let Some(tests) = &state.setting.tests else { return Ok(()) };
        let (tests, problem) = (read_tests(tests, &self.files)?, &state.problem);
        let are_valid = tests.iter().all(|test| {
            test.cases.len() <= problem.format.capacity()
                && test.cases.iter().all(|case| problem.format.allows(&case.0))
        });
        let is_tested = |subtask| tests.iter().any(|test| test.is_a_test_of(subtask));
        if are_valid && problem.subtasks.iter().all(is_tested) {
            return Ok(());
        }
        refuse(Lang::saved_tests_do_not_fit)
    }
}

impl Say for Effect {
    fn say(&self, lang: Lang) -> String {
        let sentences = [
            (self.added > 0, lang.submissions_added(self.added)),
            (self.replaced > 0, lang.students_with_new_work(self.replaced)),
            (self.has_new_roster, lang.roster_was_changed()),
            (self.dropped > 0, lang.students_dropped(self.dropped)),
            (self.has_new_problem, lang.problem_was_changed()),
        ];
        let said = sentences.into_iter().filter(|(is_true, _)| *is_true);
        let said: Vec<String> = said.map(|(_, sentence)| sentence).collect();
        if said.is_empty() { lang.nothing_was_new() } else { said.join(" ") }
    }
}

messages! {
    change_is_large(affected, students) {
        en: "this change would drop {affected} of the {students} students or replace their submissions, so it may be the wrong file",
        ko: "학생 {students}명 중 {affected}명의 제출물이 바뀌거나 명단에서 빠지게 됩니다. 다른 과제나 분반의 파일일 수 있습니다"
    }
    no_change_to_undo() { en: "there is no change of submissions, roster or problem to undo", ko: "되돌릴 제출물, 명단, 문제 변경이 없습니다" }
    saved_tests_do_not_fit() {
        en: "the class's custom tests do not fit the new problem; pass tests that do with --tests",
        ko: "학급에 저장된 테스트가 새 문제에 맞지 않습니다. 맞는 테스트를 --tests로 지정하세요"
    }
    submissions_added(count) { en: "Submissions added: {count}.", ko: "제출물 {count}건을 추가했습니다." }
    students_with_new_work(count) { en: "Students whose submissions changed: {count}.", ko: "학생 {count}명의 제출물이 바뀌었습니다." }
    roster_was_changed() { en: "The roster was updated.", ko: "명단을 바꾸었습니다." }
    students_dropped(count) { en: "Students who left the roster: {count}.", ko: "학생 {count}명이 명단에서 빠졌습니다." }
    problem_was_changed() { en: "The problem was updated.", ko: "문제를 바꾸었습니다." }
    nothing_was_new() { en: "Nothing new was found, so nothing was added.", ko: "새로운 내용이 없어 아무것도 추가하지 않았습니다." }
}
