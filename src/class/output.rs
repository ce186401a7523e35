//! The files that a teacher gets back, as bytes.

use std::collections::HashSet;

use super::grading::Class;
use super::marks::mark::Mark;
use super::marks_csv::write::{self, Line};
use super::pages::{class_page, feedback};
use super::placement::matching::Target;
use super::sites::Site;
use crate::bundle::Bundle;
use crate::error::Result;

pub const MARKS_FILE: &str = "marks.csv";
pub const CLASS_PAGE: &str = "index.html";
/// A name is cut to this length. Even at four bytes a character, the file's name is then allowed on
/// any system.
const NAME_CHARS: usize = 40;
const ID_CHARS: usize = 20;
/// Windows takes a file of such a name for a device.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// Hands each file to `write`, with its path. `next_command` is the command that takes her decisions
/// back, where there is a terminal.
pub fn write_all(
    class: &Class,
    next_command: Option<&str>,
    mut write: impl FnMut(&str, &[u8]) -> Result,
) -> Result {
    let marks = class.marks();
    let links = page_names(&marks);
    for (mark, link) in marks.iter().zip(&links) {
        if let Some(link) = link {
            write(link, feedback::whole(mark.name, mark, class).as_bytes())?;
        }
    }
    if let Some(zip) = feedback_for_moodle(class, &marks)? {
        write("feedback.zip", &zip)?;
    }
    if let Some(roster) = &class.roster {
        let scores: Vec<_> =
            marks.iter().take(roster.people.len()).map(Mark::final_score).collect();
        write("gradebook.csv", &roster.gradebook(&scores, &class.problem, class.lang)?)?;
    }
    write(CLASS_PAGE, class_page::whole(class, &marks, &links, next_command).as_bytes())?;
    write(MARKS_FILE, &marks_csv(class, &marks)?)
}

pub fn marks_csv(class: &Class, marks: &[Mark]) -> Result<Vec<u8>> {
    let mut lines: Vec<Line> = marks.iter().map(|mark| Line::of(mark, class.lang)).collect();
    for (decision, error) in &class.placement.unusable {
        lines.push(Line::unusable(decision, error.say(class.lang).into()));
    }
    write::table(&lines, &class.problem)
}

/// Moodle shows a page to everyone behind its folder's number. So a page goes there only if all of
/// them have this work, and the same final mark and comments.
fn feedback_for_moodle(class: &Class, marks: &[Mark]) -> Result<Option<Vec<u8>>> {
    let (mut zip, mut accounts) = (Bundle::default(), HashSet::new());
    for (index, entry) in class.submissions.owners.entries.iter().enumerate() {
        let Some(account) = entry.account.as_ref().filter(|account| account.site == Site::Moodle)
        else {
            continue;
        };
        if !accounts.insert(&account.id) {
            continue;
        }
        let (holders, owners) =
            (&entry.ownership.account_holders, class.placement.owners(index, &class.submissions));
        let group_of = |&student: &usize| class.roster.as_ref()?.people[student].group.as_ref();
        let is_a_group = holders.iter().any(|student| group_of(student).is_some());
        let readers: Vec<usize> = if is_a_group {
            holders.clone()
        } else {
            owners
                .iter()
                .copied()
                .filter(|owner| holders.is_empty() || holders.contains(owner))
                .collect()
        };
        let theirs: Vec<&Mark> = marks
            .iter()
            .filter(|mark| readers.iter().any(|&reader| mark.target == Target::Student(reader)))
            .collect();
        let page_of = |mark: &Mark| {
            (
                mark.final_score(),
                mark.comments.clone(),
                mark.programs.counted.map(|counted| counted.id),
            )
        };
        let Some(first) = theirs.first().filter(|_| is_a_group || theirs.len() == 1) else {
            continue;
        };
        if first.final_score().is_some()
            && theirs.iter().all(|mark| page_of(mark) == page_of(first))
        {
            // Moodle splits the folder's name at `_`.
            let name = account.name.replace(|c: char| c == '_' || c.is_control(), " ");
            let page =
                feedback::whole(if is_a_group { &account.name } else { first.name }, first, class);
            zip.add(
                &format!("{name}_{}_assignsubmission_file_/feedback.html", account.id),
                page.as_bytes(),
            )?;
        }
    }
    (!accounts.is_empty()).then(|| zip.finish()).transpose()
}

/// Each name is safe for a file and in a link, and differs from the rest even in lower case. A student
/// who sent nothing gets a page only for what the teacher has to say.
fn page_names(marks: &[Mark]) -> Vec<Option<String>> {
    let safe = |text: &str, most| -> String {
        let is_safe = |c: char| super::names::is_part_of_a_word(c) || c == '-';
        text.chars().take(most).map(|c| if is_safe(c) { c } else { '_' }).collect()
    };
    let (mut names, mut taken) = (Vec::new(), HashSet::new());
    for mark in marks {
        let has_nothing_to_show =
            mark.entries.is_empty() && mark.score.is_none() && mark.comments.is_empty();
        if has_nothing_to_show || mark.is_handed_on() {
            names.push(None);
            continue;
        }
        let mut stem = safe(mark.name, NAME_CHARS);
        if let Some(id) = mark.id {
            stem += &format!("_{}", safe(id, ID_CHARS));
        }
        if stem.is_empty()
            || DEVICES.contains(&stem.to_lowercase().trim_end_matches(char::is_numeric))
        {
            stem.push('_');
        }
        // A page of work that has no owner must not be handed to a student by mistake.
        let folder = if mark.is_a_student() { "feedback" } else { "no-owner" };
        let (mut name, mut number) = (stem.clone(), 1);
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}");
        }
        names.push(Some(format!("{folder}/{name}.html")));
    }
    names
}
