//! The project of one file that is checked where it lies, which may be a home folder.
//!
//! Nothing says which files there are its author's. So only sources in its language are taken, from
//! its folder and below, and only those whose name is a word of a source that is already taken.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::languages;
use crate::error::{Context, Result, quoted, refuse_submission};
use crate::language::Lang;
use crate::problem::values::SourceLanguage;
use crate::source::dialect::HEADERS;
use crate::source::paths::{extension, last_part, stem};
use crate::source::project::{OwnFile, Project};
use crate::source::{MAX_SOURCE_BYTES, Source, check_size, language_of};

/// `of_plain_text` is the language of a `.txt`, if the problem gives one.
pub fn project_of(path: &Path, of_plain_text: Option<SourceLanguage>) -> Result<Project> {
    let (name, cannot_read) = (path.to_string_lossy(), |lang: Lang| lang.cannot_read(quoted(path)));
    let metadata = fs::metadata(path).context(cannot_read)?;
    if !metadata.is_file() {
        return refuse_submission(|lang| lang.not_a_file(quoted(path)));
    }
    let language = language_of(&name, of_plain_text)?;
    check_size(&name, metadata.len())?;
    let main = Source::read(&name, language, fs::read(path).context(cannot_read)?)?;
    let folder = std::path::absolute(path)?.parent().and_then(|folder| folder.canonicalize().ok());
    let files = folder.map(|folder| named_by(&main, &folder)).unwrap_or_default();
    Ok(Project { files: files.into(), ..Project::alone(main) })
}

/// A file or folder that may be taken, with the way to it from the main source.
#[derive(Debug)]
struct Neighbour {
    way: String,
    path: PathBuf,
    is_a_folder: bool,
}

fn named_by(main: &Source, top: &Path) -> Vec<OwnFile> {
    let mut known: HashSet<String> = words(&main.code.with_strings).collect();
    let (mut files, mut waiting) = (Vec::new(), list(top, "", main.language));
    loop {
        let (named, rest): (Vec<_>, Vec<_>) =
            waiting.into_iter().partition(|entry| entry.is_among(&known, main.language));
        waiting = rest;
        if named.is_empty() {
            return files;
        }
        for Neighbour { way, path, is_a_folder } in named {
            if is_a_folder {
                waiting.extend(list(&path, &format!("{way}/"), main.language));
            } else if let Some(bytes) = read(&path, top, main.language) {
                let file = OwnFile::new(way, bytes);
                known.extend(
                    file.source().into_iter().flat_map(|source| words(&source.code.with_strings)),
                );
                files.push(file);
            }
        }
    }
}

impl Neighbour {
    fn is_among(&self, known: &HashSet<String>, language: SourceLanguage) -> bool {
        let name = if self.is_a_folder { last_part(&self.way) } else { stem(&self.way) };
        let is_for_its_folder =
            self.way.contains('/') && languages::of(language).stem_for_a_folder() == Some(name);
        is_for_its_folder || words(name).all(|word| known.contains(&word))
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_in(language: SourceLanguage, name: &str) -> bool {
    let has_headers = languages::of(language).has_headers();
    SourceLanguage::of_file(name) == Some(language)
        || (has_headers && HEADERS.contains(&&*extension(name)))
}

/// A link to a folder is not followed.
fn list(folder: &Path, way: &str, language: SourceLanguage) -> Vec<Neighbour> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        let is_a_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        if !name.starts_with('.') && (is_a_folder || is_in(language, &name)) {
            entries.push(Neighbour {
                way: way.chars().chain(name.nfc()).collect(),
                path: entry.path(),
                is_a_folder,
            });
        }
    }
    entries
}

/// A link must lead to what could have been taken itself.
fn read(path: &Path, top: &Path, language: SourceLanguage) -> Option<Vec<u8>> {
    let real = path.canonicalize().ok()?;
    let within = real.strip_prefix(top).ok()?;
    let is_hidden = within.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    let is_fit = real.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_SOURCE_BYTES);
    (is_fit && !is_hidden && is_in(language, &real.to_string_lossy()))
        .then(|| fs::read(real).ok())?
}
