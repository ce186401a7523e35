//! `euclid tests`: the cases of `check`, as files for a coach.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, ensure};

use crate::check::{Format, Group, test_set};
use crate::cli::args::{FolderLayout, Tests};
use crate::cli::terminal;

pub fn run(args: &Tests) -> Result<()> {
    let (format, dir) = (Format(args.cases.judge.get()), &args.dir);
    ensure!(!dir.as_os_str().is_empty(), "the name of the folder is empty");
    let is_empty = match fs::read_dir(dir) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => true,
        entries => {
            entries.with_context(|| format!("cannot use {dir:?} as a folder"))?.next().is_none()
        }
    };
    ensure!(is_empty, "{dir:?} is not empty; name a new or empty folder");
    let mut files = Vec::new();
    for (number, file) in test_set(format, args.cases.seed).into_iter().enumerate() {
        let (folder, name) = match file.group {
            Group::Sample => ("sample", "sample"),
            Group::Secret(family) => ("secret", family),
        };
        let (stem, answer_extension) = match args.layout {
            FolderLayout::Kattis => (format!("{folder}/{number:03}-{name}"), "ans"),
            FolderLayout::Oj => (format!("{number:03}-{name}"), "out"),
        };
        let input = format.input(&file.cases);
        files.push((format!("{stem}.{answer_extension}"), format.answers(&input)?));
        files.push((format!("{stem}.in"), input));
    }
    let is_new = !dir.exists();
    if let Err(error) = write_whole(dir, &files) {
        if is_new {
            let _ = fs::remove_dir(dir);
        }
        return Err(error).with_context(|| format!("cannot write to {dir:?}"));
    }
    terminal::print(format_args!(
        "Wrote {} tests for {} to {dir:?}.\n",
        files.len() / 2,
        format.0.name
    ))
}

/// Writes to a draft folder first, so that a full disk leaves no half of a test set.
fn write_whole(dir: &Path, files: &[(String, String)]) -> io::Result<()> {
    fs::create_dir_all(dir)?;
    let draft = tempfile::tempdir_in(dir)?;
    for (name, text) in files {
        let path = draft.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(dir))?;
        fs::write(path, text)?;
    }
    let entries = fs::read_dir(draft.path())?.collect::<io::Result<Vec<_>>>()?;
    entries.iter().try_for_each(|entry| fs::rename(entry.path(), dir.join(entry.file_name())))
}
