//! Writes files to a folder that no other command is writing to. Each file is written whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::files::DRAFT;
use super::interrupts::Interrupts;
use crate::error::{Context, Result, quoted, refuse};
use crate::language::{Lang, messages};

#[derive(Debug)]
pub struct LockedFolder<'a> {
    pub path: &'a Path,
    is_new: bool,
    /// The system releases it if this process is killed.
    lock: Option<File>,
    interrupts: Interrupts,
}

/// Where the files wait until all are written.
#[derive(Debug)]
pub struct Draft<'a> {
    folder: &'a LockedFolder<'a>,
    files: TempDir,
}

impl Draft<'_> {
    pub fn create(&self, name: &str) -> Result<File> {
        let path = self.files.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        Ok(File::create(path)?)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result {
        io::Write::write_all(&mut self.create(name)?, bytes.as_ref())?;
        self.folder.interrupts.check()
    }

    /// Moves a file of the draft into the folder, replacing any file of that name.
    pub fn publish(&self, name: impl AsRef<Path>) -> Result {
        let path = self.folder.path.join(&name);
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::rename(self.files.path().join(&name), &path))
            .context(|lang| lang.cannot_write(quoted(&path)))
    }
}

impl<'a> LockedFolder<'a> {
    /// Locks a folder that is new or empty.
    pub fn claim(path: &'a Path) -> Result<Self> {
        if path.as_os_str().is_empty() {
            return refuse(Lang::empty_folder_name);
        }
        let is_new = !path.exists();
        fs::create_dir_all(path).context(|lang| lang.not_a_folder(quoted(path)))?;
        // The first check leaves a folder that is in use untouched, and the second decides.
        refuse_other_files(path)?;
        let mut folder = Self::lock(path)?;
        folder.is_new = is_new;
        refuse_other_files(path)?;
        Ok(folder)
    }

    /// Also removes the drafts that a killed command left.
    pub fn lock(path: &'a Path) -> Result<Self> {
        let mut folder = Self { path, is_new: false, lock: None, interrupts: Interrupts::catch()? };
        let cannot_write = |lang: Lang| lang.cannot_write(quoted(path));
        let lock = File::create(folder.lock_path()).context(cannot_write)?;
        if try_lock(&lock) == Attempt::Busy {
            return refuse(|lang| lang.folder_is_locked(quoted(path)));
        }
        folder.lock = Some(lock);
        for draft in
            entries_of(path)?.iter().filter(|it| is_a_draft(it) && **it != folder.lock_path())
        {
            let removed =
                if draft.is_dir() { fs::remove_dir_all(draft) } else { fs::remove_file(draft) };
            removed.context(cannot_write)?;
        }
        Ok(folder)
    }

    fn lock_path(&self) -> PathBuf {
        self.path.join(format!("{DRAFT}lock"))
    }

    pub fn draft(&self) -> Result<Draft<'_>> {
        Ok(Draft {
            folder: self,
            files: tempfile::Builder::new().prefix(DRAFT).tempdir_in(self.path)?,
        })
    }

    /// A full disk or Ctrl-C leaves nothing.
    pub fn fill(self, write: impl FnOnce(&Draft) -> Result) -> Result {
        let fill = || -> Result {
            let draft = self.draft()?;
            write(&draft)?;
            for entry in entries_of(draft.files.path())? {
                draft.publish(entry.file_name().unwrap_or_default())?;
            }
            Ok(())
        };
        fill().context(|lang| lang.cannot_write(quoted(self.path)))
    }
}

impl Drop for LockedFolder<'_> {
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

#[derive(Debug, PartialEq)]
enum Attempt {
    /// This includes a network drive that has no locks, which must still be usable.
    Granted,
    Busy,
}

/// An `fcntl` lock belongs to this process. The lock of [`File::try_lock`] belongs to the open
/// file, so a child that is just starting would keep it after this process is killed.
///
/// Closing any handle to the file releases an `fcntl` lock, so this process must open it only once.
#[cfg(unix)]
fn try_lock(file: &File) -> Attempt {
    use rustix::fs::{FlockOperation, fcntl_lock};
    use rustix::io::Errno;
    match fcntl_lock(file, FlockOperation::NonBlockingLockExclusive) {
        Err(Errno::AGAIN | Errno::ACCESS) => Attempt::Busy,
        _ => Attempt::Granted,
    }
}

#[cfg(not(unix))]
fn try_lock(file: &File) -> Attempt {
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Attempt::Busy,
        _ => Attempt::Granted,
    }
}

fn is_a_draft(entry: &Path) -> bool {
    entry.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT))
}

fn refuse_other_files(path: &Path) -> Result {
    let entries = entries_of(path).context(|lang| lang.not_a_folder(quoted(path)))?;
    if entries.iter().all(|entry| is_a_draft(entry)) {
        return Ok(());
    }
    refuse(|lang| lang.folder_in_use(quoted(path)))
}

pub fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

messages! {
    empty_folder_name() { en: "the name of the folder is empty", ko: "폴더 이름이 비어 있습니다" }
    not_a_folder(path) { en: "cannot use {path} as a folder", ko: "폴더로 쓸 수 없습니다: {path}" }
    folder_in_use(path) { en: "{path} is not empty; name a new or empty folder", ko: "{path}: 비어 있지 않습니다. 새 폴더나 빈 폴더를 지정하세요" }
    folder_is_locked(path) {
        en: "another euclid command is writing to {path}; wait for it to finish",
        ko: "{path}: 다른 euclid 명령이 쓰고 있는 폴더입니다. 끝날 때까지 기다리세요"
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn a_child_that_has_the_file_open_does_not_keep_the_lock() {
        let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let file = File::create(&path).unwrap();
        assert_eq!(try_lock(&file), Attempt::Granted);
        let mut child = Command::new("cat").stdin(Stdio::piped()).stdout(file).spawn().unwrap();
        assert_eq!(try_lock(&File::create(&path).unwrap()), Attempt::Granted);
        child.wait().unwrap();
    }
}
