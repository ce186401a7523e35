//! The paths of a download, cut into parts, with what a site has made of them.

use std::collections::BTreeSet;

use crate::class::download::{Content, Download, Item, is_a_zip};
use crate::class::sites::{self, Site, Upload};
use crate::source::paths::{extension, folder_of, last_part, stem};

/// Such a file beside the students' work is the teacher's: a roster, scores or a problem file.
const NO_WORK: [&str; 7] = ["xlsx", "xls", "csv", "tsv", "ods", "numbers", "toml"];

#[derive(Debug)]
pub struct ItemPath<'a> {
    pub item: &'a Item,
    /// Each part is given as the whole path up to it, with no `/` at the end.
    pub parts: Vec<&'a str>,
    /// The part that a site has named, and what that name says.
    pub upload: Option<(usize, Upload)>,
}

#[derive(Debug)]
pub struct Paths<'a> {
    pub items: Vec<ItemPath<'a>>,
    /// How many folders lie around everything that could be work.
    pub depth: usize,
    top: &'a str,
}

impl<'a> Paths<'a> {
    /// `site` is the site whose table the roster is.
    pub fn new(download: &'a Download, site: Option<Site>) -> Self {
        let top = top_folder(&download.items);
        let depth = top.matches('/').count();
        let mut files = BTreeSet::new();
        for item in download.items.iter().filter(|item| item.is_work()) {
            let Some(part) = item.path.strip_prefix(top).and_then(first_part) else { continue };
            let name = part.trim_end_matches('/');
            if (name == part || is_a_zip(name)) && !is_no_work(name) {
                files.insert(name);
            }
        }
        let uploads = sites::among(&files, site);
        let mut items = Vec::new();
        for item in &download.items {
            let is_clutter = matches!(item.content, Content::Clutter);
            let path = if is_clutter { folder_of(&item.path) } else { &item.path };
            let path = path.trim_end_matches('/');
            let ends = path.match_indices('/').map(|(end, _)| end).chain([path.len()]);
            let parts: Vec<&str> = ends.filter(|&end| end > 0).map(|end| &path[..end]).collect();
            let mut numbered = parts.iter().enumerate();
            let in_moodle = numbered
                .find_map(|(index, part)| Some((index, sites::in_moodle(last_part(part))?)));
            let at_the_top = parts.get(depth).filter(|part| part.starts_with(top));
            let upload =
                in_moodle.or_else(|| Some((depth, uploads.get(last_part(at_the_top?))?.clone())));
            items.push(ItemPath { item, parts, upload });
        }
        Self { items, depth, top }
    }

    /// Whether the item lies within the folders that hold all the work.
    pub fn is_below_the_top(&self, path: &ItemPath) -> bool {
        path.parts.get(self.depth).is_some_and(|part| part.starts_with(self.top))
    }
}

impl ItemPath<'_> {
    /// The name of a part, without the extension of a file or a zip.
    pub fn name_of(&self, index: usize) -> &str {
        let part = self.parts[index];
        if part == self.item.path || is_a_zip(part) { stem(part) } else { last_part(part) }
    }

    /// What the student typed of a part's name.
    pub fn typed_name_of(&self, index: usize) -> &str {
        match &self.upload {
            Some((named, upload)) if *named == index => stem(&upload.file),
            _ => self.name_of(index),
        }
    }

    /// The path without what a site put in front of a file's name.
    pub fn own_path(&self) -> String {
        let mut parts: Vec<&str> = self.item.path.split('/').collect();
        if let Some((index, upload)) = &self.upload
            && !upload.file.is_empty()
        {
            parts[*index] = &upload.file;
        }
        parts.join("/")
    }

    pub fn is_a_receipt(&self) -> bool {
        self.upload.as_ref().is_some_and(|(_, upload)| {
            upload.account.site == Site::Blackboard && upload.file.is_empty()
        })
    }

    /// Whether an entry that began at this part would be just one file of the teacher's.
    pub fn is_the_teachers(&self, index: usize) -> bool {
        self.item.is_work() && index + 1 == self.parts.len() && is_no_work(&self.item.path)
    }
}

fn is_no_work(file: &str) -> bool {
    NO_WORK.contains(&&*extension(file))
}

/// The part keeps its `/` if it is a folder.
fn first_part(path: &str) -> Option<&str> {
    path.split_inclusive('/').next()
}

/// Where a folder holds one folder and nothing else that could be work, the students are in that one.
fn top_folder(items: &[Item]) -> &str {
    let mut top = "";
    loop {
        let mut entries = BTreeSet::new();
        for item in items {
            let Some(part) = item.path.strip_prefix(top).and_then(first_part) else { continue };
            if part.ends_with('/') || (item.is_work() && !is_no_work(part)) {
                entries.insert(&item.path[..top.len() + part.len()]);
            }
        }
        let [only] = Vec::from_iter(entries)[..] else { return top };
        let holds_work = items.iter().any(|item| item.is_work() && item.path.starts_with(only));
        let is_an_upload = sites::is_an_upload(last_part(only.trim_end_matches('/')));
        if !only.ends_with('/') || !holds_work || is_an_upload {
            return top;
        }
        top = only;
    }
}
