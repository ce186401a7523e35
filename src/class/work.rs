//! One student's files, read into memory, and which of them are programs.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::download::{Content, Unpacker};
use super::students::{File, Student};
use crate::error::{Error, ErrorKind, Result, refuse_submission};
use crate::language::{Lang, messages};
use crate::problem::values::SourceLanguage;
use crate::show::quoting::inert;
use crate::source::dialect::{Entry, HEADERS};
use crate::source::paths::{extension, folder_of, last_part};
use crate::source::project::{OwnFile, Project};
use crate::source::{FileKind, MAX_SOURCE_BYTES, Source, check_size, language_of};

/// Far more than the uploads for one problem. Past it, someone has handed in a whole repository.
const MOST_SOURCES: usize = 500;
const MOST_SOURCE_BYTES: u64 = 256 << 20;
/// A build is given files that are no sources too, the smallest first, up to this much in all.
const MOST_OTHER_FILES: usize = 500;
const MOST_OTHER_BYTES: u64 = 4 << 20;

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

/// What gets a row: a program, or a file that might have held one.
pub struct Program {
    /// As the teacher would find it.
    pub shown: String,
    /// Where a command could name it.
    pub place: Option<PathBuf>,
    pub entry: Entry,
    pub project: Result<Project>,
}

impl Program {
    fn unread(shown: &str, error: Error) -> Self {
        Self { shown: shown.into(), place: None, entry: Entry::Yes, project: Err(error) }
    }
}

/// Changes when the content of the work does, but not when it is renamed or zipped anew. The letter
/// keeps a spreadsheet from taking it for a number.
pub fn fingerprint(student: &Student, unpacker: &Unpacker) -> String {
    let mut files = Vec::new();
    for file in &student.files {
        files.push(match &file.content {
            Content::File(file) if file.size <= MAX_SOURCE_BYTES => {
                (file.size, unpacker.checksum(file).unwrap_or(0))
            }
            Content::File(file) => (file.size, 0),
            _ => (0, 0),
        });
    }
    files.sort_unstable();
    let mut hasher = crc32fast::Hasher::new();
    for (size, checksum) in files {
        hasher.update(&size.to_le_bytes());
        hasher.update(&checksum.to_le_bytes());
    }
    format!("w{:08x}", hasher.finalize())
}

/// Never empty. `of_plain_text` is the language of a `.txt`, if the problem gives one.
pub fn programs(
    student: &Student,
    unpacker: &Unpacker,
    of_plain_text: Option<SourceLanguage>,
) -> Vec<Program> {
    let may_be_run = |file: &&File| {
        !PROJECT_FILES.contains(&last_part(&file.path))
            && language_of(&file.path, of_plain_text).is_ok()
    };
    let mut files: Vec<&File> = student.files.iter().collect();
    if files.iter().filter(|file| !is_build_output(&file.path)).any(may_be_run) {
        files.retain(|file| !is_build_output(&file.path));
    }
    let is_a_source = |file: &&File| may_be_run(file) || HEADERS.contains(&&*extension(&file.path));
    let (sources, others): (Vec<&File>, Vec<&File>) = files.into_iter().partition(is_a_source);
    if let Err(error) = check_limits(&sources) {
        return vec![Program::unread(&student.entry, error)];
    }
    let (mut programs, mut own, mut mains) = (Vec::new(), Vec::new(), Vec::new());
    for file in sources {
        let main = read(file, unpacker).and_then(|bytes| {
            own.push(OwnFile::new(file.path.clone(), bytes.clone()));
            may_be_run(&file)
                .then(|| Source::read(&file.path, language_of(&file.path, of_plain_text)?, bytes))
                .transpose()
        });
        match main {
            Ok(main) => mains.extend(main.map(|main| (file, main))),
            Err(error) => programs.push(Program::unread(&file.shown, error)),
        }
    }
    for file in &others {
        if let Content::Unreadable(error) = &file.content {
            programs.push(Program::unread(&file.shown, error.clone()));
        }
    }
    if !mains.is_empty() {
        own.extend(small_files(others, unpacker));
    }
    programs.extend(tell_apart(mains, own.into()));
    programs.sort_by(|one, other| one.shown.cmp(&other.shown));
    if programs.is_empty() {
        programs.push(without_a_program(student));
    }
    programs
}

fn size(file: &File) -> u64 {
    match &file.content {
        Content::File(stored) => stored.size,
        _ => 0,
    }
}

fn check_limits(sources: &[&File]) -> Result {
    let bytes: u64 =
        sources.iter().map(|file| size(file)).filter(|&size| size <= MAX_SOURCE_BYTES).sum();
    if sources.len() > MOST_SOURCES || bytes > MOST_SOURCE_BYTES {
        return refuse_submission(|lang| {
            lang.too_many_sources(MOST_SOURCES, MOST_SOURCE_BYTES >> 20)
        });
    }
    Ok(())
}

fn read(file: &File, unpacker: &Unpacker) -> Result<Vec<u8>> {
    check_size(last_part(&file.path), size(file))?;
    match &file.content {
        Content::File(stored) => unpacker.read(stored),
        Content::Unreadable(error) => Err(error.clone()),
        Content::Folder | Content::Clutter => Ok(Vec::new()),
    }
}

fn small_files(mut files: Vec<&File>, unpacker: &Unpacker) -> Vec<OwnFile> {
    files.sort_by_key(|file| size(file));
    let (mut own, mut bytes) = (Vec::new(), 0u64);
    for file in files.into_iter().take(MOST_OTHER_FILES) {
        bytes = bytes.saturating_add(size(file));
        if bytes > MOST_OTHER_BYTES {
            break;
        }
        own.extend(read(file, unpacker).map(|bytes| OwnFile::data(file.path.clone(), bytes)));
    }
    own
}

/// The sources that are programs. If none looks like one, each is tried as one.
fn tell_apart(mains: Vec<(&File, Source)>, files: Arc<[OwnFile]>) -> Vec<Program> {
    let mut entries = HashMap::new();
    for (file, source) in &mains {
        // Any prose may look as if it did something.
        let is_prose =
            FileKind::of(&file.path) == FileKind::PlainText && source.entry() == Entry::Perhaps;
        entries.insert(&file.path, if is_prose { Entry::No } else { source.entry() });
    }
    let has_a_program = entries.values().any(|&entry| entry != Entry::No);
    let mut programs = Vec::new();
    for (file, main) in mains {
        let entry = entries[&file.path];
        if entry != Entry::No || !has_a_program {
            let place = match &file.content {
                Content::File(stored) => stored.place().map(PathBuf::from),
                _ => None,
            };
            let project = Ok(Project { main, path: file.path.clone(), files: files.clone() });
            programs.push(Program { shown: file.shown.clone(), place, entry, project });
        }
    }
    programs
}

fn without_a_program(student: &Student) -> Program {
    let names: Vec<String> =
        student.files.iter().take(NAMES_SHOWN).map(|file| inert(last_part(&file.path))).collect();
    let has = |test: fn(&str) -> bool| student.files.iter().any(|file| test(&file.path));
    let error = Error::new(|lang: Lang| {
        if names.is_empty() {
            lang.handed_in_nothing()
        } else if has(|path| FileKind::of(path) == FileKind::PlainText) {
            lang.only_plain_text(names.join(", "))
        } else if has(|path| path.ends_with("text.html")) {
            lang.typed_into_the_form()
        } else {
            lang.no_source_among(names.join(", "), SourceLanguage::list())
        }
    });
    let shown = match &student.files[..] {
        [file] => &file.shown,
        _ => &student.entry,
    };
    Program::unread(shown, error.of_kind(ErrorKind::Submission))
}

/// Cargo keeps sources in `src/bin`, so nothing below `src` counts.
fn is_build_output(path: &str) -> bool {
    let mut folders = folder_of(path).split('/').take_while(|folder| *folder != "src");
    folders.any(|folder| BUILD_OUTPUT.contains(&folder) || folder.starts_with("cmake-build-"))
}

messages! {
    too_many_sources(most, mib) {
        en: "there are more than {most} source files, or more than {mib} MiB of them; ask for this problem's alone",
        ko: "소스 파일이 {most}개나 {mib} MiB를 넘습니다. 이 문제의 파일만 다시 받으세요"
    }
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
