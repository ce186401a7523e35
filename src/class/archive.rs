//! Unpacks zips, and zips in them, within limits.
//!
//! Each file is saved under a number of ours and never under its own name, so no entry can land
//! outside our folder.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::listing::{
    Content, Item, MARK_OF_AN_ENVIRONMENT, folder_of, is_a_zip, is_clutter, is_in_an_environment,
    last_part, may_be_read, shown_name,
};
use crate::language::{Lang, messages};
use crate::run::source::MAX_SOURCE_BYTES;
use crate::system::files;
use crate::system::interrupts::Interrupts;
use crate::trouble::{Context, Result, Trouble, TroubleKind, hand_back, quoted};

/// For one student: what may be unpacked, how many entries their zips may have, and how many zips
/// may lie one inside another. A project with its `node_modules` has some tens of thousands of entries.
const STUDENTS_BYTES: u64 = 256 << 20;
const STUDENTS_ENTRIES: usize = 100_000;
const STUDENTS_NESTING: usize = 3;
/// For the zip of a whole class.
const CLASS_ENTRIES: usize = 1_000_000;

type Archive = ZipArchive<BufReader<File>>;

pub struct Unpacker<'a> {
    folder: &'a Path,
    interrupts: &'a Interrupts,
    saved: u64,
}

/// What one student may still use.
pub struct Allowance {
    bytes: u64,
    entries: usize,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { bytes: STUDENTS_BYTES, entries: STUDENTS_ENTRIES }
    }
}

impl<'a> Unpacker<'a> {
    pub fn new(folder: &'a Path, interrupts: &'a Interrupts) -> Self {
        Self { folder, interrupts, saved: 0 }
    }

    /// Each entry at its top has an allowance of its own.
    pub fn class(&mut self, path: &Path) -> Result<Vec<Item>> {
        let mut archive = open(path)?;
        if archive.len() > CLASS_ENTRIES {
            return hand_back(|lang| lang.too_many_entries(CLASS_ENTRIES));
        }
        let (mut items, mut allowances) = (Vec::new(), HashMap::<String, Allowance>::new());
        let entries = entries(&archive);
        let wrapper = super::naming::wrapper(entries.iter().map(|(_, name)| name.as_str())).len();
        for (index, name) in entries {
            let top = name[wrapper..].split('/').next().unwrap_or_default();
            let allowance = allowances.entry(top.into()).or_default();
            self.take(&mut archive, index, name, 0, allowance, &mut items)?;
        }
        Ok(items)
    }

    /// Adds what a student's zip holds, or else one item that says why it cannot be opened.
    pub fn students(
        &mut self,
        path: &Path,
        name: String,
        nesting: usize,
        allowance: &mut Allowance,
        items: &mut Vec<Item>,
    ) -> Result {
        match self.inside(path, &name, nesting + 1, allowance) {
            Ok(inside) if inside.is_empty() => {
                items.push(Item { name, content: Content::NotUnpacked })
            }
            Ok(inside) => items.extend(inside),
            Err(trouble) if trouble.kind == TroubleKind::Submission => {
                items.push(Item { name, content: Content::Unreadable(trouble) })
            }
            Err(trouble) => return Err(trouble),
        }
        Ok(())
    }

    fn inside(
        &mut self,
        path: &Path,
        name: &str,
        nesting: usize,
        allowance: &mut Allowance,
    ) -> Result<Vec<Item>> {
        if nesting > STUDENTS_NESTING {
            return hand_back(|lang| lang.nested_too_deep(STUDENTS_NESTING));
        }
        let mut archive = open(path)?;
        let Some(entries_left) = allowance.entries.checked_sub(archive.len()) else {
            return hand_back(|lang| lang.too_many_entries(STUDENTS_ENTRIES));
        };
        allowance.entries = entries_left;
        let entries = entries(&archive);
        // A zip that says that it is too large is refused before any of it is unpacked.
        let size = |(index, name): &(usize, String)| {
            archive
                .by_index_data(*index)
                .ok()
                .map(|entry| entry.size())
                .filter(|&size| may_be_read(name) && !is_too_long(name, size))
        };
        if entries.iter().filter_map(size).fold(0, u64::saturating_add) > allowance.bytes {
            return too_large();
        }
        let mut items = Vec::new();
        for (index, inner) in entries {
            self.take(
                &mut archive,
                index,
                format!("{name}/{inner}"),
                nesting,
                allowance,
                &mut items,
            )?;
        }
        Ok(items)
    }

    fn take(
        &mut self,
        archive: &mut Archive,
        index: usize,
        name: String,
        nesting: usize,
        allowance: &mut Allowance,
        items: &mut Vec<Item>,
    ) -> Result {
        self.interrupts.check()?;
        if !may_be_read(&name) {
            items.push(Item { name, content: Content::NotUnpacked });
            return Ok(());
        }
        let content = match self.save(archive, index, &name, allowance) {
            Ok(path) if is_a_zip(&name) => {
                self.students(&path, name, nesting, allowance, items)?;
                return fs::remove_file(path).context(Lang::cannot_use_temporary);
            }
            Ok(path) => Content::OnDisk(path),
            Err(trouble) if trouble.kind == TroubleKind::Submission => Content::Unreadable(trouble),
            Err(trouble) => return Err(trouble),
        };
        items.push(Item { name, content });
        Ok(())
    }

    fn save(
        &mut self,
        archive: &mut Archive,
        index: usize,
        name: &str,
        allowance: &mut Allowance,
    ) -> Result<PathBuf> {
        let entry = archive.by_index(index).map_err(damaged)?;
        let size = entry.size();
        if entry.is_symlink() {
            return hand_back(Lang::is_a_link);
        }
        if is_too_long(name, size) {
            return hand_back(|lang| {
                lang.source_too_long(quoted(last_part(name)), MAX_SOURCE_BYTES >> 20)
            });
        }
        allowance.bytes = allowance.bytes.checked_sub(size).map_or_else(too_large, Ok)?;
        self.saved += 1;
        let path = self.folder.join(self.saved.to_string());
        let mut file = File::create(&path).context(Lang::cannot_use_temporary)?;
        // An entry may hold more than it says.
        match io::copy(&mut entry.take(size + 1), &mut file) {
            Ok(copied) if copied == size => Ok(path),
            Ok(_) => Err(damaged(io::Error::from(io::ErrorKind::InvalidData))),
            Err(error) if error.raw_os_error().is_some() => {
                Err(error).context(Lang::cannot_use_temporary)
            }
            Err(error) => Err(damaged(error)),
        }
    }
}

fn open(path: &Path) -> Result<Archive> {
    let file = files::open(path).map_err(|trouble| trouble.of_kind(TroubleKind::Submission))?;
    ZipArchive::new(BufReader::new(file)).map_err(damaged)
}

/// The index and name of each file that is no clutter. Windows may part a name with backslashes.
fn entries(archive: &Archive) -> Vec<(usize, String)> {
    let mut entries = Vec::new();
    for (index, raw) in archive.file_names_raw().enumerate() {
        let parts = raw
            .split(|byte| b"/\\".contains(byte))
            .filter(|part| !matches!(*part, b"" | b"." | b".."));
        let parts: Vec<String> = parts.map(shown_name).collect();
        let is_a_folder = raw.ends_with(b"/") || raw.ends_with(b"\\");
        // A student who handed in nothing may be only an empty folder at the top.
        if !parts.is_empty()
            && (!is_a_folder || parts.len() == 1)
            && !parts.iter().any(|part| is_clutter(part))
        {
            entries.push((index, parts.join("/") + if is_a_folder { "/" } else { "" }));
        }
    }
    let marked = entries.iter().filter(|(_, name)| last_part(name) == MARK_OF_AN_ENVIRONMENT);
    let environments: Vec<String> = marked.map(|(_, name)| folder_of(name).into()).collect();
    entries.retain(|(_, name)| {
        !environments
            .iter()
            .any(|folder| name.strip_prefix(folder).is_some_and(is_in_an_environment))
    });
    entries
}

fn is_too_long(name: &str, size: u64) -> bool {
    size > MAX_SOURCE_BYTES && !is_a_zip(name)
}

fn too_large<T>() -> Result<T> {
    hand_back(|lang| lang.unpacks_too_large(STUDENTS_BYTES >> 20))
}

fn damaged(why: impl std::fmt::Display) -> Trouble {
    Trouble::new(|lang| lang.cannot_unpack(&why)).of_kind(TroubleKind::Submission)
}

messages! {
    cannot_unpack(why) {
        en: "the zip is damaged or locked ({why}); ask for it again, with no password",
        ko: "zip 파일이 손상되었거나 암호가 걸려 있습니다({why}). 암호 없이 다시 받아야 합니다"
    }
    too_many_entries(most) { en: "the zip is past the limit of {most} entries; ask for the sources alone", ko: "zip의 항목이 한도인 {most}개를 넘습니다. 소스 파일만 다시 받으세요" }
    unpacks_too_large(mib) { en: "it is past the limit of {mib} MiB for one student; ask for the sources alone", ko: "한 학생의 한도인 {mib} MiB를 넘습니다. 소스 파일만 다시 받으세요" }
    nested_too_deep(most) { en: "it is past the limit of {most} zips inside each other; ask for the sources alone", ko: "zip 안의 zip이 한도인 {most}겹을 넘습니다. 소스 파일만 다시 받으세요" }
    is_a_link() { en: "it is a link to a file that is not the student's own; ask for the file itself", ko: "학생의 파일이 아닌 곳을 가리키는 링크입니다. 파일 자체를 다시 받으세요" }
}
