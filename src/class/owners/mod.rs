//! The students of a class and its entries, with what the names alone say of whose each entry is.

pub mod entry;
mod folders;
mod grouping;
mod listed;
mod mentions;
mod paths;
mod unlisted;

use super::download::Download;
use super::roster::Roster;
use super::roster::person::Person;
use entry::{Entry, Student};
use grouping::Grouping;

#[derive(Debug)]
pub struct Owners {
    /// With a roster, these are its people in its order.
    pub students: Vec<Student>,
    /// The entries come in the order of the downloads.
    pub entries: Vec<Entry>,
    /// The files and folders that are in nobody's work, as the teacher would find them.
    pub ignored: Vec<String>,
    /// For each student, the entries that are surely theirs.
    pub sure_entries: Vec<Vec<usize>>,
}

impl Owners {
    pub fn find(downloads: &[Download], roster: Option<&Roster>) -> Self {
        let Grouping { mut entries, ignored } = Grouping::new(downloads, roster);
        let students = match roster {
            Some(roster) => {
                listed::find_owners(&mut entries, roster);
                roster.people.iter().map(student_of).collect()
            }
            None => unlisted::find_students(&mut entries),
        };
        let entries: Vec<Entry> = entries.into_iter().map(|grouped| grouped.entry).collect();
        let mut sure_entries = vec![Vec::new(); students.len()];
        for (index, entry) in entries.iter().enumerate() {
            for &student in &entry.ownership.sure {
                sure_entries[student].push(index);
            }
        }
        Self { students, entries, ignored, sure_entries }
    }

    /// What to call a student so that nobody else is meant. A namesake with no id goes by their entry.
    pub fn caption(&self, student: usize) -> String {
        let Student { name, id } = &self.students[student];
        let is_shared = || self.students.iter().filter(|other| other.name == *name).count() > 1;
        match self.sure_entries[student].first() {
            Some(&entry) if id.is_none() && is_shared() => self.entries[entry].shown.clone(),
            _ => self.students[student].caption(),
        }
    }
}

fn student_of(Person { name, id, .. }: &Person) -> Student {
    let shown = id.as_ref().filter(|_| name.is_empty()).unwrap_or(name);
    Student { name: shown.clone(), id: id.clone() }
}

#[cfg(test)]
mod tests;
