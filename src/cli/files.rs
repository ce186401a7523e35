//! Saves a picture whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

pub fn save(path: &Path, text: String) -> Result<()> {
    replace(path, text.as_bytes()).with_context(|| format!("cannot write {path:?}"))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let is_new = !path.try_exists()?;
    // Opening shows that the path may be written, and gives a new file its usual permissions.
    let mut target = File::options().write(true).create(true).truncate(false).open(path)?;
    let metadata = target.metadata()?;
    if !metadata.is_file() {
        // A device or a pipe must be written to, not replaced.
        return target.write_all(bytes);
    }
    drop(target);
    let path = path.canonicalize()?;
    let swap_in = || {
        let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().set_permissions(metadata.permissions())?;
        draft.persist(&path)?;
        Ok(())
    };
    swap_in().inspect_err(|_| {
        if is_new {
            let _ = fs::remove_file(&path);
        }
    })
}
