//! Copies a source, and the files that it names, to where they are built.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use regex_lite::Regex;

use super::language::{Kind, Language, Neighbours};

/// The copy lies this many folders deep, so that `../shared.h` has somewhere to go.
pub const DEPTH: &str = "source/_/_/_";
pub const MAX_SOURCE_BYTES: u64 = 16 << 20;

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our patterns are fixed, and tested")
}

/// A file as a judge would get it through a form: in UTF-8, with no byte-order mark.
pub struct Text {
    pub bytes: Vec<u8>,
    /// Without its comments.
    pub code: String,
}

impl Text {
    pub fn new(bytes: Vec<u8>, language: &Language) -> Self {
        let (text, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
        let mut text = text.into_owned();
        if is_lossy {
            // The second byte of a GBK letter may be a backslash, which would then escape what follows.
            text = pattern(r"([^\x00-\x7F])\\(\r?\n|u)").replace_all(&text, "$1$2").into_owned();
        }
        let comments = if language.kind == Kind::Python {
            r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''"#
        } else {
            r"//.*|/\*(?s:.*?)\*/"
        };
        let strings_or_comments =
            pattern(&format!(r#"{comments}|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"#));
        let code = strings_or_comments.replace_all(&text, "$1 ").into_owned();
        if language.kind == Kind::Python {
            // PEP 263: such a line is true of the bytes, unless they have since been saved as UTF-8.
            let coding = pattern(r"\A((?:.*\n)??[ \t]*#.*?)coding([:=][ \t]*([-\w.]+))");
            let named = coding.captures(&text).map(|found| found[3].to_lowercase());
            if is_lossy && named.is_some_and(|name| !name.starts_with("utf")) {
                return Self { bytes, code };
            }
            text = coding.replace(&text, "${1}was$2").into_owned();
        }
        Self { bytes: text.into_bytes(), code }
    }
}

pub struct Stage<'a> {
    pub language: &'static Language,
    /// The folder of the student's source.
    pub from: &'a Path,
    /// The workshop's folder.
    pub root: &'a Path,
    /// Modules of the language itself, which no neighbour stands in for.
    pub reserved: &'a [String],
}

impl Stage<'_> {
    pub fn folder(&self) -> PathBuf {
        normal(&self.root.join(DEPTH))
    }

    pub fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = normal(&self.folder().join(name));
        fs::create_dir_all(path.parent().unwrap_or(self.root))?;
        fs::write(path, bytes)
    }

    /// Copies the files that `code` names, and those that they name. `own` is never taken for a class.
    pub fn copy_neighbours(&self, code: &str, own: &Path) -> io::Result<Vec<PathBuf>> {
        let (mut copied, mut pending) = (Vec::new(), self.named_in(code, Path::new("Main")));
        while let Some(name) = pending.pop() {
            let (source, copy) = (self.from.join(&name), normal(&self.folder().join(&name)));
            let is_own = matches!(self.language.neighbours, Neighbours::Classes) && name == own;
            let is_text = source
                .metadata()
                .is_ok_and(|file| file.is_file() && file.len() <= MAX_SOURCE_BYTES);
            if is_text && !is_own && copy.starts_with(self.root.join("source")) && !copy.exists() {
                let Ok(bytes) = fs::read(source) else { continue };
                let text = Text::new(bytes, self.language);
                self.write(&name, &text.bytes)?;
                pending.extend(self.named_in(&text.code, &name));
                copied.push(name);
            }
        }
        Ok(copied)
    }

    /// The paths that the code of `file` may mean, from the source's folder.
    fn named_in(&self, code: &str, file: &Path) -> Vec<PathBuf> {
        let beside = file.parent().unwrap_or(Path::new(""));
        let groups = |text| {
            pattern(text).captures_iter(code).map(|found| found[1].to_owned()).collect::<Vec<_>>()
        };
        let own_ending = [&*format!(".{}", self.language.extensions[0])];
        let (names, endings, folders) = match self.language.neighbours {
            Neighbours::Paths(text, endings) => (groups(text), endings, vec![beside.into()]),
            Neighbours::Modules(text, endings) => {
                let mut names: Vec<String> =
                    groups(text).iter().flat_map(|group| modules(group)).collect();
                names.retain(|name| !self.reserved.contains(name));
                (names, endings, vec![PathBuf::new(), beside.into(), file.with_extension("")])
            }
            Neighbours::Classes => {
                (modules(code), &own_ending[..], vec![PathBuf::new(), beside.into()])
            }
        };
        let files = names
            .iter()
            .flat_map(|name| endings.iter().map(move |ending| format!("{name}{ending}")));
        let mut paths: Vec<PathBuf> =
            files.flat_map(|file| folders.iter().map(move |folder| folder.join(&file))).collect();
        paths.sort();
        paths.dedup();
        paths
    }
}

/// `a.b import c` may mean `a`, `a/b`, `c` and `a/b/c`.
fn modules(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.');
    let paths: Vec<String> = words
        .map(|word| word.trim_matches('.').replace('.', "/"))
        .filter(|path| !path.is_empty())
        .collect();
    let starts =
        paths.iter().flat_map(|path| path.match_indices('/').map(|(end, _)| path[..end].into()));
    let below_the_first = paths.iter().skip(1).map(|path| format!("{}/{path}", paths[0]));
    let lower_case = paths.iter().map(|path| path.to_lowercase());
    starts.chain(below_the_first).chain(lower_case).chain(paths.iter().cloned()).collect()
}

/// Without `.` and `..`.
fn normal(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut path, part| {
        if part == Component::ParentDir {
            path.pop();
        } else {
            path.push(part);
        }
        path
    })
}
