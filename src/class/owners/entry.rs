//! A student, and an entry: the files that came together under one name.

use std::collections::HashSet;

use crate::class::download::Content;
use crate::class::sites::{self, Account, Site};
use crate::source::paths::folder_of;

#[derive(Clone, Debug)]
pub struct Student {
    pub name: String,
    pub id: Option<String>,
}

/// A file, a folder or a zip in a download, or all the uploads of one account in it.
#[derive(Debug)]
pub struct Entry {
    /// The account's name, or else that of the file or folder.
    pub name: String,
    /// The path at which the teacher would find it.
    pub shown: String,
    /// The same path, from the top of its download.
    pub path: String,
    /// The place of its download among those given.
    pub download: usize,
    pub account: Option<Account>,
    pub is_late: bool,
    pub files: Vec<File>,
    /// The name of a file that the download holds twice.
    pub repeated_name: Option<String>,
    pub ownership: Ownership,
}

/// What the names say of whose an entry is. Each number is a place in the list of students.
#[derive(Debug, Default)]
pub struct Ownership {
    /// The owners of whom we are sure. Only a group's work has several.
    pub sure: Vec<usize>,
    /// Whose we take it to be, where that is not sure.
    pub guess: Vec<usize>,
    /// Every student whose id or name is in its paths, where no owner is sure.
    pub mentioned: Vec<usize>,
    /// The students whose account at the site it may be.
    pub account_holders: Vec<usize>,
    /// With no roster, the entry of which this one may be a second upload, as `kim(1)` is of `kim`.
    pub resembles: Option<usize>,
}

#[derive(Debug)]
pub struct File {
    /// The path by which the student's other files know it.
    pub path: String,
    /// The path at which the teacher would find it.
    pub shown: String,
    pub content: Content,
}

impl Student {
    /// The name with the id, in the form that the column `owner` takes.
    pub fn caption(&self) -> String {
        match &self.id {
            Some(id) if *id != self.name => format!("{} ({id})", self.name),
            _ => self.name.clone(),
        }
    }
}

impl File {
    pub fn size(&self) -> u64 {
        match &self.content {
            Content::File(stored) => stored.size,
            _ => 0,
        }
    }
}

impl Entry {
    /// Drops the folders that all the files share, and gives each file a path of its own.
    pub fn settle_paths(&mut self) {
        let mut shared = self.files.first().map_or("", |file| folder_of(&file.path));
        while !self.files.iter().all(|file| file.path.starts_with(shared)) {
            shared = folder_of(shared.trim_end_matches('/'));
        }
        let shared = shared.len();
        let sent: HashSet<String> =
            self.files.iter().map(|file| file.path[shared..].into()).collect();
        let is_from_canvas =
            self.account.as_ref().is_some_and(|account| account.site == Site::Canvas);
        let mut taken = HashSet::new();
        // A site lists a later upload later, and that is the one that the other files mean.
        for file in self.files.iter_mut().rev() {
            let mut path = file.path.split_off(shared);
            if is_from_canvas && !sent.contains(&sites::as_first_uploaded(&path)) {
                path = sites::as_first_uploaded(&path);
            }
            file.path = path.clone();
            let mut copies = 1;
            while !taken.insert(file.path.clone()) {
                copies += 1;
                file.path = format!("({copies})/{path}");
            }
        }
    }
}
