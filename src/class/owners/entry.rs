//! An entry: the files that came together under one name. These types are part of the class file's format.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::class::download::Content;
use crate::class::sites::{self, Account, Site};
use crate::source::paths::folder_of;

/// A file, a folder or a zip in a download, or all the uploads of one account in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// The account's name, or else that of the file or folder.
    pub name: String,
    /// The path at which the teacher would find it.
    pub shown: String,
    /// The same path, from the top of its download.
    pub path: String,
    pub account: Option<Account>,
    pub is_late: bool,
    pub files: Vec<File>,
    /// The name of a file that the download holds twice.
    pub repeated_name: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct File {
    /// The path by which the student's other files know it.
    pub path: String,
    /// The path at which the teacher would find it.
    pub shown: String,
    pub content: Content,
}

impl File {
    pub fn size(&self) -> u64 {
        match &self.content {
            Content::File(file) => file.size,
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
