//! From the paths of the downloads to entries.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::entry::{Entry, File};
use super::folders::{DownloadCount, Folders};
use super::mentions::{Index, Mentions};
use super::paths::{ItemPath, Paths};
use crate::class::download::{Content, Download, is_a_zip};
use crate::class::roster::Roster;
use crate::class::sites::Account;
use crate::source::paths::{last_part, stem};

/// An entry, with what its names say about its owner.
#[derive(Debug)]
pub struct Grouped {
    pub entry: Entry,
    /// The index of its download among those given.
    pub download: usize,
    pub ownership: Ownership,
    /// What each part of its paths mentions, the outermost first.
    pub mentions: Vec<Mentions>,
}

/// Each student is an index into the roster. Without a roster, only `resembles` is filled in.
#[derive(Debug, Default)]
pub struct Ownership {
    /// The confirmed owners. Only a group's submission has several.
    pub sure: Vec<usize>,
    /// The suggested owners, if none is confirmed.
    pub guess: Vec<usize>,
    /// Every student whose id or name is in its paths, if no owner is confirmed.
    pub mentioned: Vec<usize>,
    /// The students whose account at the site it may be.
    pub account_holders: Vec<usize>,
    /// The index of the entry of which this one may be a second upload, as `kim(1)` is of `kim`.
    pub resembles: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Grouping {
    pub entries: Vec<Grouped>,
    /// The files and folders that are in no entry, each with the index of its download.
    pub ignored: Vec<(usize, String)>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Key<'a> {
    Account(&'a Account),
    /// The path is empty for a download that is one student's as a whole.
    Path(&'a str),
}

impl Grouping {
    pub fn new(downloads: &[&Download], roster: Option<&Roster>) -> Self {
        let index = roster.map(|roster| Index::new(&roster.people));
        let download_count =
            if downloads.len() > 1 { DownloadCount::AmongOthers } else { DownloadCount::Alone };
        let mut grouping = Self::default();
        for (number, download) in downloads.iter().enumerate() {
            let paths = Paths::new(download, roster.and_then(Roster::site));
            let folders = index.as_ref().map(|index| Folders::new(&paths, index, download_count));
            // A late student's zip may carry their name only on the outside.
            let outside = index
                .as_ref()
                .filter(|_| download_count == DownloadCount::AmongOthers)
                .filter(|_| folders.as_ref().is_some_and(|folders| folders.has_no_names(&paths)))
                .map(|index| index.mentions_in(name_of(download)))
                .filter(|mentions| !mentions.everyone().is_empty());
            grouping.add(number, download, &paths, folders.as_ref(), outside);
        }
        grouping
    }

    fn add<'a>(
        &mut self,
        number: usize,
        download: &Download,
        paths: &'a Paths<'a>,
        folders: Option<&Folders<'a>>,
        outside: Option<Mentions>,
    ) {
        let work = paths.items.iter().filter(|path| path.item.is_work());
        let folders_with_work: HashSet<&str> = work.flat_map(|path| path.parts.clone()).collect();
        let (mut places, mut parts_seen, mut files_seen) =
            (BTreeMap::new(), BTreeSet::new(), HashSet::new());
        for path in &paths.items {
            let start = start_of_entry(path, paths, folders);
            let shown = download.find(&path.item.path);
            let is_work = path.item.is_work() && start.is_some() && !path.is_a_receipt();
            if !is_work && !matches!(path.item.content, Content::Folder) {
                self.ignored.push((number, shown.clone()));
            }
            // A folder with no work in it is an entry only if it stands for a student who sent nothing.
            let Some(start) = start.filter(|&start| {
                path.item.is_work() || !folders_with_work.contains(path.parts[start])
            }) else {
                continue;
            };
            let key = match &path.upload {
                Some((_, upload)) => Key::Account(&upload.account),
                None if outside.is_some() => Key::Path(""),
                None => Key::Path(path.parts[start]),
            };
            let place = *places.entry(key).or_insert_with(|| {
                let entry = new_entry(download, path, Some(start).filter(|_| outside.is_none()));
                let mentions = Vec::from_iter(outside.clone());
                self.entries.push(Grouped {
                    entry,
                    download: number,
                    ownership: Ownership::default(),
                    mentions,
                });
                self.entries.len() - 1
            });
            let Grouped { entry, mentions, .. } = &mut self.entries[place];
            entry.is_late |= path.upload.as_ref().is_some_and(|(_, upload)| upload.is_late);
            for (part, found) in
                folders.into_iter().flat_map(|folders| folders.mentions_along(path))
            {
                if parts_seen.insert((place, part)) {
                    mentions.push(found.clone());
                }
            }
            if is_work {
                if !files_seen.insert(&path.item.path) {
                    entry.repeated_name = Some(last_part(&path.item.path).into());
                }
                entry.files.push(File {
                    path: path.own_path(),
                    shown,
                    content: path.item.content.clone(),
                });
            }
        }
        for place in places.into_values() {
            self.entries[place].entry.settle_paths();
        }
    }
}

/// The part of the path at which its entry begins. An item that is in no entry has none.
fn start_of_entry(path: &ItemPath, paths: &Paths, folders: Option<&Folders>) -> Option<usize> {
    match (&path.upload, folders) {
        (Some((index, _)), _) => Some(*index),
        (None, Some(folders)) => folders.start_of_entry(path, paths),
        (None, None) => Some(paths.depth)
            .filter(|&top| paths.is_below_the_top(path) && !path.is_the_teachers(top)),
    }
}

/// With no `start`, the entry is the whole download.
fn new_entry(download: &Download, path: &ItemPath, start: Option<usize>) -> Entry {
    let account = path.upload.as_ref().map(|(_, upload)| upload.account.clone());
    let (name, within) = match start {
        Some(start) => (path.name_of(start), path.parts[start]),
        None => (name_of(download), ""),
    };
    Entry {
        name: account.as_ref().map_or(name, |account| &account.name).into(),
        shown: if within.is_empty() { download.shown.clone() } else { download.find(within) },
        path: within.into(),
        account,
        is_late: false,
        files: Vec::new(),
        repeated_name: None,
    }
}

fn name_of(download: &Download) -> &str {
    let parts = download.shown.rsplit(['/', std::path::MAIN_SEPARATOR]);
    let name = parts.into_iter().find(|part| !part.is_empty()).unwrap_or_default();
    if is_a_zip(name) { stem(name) } else { name }
}
