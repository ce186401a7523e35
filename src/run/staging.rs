//! Copies the files that a source names to where it is built, and no others.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::languages::language::Toolchain;
use super::source::{MAX_SOURCE_BYTES, NamedFile, Source};

/// The copy lies this deep, so that `../include/rules.h` has somewhere to go.
const DEPTH: &str = "_/_/_/_/_/_";

/// The files around a source.
pub trait Neighbourhood: Sync {
    /// `name` is a path from the source's folder.
    fn find(&self, name: &str) -> Option<Neighbour>;

    /// Its author's other sources that are no program by themselves, as paths from its folder.
    fn helpers(&self) -> Vec<String> {
        Vec::new()
    }
}

pub enum Neighbour {
    Own(PathBuf),
    /// It is there, but is not the author's to use.
    Foreign(NamedFile),
}

/// A source's own files are those in its folder and below it, but for hidden ones.
pub struct Beside<'a>(pub &'a Path);

impl Neighbourhood for Beside<'_> {
    fn find(&self, name: &str) -> Option<Neighbour> {
        let folder = std::path::absolute(self.0).ok()?.parent()?.canonicalize().ok()?;
        let path = folder.join(name).canonicalize().ok().filter(|path| path.is_file())?;
        let is_hidden = |part: Component| part.as_os_str().as_encoded_bytes().starts_with(b".");
        let is_own = path.strip_prefix(&folder).is_ok_and(|rest| !rest.components().any(is_hidden));
        Some(if is_own {
            Neighbour::Own(path)
        } else {
            Neighbour::Foreign(NamedFile { name: name.into(), path })
        })
    }
}

/// No files at all.
pub struct Alone;

impl Neighbourhood for Alone {
    fn find(&self, _: &str) -> Option<Neighbour> {
        None
    }
}

/// Which files go with a source.
#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    /// Its own that it imports.
    Imports,
    /// Also those of its own that its words may name.
    Named,
    /// Also every helper of its author's.
    Helpers,
    /// Also other people's. What is built so is never run, and its messages are never shown.
    Anyones,
}

/// The files to put around a source.
#[derive(Default)]
pub struct Party {
    /// Each by its path from the source's folder, with what to write there.
    files: Vec<(String, Vec<u8>)>,
    pub companions: Vec<String>,
    /// Other people's files that it names.
    pub foreign: Vec<(String, NamedFile)>,
}

impl Party {
    pub fn gather(
        source: &Source,
        around: &dyn Neighbourhood,
        toolchain: &dyn Toolchain,
        company: Company,
    ) -> Self {
        let (mut party, mut seen) = (Self::default(), BTreeSet::from([source.name.clone()]));
        let mut pending = Self::named_by(source, "", company);
        if matches!(company, Company::Helpers | Company::Anyones) {
            pending.splice(0..0, around.helpers().into_iter().map(|name| (name, Use::Companion)));
        }
        while let Some((name, role)) = pending.pop() {
            if toolchain.reserves(&name) || !seen.insert(name.clone()) {
                continue;
            }
            let path = match around.find(&name) {
                Some(Neighbour::Own(path)) => path,
                Some(Neighbour::Foreign(file)) => {
                    party.foreign.push((name.clone(), file.clone()));
                    if company != Company::Anyones {
                        continue;
                    }
                    file.path
                }
                None => continue,
            };
            let Some(neighbour) = read(&name, &path, source) else { continue };
            let folder = name.rsplit_once('/').map_or("", |(folder, _)| folder);
            pending.extend(Self::named_by(&neighbour, folder, company));
            if role == Use::Companion {
                party.companions.push(name.clone());
            }
            party.files.push((name, neighbour.bytes_to_build()));
        }
        party.companions.sort();
        party
    }

    /// A path may be meant from the folder of the file that names it, or from that of the main source.
    fn named_by(file: &Source, folder: &str, company: Company) -> Vec<(String, Use)> {
        let mentions = file.mentions();
        let companions = if company == Company::Imports { Vec::new() } else { mentions.companions };
        let uses = companions.into_iter().map(|name| (name, Use::Companion));
        let mut named = Vec::new();
        for (name, role) in
            uses.chain(mentions.imported.into_iter().map(|name| (name, Use::Import)))
        {
            if Path::new(&name).is_relative() && !name.contains(':') {
                named.extend([(normal(&name), role), (normal(&format!("{folder}/{name}")), role)]);
            }
        }
        named
    }

    pub fn size(&self) -> usize {
        self.files.len()
    }

    /// Writes the files below `root`, and gives the folder for the main source.
    pub fn place(&self, root: &Path) -> io::Result<PathBuf> {
        let folder = DEPTH.split('/').fold(root.to_owned(), |path, part| path.join(part));
        fs::create_dir_all(&folder)?;
        for (name, bytes) in &self.files {
            let path = normal(&format!("{DEPTH}/{name}"));
            if !path.starts_with("..") {
                let path = root.join(path);
                fs::create_dir_all(path.parent().unwrap_or(root))?;
                fs::write(path, bytes)?;
            }
        }
        Ok(folder)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Import,
    Companion,
}

fn read(name: &str, path: &Path, main: &Source) -> Option<Source> {
    path.metadata().ok().filter(|file| file.is_file() && file.len() <= MAX_SOURCE_BYTES)?;
    Some(Source::new(name, main.language, fs::read(path).ok()?))
}

/// A relative path with `/` between its parts, no `.`, and `..` only at its start.
pub fn normal(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']).filter(|part| !part.is_empty() && *part != ".") {
        if part == ".." && parts.last().is_some_and(|last| *last != "..") {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}
