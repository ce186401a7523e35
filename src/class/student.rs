//! One student's files, and which of them are programs.

use std::collections::{BTreeMap, HashSet};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::listing::{Content, Item, folder_of, last_part, shown_name};
use super::naming::{self, Owner};
use crate::language::{Lang, messages};
use crate::problem::values::SourceLanguage;
use crate::run::Entry;
use crate::run::source::{FileKind, NamedFile, Source};
use crate::run::staging::{Neighbour, Neighbourhood, normal};
use crate::show::quoting::inert;
use crate::trouble::{Result, Trouble, TroubleKind, hand_back};

/// Far more than the uploads for one problem. Past it, someone has handed in a whole repository.
const MOST_SOURCES: usize = 500;
/// What is in these folders is looked at only if there is no program elsewhere.
const BUILD_OUTPUT: [&str; 10] =
    ["bin", "build", "dist", "obj", "out", "target", "Debug", "Release", "x64", "x86"];
/// Files of a project that have the extension of a source.
const PROJECT_FILES: [&str; 6] = [
    "setup.py",
    "conftest.py",
    "build.rs",
    "CMakeLists.txt",
    "requirements.txt",
    "eslint.config.js",
];
/// So many of a student's files are named, when none is a program.
const NAMES_SHOWN: usize = 3;

/// One path that the teacher named.
pub struct Download {
    shown: String,
    /// Everyone's files in it, to tell whose a missing one is.
    files: BTreeMap<String, PathBuf>,
}

impl Download {
    pub fn new(path: &Path, items: &[Item]) -> Self {
        let mut files = BTreeMap::new();
        for item in items {
            if let Content::OnDisk(path) = &item.content {
                files.insert(item.name.clone(), path.clone());
            }
        }
        Self { shown: shown_name(path.as_os_str().as_encoded_bytes()), files }
    }

    /// The path of an item, as the teacher would find it.
    pub fn shown(&self, name: &str) -> String {
        Path::new(&self.shown).join(name.replace('/', MAIN_SEPARATOR_STR)).to_string_lossy().into()
    }
}

pub struct Upload {
    pub item: Item,
    pub download: Arc<Download>,
}

pub struct Student {
    pub name: String,
    pub id: Option<String>,
    pub is_late: bool,
    /// Their entry, as the teacher would find it.
    shown: String,
    /// By the paths under which the student knows them.
    uploads: BTreeMap<String, Upload>,
    /// From a path as a source may have it, in small letters, to its upload.
    aliases: BTreeMap<String, String>,
}

/// What gets a row: a program, or the reason why there is none to run.
pub struct Work<'a> {
    /// As the teacher would find it.
    pub shown: String,
    pub program: Result<Program<'a>>,
}

pub struct Program<'a> {
    pub file: NamedFile,
    student: &'a Student,
    upload: &'a Upload,
    helpers: Vec<String>,
}

impl Student {
    pub fn new(owner: &Owner, shown: String) -> Self {
        Self {
            name: owner.name.clone(),
            id: owner.id.clone(),
            is_late: false,
            shown,
            uploads: BTreeMap::new(),
            aliases: BTreeMap::new(),
        }
    }

    /// Two uploads of one name are both kept.
    pub fn add(&mut self, name: &str, upload: Upload) {
        let mut name = name.to_owned();
        while self.uploads.contains_key(&name) {
            name = format!("{}_{}", folder_of(&name), last_part(&name));
        }
        self.aliases.insert(naming::as_first_uploaded(&name).to_lowercase(), name.clone());
        self.uploads.insert(name, upload);
    }

    /// Never empty. `of_plain_text` is the language of a `.txt`, if the problem gives one.
    pub fn works(&self, of_plain_text: Option<SourceLanguage>) -> Vec<Work<'_>> {
        let is_in_play = |name: &str| match FileKind::of(name) {
            _ if PROJECT_FILES.contains(&last_part(name)) => false,
            FileKind::Source(_) | FileKind::Notebook => true,
            FileKind::PlainText => of_plain_text.is_some(),
            FileKind::Other => false,
        };
        let (built, written): (Vec<&String>, Vec<&String>) = self
            .uploads
            .keys()
            .filter(|name| is_in_play(name))
            .partition(|name| is_build_output(name));
        let names = if written.is_empty() { built } else { written };
        if names.len() > MOST_SOURCES {
            return vec![Work {
                shown: self.shown.clone(),
                program: hand_back(|lang| lang.too_many_sources(MOST_SOURCES)),
            }];
        }
        let (programs, helpers) = self.tell_apart(&names, of_plain_text);
        let mut works = Vec::new();
        for (name, upload) in &self.uploads {
            let shown = upload.download.shown(&upload.item.name);
            match &upload.item.content {
                Content::Unreadable(trouble) if !is_build_output(name) => {
                    works.push(Work { shown, program: Err(trouble.clone()) })
                }
                Content::OnDisk(path) if programs.contains(&name) => {
                    let (file, helpers) = (
                        NamedFile { name: name.clone(), path: path.clone() },
                        helpers_of(name, &helpers),
                    );
                    works.push(Work {
                        shown,
                        program: Ok(Program { file, student: self, upload, helpers }),
                    });
                }
                _ => {}
            }
        }
        if works.is_empty() {
            works.push(self.without_a_program());
        }
        works
    }

    /// The programs, and the helpers. If nothing looks like a program, everything is tried as one.
    fn tell_apart<'a>(
        &self,
        names: &[&'a String],
        of_plain_text: Option<SourceLanguage>,
    ) -> (Vec<&'a String>, Vec<&'a String>) {
        if names.len() == 1 {
            return (names.to_vec(), Vec::new());
        }
        let (mut entries, mut imported) = (Vec::new(), HashSet::new());
        for &name in names {
            let Content::OnDisk(path) = &self.uploads[name].item.content else { continue };
            // A file that cannot be read gets a row, which says why.
            let source =
                Source::read(&NamedFile { name: name.clone(), path: path.clone() }, of_plain_text);
            let imports = source.iter().flat_map(Source::imports);
            imported.extend(
                imports
                    .filter_map(|import| {
                        Some(self.find(&normal(&format!("{}{import}", folder_of(name))))?.0)
                    })
                    .filter(|&other| other != name),
            );
            entries.push((name, source.map_or(Entry::Yes, |source| source.entry())));
        }
        let is_a_program = |&(name, entry): &(&String, Entry)| match entry {
            Entry::Yes => true,
            // Any prose may look as if it did something.
            Entry::Perhaps => !imported.contains(name) && FileKind::of(name) != FileKind::PlainText,
            Entry::No => false,
        };
        let (programs, helpers): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_a_program);
        let [programs, helpers] = [programs, helpers]
            .map(|list| list.into_iter().map(|(name, _)| name).collect::<Vec<_>>());
        if programs.is_empty() { (helpers, Vec::new()) } else { (programs, helpers) }
    }

    /// Windows heeds no letter case, and Canvas numbers a file that is uploaded again.
    fn find(&self, wanted: &str) -> Option<(&String, &Upload)> {
        let wanted: String = wanted.nfc().collect();
        self.uploads
            .get_key_value(&wanted)
            .or_else(|| self.uploads.get_key_value(self.aliases.get(&wanted.to_lowercase())?))
    }

    fn without_a_program(&self) -> Work<'_> {
        let names: Vec<String> =
            self.uploads.keys().take(NAMES_SHOWN).map(|name| inert(last_part(name))).collect();
        let has = |test: fn(&str) -> bool| self.uploads.keys().any(|name| test(name));
        let trouble = Trouble::new(|lang: Lang| {
            if names.is_empty() {
                lang.handed_in_nothing()
            } else if has(|name| FileKind::of(name) == FileKind::PlainText) {
                lang.only_plain_text(names.join(", "))
            } else if has(|name| name.ends_with("text.html")) {
                lang.typed_into_the_form()
            } else {
                lang.no_source_among(names.join(", "), SourceLanguage::list())
            }
        });
        let shown = match Vec::from_iter(self.uploads.values())[..] {
            [upload] => upload.download.shown(&upload.item.name),
            _ => self.shown.clone(),
        };
        Work { shown, program: Err(trouble.of_kind(TroubleKind::Submission)) }
    }
}

/// Cargo keeps sources in `src/bin`, so nothing below `src` counts.
fn is_build_output(name: &str) -> bool {
    let mut folders = folder_of(name).split('/').take_while(|folder| *folder != "src");
    folders.any(|folder| BUILD_OUTPUT.contains(&folder) || folder.starts_with("cmake-build-"))
}

/// The helpers in a program's language, as paths from its folder, under the names that they first had.
fn helpers_of(program: &str, helpers: &[&String]) -> Vec<String> {
    let folders: Vec<&str> = folder_of(program).split_terminator('/').collect();
    let mut paths = Vec::new();
    for helper in helpers.iter().filter(|helper| FileKind::of(helper) == FileKind::of(program)) {
        let helper = naming::as_first_uploaded(helper);
        let parts: Vec<&str> = helper.split('/').collect();
        let shared = folders.iter().zip(&parts).take_while(|(ours, theirs)| ours == theirs).count();
        paths.push("../".repeat(folders.len() - shared) + &parts[shared..].join("/"));
    }
    paths
}

impl Neighbourhood for Program<'_> {
    fn find(&self, name: &str) -> Option<Neighbour> {
        let from = |file: &str| {
            Some(normal(&format!("{}{name}", folder_of(file)))).filter(|path| !path.is_empty())
        };
        if let Some((_, upload)) = self.student.find(&from(&self.file.name)?) {
            return match &upload.item.content {
                Content::OnDisk(path) if *path != self.file.path => {
                    Some(Neighbour::Own(path.clone()))
                }
                _ => None,
            };
        }
        let (download, other) = (&self.upload.download, from(&self.upload.item.name)?);
        let path = download.files.get(&other)?.clone();
        Some(Neighbour::Foreign(NamedFile { name: other, path }))
    }

    fn helpers(&self) -> Vec<String> {
        self.helpers.clone()
    }
}

messages! {
    too_many_sources(most) { en: "there are more than {most} source files; ask for this problem's alone", ko: "소스 파일이 {most}개를 넘습니다. 이 문제의 파일만 다시 받으세요" }
    handed_in_nothing() { en: "no file was handed in", ko: "제출한 파일이 없습니다" }
    only_plain_text(names) {
        en: "no source file, only {names}; if that is a program, give its language, as in language = \"py\" in the problem file",
        ko: "소스 파일이 없고 {names}뿐입니다. 프로그램이라면 문제 파일에 language = \"py\"처럼 언어를 적으세요"
    }
    typed_into_the_form() {
        en: "the answer was typed into the form, which spoils its spacing; ask for the source file",
        ko: "입력란에 직접 적어 내서 들여쓰기를 믿을 수 없습니다. 소스 파일을 받으세요"
    }
    no_source_among(names, known) {
        en: "no source file, only {names}; ask for the program itself ({known} or ipynb), alone or in a zip",
        ko: "소스 파일이 없고 {names}뿐입니다. 프로그램 파일({known}, ipynb)을 그대로 또는 zip으로 받으세요"
    }
}
