//! Saves a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::interrupts::Interrupts;
use crate::error::{Context, Result, quoted, refuse};
use crate::language::{Lang, messages};

/// What a kill leaves under this name belongs to euclid, and the next try removes it.
pub const DRAFT: &str = ".euclid-draft-";

/// What becomes of a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Existing {
    Replace,
    /// The existing file moves to a numbered name beside its own.
    KeepAside,
}

/// Gives the name to which an existing file was moved, if one was.
pub fn save(path: &Path, bytes: impl AsRef<[u8]>, existing: Existing) -> Result<Option<PathBuf>> {
    replace(path, bytes.as_ref(), existing).context(|lang| lang.cannot_write(quoted(path)))
}

pub fn save_new(path: &Path, bytes: impl AsRef<[u8]>) -> Result {
    let _interrupts = Interrupts::catch()?;
    let cannot_write = |lang: Lang| lang.cannot_write(quoted(path));
    let draft = std::path::absolute(path)
        .and_then(|path| draft_beside(&path, bytes.as_ref()))
        .context(cannot_write)?;
    match draft.persist_noclobber(path) {
        Ok(_) => Ok(()),
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => {
            refuse(|lang| lang.already_exists(quoted(path)))
        }
        Err(failure) => Err(failure.error).context(cannot_write),
    }
}

fn replace(path: &Path, bytes: &[u8], existing: Existing) -> Result<Option<PathBuf>> {
    // Opening shows that the path may be written.
    let old = match File::options().append(true).open(path) {
        Ok(target) if is_stdout(&target)? => {
            return Ok(io::stdout().write_all(bytes).map(|()| None)?);
        }
        // A device, a pipe or a file that the shell holds open must be written to, not replaced.
        Ok(mut target) if !target.metadata()?.is_file() || is_a_descriptor(path) => {
            return Ok(target.write_all(bytes).map(|()| None)?);
        }
        Ok(target) => Some(target.metadata()?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let linked = || Ok::<_, io::Error>(path.with_file_name(fs::read_link(path)?));
    let path =
        dunce::canonicalize(path).or_else(|_| linked()).or_else(|_| std::path::absolute(path))?;
    // Saving is short, and is what an interrupted command does last, so it is never cut off.
    let _interrupts = Interrupts::catch()?;
    let draft = draft_beside(&path, bytes)?;
    let mut aside = None;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
        if existing == Existing::KeepAside && old.len() > 0 {
            aside = Some(move_aside(&path)?);
        }
    }
    draft.persist(&path).map_err(|failure| failure.error)?;
    Ok(aside)
}

fn draft_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft = tempfile::Builder::new();
    #[cfg(unix)]
    draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = draft.prefix(DRAFT).tempfile_in(path.parent().unwrap_or(path))?;
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

/// `marks.csv` becomes `marks.1.csv`, and then `marks.2.csv`.
pub fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!(".{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let aside = numbered(path, number);
        // Taking the name first keeps two commands from choosing the same one.
        match File::create_new(&aside).map(drop) {
            Ok(()) => return fs::rename(path, &aside).map(|()| aside),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
    }
}

fn is_a_descriptor(path: &Path) -> bool {
    ["/dev/stderr", "/dev/fd", "/proc"].iter().any(|start| path.starts_with(start))
}

#[cfg(unix)]
fn is_stdout(file: &File) -> io::Result<bool> {
    use std::os::{fd::AsFd, unix::fs::MetadataExt};
    let stdout = File::from(io::stdout().as_fd().try_clone_to_owned()?).metadata()?;
    file.metadata().map(|file| (file.dev(), file.ino()) == (stdout.dev(), stdout.ino()))
}

#[cfg(not(unix))]
fn is_stdout(_: &File) -> io::Result<bool> {
    Ok(false)
}

/// Opens only a regular file, since opening a pipe may wait for ever.
pub fn open(path: &Path) -> Result<File> {
    let cannot_read = |lang: Lang| lang.cannot_read(quoted(path));
    if !fs::metadata(path).context(cannot_read)?.is_file() {
        return refuse(|lang| lang.not_a_file(quoted(path)));
    }
    File::open(path).context(cannot_read)
}

messages! {
    already_exists(path) { en: "{path} already exists; name a new file", ko: "{path}: 이미 있는 파일입니다. 새 이름을 지정하세요" }
}
