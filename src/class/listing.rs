//! The files of a download, as one flat list, without those that nobody wrote.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::run::source::FileKind;
use crate::trouble::Trouble;

/// Other people's code, and what the system or a tool leaves behind.
const CLUTTER: [&str; 10] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "venv",
    "CMakeFiles",
    "Thumbs.db",
    "desktop.ini",
    "conda-meta",
    "$RECYCLE.BIN",
];
/// A folder that holds this file is a virtual environment, whatever its name. It may have been made
/// in the very folder that holds the program, so only its own folders are left out.
pub const MARK_OF_AN_ENVIRONMENT: &str = "pyvenv.cfg";
const FOLDERS_OF_AN_ENVIRONMENT: [&str; 7] =
    ["bin/", "scripts/", "lib/", "lib64/", "include/", "share/", "etc/"];
/// Beside sources, the files that a program may include or import.
const OTHER_TEXTS: [&str; 6] = ["h", "hpp", "hh", "hxx", "inc", "json"];

#[derive(Clone)]
pub struct Item {
    /// From the top of the download, with `/` between its parts. A zip counts as a folder.
    pub name: String,
    pub content: Content,
}

#[derive(Clone)]
pub enum Content {
    OnDisk(PathBuf),
    /// It is still in its zip, since no program could need it.
    NotUnpacked,
    Unreadable(Trouble),
}

/// Composed, as a Mac does not write it. A byte that is not UTF-8 is shown by its number, so that
/// two such names stay different.
pub fn shown_name(bytes: &[u8]) -> String {
    let mut name = String::new();
    for chunk in bytes.utf8_chunks() {
        name.extend(chunk.valid().nfc());
        name.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    name
}

pub fn is_clutter(part: &str) -> bool {
    part.starts_with('.') || CLUTTER.contains(&part)
}

/// `rest` is a path from the folder that holds the mark.
pub fn is_in_an_environment(rest: &str) -> bool {
    FOLDERS_OF_AN_ENVIRONMENT.iter().any(|folder| rest.to_lowercase().starts_with(folder))
}

pub fn is_a_zip(name: impl AsRef<Path>) -> bool {
    name.as_ref().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Whether grading may open a file of this name.
pub fn may_be_read(name: impl AsRef<Path>) -> bool {
    let extension = name.as_ref().extension().unwrap_or_default();
    is_a_zip(&name)
        || FileKind::of(&name) != FileKind::Other
        || OTHER_TEXTS.iter().any(|text| extension.eq_ignore_ascii_case(text))
}

pub fn last_part(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// With its last `/`, or empty.
pub fn folder_of(name: &str) -> &str {
    &name[..name.len() - last_part(name).len()]
}
