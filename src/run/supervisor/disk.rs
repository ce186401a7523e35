//! How much a program holds in files.

use std::io::ErrorKind;
use std::path::Path;
use std::process::Child;

use walkdir::WalkDir;

/// An entry counts as no less than a block, so that a flood of empty files is bounded too.
const LEAST_BYTES: u64 = 4096;
/// Much deeper folders could not be measured or removed.
const DEEPEST: usize = 100;

/// A folder that cannot be measured counts as too much.
pub fn holds_more_than(most: u64, scratch: &Path, running: Option<&Child>) -> bool {
    let mut total = running.map_or(0, deleted_but_open);
    for entry in WalkDir::new(scratch).min_depth(1) {
        match entry.and_then(|entry| Ok((entry.depth(), entry.metadata()?))) {
            Ok((depth, metadata)) if depth <= DEEPEST => total += metadata.len().max(LEAST_BYTES),
            Err(error)
                if error.io_error().is_some_and(|error| error.kind() == ErrorKind::NotFound) => {}
            _ => return true,
        }
        if total > most {
            return true;
        }
    }
    total > most
}

/// A temporary file has no name, and still fills the disk.
#[cfg(target_os = "linux")]
fn deleted_but_open(child: &Child) -> u64 {
    use std::os::unix::fs::MetadataExt;
    let descriptors =
        std::fs::read_dir(format!("/proc/{}/fd", child.id())).into_iter().flatten().flatten();
    let files = descriptors.filter_map(|descriptor| descriptor.path().metadata().ok());
    let sizes: std::collections::HashMap<u64, u64> = files
        .filter(|file| file.is_file() && file.nlink() == 0)
        .map(|file| (file.ino(), file.len()))
        .collect();
    sizes.values().sum()
}

#[cfg(not(target_os = "linux"))]
fn deleted_but_open(_: &Child) -> u64 {
    0
}
