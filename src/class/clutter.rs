//! What a system or a tool leaves in a download, and nobody wrote.

use std::collections::HashSet;

use super::sites;
use crate::source::paths::{folder_of, last_part};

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
/// in the very folder that holds the program, so only its own parts are clutter.
const MARK_OF_AN_ENVIRONMENT: &str = "pyvenv.cfg";
const PARTS_OF_AN_ENVIRONMENT: [&str; 8] =
    [MARK_OF_AN_ENVIRONMENT, "bin", "scripts", "lib", "lib64", "include", "share", "etc"];

/// A student with one name may have a dot for the other, so Moodle's names are never hidden ones.
pub fn is_clutter(part: &str) -> bool {
    let is_hidden =
        part.starts_with("._") || (part.starts_with('.') && sites::in_moodle(part).is_none());
    // Office keeps such a file beside each document that is open.
    is_hidden || part.starts_with("~$") || CLUTTER.contains(&part)
}

/// The virtual environments among some paths.
#[derive(Debug)]
pub struct Environments(HashSet<String>);

impl Environments {
    pub fn among<'a>(paths: impl Iterator<Item = &'a str>) -> Self {
        let marks = paths.filter(|path| last_part(path) == MARK_OF_AN_ENVIRONMENT);
        Self(marks.map(|mark| folder_of(mark).into()).collect())
    }

    /// The path up to its outermost part that is clutter, if it has one.
    pub fn clutter_in<'a>(&self, path: &'a str) -> Option<&'a str> {
        let mut start = 0;
        for part in path.split('/') {
            let is_of_an_environment = self.0.contains(&path[..start])
                && PARTS_OF_AN_ENVIRONMENT.contains(&&*part.to_lowercase());
            if is_clutter(part) || is_of_an_environment {
                return Some(&path[..start + part.len()]);
            }
            start += part.len() + 1;
        }
        None
    }
}
