//! Finding where a tool really lives, and what of its installation it needs.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::runner::{Launch, Needs, Runner, TOOL_LIMITS, TOOL_MEMORY_MIB, WorkingFolder};
use crate::check::run::program::Sharing;
use crate::check::run::program::{Ending, Limits, Run};
use crate::error::{ErrorKind, Result};

/// Long enough for a slow launcher, and short enough to get past one that waits for an answer.
const ASKING: Limits = Limits { time: Duration::from_secs(10), ..TOOL_LIMITS };
/// The parts of an installation. Its `share` and `etc` may hold the user's own things.
const PARTS: [&str; 5] = ["bin", "lib", "lib64", "libexec", "include"];

/// A command as the parts of its line, which may be paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from(&$word)),*] };
}
pub(super) use words;

/// Words that hold no space.
pub fn split(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(OsString::from).collect()
}

/// A word that ends in a path, such as `-out:PATH`.
pub fn with_path(start: &str, path: &Path) -> OsString {
    let mut word = OsString::from(start);
    word.push(path);
    word
}

/// Asks a tool about itself, as the user would: past pyenv, rustup or any other launcher. No file
/// of a student's has a part in it, so it is not confined. Gives nothing if the tool does not work.
pub fn ask(runner: &Runner, words: Vec<OsString>, place: WorkingFolder) -> Result<Option<Run>> {
    match runner.run(
        &Launch { words, place, sandbox: None },
        "",
        ASKING,
        Sharing::Shared,
        TOOL_MEMORY_MIB,
        &|| false,
    ) {
        Ok(run) => Ok(Some(run).filter(|run| run.ending == Ending::Success)),
        Err(error) if error.kind == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// The tool itself, and the parts of each installation that it lies in. Never the folder that holds
/// those parts, which may be the user's home.
pub fn installation(tool: &Path) -> Needs {
    let real = tool.canonicalize().unwrap_or(tool.into());
    let home = std::env::home_dir().and_then(|home| home.canonicalize().ok()).unwrap_or_default();
    let mut readable = vec![real.clone()];
    for part in real.ancestors().filter(|folder| PARTS.iter().any(|part| folder.ends_with(part))) {
        let Some(prefix) = part.parent() else { continue };
        let is_the_users = prefix == home || prefix == home.join(".local");
        readable.extend(
            PARTS
                .iter()
                .filter(|&&part| !is_the_users || part != "bin")
                .map(|part| prefix.join(part)),
        );
        if !is_the_users {
            // A compiler from conda keeps its headers in a folder named for its target.
            readable.extend(entries(prefix, |name| {
                name.starts_with(std::env::consts::ARCH) && name.contains("-linux-")
            }));
        }
    }
    Needs { readable, path: Vec::from_iter(tool.parent().map(PathBuf::from)), ..Needs::default() }
}

/// A toolchain's settings in `/etc`, which Debian names with their version.
pub fn settings_of(name: &str) -> Vec<PathBuf> {
    entries(Path::new("/etc"), |entry| entry.starts_with(name))
}

pub fn entries(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_str().is_some_and(&is_wanted))
        .map(|entry| entry.path())
        .collect()
}

/// The numbers of a version such as `1.21.3`, for comparing.
pub fn version(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

pub fn executable(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}
