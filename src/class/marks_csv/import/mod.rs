//! Imports the decisions of a table that has no class file, such as one from an earlier release.

mod matching;
pub mod row;

use std::collections::{HashMap, HashSet};

use super::columns::Column;
use super::read;
use super::write::shown_of;
use crate::class::decision::{Automatic, Basis};
use crate::class::edits::{Edit, Field, read_score};
use crate::class::fingerprint::{self, is_of_version_2};
use crate::class::grading::Class;
use crate::class::ids::RowId;
use crate::class::record::WrittenRow;
use crate::class::rows::row::Status;
use crate::class::state::Submitted;
use crate::class::table::cells::cell;
use crate::class::table::read::TableFile;
use crate::error::{Error, Result};
use crate::excerpt::Excerpt;
use crate::language::messages;
use crate::problem::points::Points;
use matching::Matcher;
use row::{Freshness, ImportedRow, RowKind, Scale};

/// A row of the table with the row of the class that it is about.
#[derive(Debug)]
struct Matched<'t> {
    imported: &'t ImportedRow,
    row: RowId,
    /// There is none if the table was written for a problem whose total is not known.
    total: Option<Points>,
    has_same_work: bool,
}

impl Class {
    /// If any row is bad, the error lists them all and nothing changes.
    pub fn import_table(&mut self, table: &TableFile) -> Result {
        let (mut rows, mut problems) = (Vec::new(), Vec::new());
        for row in read::rows(table, |_| false)? {
            match ImportedRow::read(&row) {
                Ok(imported) => rows.push(imported),
                Err(error) => problems.push((row.number, error)),
            }
        }
        problems.extend(self.unmatched(&rows));
        if problems.is_empty() {
            problems = self.import(&rows)?;
        }
        let problems = problems.into_iter().map(|(number, error)| (&*table.name, number, error));
        match Vec::from_iter(problems) {
            none if none.is_empty() => Ok(()),
            problems => Err(read::listing(problems)),
        }
    }

    /// The rows that are filled in and match no single row of the class, or contradict another.
    pub fn unmatched(&self, rows: &[ImportedRow]) -> Vec<(usize, Error)> {
        let (matcher, mut first_rows, mut problems) =
            (Matcher::new(self, rows), HashMap::new(), Vec::new());
        for imported in rows.iter().filter(|row| !row.typed.is_empty()) {
            let name = Excerpt::new(&imported.student);
            match matcher.row_of(imported).map(|row| *first_rows.entry(row).or_insert(imported)) {
                None => problems
                    .push((imported.number, Error::new(|lang| lang.row_has_no_match(&name)))),
                Some(first) if first.typed != imported.typed => {
                    let error = Error::new(|lang| lang.rows_conflict(&name, first.number));
                    problems.push((imported.number, error));
                }
                Some(_) => {}
            }
        }
        problems
    }

    /// Skips the rows that have no match. Returns the edits that were refused, in which case none is applied.
    pub fn import(&mut self, rows: &[ImportedRow]) -> Result<Vec<(usize, Error)>> {
        let problem = fingerprint::of_problem(&self.state.problem, self.own_tests()?.as_deref());
        let matcher = Matcher::new(self, rows);
        let in_the_table: HashSet<&String> =
            rows.iter().flat_map(|row| row.work.iter().flatten()).collect();
        let (mut matched, mut edits, mut sources) = (Vec::new(), Vec::new(), Vec::new());
        for imported in rows {
            let Some(row) = matcher.row_of(imported) else { continue };
            let submissions = match &row {
                RowId::Student(student) => matcher.rows.holdings.counted_for(*student),
                RowId::Submission(id) => Vec::from_iter(self.state.submission(id)),
            };
            let total = match &imported.scale {
                Scale::Total(total) => Some(*total),
                Scale::Problem(other) if *other != problem => None,
                Scale::Problem(_) | Scale::Unknown => Some(self.state.problem.points()),
            };
            for (field, text) in &imported.typed {
                let typed_score = read_score(text).ok().flatten().filter(|_| total.is_none());
                edits.push(Edit {
                    row: row.clone(),
                    field: field.clone(),
                    text: text.clone(),
                    submissions: submissions.iter().map(|it| it.stored.id.clone()).collect(),
                    guess: submissions
                        .iter()
                        .flat_map(|it| it.stored.evidence.sure.clone())
                        .collect(),
                    total: total
                        .unwrap_or(self.state.problem.points())
                        .max(typed_score.unwrap_or_default()),
                });
                sources.push(matched.len());
            }
            let has_same_work = self.has_same_work(imported, &row, &submissions, &matcher);
            matched.push(Matched { imported, row, total, has_same_work });
        }
        let is_this_class =
            matched.iter().any(|it| it.has_same_work && it.imported.work != Some(Vec::new()));
        let full = self.state.problem.points();
        let seen = |index: usize, row: &RowId, now: Option<&Basis>| {
            let source = &matched[sources[index]];
            let mut basis = source.basis(row, now?, full, &edits[index].field);
            let is_shown =
                *row == source.row || basis.work.iter().all(|it| in_the_table.contains(it));
            if !is_this_class || !is_shown || source.imported.freshness == Freshness::Outdated {
                basis.invalidate();
            }
            Some(basis)
        };
        if let Err(refusals) = self.apply(&edits, &seen) {
            let number = |index: usize| matched[sources[index]].imported.number;
            return Ok(refusals.into_iter().map(|(index, error)| (number(index), error)).collect());
        }
        if is_this_class {
            self.remember_shown_scores(&matched);
        }
        Ok(Vec::new())
    }

    /// Whether the row has no submission that the teacher did not see, and lacks none that the teacher did.
    fn has_same_work(
        &self,
        imported: &ImportedRow,
        row: &RowId,
        own: &[&Submitted],
        matcher: &Matcher,
    ) -> bool {
        let Some(seen) = &imported.work else { return false };
        if let [old] = &seen[..]
            && is_of_version_2(old)
        {
            // That release gave a student every submission that mentioned them.
            let mentions_them = |it: &&Submitted| matches!(row, RowId::Student(student) if it.stored.evidence.mentioned.contains(student));
            let is_it = |submissions: &[&Submitted]| {
                let files = submissions.iter().flat_map(|it| &it.stored.entry.files);
                fingerprint::of_version_2(files, &self.files) == *old
            };
            let with_mentions =
                || own.iter().copied().chain(self.state.submissions.iter().filter(mentions_them));
            return is_it(own) || is_it(&Vec::from_iter(with_mentions()));
        }
        let is_withdrawn =
            own.is_empty() && imported.kind == RowKind::Student && !imported.file.is_empty();
        !is_withdrawn
            && own.iter().all(|submission| seen.contains(&submission.fingerprint))
            && seen.iter().all(|fingerprint| matcher.by_fingerprint.contains_key(fingerprint))
    }

    /// The table's scores are the start of the list of changes, and its final ones count as exported.
    fn remember_shown_scores(&mut self, matched: &[Matched]) {
        let by_row: HashMap<&RowId, &Matched> = matched.iter().map(|it| (&it.row, it)).collect();
        let (full, lang) = (self.state.problem.points(), self.record.lang);
        let column =
            self.state.roster.as_ref().map(|it| it.roster.grade_column(&self.state.problem, lang));
        let (mut written, mut exported) = (Vec::new(), Vec::new());
        for row in self.rows() {
            let Some(Matched { imported, total, .. }) = by_row.get(&row.id) else { continue };
            let (mut shown, status) =
                (shown_of(&row, full, lang), imported.status.unwrap_or(Status::Sure));
            shown.cells.insert(Column::Score.heading().into(), cell(imported.score));
            shown.cells.insert(Column::Status.heading().into(), <&str>::from(status).into());
            if let (Some(student), Some(score), Some(column)) =
                (row.student(), imported.score, column)
                && matches!(status, Status::Sure | Status::Decided)
            {
                exported.push((student, column.scaled(score.scaled(total.unwrap_or(full), full))));
            }
            written.push(WrittenRow { row: row.id, edition: 0, shown, applied: Vec::new() });
        }
        if self.record.written_rows.is_empty() {
            self.record.written_rows = written;
        }
        for (student, grade) in exported {
            self.record.exported.entry(student).or_default().insert(grade);
        }
    }
}

impl Matched<'_> {
    /// What the teacher saw of `row`, which is this row or that of one of its owners.
    fn basis(&self, row: &RowId, now: &Basis, full: Points, field: &Field) -> Basis {
        let imported = self.imported;
        let mut basis = Basis { site_grade: None, ..now.clone() };
        // An owner or a file that was typed in the table may have changed the automatic score since.
        let is_score_shown = imported.text_of(&Field::UseFile).is_none()
            && (*row == self.row || now.work.len() == 1);
        if is_score_shown {
            basis.automatic = Automatic::new(imported.automatic, self.total.unwrap_or(full));
        }
        if !self.has_same_work {
            basis.work = imported.work.clone().unwrap_or_default();
            if basis.work == now.work {
                basis.invalidate();
            }
        }
        // A score of 0 is the same out of any total, so it cannot show that the total is unchanged.
        let shows_the_total = is_score_shown && imported.automatic > Some(Points::ZERO);
        if self.total.is_none() && !shows_the_total && *field == Field::Score {
            basis.invalidate();
        }
        basis
    }
}

messages! {
    row_has_no_match(name) {
        en: "the row of {name} does not match exactly one student or submission of this class; pass the download and roster that have them, or delete the row",
        ko: "{name}의 행에 맞는 학생이나 제출물을 하나로 정할 수 없습니다. 그 학생이 들어 있는 제출물과 명단을 쓰거나 그 행을 지우세요"
    }
    rows_conflict(name, other) {
        en: "this row and row {other} are both about {name}, and they differ; keep one of them",
        ko: "이 행과 {other}행이 모두 {name}에 대한 것인데 내용이 다릅니다. 하나만 남기세요"
    }
}
