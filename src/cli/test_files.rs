//! A coach's own test files, and ours as files.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::args::FolderLayout;
use crate::check::cases::test_set::{Group, TestFile};
use crate::judge::format::{Case, Format};
use crate::judge::validator::{Breach, Event, validate};
use crate::system::files;
use crate::trouble::{Context, Result, quoted, refuse};

pub const ANSWER_EXTENSIONS: [&str; 2] = ["ans", "out"];

/// The file itself, or the `.in` files below a folder.
pub fn inputs_at(path: &Path) -> Result<Vec<PathBuf>> {
    let has = |file: &Path, wanted: &str| {
        file.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted))
    };
    let mut found = files::below(path)?;
    if path.is_dir() {
        found.retain(|file| has(file, "in"));
    } else if ANSWER_EXTENSIONS.iter().any(|extension| has(path, extension)) {
        return refuse(|lang| lang.not_an_input(quoted(path)));
    }
    if found.is_empty() { refuse(|lang| lang.no_inputs(quoted(path))) } else { Ok(found) }
}

/// Passes on the validator's events for one file.
pub fn validate_file(
    path: &Path,
    format: &Format,
    on_event: impl FnMut(Event) -> Result,
) -> Result {
    let validated = File::open(path).and_then(|file| validate(file, format, on_event));
    validated.context(|lang| lang.cannot_read(quoted(path)))?
}

/// Files to run a program on. It gets them tidied, so that their form is never held against it.
pub fn read(path: &Path, format: &Format) -> Result<Vec<TestFile>> {
    let read_one = |path: PathBuf| {
        let mut cases = Vec::new();
        validate_file(&path, format, |event| match event {
            Event::Case(pairs) => {
                cases.extend(pairs.map(|pairs| Case(pairs.to_vec())));
                Ok(())
            }
            Event::Breaches(_, breaches)
                if breaches.iter().all(|it| matches!(it, Breach::Untidy(_))) =>
            {
                Ok(())
            }
            Event::Breaches(line, breaches) => {
                refuse(|lang| lang.invalid_test(quoted(&path), line, lang.breaches(breaches)))
            }
        })?;
        Ok(TestFile { group: Group::Secret("given"), cases })
    };
    inputs_at(path)?.into_iter().map(read_one).collect()
}

/// The name and text of each input and its answer.
pub fn written(tests: &[TestFile], format: &Format, layout: FolderLayout) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for (number, test) in tests.iter().enumerate() {
        let (folder, name) = match test.group {
            Group::Sample => ("sample", "sample"),
            Group::Secret(family) => ("secret", family),
        };
        let (stem, answer_extension) = match layout {
            FolderLayout::Kattis => (format!("{folder}/{number:03}-{name}"), "ans"),
            FolderLayout::Oj => (format!("{number:03}-{name}"), "out"),
        };
        files.push((format!("{stem}.{answer_extension}"), format.answers(&test.cases)));
        files.push((format!("{stem}.in"), format.input(&test.cases)));
    }
    files
}
