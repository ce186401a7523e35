//! With no roster: each account at a site is a student, and so is each other entry.

use std::collections::HashMap;

use super::entry::Student;
use super::grouping::Grouped;
use crate::source::code::pattern;
use crate::source::paths::last_part;

pub fn find_students(entries: &mut [Grouped]) -> Vec<Student> {
    find_second_uploads(entries);
    let (mut students, mut accounts) = (Vec::new(), HashMap::new());
    for Grouped { entry, .. } in entries.iter_mut() {
        // Only a site can say that entries of two downloads are one student's.
        let place = match &entry.account {
            Some(account) => *accounts.entry(account.clone()).or_insert(students.len()),
            None => students.len(),
        };
        if place == students.len() {
            let id = entry.account.as_ref().map(|account| account.id.clone());
            students.push(Student { name: entry.name.clone(), id });
        }
        entry.ownership.sure = vec![place];
        entry.ownership.account_holders = vec![place];
    }
    for index in 0..entries.len() {
        if let Some(first) = entries[index].entry.ownership.resembles {
            entries[index].entry.ownership.guess = entries[first].entry.ownership.sure.clone();
        }
    }
    students
}

/// Entries of one download such as `kim.py`, `kim(1).py` and `kim_final.py` may be one student's.
fn find_second_uploads(entries: &mut [Grouped]) {
    let copy = pattern(r"\s*\(\d+\)$");
    let base_of = |grouped: &Grouped| copy.replace(&grouped.entry.name, "").to_lowercase();
    let mut plain: Vec<usize> =
        (0..entries.len()).filter(|&index| entries[index].entry.account.is_none()).collect();
    plain.sort_by_key(|&index| entries[index].entry.name.len());
    let (mut first_with_base, mut with_name) = (HashMap::new(), HashMap::<_, Vec<usize>>::new());
    for &index in &plain {
        let grouped = &entries[index];
        first_with_base.entry((grouped.entry.download, base_of(grouped))).or_insert(index);
        with_name
            .entry((grouped.entry.download, grouped.entry.name.clone()))
            .or_default()
            .push(index);
    }
    for index in plain {
        let (download, base) = (entries[index].entry.download, base_of(&entries[index]));
        let starts = beginnings(&base).into_iter();
        let mut others = starts.filter_map(|start| first_with_base.get(&(download, start.into())));
        entries[index].entry.ownership.resembles = others.find(|&&other| other != index).copied();
    }
    // Only the extension tells `kim.py` from `kim.cpp`.
    for index in with_name.into_values().filter(|all| all.len() > 1).flatten() {
        entries[index].entry.name = last_part(&entries[index].entry.path).into();
    }
}

/// Each start of a name after which a new word or number begins, and then the whole name.
fn beginnings(name: &str) -> Vec<&str> {
    let mut starts = Vec::new();
    for (previous, (place, next)) in name.chars().zip(name.char_indices().skip(1)) {
        if !next.is_alphanumeric() || (previous.is_alphabetic() && next.is_numeric()) {
            starts.push(&name[..place]);
        }
    }
    starts.push(name);
    starts
}
