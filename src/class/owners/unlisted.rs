//! Without a roster, each entry is a student, unless it is the same student's second upload.

use std::collections::HashMap;

use super::grouping::Grouped;
use crate::source::code::pattern;
use crate::source::paths::last_part;

/// Entries of one download such as `kim.py`, `kim(1).py` and `kim_final.py` may be one student's.
pub fn find_second_uploads(entries: &mut [Grouped]) {
    let copy = pattern(r"\s*\(\d+\)$");
    let base_of = |grouped: &Grouped| copy.replace(&grouped.entry.name, "").to_lowercase();
    let mut plain: Vec<usize> =
        (0..entries.len()).filter(|&index| entries[index].entry.account.is_none()).collect();
    plain.sort_by_key(|&index| entries[index].entry.name.len());
    let (mut first_with_base, mut with_name) = (HashMap::new(), HashMap::<_, Vec<usize>>::new());
    for &index in &plain {
        let grouped = &entries[index];
        first_with_base.entry((grouped.download, base_of(grouped))).or_insert(index);
        with_name.entry((grouped.download, grouped.entry.name.clone())).or_default().push(index);
    }
    for index in plain {
        let (download, base) = (entries[index].download, base_of(&entries[index]));
        let starts = beginnings(&base).into_iter();
        let mut others = starts.filter_map(|start| first_with_base.get(&(download, start.into())));
        entries[index].ownership.resembles = others.find(|&&other| other != index).copied();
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
