//! The paths that a teacher names, as downloads.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::class::clutter::is_clutter;
use crate::class::download::{
    Content, Download, Listed, ListedKind, Lister, Store, Stored, Stream, is_a_zip,
    is_an_output_folder, shown_name,
};
use crate::class::{class_file, sites};
use crate::error::{Context, Error, Result, quoted, refuse};
use crate::language::{Lang, messages};
use crate::source::paths::extension;
use crate::system::files;

#[derive(Debug)]
struct OnDisk(PathBuf);

impl Store for OnDisk {
    fn open(&self) -> Result<Box<dyn Stream>> {
        Ok(Box::new(files::open(&self.0)?))
    }
}

pub struct Disk<'a> {
    pub lister: Lister<'a>,
    /// The teacher's own files, such as tests, which may be among the students'.
    pub not_students: &'a [PathBuf],
    /// The path of each file that was found, by the text that shows it.
    pub places: HashMap<String, PathBuf>,
}

impl Disk<'_> {
    pub fn downloads(&mut self, paths: &[PathBuf]) -> Result<Vec<Download>> {
        let mut downloads = Vec::new();
        // Entries that are named themselves are neighbours if they lie in one folder.
        let mut named = BTreeMap::<&Path, Vec<Listed>>::new();
        let places = each_once(paths)?;
        for (path, place) in &places {
            let (above, name) =
                (path.parent().unwrap_or(path), shown(path.file_name().unwrap_or_default()));
            let is_a_class = if path.is_dir() {
                sites::in_moodle(&name).is_none()
            } else {
                is_a_zip(&name) && !sites::is_an_upload(&name)
            };
            if extension(&name) == class_file::EXTENSION {
                return refuse(|lang| lang.is_a_graded_class(quoted(path)));
            }
            let real = path.canonicalize()?;
            if real != *place && places.iter().any(|(_, other)| real.starts_with(other)) {
                named.entry(above).or_default().push(Listed { path: name, kind: ListedKind::Link });
            } else if is_a_class {
                downloads.push(self.class(path)?);
            } else {
                named.entry(above).or_default().extend(self.walk(path, above));
            }
        }
        for (folder, items) in named {
            downloads.push(self.lister.folder(shown(folder), items)?);
        }
        Ok(downloads)
    }

    fn class(&mut self, path: &Path) -> Result<Download> {
        let download = if path.is_dir() {
            if path.join(class_file::FILE_NAME).is_file() {
                return refuse(|lang| lang.is_a_graded_class(quoted(path)));
            }
            path.read_dir().context(|lang| lang.cannot_read(quoted(path)))?;
            let entries = self.walk(path, path);
            self.lister.folder(shown(path), entries)?
        } else {
            self.lister.zip(shown(path), &stored(path)?)?
        };
        if download.items.iter().all(|item| matches!(item.content, Content::Clutter)) {
            return refuse(|lang| lang.no_programs(quoted(path)));
        }
        Ok(download)
    }

    /// All that is at or below `top`, by its path from `above`. Only `top` itself may be a link.
    fn walk(&mut self, top: &Path, above: &Path) -> Vec<Listed> {
        let path_of = |path: &Path| {
            path.strip_prefix(above).unwrap_or(path).iter().map(shown).collect::<Vec<_>>().join("/")
        };
        let (mut items, mut walk) = (Vec::new(), WalkDir::new(top).into_iter());
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = path_of(error.path().unwrap_or(top));
                    let kind = ListedKind::Unreadable(io::Error::from(error).into());
                    items.push(Listed { path, kind });
                    continue;
                }
            };
            let path = path_of(entry.path());
            if path.is_empty() {
                continue;
            }
            let is_the_teachers =
                entry.path().canonicalize().is_ok_and(|real| self.not_students.contains(&real))
                    || is_an_earlier_output(entry.path());
            let is_clutter = is_clutter(&entry.file_name().to_string_lossy());
            if entry.file_type().is_dir() && (is_the_teachers || is_clutter) {
                walk.skip_current_dir();
            }
            let kind = if entry.depth() > 0 && entry.path_is_symlink() {
                Ok(ListedKind::Link)
            } else if entry.path().is_dir() {
                Ok(ListedKind::Folder)
            } else {
                stored(entry.path()).map(ListedKind::File)
            };
            self.places.insert(shown(entry.path()), entry.path().into());
            items.push(match kind {
                // A student's link to the teacher's files is still that student's entry.
                Ok(ListedKind::Link) => Listed { path, kind: ListedKind::Link },
                _ if is_the_teachers => Listed { path, kind: ListedKind::Clutter },
                Ok(ListedKind::Folder) => Listed { path: path + "/", kind: ListedKind::Folder },
                kind => Listed { path, kind: kind.unwrap_or_else(ListedKind::Unreadable) },
            });
        }
        items
    }
}

/// The teacher may keep the folder of an earlier `grade` among the submissions.
fn is_an_earlier_output(folder: &Path) -> bool {
    let has = |name: &str| folder.join(name).is_file();
    has(class_file::FILE_NAME) || is_an_output_folder(has)
}

fn shown(path: impl AsRef<std::ffi::OsStr>) -> String {
    shown_name(path.as_ref().as_encoded_bytes())
}

pub fn stored(path: &Path) -> Result<Stored> {
    let metadata = path.metadata().context(|lang: Lang| lang.cannot_read(quoted(path)))?;
    if !metadata.is_file() {
        return Err(Error::new(|lang| lang.not_a_file(quoted(path)))
            .of_kind(crate::error::ErrorKind::Submission));
    }
    Ok(Stored::new(OnDisk(path.into()), metadata.len()))
}

/// Each with where it really is, but for any that an earlier one repeats or a named folder holds.
fn each_once(paths: &[PathBuf]) -> Result<Vec<(&Path, PathBuf)>> {
    let mut places = Vec::new();
    for path in paths {
        let real = path.canonicalize().context(|lang| lang.cannot_read(quoted(path)))?;
        // A link is an entry of its own, and not the file that it leads to.
        let folder =
            std::path::absolute(path)?.parent().and_then(|folder| folder.canonicalize().ok());
        places.push(match (folder, path.file_name()) {
            (Some(folder), Some(name)) if path.is_symlink() => folder.join(name),
            _ => real,
        });
    }
    let is_covered = |index: usize| {
        let covers = |(other, place): (usize, &PathBuf)| {
            places[index].starts_with(place) && (other < index || *place != places[index])
        };
        places.iter().enumerate().any(covers)
    };
    Ok((0..paths.len())
        .filter(|&index| !is_covered(index))
        .map(|index| (&*paths[index], places[index].clone()))
        .collect())
}

messages! {
    is_a_graded_class(path) {
        en: "{path} is a graded class, not a download of submissions; to update it, use `euclid regrade`",
        ko: "{path}: 제출물이 아니라 채점한 학급입니다. 고치려면 `euclid regrade`를 쓰세요"
    }
    no_programs(path) { en: "{path} contains no files", ko: "{path}: 파일이 없습니다" }
}
