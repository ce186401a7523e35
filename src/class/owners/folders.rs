//! With a roster: which part of each path begins an entry, and whom each part mentions.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::mentions::{Index, Mentions, People};
use super::paths::{ItemPath, Paths};
use crate::class::sites::Account;
use crate::source::FileKind;

/// Whose a part of a path seems to be.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Whose<'a> {
    Account(&'a Account),
    People(People),
}

#[derive(Debug)]
pub struct Folders<'a> {
    /// Only the parts that mention somebody are here.
    mentions: HashMap<&'a str, Mentions>,
    /// The folders below which some part mentions a student, or was named by a site.
    above_a_name: HashSet<&'a str>,
}

/// Whether a download is the only one, or may be one late student's among others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DownloadCount {
    Alone,
    AmongOthers,
}

impl<'a> Folders<'a> {
    pub fn new(paths: &'a Paths<'a>, index: &Index, download_count: DownloadCount) -> Self {
        let mut mentions = HashMap::new();
        for path in &paths.items {
            for (number, &part) in path.parts.iter().enumerate() {
                mentions
                    .entry(part)
                    .or_insert_with(|| index.mentions_in(path.typed_name_of(number)));
            }
        }
        mentions.retain(|_, found| !found.everyone().is_empty() || !found.short_ids.is_empty());
        let mut folders = Self { mentions, above_a_name: HashSet::new() };
        folders.silence_those_of_several_students(paths);
        // The folder around a whole class, such as `Fall 2026`, is no student's.
        let work = || paths.items.iter().filter(|path| path.item.is_work());
        if let Some(path) = work().find(|path| paths.is_below_the_top(path))
            && download_count == DownloadCount::Alone
            && work().count() > 1
        {
            for part in &path.parts[..paths.depth] {
                if folders.mentions.get(part).is_some_and(|found| !found.other_words.is_empty()) {
                    folders.mentions.remove(part);
                }
            }
        }
        folders
    }

    /// A folder that holds several students' entries names nobody, and nor does any folder around it.
    fn silence_those_of_several_students(&mut self, paths: &'a Paths<'a>) {
        let mut held = HashMap::<&[&str], BTreeSet<Whose>>::new();
        for path in &paths.items {
            let last = path.upload.as_ref().map_or(path.parts.len(), |(index, _)| index + 1);
            let mut below = None;
            for number in (0..last).rev() {
                if let Some(named) = below {
                    self.above_a_name.insert(path.parts[number]);
                    // A student's own test files may be numbered as the ids are.
                    if path.upload.is_some() || FileKind::of(&path.item.path) != FileKind::Other {
                        held.entry(&path.parts[..=number])
                            .or_default()
                            .extend(self.whose(path, named));
                    }
                }
                if self.whose(path, number).is_some() {
                    below = Some(number);
                }
            }
        }
        for (parts, owners) in held {
            if owners.iter().any(|one| owners.iter().any(|other| are_different(one, other))) {
                for part in parts {
                    self.mentions.remove(part);
                }
            }
        }
    }

    fn whose(&self, path: &'a ItemPath, number: usize) -> Option<Whose<'a>> {
        match &path.upload {
            Some((index, upload)) if *index == number => Some(Whose::Account(&upload.account)),
            _ => self.people_in(path.parts[number]).map(Whose::People),
        }
    }

    fn people_in(&self, part: &str) -> Option<People> {
        Some(self.mentions.get(part)?.everyone()).filter(|people| !people.is_empty())
    }

    pub fn has_no_names(&self, paths: &Paths) -> bool {
        self.above_a_name.is_empty()
            && self.mentions.keys().all(|part| self.people_in(part).is_none())
            && paths.items.iter().all(|path| path.upload.is_none())
    }

    /// The outermost part that mentions a student. If none does, it is the outermost part that holds
    /// nobody's entry.
    pub fn start_of_entry(&self, path: &ItemPath, paths: &Paths) -> Option<usize> {
        if let Some(named) = path.parts.iter().position(|part| self.people_in(part).is_some()) {
            return Some(named);
        }
        let mut below_the_top = paths.depth..path.parts.len();
        let start =
            below_the_top.find(|&number| !self.above_a_name.contains(path.parts[number]))?;
        (paths.is_below_the_top(path) && !path.is_the_teachers(start)).then_some(start)
    }

    /// What the parts of a path mention, from the outermost.
    pub fn mentions_along(
        &self,
        path: &ItemPath<'a>,
    ) -> impl Iterator<Item = (&'a str, &Mentions)> {
        path.parts.iter().filter_map(|&part| Some((part, self.mentions.get(part)?)))
    }
}

fn are_different(one: &Whose, other: &Whose) -> bool {
    match (one, other) {
        (Whose::People(one), Whose::People(other)) => one.is_disjoint(other),
        _ => one != other,
    }
}
