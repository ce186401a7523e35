//! Finds the row of the class that an imported row is about: by its id, or else by its submission.

use std::collections::HashMap;

use super::row::{ImportedRow, RowKind};
use crate::class::edits::Field;
use crate::class::edits::directory::{Directory, Students};
use crate::class::fingerprint;
use crate::class::grading::Class;
use crate::class::ids::{RowId, StudentId};
use crate::class::names;
use crate::class::rows::RowBuilder;
use crate::class::sites;
use crate::class::state::Submitted;
use crate::class::table::cells::{path_key, shown};
use crate::source::paths::last_part;

#[derive(Debug)]
pub struct Matcher<'a> {
    pub rows: RowBuilder<'a>,
    directory: Directory,
    /// Each submission by the last part of its path, and by the number of its account.
    by_path_part: HashMap<String, Vec<&'a Submitted>>,
    by_number: HashMap<&'a str, Vec<&'a Submitted>>,
    /// Each submission by its fingerprint, and by that of version 2 if the table is that old.
    pub by_fingerprint: HashMap<String, Vec<&'a Submitted>>,
}

impl<'a> Matcher<'a> {
    pub fn new(class: &'a Class, table: &[ImportedRow]) -> Self {
        let (by_path_part, by_number, by_fingerprint) = Default::default();
        let (rows, directory) = (class.row_builder(), Directory::new(class));
        let mut matcher = Self { rows, directory, by_path_part, by_number, by_fingerprint };
        let mut fingerprints = table.iter().flat_map(|row| row.work.iter().flatten());
        let is_version_2 = fingerprints.any(|it| fingerprint::is_of_version_2(it));
        for submission in &class.state.submissions {
            let entry = &submission.stored.entry;
            let part = last_part(&path_key(&shown(&entry.shown))).to_owned();
            matcher.by_path_part.entry(part).or_default().push(submission);
            if let Some(account) = &entry.account {
                matcher.by_number.entry(&account.id).or_default().push(submission);
            }
            let old =
                is_version_2.then(|| fingerprint::of_version_2(entry.files.iter(), &class.files));
            for fingerprint in old.into_iter().chain([submission.fingerprint.clone()]) {
                matcher.by_fingerprint.entry(fingerprint).or_default().push(submission);
            }
        }
        matcher
    }

    /// There is no result unless exactly one row fits.
    pub fn row_of(&self, row: &ImportedRow) -> Option<RowId> {
        if row.kind != RowKind::Submission
            && let Some(student) = self.by_id(row)
        {
            return Some(RowId::Student(student));
        }
        let submission = self.submission_of(row).filter(|_| row.kind != RowKind::SharedWork);
        let Some(submission) = submission else {
            return self
                .by_name(row)
                .filter(|_| row.kind != RowKind::Submission)
                .map(RowId::Student);
        };
        match self.rows.holdings.active(&submission.stored.evidence.sure)[..] {
            [owner] if row.kind == RowKind::Student => {
                Some(RowId::Student(owner)).filter(|_| !self.is_someone_else(owner, row))
            }
            _ => Some(RowId::Submission(submission.stored.id.clone())),
        }
    }

    /// A site's number may be a group's, or equal a classmate's id in the teacher's own roster.
    fn by_id(&self, row: &ImportedRow) -> Option<StudentId> {
        let student = only(self.directory.with_identifier(&row.id))?;
        let named = self.directory.with_name(&row.student);
        let is_site_number = sites::number_in(&row.file) == Some(&row.id);
        (named.contains(&student) || (named.is_empty() && !is_site_number)).then_some(student)
    }

    /// Without a roster, two sections may each have a `kim.py`, so a name alone is not enough.
    fn by_name(&self, row: &ImportedRow) -> Option<StudentId> {
        let student = only(self.directory.with_name(&row.student))?;
        let has_other_id = !row.id.is_empty() && self.rows.name_and_id(student).1.is_some();
        let names_a_file = row.kind == RowKind::Student && !row.file.is_empty();
        (!has_other_id && (self.rows.is_listed(student) || !names_a_file)).then_some(student)
    }

    /// Two students may submit the same file.
    fn is_someone_else(&self, student: StudentId, row: &ImportedRow) -> bool {
        let (name, id) = self.rows.name_and_id(student);
        let has_an_id = !row.id.is_empty() && sites::number_in(&row.file) != Some(&row.id);
        has_an_id && id.is_some() && !names::are_same(name, &row.student)
    }

    fn submission_of(&self, row: &ImportedRow) -> Option<&'a Submitted> {
        let with_content =
            || row.work.iter().flatten().filter_map(|it| self.by_fingerprint.get(it)).flatten();
        let has_content = |submission: &Submitted| {
            row.work.iter().flatten().any(|seen| {
                *seen == submission.fingerprint
                    || (fingerprint::is_of_version_2(seen)
                        && with_content().any(|it| std::ptr::eq(*it, submission)))
            })
        };
        let file = path_key(&row.file);
        let mut found = self.at_path(&file);
        if found.is_empty() {
            let mut same_content = with_content().filter(|it| !it.stored.entry.files.is_empty());
            return same_content.next().copied().filter(|_| same_content.next().is_none());
        }
        let is_in_same_download =
            |it: &Submitted| file.starts_with(&path_key(&shown(&it.stored.entry.shown)));
        for is_better in [&is_in_same_download as &dyn Fn(&Submitted) -> bool, &has_content] {
            if found.iter().any(|it| is_better(it)) {
                found.retain(|it| is_better(it));
            }
        }
        // A new `main.py` may be anybody's, so the owner of the last one does not pass to it.
        let evidence = &found[0].stored.evidence;
        let is_anonymous = evidence.sure.is_empty() && evidence.mentioned.is_empty();
        let is_unsafe =
            is_anonymous && row.text_of(&Field::Owner).is_some() && !has_content(found[0]);
        Some(found[0]).filter(|_| found.len() == 1 && !is_unsafe)
    }

    /// The download may have another name now, or be in another folder.
    fn at_path(&self, file: &str) -> Vec<&'a Submitted> {
        if let Some(found) = sites::number_in(file).and_then(|number| self.by_number.get(number)) {
            return found.clone();
        }
        let holds_the_file = |it: &&Submitted| {
            format!("/{file}/").contains(&format!("/{}/", path_key(&shown(&it.stored.entry.path))))
                || it.stored.entry.path.is_empty()
        };
        let candidates = file.split('/').filter_map(|part| self.by_path_part.get(part)).flatten();
        let mut found: Vec<&Submitted> = candidates.copied().filter(holds_the_file).collect();
        found.dedup_by_key(|it| &it.stored.id);
        found
    }
}

fn only(students: Students) -> Option<StudentId> {
    students.first().copied().filter(|_| students.len() == 1)
}
