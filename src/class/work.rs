//! The programs among an entry's files.

use std::sync::Arc;

use super::digest::Digest;
use super::download::Content;
use super::files::{FileRef, Files};
use super::owners::entry::{Entry, File};
use crate::error::{Error, ErrorKind, Result, refuse_submission};
use crate::language::{Lang, messages};
use crate::problem::Problem;
use crate::problem::values::SourceLanguage;
use crate::quoting::inert;
use crate::source::dialect::{HEADERS, Standalone};
use crate::source::paths::{extension, folder_of, last_part, stem};
use crate::source::project::{OwnFile, Project};
use crate::source::{FileKind, MAX_SOURCE_BYTES, Source, check_size, language_of};

/// These limits are far above the uploads for one problem. Past them, someone has handed in a whole repository.
const MOST_SOURCES: usize = 500;
const MOST_SOURCE_BYTES: u64 = 256 << 20;
/// A build is also given files that are not sources, the smallest first, up to this much in all.
const MOST_OTHER_FILES: usize = 500;
const MOST_OTHER_BYTES: u64 = 4 << 20;

/// A source in one of these folders is run only if there is no program elsewhere, or if the teacher picks it.
const BUILD_OUTPUT: [&str; 10] =
    ["bin", "build", "dist", "obj", "out", "target", "Debug", "Release", "x64", "x86"];
/// These files of a project have the extension of a source.
const PROJECT_FILES: [&str; 6] = [
    "setup.py",
    "conftest.py",
    "build.rs",
    "CMakeLists.txt",
    "requirements.txt",
    "eslint.config.js",
];
/// A note names this many of a student's files, when none is a program.
const NAMES_SHOWN: usize = 3;

/// A program, or a file that might have held one.
#[derive(Clone, Debug)]
pub struct SubmittedProgram {
    /// The path at which the teacher would find it.
    pub shown: String,
    /// Its path among the entry's files. It is empty if the program stands for the whole entry.
    pub path: String,
    pub role: Role,
    /// What is run, or the reason why nothing can be.
    pub runnable: Result<Runnable>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Runnable {
    /// A hash of all the files that the run is given.
    pub hash: String,
    pub language: SourceLanguage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It has a `main`, or reads input.
    Main,
    /// It is run too, but may be a helper that only tries itself out.
    Possible,
    /// It is not run unless the teacher picks it.
    SetAside,
    /// It is set aside too, but has both of the answers' words and is nobody's helper.
    Overlooked,
    /// It stands for an entry that has no source at all.
    NoSource,
}

/// A program with its files in memory.
#[derive(Debug)]
pub struct Loaded {
    pub program: SubmittedProgram,
    pub project: Option<Project>,
}

impl Role {
    pub fn is_set_aside(self) -> bool {
        matches!(self, Self::SetAside | Self::Overlooked)
    }
}

impl Loaded {
    fn unread(file: &File, role: Role, error: Error) -> Self {
        let (shown, path) = (file.shown.clone(), file.path.clone());
        Self {
            program: SubmittedProgram { shown, path, role, runnable: Err(error) },
            project: None,
        }
    }

    fn whole_entry(entry: &Entry, role: Role, error: Error) -> Self {
        let (shown, path) = (entry.shown.clone(), String::new());
        Self {
            program: SubmittedProgram { shown, path, role, runnable: Err(error) },
            project: None,
        }
    }
}

/// Reads an entry's programs, in the order of their paths. At least one is not set aside.
pub fn load(entry: &Entry, store: &Files, problem: &Problem) -> Vec<Loaded> {
    let loader = Loader { store, problem, entry };
    let (built, written): (Vec<&File>, Vec<&File>) =
        entry.files.iter().partition(|file| is_build_output(&file.path));
    let mut programs;
    if written.iter().any(|file| loader.may_be_run(file)) {
        programs = loader.programs_among(written);
        for mut loaded in loader.programs_among(built) {
            if !loaded.program.role.is_set_aside() {
                loaded.program.role = loader.role_aside(loaded.project.as_ref().map(|p| &p.main));
            }
            programs.push(loaded);
        }
    } else {
        programs = loader.programs_among(entry.files.iter().collect());
    }
    programs.sort_by(|one, other| one.program.shown.cmp(&other.program.shown));
    if programs.iter().all(|loaded| loaded.program.role.is_set_aside()) {
        programs.push(without_a_program(entry));
    }
    programs
}

/// The text of one file, for the student's page.
pub fn source_of(file: &File, store: &Files, problem: &Problem) -> Result<Source> {
    let language = language_of(&file.path, problem.keys.language)?;
    Source::read(&file.path, language, read(file, store)?)
}

#[derive(Debug)]
struct Loader<'a> {
    store: &'a Files,
    problem: &'a Problem,
    entry: &'a Entry,
}

impl Loader<'_> {
    fn language_of(&self, file: &File) -> Result<SourceLanguage> {
        language_of(&file.path, self.problem.keys.language)
    }

    fn may_be_run(&self, file: &File) -> bool {
        !PROJECT_FILES.contains(&last_part(&file.path)) && self.language_of(file).is_ok()
    }

    fn programs_among(&self, files: Vec<&File>) -> Vec<Loaded> {
        let is_a_source = |file: &&File| self.may_be_run(file) || is_a_header(file);
        let (sources, others): (Vec<&File>, Vec<&File>) = files.into_iter().partition(is_a_source);
        if let Err(error) = check_limits(&sources) {
            return vec![Loaded::whole_entry(self.entry, Role::Main, error)];
        }
        let (mut programs, mut own, mut mains) = (Vec::new(), Vec::new(), Vec::new());
        for file in sources {
            let main = read(file, self.store).and_then(|bytes| {
                own.push(OwnFile::new(file.path.clone(), bytes.clone()));
                let main = || Source::read(&file.path, self.language_of(file)?, bytes);
                self.may_be_run(file).then(main).transpose()
            });
            match main {
                Ok(main) => mains.extend(main.map(|main| (file, main))),
                Err(error) => programs.push(Loaded::unread(file, Role::Main, error)),
            }
        }
        for file in &others {
            if let Content::Unreadable(error) = &file.content {
                programs.push(Loaded::unread(file, Role::Main, error.clone()));
            }
        }
        if !mains.is_empty() {
            programs.extend(self.plain_texts(&others));
            for file in data_files(self.entry).into_iter().filter(|file| is_among(file, &others)) {
                let bytes = read(file, self.store);
                own.extend(bytes.map(|bytes| OwnFile::data(file.path.clone(), bytes)));
            }
        }
        programs.extend(self.tell_apart(mains, own.into()));
        programs
    }

    /// Each `.txt` that may be a program, in a problem that gives no language for such files.
    fn plain_texts(&self, files: &[&File]) -> Vec<Loaded> {
        let texts = files.iter().filter(|file| FileKind::of(&file.path) == FileKind::PlainText);
        let mut found = Vec::new();
        for file in texts.take(MOST_OTHER_FILES) {
            if let (Ok(bytes), Err(error)) = (read(file, self.store), self.language_of(file))
                && self.has_both_words(&encoding_rs::UTF_8.decode(&bytes).0)
            {
                found.push(Loaded::unread(file, Role::Overlooked, error));
            }
        }
        found
    }

    fn has_both_words(&self, text: &str) -> bool {
        self.problem.format.words().iter().all(|word| !word.is_empty() && text.contains(word))
    }

    fn role_aside(&self, source: Option<&Source>) -> Role {
        let may_be_the_program = source.is_some_and(|source| self.has_both_words(&source.text));
        if may_be_the_program { Role::Overlooked } else { Role::SetAside }
    }

    /// If no source looks like a program, each is tried as one.
    fn tell_apart(&self, mains: Vec<(&File, Source)>, files: Arc<[OwnFile]>) -> Vec<Loaded> {
        let standalone = |(file, source): &(&File, Source)| match source.standalone() {
            // Prose in a text file can look like code that does something.
            Standalone::Perhaps if FileKind::of(&file.path) == FileKind::PlainText => {
                Standalone::No
            }
            other => other,
        };
        let kinds: Vec<Standalone> = mains.iter().map(standalone).collect();
        let has_a_program = kinds.iter().any(|&kind| kind != Standalone::No);
        let mut digest = Digest::default();
        for file in files.iter() {
            digest = digest.with(&file.path).with(file.bytes());
        }
        let mut programs = Vec::new();
        for ((file, main), kind) in mains.iter().zip(kinds) {
            let role = match kind {
                Standalone::Yes => Role::Main,
                Standalone::No if has_a_program && is_used(file, main, &mains) => Role::SetAside,
                Standalone::No if has_a_program => self.role_aside(Some(main)),
                Standalone::Perhaps | Standalone::No => Role::Possible,
            };
            let hash = digest.clone().with(&file.path).hex();
            let runnable = Ok(Runnable { hash, language: main.language });
            programs.push(Loaded {
                program: SubmittedProgram {
                    shown: file.shown.clone(),
                    path: file.path.clone(),
                    role,
                    runnable,
                },
                project: Some(Project {
                    main: main.clone(),
                    path: file.path.clone(),
                    files: files.clone(),
                }),
            });
        }
        programs
    }
}

/// Python and JavaScript use a helper only if they name it. A compiler is given every helper in its language.
fn is_used(file: &File, helper: &Source, sources: &[(&File, Source)]) -> bool {
    let must_be_named =
        [SourceLanguage::Python, SourceLanguage::JavaScript].contains(&helper.language);
    let uses_it = |(other, source): &(&File, Source)| {
        other.path != file.path
            && source.language == helper.language
            && (!must_be_named || source.code.with_strings.contains(stem(&file.path)))
    };
    SourceLanguage::of_file(&file.path).is_some() && sources.iter().any(uses_it)
}

fn check_limits(sources: &[&File]) -> Result {
    let bytes: u64 =
        sources.iter().map(|file| file.size()).filter(|&size| size <= MAX_SOURCE_BYTES).sum();
    if sources.len() > MOST_SOURCES || bytes > MOST_SOURCE_BYTES {
        return refuse_submission(|lang| {
            lang.too_many_sources(MOST_SOURCES, MOST_SOURCE_BYTES >> 20)
        });
    }
    Ok(())
}

fn read(file: &File, store: &Files) -> Result<Vec<u8>> {
    check_size(last_part(&file.path), file.size())?;
    match &file.content {
        Content::File(file) => store.read(file),
        Content::Unreadable(error) => Err(error.clone()),
        Content::Folder | Content::Clutter => Ok(Vec::new()),
    }
}

/// The files other than sources that a program may be given. Build output is left out.
fn data_files(entry: &Entry) -> Vec<&File> {
    let is_source =
        |path: &str| matches!(FileKind::of(path), FileKind::Source(_) | FileKind::Notebook);
    let is_written = |file: &File| !is_build_output(&file.path);
    let has_written_source =
        entry.files.iter().any(|file| is_source(&file.path) && is_written(file));
    let is_data = |file: &&File| {
        let is_code = is_source(&file.path) && !PROJECT_FILES.contains(&last_part(&file.path));
        !is_code && !is_a_header(file) && (is_written(file) || !has_written_source)
    };
    smallest_within(entry.files.iter().filter(is_data).collect(), MOST_OTHER_BYTES)
        .take(MOST_OTHER_FILES)
        .collect()
}

fn smallest_within(mut files: Vec<&File>, most_bytes: u64) -> impl Iterator<Item = &File> {
    files.sort_by_key(|file| file.size());
    let mut bytes = 0u64;
    files.into_iter().take_while(move |file| {
        bytes = bytes.saturating_add(file.size());
        bytes <= most_bytes
    })
}

fn is_among(file: &File, files: &[&File]) -> bool {
    files.iter().any(|other| other.path == file.path)
}

fn is_a_header(file: &File) -> bool {
    HEADERS.contains(&&*extension(&file.path))
}

/// The files that [`load`] may read under any problem. The class file keeps a copy of these.
pub fn needed_files(entry: &Entry) -> impl Iterator<Item = &FileRef> {
    let may_be_code =
        |file: &&File| FileKind::of(&file.path) != FileKind::Other || is_a_header(file);
    let code = smallest_within(entry.files.iter().filter(may_be_code).collect(), MOST_SOURCE_BYTES);
    code.chain(data_files(entry)).filter_map(|file| match &file.content {
        Content::File(file) => Some(file),
        _ => None,
    })
}

fn without_a_program(entry: &Entry) -> Loaded {
    let names: Vec<String> =
        entry.files.iter().take(NAMES_SHOWN).map(|file| inert(last_part(&file.path))).collect();
    let has = |test: fn(&str) -> bool| entry.files.iter().any(|file| test(&file.path));
    let has_plain_text = has(|path| FileKind::of(path) == FileKind::PlainText);
    let error = Error::new(|lang: Lang| {
        if names.is_empty() {
            lang.handed_in_nothing()
        } else if has_plain_text {
            lang.only_plain_text(names.join(", "))
        } else if has(|path| path.ends_with("text.html")) {
            lang.typed_into_the_form()
        } else {
            lang.no_source_among(names.join(", "), SourceLanguage::list())
        }
    });
    let role = if has_plain_text { Role::Main } else { Role::NoSource };
    match &entry.files[..] {
        [file] => Loaded::unread(file, role, error.of_kind(ErrorKind::Submission)),
        _ => Loaded::whole_entry(entry, role, error.of_kind(ErrorKind::Submission)),
    }
}

/// Cargo keeps sources in `src/bin`, so nothing below `src` counts.
fn is_build_output(path: &str) -> bool {
    let mut folders = folder_of(path).split('/').take_while(|folder| *folder != "src");
    folders.any(|folder| BUILD_OUTPUT.contains(&folder) || folder.starts_with("cmake-build-"))
}

messages! {
    too_many_sources(most, mib) {
        en: "there are more than {most} source files, or more than {mib} MiB of them; ask for only this problem's files",
        ko: "소스 파일이 {most}개나 {mib} MiB를 넘습니다. 이 문제의 파일만 다시 받으세요"
    }
    handed_in_nothing() { en: "no file was submitted", ko: "제출한 파일이 없습니다" }
    only_plain_text(names) {
        en: "no source file, only {names}; if that is a program, set its language in the problem file, such as language = \"py\"",
        ko: "소스 파일이 없고 {names}뿐입니다. 프로그램이라면 문제 파일에 language = \"py\"처럼 언어를 적으세요"
    }
    typed_into_the_form() {
        en: "the program was typed into the site's text box, which loses its indentation; ask for the source file",
        ko: "입력란에 직접 적어 내서 들여쓰기를 믿을 수 없습니다. 소스 파일을 받으세요"
    }
    no_source_among(names, known) {
        en: "no source file, only {names}; ask for the program itself ({known} or ipynb), alone or in a zip",
        ko: "소스 파일이 없고 {names}뿐입니다. 프로그램 파일({known}, ipynb)을 그대로 또는 zip으로 받으세요"
    }
}
