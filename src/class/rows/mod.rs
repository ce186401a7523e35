//! Derives each row's score and status from the submissions, the results and the decisions.

pub mod programs;
pub mod row;
mod standing;
pub mod summary;

use std::collections::HashMap;

use super::decision::{Automatic, Basis};
use super::doubt::Doubt;
use super::holdings::{Holdings, Owners, fingerprints};
use super::ids::{RowId, StudentId, SubmissionId};
use super::record::Record;
use super::results::Results;
use super::roster::GradeColumn;
use super::state::{State, Submitted};
use crate::problem::points::Points;
use programs::Programs;
use row::{Named, Row, Status, Typed};
use standing::{DecisionIndex, RowDecisions, Standing};

/// A submission with this many programs may be a section of the class, and not a student.
const MANY_PROGRAMS: usize = 3;

#[derive(Debug)]
pub struct RowBuilder<'a> {
    record: &'a Record,
    state: &'a State,
    results: &'a Results,
    pub holdings: Holdings<'a>,
    decisions: DecisionIndex<'a>,
    grade_column: Option<GradeColumn>,
    /// For each student, the unassigned submissions that mention them.
    mentions: HashMap<StudentId, Vec<&'a Submitted>>,
    /// For each submission, another that may be the same student's.
    lookalikes: HashMap<&'a SubmissionId, &'a Submitted>,
    /// How many students have each name.
    name_counts: HashMap<&'a str, usize>,
}

impl<'a> RowBuilder<'a> {
    pub fn new(record: &'a Record, state: &'a State, results: &'a Results) -> Self {
        let holdings = Holdings::new(record, state);
        let roster = state.roster.as_ref().map(|enrolled| &enrolled.roster);
        let mut builder = Self {
            record,
            state,
            results,
            decisions: DecisionIndex::new(&record.decisions, &holdings),
            grade_column: roster.map(|roster| roster.grade_column(&state.problem, record.lang)),
            holdings,
            mentions: HashMap::new(),
            lookalikes: HashMap::new(),
            name_counts: HashMap::new(),
        };
        for student in builder.holdings.students() {
            *builder.name_counts.entry(builder.name_and_id(student).0).or_default() += 1;
        }
        for submission in &state.submissions {
            if !builder.holdings.is_superseded(submission) {
                builder.note_possible_owners(submission);
            }
        }
        builder
    }

    fn note_possible_owners(&mut self, submission: &'a Submitted) {
        match self.holdings.owners(submission) {
            Owners::Unknown => {
                for student in self.holdings.active(&submission.stored.evidence.mentioned) {
                    self.mentions.entry(student).or_default().push(submission);
                }
            }
            Owners::FromNames(_) => {
                if let Some(first) = self.resembled_by(submission)
                    && self.holdings.typed_owners(&first.stored.id).is_none()
                {
                    self.lookalikes.entry(&first.stored.id).or_insert(submission);
                    self.lookalikes.insert(&submission.stored.id, first);
                }
            }
            Owners::Typed(_) => {}
        }
    }

    fn resembled_by(&self, submission: &Submitted) -> Option<&'a Submitted> {
        let first = submission.stored.evidence.resembles.as_ref();
        self.state.submission(first.filter(|_| self.state.roster.is_none())?)
    }

    /// The students come in the order of the roster, or else by name. The submissions' rows follow.
    pub fn rows(&self) -> Vec<Row<'a>> {
        let students = self.holdings.students().into_iter();
        let mut rows: Vec<Row> = students.filter_map(|student| self.student_row(student)).collect();
        if self.state.roster.is_none() {
            rows.sort_by_key(|row| (row.name, row.student_id));
        }
        let student_rows = rows.len();
        rows.extend(self.state.submissions.iter().filter_map(|it| self.submission_row(it)));
        rows[student_rows..].sort_by_key(|row| row.name);
        rows
    }

    pub fn name_and_id(&self, student: StudentId) -> (&'a str, Option<&'a str>) {
        match self.state.person(student) {
            Some(person) => (person.shown_name(), person.id.as_deref()),
            None => {
                (&self.record.student(student).name, self.record.student(student).id.as_deref())
            }
        }
    }

    pub fn is_listed(&self, student: StudentId) -> bool {
        self.state.person(student).is_some()
    }

    /// A namesake with no identifier goes by the path of their submission.
    pub fn named(&self, student: StudentId) -> Named {
        let (name, id) = self.name_and_id(student);
        let is_shared = self.name_counts.get(name).is_some_and(|&count| count > 1);
        let alias = self.state.person(student).and_then(|person| person.aliases.first());
        let caption = match (id, alias, self.holdings.owned_by(student).first()) {
            (Some(id), ..) if id != name => format!("{name} ({id})"),
            (None, Some(alias), _) if is_shared => format!("{name} ({alias})"),
            (None, None, Some(submission)) if is_shared => submission.stored.entry.shown.clone(),
            _ => name.into(),
        };
        Named { student, caption }
    }

    fn all_named(&self, students: &[StudentId]) -> Vec<Named> {
        students.iter().map(|&student| self.named(student)).collect()
    }

    fn student_row(&self, student: StudentId) -> Option<Row<'a>> {
        let (id, owned) = (RowId::Student(student), self.holdings.owned_by(student));
        let (decisions, mentions) = (self.decisions.of(&id, owned), self.mentions.get(&student));
        let is_always_shown = self.state.person(student).is_some_and(|it| it.is_surely_a_student);
        if !is_always_shown && owned.is_empty() && mentions.is_none() && !decisions.has_any() {
            return None;
        }
        let mut row =
            self.row_without_decisions(id, self.holdings.counted_for(student), &decisions);
        let score = decisions.score(&row.basis).applied().map(|it| it.out_of(self.total()));
        row.basis.site_grade = self.foreign_grade(student, score.or(row.score));
        if let [submission] = row.submissions[..]
            && let Some(first) = self.resembled_by(submission)
        {
            row.guess = self.all_named(&self.holdings.active(&first.stored.evidence.sure));
            row.guess.retain(|named| named.student != student);
        }
        let paths = mentions.into_iter().flatten().map(|it| it.stored.entry.shown.clone());
        row.doubts.extend(paths.map(Doubt::MentionedBy));
        row.doubts.extend(self.doubts_about_submissions(&row));
        self.decide(&mut row, &decisions);
        if self.state.is_dropped(student) {
            (row.status, row.score) = (Status::Dropped, None);
        }
        Some(row)
    }

    fn submission_row(&self, submission: &'a Submitted) -> Option<Row<'a>> {
        let owners = self.holdings.owners(submission);
        if matches!(owners, Owners::FromNames(_)) || self.holdings.is_superseded(submission) {
            return None;
        }
        let id = RowId::Submission(submission.stored.id.clone());
        let decisions = self.decisions.of(&id, &[submission]);
        let mut row = self.row_without_decisions(id, vec![submission], &decisions);
        let evidence = &submission.stored.evidence;
        row.guess = self.all_named(&self.holdings.active(&evidence.guess));
        if owners == Owners::Unknown {
            let captions = |named: &[Named]| named.iter().map(|it| it.caption.clone()).collect();
            let mentioned = captions(&self.all_named(&self.holdings.active(&evidence.mentioned)));
            row.doubts.push(Doubt::NoOwner { guess: captions(&row.guess), mentioned });
        }
        self.decide(&mut row, &decisions);
        // The owners' rows have the score and anything that needs review.
        if let Owners::Typed(owners) = owners {
            row.typed_owners = Some(self.all_named(&owners));
            (row.status, row.score, row.doubts) = (Status::Decided, None, Vec::new());
        }
        Some(row)
    }

    fn total(&self) -> Points {
        self.state.problem.points()
    }

    /// Only the choice of a file is applied here, since the automatic score depends on it.
    fn row_without_decisions(
        &self,
        id: RowId,
        submissions: Vec<&'a Submitted>,
        decisions: &RowDecisions,
    ) -> Row<'a> {
        let work = fingerprints(&submissions);
        let mut basis = Basis { work, automatic: Automatic::Awaited, site_grade: None };
        let programs = Programs::new(&submissions, decisions.file(&basis).applied(), self.results);
        if !programs.is_waiting() {
            basis.automatic = Automatic::new(programs.score(), self.total());
        }
        let (name, student_id) = match id {
            RowId::Student(student) => self.name_and_id(student),
            RowId::Submission(_) => (&*submissions[0].stored.entry.name, None),
        };
        Row {
            id,
            name,
            student_id,
            submissions,
            score: programs.score(),
            programs,
            basis,
            typed: Typed::default(),
            earlier: None,
            guess: Vec::new(),
            typed_owners: None,
            status: Status::Look,
            doubts: Vec::new(),
        }
    }

    /// The site's grade, unless it is the student's present score or one that this class exported.
    fn foreign_grade(&self, student: StudentId, score: Option<Points>) -> Option<String> {
        let column = self.grade_column?;
        let grade = column.grade_of(self.state.person(student)?)?;
        let exported = self.record.exported.get(&student).into_iter().flatten().copied();
        let mut known = exported.chain(score.map(|score| column.scaled(score)));
        (!known.any(|known| known.to_string() == grade)).then_some(grade)
    }

    fn doubts_about_submissions(&self, row: &Row) -> Vec<Doubt> {
        let mut doubts = Vec::new();
        for submission in &row.submissions {
            let (id, entry) = (&submission.stored.id, &submission.stored.entry);
            if !row.programs.is_chosen() {
                doubts.extend(entry.repeated_name.clone().map(Doubt::SameName));
            }
            if self.state.roster.is_some() || self.holdings.typed_owners(id).is_some() {
                continue;
            }
            let lookalike = self.lookalikes.get(id).map(|other| other.stored.entry.path.clone());
            doubts.extend(lookalike.map(Doubt::SecondUpload));
            let scored = row.programs.scored();
            let programs = scored.iter().filter(|(it, _)| it.submission.stored.id == *id).count();
            if entry.account.is_none() && programs >= MANY_PROGRAMS {
                doubts.push(Doubt::ManyPrograms(programs));
            }
        }
        doubts
    }

    /// Applies the teacher's decisions, and sets the score and the status.
    fn decide(&self, row: &mut Row, decisions: &RowDecisions) {
        let mut doubts = Vec::new();
        match decisions.score(&row.basis) {
            Standing::Applies(score) => row.typed.score = Some(score.out_of(self.total())),
            Standing::Outdated(score) => row.earlier = Some(score.out_of(self.total())),
            Standing::Conflicting => doubts.push(Doubt::DecidedScoresDiffer),
            Standing::Undecided => {}
        }
        doubts.extend(row.earlier.map(Doubt::ScoreIsOutdated));
        match decisions.comment(&row.basis) {
            Standing::Applies(comment) => row.typed.comment = comment.into(),
            Standing::Outdated(comment) => doubts.push(Doubt::CommentIsOutdated(comment.into())),
            Standing::Conflicting | Standing::Undecided => {}
        }
        row.typed.notes = decisions.notes();
        if row.typed.score.is_none() {
            if matches!(decisions.file(&row.basis), Standing::Outdated(_)) {
                doubts.push(Doubt::FileChoiceIsOutdated);
            }
            doubts.extend(row.basis.site_grade.clone().map(Doubt::GradeOnSite));
        }
        // Until the programs have run, nobody knows whether the automatic score has changed.
        if !row.programs.is_waiting() {
            row.doubts.extend(doubts);
        }
        row.doubts.extend(row.programs.doubts(self.total(), self.record.lang));
        row.score = row.typed.score.or(row.score);
        row.status = match row.typed.score {
            Some(_) if !row.doubts.iter().any(Doubt::outlasts_a_score) => Status::Decided,
            _ if !row.doubts.is_empty() => Status::Look,
            _ if row.submissions.is_empty() => Status::Missing,
            _ => Status::Sure,
        };
    }
}
