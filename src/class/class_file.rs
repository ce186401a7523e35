//! The class file: a zip that holds the record, the results and a copy of each file that is needed.

use std::collections::HashSet;
use std::io::{self, Seek, Write};

use serde::Deserialize;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::download::{Listed, ListedKind, Stored};
use super::files::{FileRef, Files};
use super::grading::Class;
use super::ids::{RowId, StudentId};
use super::record::{Record, RosterChange};
use super::results::Results;
use super::work::needed_files;
use crate::error::{Error, Result, refuse};
use crate::language::{Lang, messages};

pub const FILE_NAME: &str = "class.euclid";
pub const EXTENSION: &str = "euclid";
const VERSION: u32 = 1;
const FORMAT: &str = "format.json";
const RECORD: &str = "record.json";
const RESULTS: &str = "results.jsonl";
const FILES: &str = "files/";
const MOST_ENTRIES: usize = 2_000_000;
const MOST_ENTRY_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Contents {
    Whole,
    /// The page autosaves this after each decision, since the files have not changed.
    WithoutFiles,
}

#[derive(Debug, Deserialize)]
struct Format {
    version: u32,
}

/// What a class file holds besides the files.
#[derive(Debug)]
pub struct Saved {
    pub record: Record,
    pub results: Results,
}

/// Reads a class file. The files in it are added to `files`, and are read only when needed.
pub fn read(class_file: &Stored, files: &mut Files) -> Result<Saved> {
    let damaged = || Error::new(Lang::class_file_is_damaged);
    let parts = index(class_file, files).map_err(|_| damaged())?;
    let part = |name: &str| {
        let (_, part) = parts.iter().find(|(path, _)| path == name).ok_or_else(damaged)?;
        files.unpacker.read(part).map_err(|_| damaged())
    };
    let Format { version } = serde_json::from_slice(&part(FORMAT)?).map_err(|_| damaged())?;
    if version > VERSION {
        return refuse(|lang| lang.class_file_is_newer(version));
    }
    let record: Record = serde_json::from_slice(&part(RECORD)?).map_err(|_| damaged())?;
    if !names_only_its_own_students(&record) {
        return Err(damaged());
    }
    let mut results = Results::default();
    results.read_lines(&part(RESULTS).unwrap_or_default());
    Ok(Saved { record, results })
}

/// Makes `files` read from this class file, and returns its other parts.
pub fn index(class_file: &Stored, files: &mut Files) -> Result<Vec<(String, Stored)>> {
    let mut parts = Vec::new();
    for Listed { path, kind } in files.unpacker.entries(class_file, MOST_ENTRIES, Lang::En)? {
        match (kind, path.strip_prefix(FILES)) {
            (ListedKind::File(file), _) if file.size > MOST_ENTRY_BYTES => {}
            (ListedKind::File(file), Some(digest)) => files.set_source(digest.into(), file),
            (ListedKind::File(file), None) => parts.push((path, file)),
            _ => {}
        }
    }
    Ok(parts)
}

fn names_only_its_own_students(record: &Record) -> bool {
    let mut named: Vec<&StudentId> = record.typed_owners.values().flatten().collect();
    for step in &record.steps {
        if let Some(RosterChange::Set(roster)) = &step.roster {
            named.extend(&roster.students);
        }
        for evidence in step.submissions.iter().map(|submission| &submission.evidence) {
            let lists =
                [&evidence.sure, &evidence.guess, &evidence.mentioned, &evidence.account_holders];
            named.extend(lists.into_iter().flatten());
        }
    }
    for written in &record.written_rows {
        named.extend(&written.shown.guess);
        if let RowId::Student(student) = &written.row {
            named.push(student);
        }
    }
    named.iter().all(|student| student.0 < record.students.len())
}

impl Class {
    /// A checksum that changes with anything that the teacher does to the class.
    fn checksum(&self) -> u32 {
        let Record { steps, typed_owners, decisions, exported, written_rows, .. } = &self.record;
        let json =
            serde_json::to_vec(&(steps, typed_owners, decisions, exported, written_rows.len()));
        crc32fast::hash(&json.expect("a record can be written as JSON"))
    }

    #[cfg(feature = "web")]
    pub fn has_unsaved_changes(&self) -> bool {
        self.record.lineage.last().copied() != Some(self.checksum())
    }

    /// Call this before writing a copy that the teacher keeps.
    pub fn mark_as_saved(&mut self) {
        let checksum = self.checksum();
        if self.record.lineage.last() != Some(&checksum) {
            self.record.lineage.push(checksum);
        }
    }

    pub fn write(&self, out: impl Write + Seek, contents: Contents) -> Result {
        let mut zip = ZipWriter::new(out);
        let packed = SimpleFileOptions::default().compression_level(Some(1));
        let plain = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        zip.start_file(FORMAT, plain).map_err(io::Error::from)?;
        write!(zip, r#"{{"format":"euclid class","version":{VERSION}}}"#)?;
        zip.start_file(RECORD, packed).map_err(io::Error::from)?;
        zip.write_all(&serde_json::to_vec(&self.record).map_err(io::Error::from)?)?;
        zip.start_file(RESULTS, packed).map_err(io::Error::from)?;
        for line in self.results.lines() {
            zip.write_all(line.as_bytes())?;
        }
        if contents == Contents::Whole {
            let mut written = HashSet::new();
            for file in self.needed_files().into_iter().filter(|file| self.files.contains(file)) {
                if written.insert(&file.digest) {
                    zip.start_file(format!("{FILES}{}", file.digest), plain)
                        .map_err(io::Error::from)?;
                    zip.write_all(&self.files.read(file)?)?;
                }
            }
        }
        Ok(zip.finish().map_err(io::Error::from)?.flush()?)
    }

    /// The files of earlier steps are needed too, for undo.
    fn needed_files(&self) -> Vec<&FileRef> {
        let mut files = Vec::new();
        for step in &self.record.steps {
            files.extend(step.problem.iter().flat_map(|problem| &problem.tests));
            if let Some(RosterChange::Set(roster)) = &step.roster {
                files.push(&roster.file);
            }
            files.extend(step.submissions.iter().flat_map(|it| needed_files(&it.entry)));
        }
        files
    }
}

messages! {
    class_file_is_newer(version) {
        en: "this class file has format version {version}, which needs a newer release of euclid",
        ko: "이 학급 파일은 형식 버전이 {version}이어서 더 새로운 euclid가 필요합니다"
    }
}
