//! The files that a teacher gets back, as bytes.

use std::collections::HashSet;

use super::marks::Mark;
use super::pages::{class, feedback};
use super::roster::Roster;
use super::sheets;
use super::sites::Site;
use crate::bundle::Bundle;
use crate::error::Result;
use crate::language::Lang;
use crate::problem::Problem;

/// With four bytes to a character, a file's name then stays within what any system allows.
const NAME_CHARS: usize = 40;
const ID_CHARS: usize = 20;
/// Windows takes a file of such a name for a device.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Clone, Copy)]
pub struct Returns<'a> {
    pub marks: &'a [Mark<'a>],
    pub ignored: &'a [String],
    pub roster: Option<&'a Roster>,
    pub problem: &'a Problem,
    pub lang: Lang,
    /// The command that takes the decisions back, where there is a terminal.
    pub command_to_decide: Option<&'a str>,
}

/// In the order of the roster, and the rest by name.
pub fn sort(marks: &mut [Mark]) {
    marks.sort_by_key(|Mark { student, .. }| {
        (student.listed.unwrap_or(usize::MAX), student.name.clone(), student.id.clone())
    });
}

impl Returns<'_> {
    /// Hands each file to `write`, with its path.
    pub fn write(&self, mut write: impl FnMut(&str, &[u8]) -> Result) -> Result {
        let links = page_names(self.marks);
        let mut for_moodle = Bundle::default();
        for (mark, link) in self.marks.iter().zip(&links) {
            let Some(link) = link else { continue };
            let page = feedback::whole(mark, self.problem, self.lang);
            write(link, page.as_bytes())?;
            if let Some(folder) = moodle_folder(mark).filter(|_| mark.final_score().is_some()) {
                for_moodle.add(&format!("{folder}/feedback.html"), page.as_bytes())?;
            }
        }
        if self.marks.iter().any(|mark| moodle_folder(mark).is_some()) {
            write("feedback.zip", &for_moodle.finish()?)?;
        }
        if let Some(roster) = self.roster {
            let mut scores = vec![None; roster.people.len()];
            for mark in self.marks {
                if let Some(person) = mark.student.listed {
                    scores[person] = mark.final_score();
                }
            }
            write(
                "gradebook.csv",
                &roster.gradebook(
                    &scores,
                    self.problem.points(),
                    &self.problem.title(self.lang),
                )?,
            )?;
        }
        write("index.html", class::whole(self, &links).as_bytes())?;
        write("marks.csv", &sheets::of_students(self.marks, self.problem, self.lang)?)
    }
}

/// Moodle splits the name at `_`. Work that is two accounts' goes back to neither.
fn moodle_folder(mark: &Mark) -> Option<String> {
    match Vec::from_iter(&mark.student.accounts)[..] {
        [account] if account.site == Site::Moodle => {
            let name = account.name.replace(|c: char| c == '_' || c.is_control(), " ");
            Some(format!("{name}_{}_assignsubmission_file_", account.id))
        }
        _ => None,
    }
}

/// Each is safe as a file's name and in a link, and differs from the rest even in small letters. A
/// student who sent nothing gets a page only for what the teacher has to say.
fn page_names(marks: &[Mark]) -> Vec<Option<String>> {
    let safe = |text: &str, most| -> String {
        text.chars()
            .take(most)
            .map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' })
            .collect()
    };
    let (mut names, mut taken) = (Vec::new(), HashSet::new());
    for mark in marks {
        if mark.student.is_missing()
            && mark.score().is_none()
            && mark.comment_for_the_student().is_empty()
        {
            names.push(None);
            continue;
        }
        let mut stem = safe(&mark.student.name, NAME_CHARS);
        if let Some(id) = &mark.student.id {
            stem += &format!("_{}", safe(id, ID_CHARS));
        }
        if stem.is_empty()
            || DEVICES.contains(&stem.to_lowercase().trim_end_matches(char::is_numeric))
        {
            stem.push('_');
        }
        let (mut name, mut number) = (stem.clone(), 1);
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}");
        }
        names.push(Some(format!("feedback/{name}.html")));
    }
    names
}
