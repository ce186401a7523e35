//! Fills a new or empty folder, whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::files::DRAFT;
use super::interrupts::Interrupts;
use crate::error::{Context, Result, quoted, refuse};
use crate::language::{Lang, messages};

/// An empty folder that no other command of ours can fill while this lasts.
#[derive(Debug)]
pub struct EmptyFolder<'a> {
    path: &'a Path,
    is_new: bool,
    /// The system lets go of it if we are killed.
    lock: Option<File>,
    interrupts: Interrupts,
}

/// Where the files wait until all are written.
#[derive(Debug)]
pub struct Draft<'a> {
    path: &'a Path,
    interrupts: &'a Interrupts,
}

impl Draft<'_> {
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.path))?;
        fs::write(path, bytes)?;
        self.interrupts.check()
    }
}

impl<'a> EmptyFolder<'a> {
    pub fn claim(path: &'a Path) -> Result<Self> {
        if path.as_os_str().is_empty() {
            return refuse(Lang::empty_folder_name);
        }
        let (interrupts, is_new) = (Interrupts::catch()?, !path.exists());
        fs::create_dir_all(path).context(|lang| lang.not_a_folder(quoted(path)))?;
        let mut folder = Self { path, is_new, lock: None, interrupts };
        // We check the folder twice. The first check leaves a folder that is in use untouched, and
        // the second decides.
        folder.old_drafts()?;
        folder.lock = Some(folder.take_the_lock()?);
        for draft in folder.old_drafts()? {
            let removed =
                if draft.is_dir() { fs::remove_dir_all(draft) } else { fs::remove_file(draft) };
            removed.context(|lang| lang.cannot_write(quoted(path)))?;
        }
        Ok(folder)
    }

    fn lock_path(&self) -> PathBuf {
        self.path.join(format!("{DRAFT}lock"))
    }

    fn take_the_lock(&self) -> Result<File> {
        let lock =
            File::create(self.lock_path()).context(|lang| lang.cannot_write(quoted(self.path)))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                refuse(|lang| lang.folder_is_being_filled(quoted(self.path)))
            }
            // Some network drives have no locks, and must still be usable.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(lock),
        }
    }

    /// Anything else in the folder is refused.
    fn old_drafts(&self) -> Result<Vec<PathBuf>> {
        let mut entries =
            entries_of(self.path).context(|lang| lang.not_a_folder(quoted(self.path)))?;
        let is_a_draft = |entry: &PathBuf| {
            entry.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT))
        };
        if !entries.iter().all(is_a_draft) {
            return refuse(|lang| lang.folder_in_use(quoted(self.path)));
        }
        entries.retain(|entry| *entry != self.lock_path());
        Ok(entries)
    }

    /// A full disk or Ctrl-C leaves nothing.
    pub fn fill(self, write: impl FnOnce(&Draft) -> Result) -> Result {
        let fill = || -> Result {
            let draft = tempfile::Builder::new().prefix(DRAFT).tempdir_in(self.path)?;
            write(&Draft { path: draft.path(), interrupts: &self.interrupts })?;
            for entry in entries_of(draft.path())? {
                fs::rename(&entry, self.path.join(entry.file_name().unwrap_or_default()))?;
            }
            Ok(())
        };
        fill().context(|lang| lang.cannot_write(quoted(self.path)))
    }
}

impl Drop for EmptyFolder<'_> {
    fn drop(&mut self) {
        if let Some(_lock) = self.lock.take() {
            let _ = fs::remove_file(self.lock_path());
        }
        if self.is_new {
            // This fails if it has been filled.
            let _ = fs::remove_dir(self.path);
        }
    }
}

fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

messages! {
    empty_folder_name() { en: "the name of the folder is empty", ko: "폴더 이름이 비어 있습니다" }
    not_a_folder(path) { en: "cannot use {path} as a folder", ko: "폴더로 쓸 수 없습니다: {path}" }
    folder_in_use(path) { en: "{path} is not empty; name a new or empty folder", ko: "{path}: 비어 있지 않습니다. 새 폴더나 빈 폴더를 지정하세요" }
    folder_is_being_filled(path) {
        en: "another euclid command is writing to {path}; name a new or empty folder",
        ko: "{path}: 다른 euclid 명령이 쓰고 있는 폴더입니다. 새 폴더나 빈 폴더를 지정하세요"
    }
}
