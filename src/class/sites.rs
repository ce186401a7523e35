//! The names that Moodle, Canvas and Blackboard give to what a student uploads.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use crate::source::code::pattern;

/// `NAME_ID_assignsubmission_file`, a folder, or a file that begins so. The default group has no id.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<name>.*?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<file>.*)$")
});
/// `name_ID_NUMBER_FILE`, with `LATE_` after the name if it was late. Typed text has no number.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?<name>.+?)_(?<late>(?i:late)_)?(?<id>\d+)_(?:(?<number>\d+)_(?<file>.+)|(?:text|link)\.html)$",
    )
});
static ANONYMOUS_CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?<late>LATE_)?(?<name>anon_(?<id>[A-Za-z\d]{5}))_(?:(?<number>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$",
    )
});
/// `TITLE_USER_attempt_TIME_FILE`, or the receipt, which has `.txt` straight after the time.
/// Blackboard translates the word `attempt`.
static BLACKBOARD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<whose>.+_.+?)_[^_\d]+_\d{4}(?:-\d\d){5}(?:_(?<file>.+)|\.txt)$")
});
/// What Canvas adds to the name of a file that is uploaded again.
static UPLOADED_AGAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"-\d+(\.\w+)$"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Site {
    Moodle,
    Canvas,
    Blackboard,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Account {
    pub site: Site,
    pub name: String,
    pub id: String,
}

#[derive(Clone, Debug)]
pub struct Upload {
    pub account: Account,
    pub is_late: bool,
    /// The name that the student gave it. It is empty for what the site made: a folder or a receipt.
    pub file: String,
}

pub fn in_moodle(part: &str) -> Option<Upload> {
    if !part.contains("_assignsubmission_") {
        return None;
    }
    let found = MOODLE.captures(part)?;
    let id = found.name("id").map_or("", |id| id.as_str()).into();
    let account = Account { site: Site::Moodle, name: found["name"].into(), id };
    Some(Upload { account, is_late: false, file: found["file"].into() })
}

/// Whether a file that is named by itself is one student's upload.
pub fn is_an_upload(name: &str) -> bool {
    in_moodle(name).is_some() || !among(&BTreeSet::from([name]), None).is_empty()
}

/// Those of the files at the top of a download that Canvas or Blackboard named. `known` is the site
/// whose table the roster is.
pub fn among<'a>(files: &BTreeSet<&'a str>, known: Option<Site>) -> HashMap<&'a str, Upload> {
    let mut uploads = in_canvas(files, known).unwrap_or_default();
    for &file in files {
        uploads.extend(ANONYMOUS_CANVAS.captures(file).map(|found| (file, from_canvas(&found))));
    }
    uploads.extend(in_blackboard(files));
    uploads
}

/// People number their own files in this shape too, as in `hw_1_01_kim.py`. So the names count only
/// if all of them could be Canvas's. They must also tell of more than one student, unless there is only
/// one file or the roster is Canvas's.
fn in_canvas<'a>(
    files: &BTreeSet<&'a str>,
    known: Option<Site>,
) -> Option<HashMap<&'a str, Upload>> {
    let (mut uploads, mut names, mut numbers) = (HashMap::new(), HashMap::new(), HashSet::new());
    let named = files.iter().filter(|file| !ANONYMOUS_CANVAS.is_match(file));
    let all: Vec<_> = named.filter_map(|&file| Some((file, CANVAS.captures(file)?))).collect();
    let has_named_uploads =
        all.iter().any(|(_, found)| found["name"].contains(char::is_alphabetic));
    for (file, found) in all {
        let upload = from_canvas(&found);
        let (name, id) = (&upload.account.name, &upload.account.id);
        // A group may be called `1`, but so may a student's own numbered file.
        let is_a_name = !name.contains(char::is_uppercase)
            && (name.contains(char::is_alphabetic)
                || known == Some(Site::Canvas)
                || has_named_uploads);
        let has_one_name =
            names.insert(id.clone(), name.clone()).is_none_or(|earlier| earlier == *name);
        let has_its_own_number = found.name("number").is_none_or(|number| {
            !number.as_str().starts_with('0') && numbers.insert(number.as_str())
        });
        if !is_a_name || id.starts_with('0') || !has_one_name || !has_its_own_number {
            return None;
        }
        uploads.insert(file, upload);
    }
    let students = names.values().collect::<HashSet<_>>().len();
    (students > 1 || files.len() == 1 || known == Some(Site::Canvas)).then_some(uploads)
}

fn from_canvas(found: &regex_lite::Captures) -> Upload {
    Upload {
        account: Account { site: Site::Canvas, name: found["name"].into(), id: found["id"].into() },
        is_late: found.name("late").is_some(),
        file: found.name("file").map_or(&found[0], |file| file.as_str()).into(),
    }
}

/// The title and the user may both hold `_`, so the title is what all the names begin with.
fn in_blackboard<'a>(files: &BTreeSet<&'a str>) -> Vec<(&'a str, Upload)> {
    let all: Vec<_> =
        files.iter().filter_map(|&file| Some((file, BLACKBOARD.captures(file)?))).collect();
    // People date their own files in this shape too, but only Blackboard adds receipts.
    let is_in_english = all.iter().any(|(file, _)| file.contains("_attempt_"));
    if !is_in_english && all.iter().all(|(_, found)| found.name("file").is_some()) {
        return Vec::new();
    }
    let Some((_, first)) = all.first() else { return Vec::new() };
    let mut ends = first["whose"].match_indices('_').map(|(place, _)| place + 1);
    let title = ends.rfind(|&end| {
        all.iter().all(|(_, found)| found["whose"].starts_with(&first["whose"][..end]))
    });
    let upload = |found: &regex_lite::Captures| {
        let user = &found["whose"][title.unwrap_or(0)..];
        let account = Account { site: Site::Blackboard, name: user.into(), id: user.into() };
        Upload {
            account,
            is_late: false,
            file: found.name("file").map_or("", |file| file.as_str()).into(),
        }
    };
    all.iter().map(|(file, found)| (*file, upload(found))).collect()
}

/// The number of the Moodle or Canvas account in a path.
pub fn number_in(path: &str) -> Option<&str> {
    path.split(['/', '\\']).find_map(|part| {
        let found = MOODLE.captures(part).or_else(|| CANVAS.captures(part))?;
        Some(found.name("id")?.as_str())
    })
}

/// The name that a file had before Canvas numbered it.
pub fn as_first_uploaded(file: &str) -> String {
    UPLOADED_AGAIN.replace(file, "$1").into()
}
