//! Fingerprints of a submission and of the problem. Tables of earlier releases hold them, so they must not change.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::digest::Digest;
use super::download::Content;
use super::files::{FileRef, Files};
use super::owners::entry::{Entry, File};
use crate::check::cases::test_set::TestFile;
use crate::language::Lang;
use crate::problem::Problem;
use crate::problem::keys::{Key, Topic};

const DIGITS: usize = 20;
/// Version 2 of `marks.csv` has a `w` and a CRC-32 in hexadecimal.
const VERSION_2_CHARS: usize = 9;

/// It changes with the content of the entry's files, but not when they are renamed or zipped anew.
pub fn of_entry(entry: &Entry) -> String {
    let digests: BTreeSet<String> =
        entry.files.iter().map(|file| content_of(file).digest).collect();
    digests.iter().fold(Digest::default(), Digest::with).tagged('w', DIGITS)
}

/// A file that cannot be read counts as an empty one.
pub fn content_of(file: &File) -> FileRef {
    match &file.content {
        Content::File(file) => file.clone(),
        _ => FileRef::new(0, &[]),
    }
}

pub fn is_of_version_2(fingerprint: &str) -> bool {
    fingerprint.len() == VERSION_2_CHARS
}

/// The fingerprint that version 2 of `marks.csv` has of a student with these files.
pub fn of_version_2<'a>(files: impl Iterator<Item = &'a File>, store: &Files) -> String {
    let mut sums = Vec::new();
    for file in files.map(content_of) {
        sums.push((file.size, crc32fast::hash(&store.read(&file).unwrap_or_default())));
    }
    sums.sort_unstable();
    let mut hasher = crc32fast::Hasher::new();
    for (size, checksum) in sums {
        hasher.update(&size.to_le_bytes());
        hasher.update(&checksum.to_le_bytes());
    }
    format!("w{:08x}", hasher.finalize())
}

/// It covers all that bears on a score, so a new title or story leaves it as it was.
pub fn of_problem(problem: &Problem, own_tests: Option<&[TestFile]>) -> String {
    let keys = problem.keys.clone().or(problem.defaults(Lang::En));
    // A deduction that the teacher has set saves a review, even if it equals the default.
    let mut digest = Digest::default().with([u8::from(problem.keys.form_deduction.is_some())]);
    for key in Key::VARIANTS.iter().filter(|key| key.info().topic != Topic::Imprint) {
        digest = digest.with(keys.get(*key).join("\n"));
    }
    for subtask in &problem.subtasks {
        let games = subtask.max_games.unwrap_or(0);
        digest = digest.with(format!("{} {} {games}", subtask.points, subtask.max_number));
    }
    for file in own_tests.unwrap_or_default() {
        digest = digest.with(problem.format.input(&file.cases));
    }
    digest.tagged('p', DIGITS)
}
