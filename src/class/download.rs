//! From the paths that a teacher names to her students.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use super::archive::{Allowance, Unpacker};
use super::listing::{
    Content, Item, MARK_OF_AN_ENVIRONMENT, is_a_zip, is_clutter, is_in_an_environment, may_be_read,
    shown_name,
};
use super::naming::{self, Owner};
use super::student::{Download, Student, Upload};
use crate::language::{Lang, messages};
use crate::system::interrupts::Interrupts;
use crate::trouble::{Context, Result, Trouble, TroubleKind, quoted, refuse};

pub struct Class {
    /// In the order of their names.
    pub students: Vec<Student>,
    /// The files on the teacher's disk that grading may open, with their links followed.
    pub read: Vec<PathBuf>,
}

pub struct Reader<'a> {
    unpacker: Unpacker<'a>,
    /// The teacher's own files, such as her tests, which may lie among the students'.
    not_students: &'a [PathBuf],
    read: Vec<PathBuf>,
}

impl<'a> Reader<'a> {
    /// Zips are unpacked into `folder`.
    pub fn new(folder: &'a Path, not_students: &'a [PathBuf], interrupts: &'a Interrupts) -> Self {
        Self { unpacker: Unpacker::new(folder, interrupts), not_students, read: Vec::new() }
    }

    pub fn class(mut self, paths: &[PathBuf]) -> Result<Class> {
        let mut downloads = Vec::new();
        // Entries that are named themselves are neighbours if they lie in one folder.
        let mut named = BTreeMap::<PathBuf, Vec<Item>>::new();
        for path in each_once(paths)? {
            let name = shown_name(path.file_name().unwrap_or_default().as_encoded_bytes());
            let is_a_student = naming::in_moodle(&name).is_some()
                || (path.is_file() && naming::in_canvas(&name).is_some());
            if is_a_student || !(path.is_dir() || is_a_zip(path)) {
                self.read.extend(path.canonicalize());
                self.entry(path, named.entry(path.parent().unwrap_or(path).into()).or_default())?;
                continue;
            }
            let items = if path.is_dir() { self.folder(path) } else { self.zip(path) }?;
            if items.is_empty() {
                return refuse(|lang| lang.no_programs(quoted(path)));
            }
            downloads.push((path.to_owned(), items));
        }
        downloads.extend(named);
        Ok(Class { students: students_of(downloads), read: self.read })
    }

    fn zip(&mut self, path: &Path) -> Result<Vec<Item>> {
        self.read.extend(path.canonicalize());
        self.unpacker.class(path).context(|_| quoted(path))
    }

    fn folder(&mut self, path: &Path) -> Result<Vec<Item>> {
        let entries = fs::read_dir(path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut items = Vec::new();
        for entry in entries.context(|lang| lang.cannot_read(quoted(path)))? {
            let is_the_teachers =
                self.is_the_teachers(&entry.path()) || is_only_an_environment(&entry.path());
            if !is_the_teachers && !is_clutter(&entry.file_name().to_string_lossy()) {
                self.entry(&entry.path(), &mut items)?;
            }
        }
        Ok(items)
    }

    fn is_the_teachers(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| self.not_students.contains(&real))
    }

    /// Adds the files of one entry, which may itself be a link. A link within it must stay within it.
    fn entry(&mut self, top: &Path, items: &mut Vec<Item>) -> Result {
        let (above, real_top) =
            (top.parent().unwrap_or(top), top.canonicalize().unwrap_or_default());
        let name_of = |path: &Path| {
            let parts = path
                .strip_prefix(above)
                .unwrap_or(path)
                .iter()
                .map(|part| shown_name(part.as_encoded_bytes()));
            parts.collect::<Vec<_>>().join("/")
        };
        if top.is_dir() {
            items.push(Item { name: name_of(top) + "/", content: Content::NotUnpacked });
        }
        let mut allowance = Allowance::default();
        for entry in WalkDir::new(top)
            .into_iter()
            .filter_entry(|entry| entry.depth() == 0 || !is_left_out(entry))
        {
            let path = match entry {
                Ok(entry) if entry.path().is_dir() => continue,
                Ok(entry) => entry.into_path(),
                Err(error) => {
                    let name = name_of(error.path().unwrap_or(top));
                    let trouble = Trouble::from(io::Error::from(error))
                        .within(|lang| lang.cannot_read(quoted(&name)));
                    items.push(Item { name, content: Content::Unreadable(trouble) });
                    continue;
                }
            };
            let (name, real) = (name_of(&path), path.canonicalize().unwrap_or_default());
            if !real.starts_with(&real_top) {
                let trouble = Trouble::new(Lang::is_a_link).of_kind(TroubleKind::Submission);
                items.push(Item {
                    name,
                    content: if may_be_read(&path) {
                        Content::Unreadable(trouble)
                    } else {
                        Content::NotUnpacked
                    },
                });
                continue;
            }
            if may_be_read(&name) {
                self.read.push(real);
            }
            if is_a_zip(&name) {
                self.unpacker.students(&path, name, 0, &mut allowance, items)?;
            } else {
                items.push(Item { name, content: Content::OnDisk(path) });
            }
        }
        Ok(())
    }
}

fn is_left_out(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_marked = || entry.path().with_file_name(MARK_OF_AN_ENVIRONMENT).exists();
    is_clutter(&name)
        || (entry.path().is_dir() && is_in_an_environment(&format!("{name}/")) && is_marked())
}

/// As opposed to a student's folder in which an environment was made.
fn is_only_an_environment(folder: &Path) -> bool {
    let is_its_own = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name == MARK_OF_AN_ENVIRONMENT
            || is_clutter(&name)
            || is_in_an_environment(&format!("{name}/"))
    };
    folder.join(MARK_OF_AN_ENVIRONMENT).exists()
        && fs::read_dir(folder).into_iter().flatten().flatten().all(is_its_own)
}

/// Without any path that an earlier one repeats, or that a named folder already holds.
fn each_once(paths: &[PathBuf]) -> Result<Vec<&Path>> {
    let mut places = Vec::new();
    for path in paths {
        let real = path.canonicalize().context(|lang| lang.cannot_read(quoted(path)))?;
        // Two links to one file are two entries.
        let folder =
            std::path::absolute(path)?.parent().and_then(|folder| folder.canonicalize().ok());
        places.push(match (folder, path.file_name()) {
            (Some(folder), Some(name)) if !path.is_dir() => folder.join(name),
            _ => real,
        });
    }
    let is_covered = |index: usize| {
        let covers = |(other, place): (usize, &PathBuf)| {
            places[index].starts_with(place) && (other < index || *place != places[index])
        };
        places.iter().enumerate().any(covers)
    };
    Ok((0..paths.len()).filter(|&index| !is_covered(index)).map(|index| &*paths[index]).collect())
}

/// Entries with one id and name are one student, in whichever download they are.
fn students_of(downloads: Vec<(PathBuf, Vec<Item>)>) -> Vec<Student> {
    let mut students = BTreeMap::<(String, String), Student>::new();
    for (path, items) in downloads {
        let wrapper = naming::wrapper(items.iter().map(|item| item.name.as_str()));
        let mut entries = BTreeMap::<&str, Vec<&Item>>::new();
        for item in &items {
            let top = item.name[wrapper.len()..].split('/').next().unwrap_or_default();
            if !top.is_empty() {
                entries.entry(top).or_default().push(item);
            }
        }
        let download = Arc::new(Download::new(&path, &items));
        for (top, owner) in owners(&entries) {
            let key = owner.id.clone().unwrap_or_else(|| download.shown(top));
            let student = students.entry((owner.name.clone(), key)).or_insert_with(|| {
                Student::new(&owner, download.shown(&format!("{wrapper}{top}")))
            });
            student.is_late |= owner.is_late;
            for item in entries[top].iter().filter(|item| !item.name.ends_with('/')) {
                let name = format!("{}{}", owner.file, &item.name[wrapper.len() + top.len()..]);
                student.add(
                    name.trim_start_matches('/'),
                    Upload { item: (*item).clone(), download: download.clone() },
                );
            }
        }
    }
    students.into_values().collect()
}

fn owners<'a>(entries: &BTreeMap<&'a str, Vec<&Item>>) -> Vec<(&'a str, Owner)> {
    let is_a_file =
        |top: &str| is_a_zip(top) || entries[top].iter().all(|item| item.name.ends_with(top));
    let is_canvas = naming::are_from_canvas(entries.keys().copied().filter(|top| is_a_file(top)));
    let mut owners = Vec::new();
    for &top in entries.keys() {
        let in_canvas = || naming::in_canvas(top).filter(|_| is_canvas && is_a_file(top));
        owners.push((
            top,
            naming::in_moodle(top)
                .or_else(in_canvas)
                .unwrap_or_else(|| naming::plain(top, is_a_file(top))),
        ));
    }
    // `kim.py` and `kim.cpp` are two entries, and must not look like one student twice.
    let mut counts = HashMap::<String, usize>::new();
    for (_, owner) in &owners {
        *counts.entry(owner.name.clone()).or_default() += 1;
    }
    for (top, owner) in &mut owners {
        if owner.id.is_none() && counts[&owner.name] > 1 {
            owner.name = (*top).into();
        }
    }
    owners
}

messages! {
    no_programs(path) { en: "{path} holds no file", ko: "{path}: 파일이 없습니다" }
}
