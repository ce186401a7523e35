//! Saves a file, or fills a folder, whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::system::interrupts::Interrupts;
use crate::trouble::{Context, Result, quoted, refuse};

/// What a kill leaves under this name is ours, and the next try removes it.
const DRAFT: &str = ".euclid-draft-";

pub fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result {
    replace(path, bytes.as_ref()).context(|lang| lang.cannot_write(quoted(path)))
}

fn replace(path: &Path, bytes: &[u8]) -> Result {
    let mut draft = tempfile::Builder::new();
    #[cfg(unix)]
    draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    // Opening shows that the path may be written.
    let permissions = match File::options().append(true).open(path) {
        Ok(target) if is_stdout(&target)? => return Ok(io::stdout().write_all(bytes)?),
        // A device, a pipe or a file that the shell holds open must be written to, not replaced.
        Ok(mut target) if !target.metadata()?.is_file() || is_a_descriptor(path) => {
            return Ok(target.write_all(bytes)?);
        }
        Ok(target) => Some(target.metadata()?.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let linked = || Ok::<_, io::Error>(path.with_file_name(fs::read_link(path)?));
    let path = path.canonicalize().or_else(|_| linked()).or_else(|_| std::path::absolute(path))?;
    // Saving is short, and is what an interrupted command does last, so it is never cut off.
    let _interrupts = Interrupts::catch()?;
    let mut draft = draft.prefix(DRAFT).tempfile_in(path.parent().unwrap_or(&path))?;
    draft.as_file_mut().write_all(bytes)?;
    permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
    draft.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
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

/// A folder that was new or empty when we looked.
pub struct EmptyFolder<'a> {
    path: &'a Path,
    old_drafts: Vec<PathBuf>,
}

impl<'a> EmptyFolder<'a> {
    pub fn new(path: &'a Path) -> Result<Self> {
        if path.as_os_str().is_empty() {
            return refuse(|lang| lang.empty_folder_name());
        }
        let entries = match entries_of(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            entries => entries.context(|lang| lang.not_a_folder(quoted(path)))?,
        };
        let is_draft = |entry: &PathBuf| {
            entry.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT))
        };
        if !entries.iter().all(is_draft) {
            return refuse(|lang| lang.folder_in_use(quoted(path)));
        }
        Ok(Self { path, old_drafts: entries })
    }

    /// Writes to a draft folder first, so that a full disk or Ctrl-C leaves nothing.
    pub fn fill(self, files: &[(String, String)]) -> Result {
        let (interrupts, is_new) = (Interrupts::catch()?, !self.path.exists());
        let write = || -> Result {
            self.old_drafts.iter().try_for_each(fs::remove_dir_all)?;
            fs::create_dir_all(self.path)?;
            let draft = tempfile::Builder::new().prefix(DRAFT).tempdir_in(self.path)?;
            for (name, text) in files {
                let path = draft.path().join(name);
                fs::create_dir_all(path.parent().unwrap_or(self.path))?;
                fs::write(path, text)?;
                interrupts.check()?;
            }
            for entry in entries_of(draft.path())? {
                fs::rename(&entry, self.path.join(entry.file_name().unwrap_or_default()))?;
            }
            Ok(())
        };
        let written = write().context(|lang| lang.cannot_write(quoted(self.path)));
        if written.is_err() && is_new {
            let _ = fs::remove_dir(self.path);
        }
        written
    }
}

fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// The file itself, or those below a folder, in order. Hidden ones are left out.
pub fn below(path: &Path) -> Result<Vec<PathBuf>> {
    fn walk(folder: &Path, above: &[PathBuf], found: &mut Vec<PathBuf>) -> Result {
        let entries = folder.canonicalize().and_then(|real| Ok((real, entries_of(folder)?)));
        let (real, mut entries) = entries.context(|lang| lang.cannot_read(quoted(folder)))?;
        // A link may lead back up.
        if above.contains(&real) {
            return Ok(());
        }
        entries.sort();
        for entry in entries {
            let name = entry.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with('.') || name == "__pycache__" || name == "__MACOSX" {
                continue;
            } else if entry.is_dir() {
                walk(&entry, &[above, std::slice::from_ref(&real)].concat(), found)?;
            } else {
                found.push(entry);
            }
        }
        Ok(())
    }
    if !fs::metadata(path).context(|lang| lang.cannot_read(quoted(path)))?.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut found = Vec::new();
    walk(path, &[], &mut found).map(|()| found)
}
