//! Puts a student's files where they are built.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::languages::{self, language::Toolchain};
use crate::source::Source;
use crate::source::paths::folder_of;
use crate::source::project::{Content, Project};

pub fn bytes_to_build(source: &Source) -> Vec<u8> {
    languages::of(source.language).bytes_to_build(&source.bytes, &source.text)
}

/// Writes all but the main source below `root`, and gives the folder for that one.
pub fn place(project: &Project, toolchain: &dyn Toolchain, root: &Path) -> io::Result<PathBuf> {
    let root = root.join("work");
    let folder = folder_of(&project.path);
    let folder =
        if is_within(folder) { root.join(folder.trim_end_matches('/')) } else { root.clone() };
    fs::create_dir_all(&folder)?;
    for (way, file) in project.others() {
        if toolchain.reserves(&way) || !is_within(&file.path) {
            continue;
        }
        let path = root.join(&file.path);
        let written =
            fs::create_dir_all(path.parent().unwrap_or(&root)).and_then(|()| match &file.content {
                Content::Source(source, _) | Content::Header(source) => {
                    fs::write(&path, bytes_to_build(source))
                }
                Content::Other(bytes) => fs::write(&path, bytes),
            });
        // A zip can hold a name that no disk can, and the program seldom needs that file.
        if let Err(error) = written
            && error.kind() == io::ErrorKind::StorageFull
        {
            return Err(error);
        }
    }
    Ok(folder.components().collect())
}

/// On Windows a name such as `C:` would lead out of the build folder.
fn is_within(path: &str) -> bool {
    Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
}
