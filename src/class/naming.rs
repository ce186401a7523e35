//! Whose an entry of a download is, by the names that Moodle and Canvas give.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::run::code::pattern;

/// `NAME_ID_assignsubmission_file`, a folder, or a file that begins so.
static MOODLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<name>.*)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$"));
/// `name_ID_NUMBER_FILE`, with `LATE_` after the name if it was late. Typed text has no number.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?<name>.+?)_(?<late>(?i:late)_)?(?<id>\d+)_(?:(?<number>\d+)_(?<file>.+)|(?:text|link)\.html)$",
    )
});
/// What Canvas adds to the name of a file that is uploaded again.
static UPLOADED_AGAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"-\d+(\.\w+)$"));
/// With one id in all, more files than this are a class that shares a prefix, and not one student.
const MOST_FILES_OF_A_LONE_STUDENT: usize = 3;

pub struct Owner {
    pub name: String,
    pub id: Option<String>,
    pub is_late: bool,
    /// The name under which the student knows this entry. It is empty for a folder that the site made.
    pub file: String,
}

pub fn in_moodle(entry: &str) -> Option<Owner> {
    let found = MOODLE.captures(entry)?;
    Some(Owner {
        name: found["name"].into(),
        id: Some(found["id"].into()),
        is_late: false,
        file: found["file"].into(),
    })
}

pub fn in_canvas(entry: &str) -> Option<Owner> {
    let found = CANVAS.captures(entry)?;
    let file = found.name("file").map_or(entry, |file| file.as_str()).into();
    Some(Owner {
        name: found["name"].into(),
        id: Some(found["id"].into()),
        is_late: found.name("late").is_some(),
        file,
    })
}

/// Files such as `hw_2026_1_kim.py` and `hw_2026_1_lee.py` look like Canvas's, but have one id.
pub fn are_from_canvas<'a>(entries: impl Iterator<Item = &'a str>) -> bool {
    let found: Vec<_> = entries.filter_map(|entry| CANVAS.captures(entry)).collect();
    let distinct = |group: &str| {
        found
            .iter()
            .map(|found| found.name(group).map(|it| it.as_str()))
            .collect::<HashSet<_>>()
            .len()
    };
    distinct("id") > 1
        || (distinct("number") == found.len() && found.len() <= MOST_FILES_OF_A_LONE_STUDENT)
}

/// The name that a file had before Canvas numbered it.
pub fn as_first_uploaded(file: &str) -> String {
    UPLOADED_AGAIN.replace(file, "$1").into()
}

/// A folder is named after its student, and so is a file but for its extension.
pub fn plain(entry: &str, is_a_file: bool) -> Owner {
    let stem = Path::new(entry).file_stem().and_then(|stem| stem.to_str()).filter(|_| is_a_file);
    Owner {
        name: stem.unwrap_or(entry).into(),
        id: None,
        is_late: false,
        file: if is_a_file { entry.into() } else { String::new() },
    }
}

/// The one folder, with its `/`, that holds a site's whole download, as after zipping that folder
/// again. It is empty if there is none.
pub fn wrapper<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let (mut tops, mut is_of_a_site) = (HashSet::new(), false);
    let is_named_by_a_site = |entry: &str| MOODLE.is_match(entry) || CANVAS.is_match(entry);
    for name in names {
        let mut parts = name.split('/');
        tops.insert(parts.next().unwrap_or_default());
        is_of_a_site |= parts.next().is_some_and(is_named_by_a_site);
    }
    match Vec::from_iter(tops)[..] {
        [top] if is_of_a_site && !is_named_by_a_site(top) => format!("{top}/"),
        _ => String::new(),
    }
}
