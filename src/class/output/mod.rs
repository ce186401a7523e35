//! The files that a teacher gets back, as bytes.

mod class_page;
mod moodle;

use std::collections::HashSet;

pub use super::download::{CLASS_PAGE, MARKS_FILE};
use super::feedback;
use super::grading::Class;
use super::names::is_part_of_a_word;
use super::rows::row::{Row, Status};
use super::rows::summary::captions;
use crate::error::Result;
use crate::language::Lang;
use crate::problem::points::Points;
use moodle::MoodleFeedback;

pub const GRADEBOOK: &str = "gradebook.csv";
const FEEDBACK_ZIP: &str = "feedback.zip";
const STUDENT_PAGES: &str = "feedback";
/// A page of a submission that has no owner must not be handed to a student by mistake.
const UNASSIGNED_PAGES: &str = "no-owner";
/// A name is cut to this length. Even at four bytes a character, the file's name is then allowed on
/// any system.
const NAME_CHARS: usize = 40;
const ID_CHARS: usize = 20;
/// Windows takes a file of such a name for a device.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// Whether [`Class::write_outputs`] could have written this path.
pub fn is_an_output(path: &str) -> bool {
    match path.split_once('/') {
        Some((folder, page)) => {
            let is_a_page =
                page.strip_suffix(".html").is_some_and(|stem| safe(stem, usize::MAX) == stem);
            [STUDENT_PAGES, UNASSIGNED_PAGES].contains(&folder) && is_a_page
        }
        None => [MARKS_FILE, CLASS_PAGE, GRADEBOOK, FEEDBACK_ZIP].contains(&path),
    }
}

impl Class {
    /// Passes each file to `write` with its path, and records what was written. The class must be saved
    /// afterwards. `next_command` is the command that applies the teacher's edits, if there is one.
    pub fn write_outputs(
        &mut self,
        next_command: Option<&str>,
        mut write: impl FnMut(&str, &[u8]) -> Result,
    ) -> Result {
        let mut paths = Vec::new();
        let mut write = |path: &str, bytes: &[u8]| {
            paths.push(path.to_owned());
            write(path, bytes)
        };
        let rows = self.rows();
        let links = page_paths(&rows);
        for (row, link) in rows.iter().zip(&links) {
            if let Some(link) = link {
                write(link, feedback::whole(row.name, row, self).as_bytes())?;
            }
        }
        if let Some(feedback) = MoodleFeedback::plan(self, &rows) {
            write(FEEDBACK_ZIP, &feedback.zip(self)?)?;
        }
        write(
            CLASS_PAGE,
            class_page::whole(
                self,
                &rows,
                &links,
                &self.upload_advice(&rows, self.record.lang),
                next_command,
            )
            .as_bytes(),
        )?;
        let grades = self.final_grades(&rows);
        if let Some(enrolled) = &self.state.roster {
            write(
                GRADEBOOK,
                &enrolled.roster.gradebook(&grades, &self.state.problem, self.record.lang)?,
            )?;
            for (&student, grade) in enrolled.setting.students.iter().zip(grades) {
                self.record.exported.entry(student).or_default().extend(grade);
            }
        }
        write(MARKS_FILE, &self.marks_csv()?)?;
        self.record.outputs = paths;
        Ok(())
    }

    /// The final score of each person in the roster, scaled for the site.
    fn final_grades(&self, rows: &[Row]) -> Vec<Option<Points>> {
        let Some(enrolled) = &self.state.roster else { return Vec::new() };
        let column = enrolled.roster.grade_column(&self.state.problem, self.record.lang);
        // The students' rows are in the order of the roster, but a person may have none.
        let mut rows = rows.iter().peekable();
        let students = enrolled.setting.students.iter();
        let scores =
            students.map(|&it| rows.next_if(|row| row.student() == Some(it))?.final_score());
        scores.map(|score| score.map(|score| column.scaled(score))).collect()
    }

    /// What the teacher must know before uploading the gradebook and the feedback.
    pub fn upload_advice(&self, rows: &[Row], lang: Lang) -> Vec<String> {
        let (mut advice, captions) = (Vec::new(), captions(rows));
        if let Some(enrolled) = &self.state.roster {
            advice.extend(enrolled.roster.upload_advice(
                &self.state.problem,
                self.record.lang,
                lang,
            ));
            let is_skipped = |row: &Row| {
                let person = row.student().and_then(|student| enrolled.person(student));
                row.final_score() == Some(Points::ZERO)
                    && person.is_some_and(|person| enrolled.roster.skips_a_zero(person))
            };
            let skipped = rows.iter().zip(&captions).filter(|(row, _)| is_skipped(row));
            let names = Vec::from_iter(skipped.map(|(_, caption)| &**caption));
            if !names.is_empty() {
                advice.push(lang.moodle_skips_zeros(names.join(", ")));
            }
        }
        if let Some(feedback) = MoodleFeedback::plan(self, rows) {
            advice.extend(feedback.left_out(&captions, lang));
        }
        advice
    }
}

fn safe(text: &str, most: usize) -> String {
    let is_safe = |c: char| is_part_of_a_word(c) || c == '-';
    text.chars().take(most).map(|c| if is_safe(c) { c } else { '_' }).collect()
}

/// Each path is safe for a file and in a link, and differs from the rest even in lower case. A student
/// who submitted nothing gets a page only if the teacher gave a score or a comment.
fn page_paths(rows: &[Row]) -> Vec<Option<String>> {
    let (mut paths, mut taken) = (Vec::new(), HashSet::new());
    for row in rows {
        let has_nothing_to_show =
            row.submissions.is_empty() && row.score.is_none() && row.typed.comment.is_empty();
        if has_nothing_to_show || row.typed_owners.is_some() || row.status == Status::Dropped {
            paths.push(None);
            continue;
        }
        let mut stem = safe(row.name, NAME_CHARS);
        if let Some(id) = row.student_id {
            stem += &format!("_{}", safe(id, ID_CHARS));
        }
        if stem.is_empty()
            || DEVICES.contains(&stem.to_lowercase().trim_end_matches(char::is_numeric))
        {
            stem.push('_');
        }
        let folder = if row.student().is_some() { STUDENT_PAGES } else { UNASSIGNED_PAGES };
        let (mut name, mut number) = (stem.clone(), 1);
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}");
        }
        paths.push(Some(format!("{folder}/{name}.html")));
    }
    paths
}
