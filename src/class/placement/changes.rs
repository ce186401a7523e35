//! Whether the work that a decision was about has changed since.

use crate::class::decision::Basis;
use crate::class::fingerprint::is_of_version_2;
use crate::class::submissions::Submissions;

/// `entries` are those of the row that the decision is now placed on, and `students` their owners.
/// A new roster or her own `owner` may regroup the entries, which changes no work. So the work has
/// changed only if the row has an entry that she did not see, or one that she saw is gone.
pub fn has_work_changed(
    basis: &Basis,
    entries: &[usize],
    students: &[usize],
    class: &Submissions,
) -> bool {
    let Some(seen) = &basis.work else { return false };
    let all = &class.owners.entries;
    if let [old] = &seen[..]
        && is_of_version_2(old)
    {
        // That release gave a student every entry that mentioned them.
        let is_theirs = |&entry: &usize| {
            let ownership = &all[entry].ownership;
            entries.contains(&entry) || students.iter().any(|s| ownership.mentioned.contains(s))
        };
        let mentioned: Vec<usize> = (0..all.len()).filter(is_theirs).collect();
        return [entries, &mentioned]
            .iter()
            .all(|entries| class.fingerprint_of_version_2(entries) != *old);
    }
    let is_still_there = |seen: &String| class.works.iter().any(|work| work.fingerprint == *seen);
    entries.iter().any(|&entry| !seen.contains(&class.works[entry].fingerprint))
        || !seen.iter().all(is_still_there)
}
