//! From a source to something that can be run, with one toolchain.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use tempfile::TempDir;

use super::languages::job::{Job, Runnable};
use super::languages::language::{Frame, Language, Toolchain};
use super::orders::Role;
use super::runner::{Cage, Dismissal, Launch, Place, Runner};
use super::site::Site;
use super::source::{NamedFile, Source};
use super::staging::{Company, Neighbourhood, Party};
use crate::check::outcome::CompileError;
use crate::check::run::program::{Location, Mode};
use crate::language::{Lang, Said, messages};
use crate::problem::Problem;
use crate::trouble::{Context, Result, hand_back, quoted, refuse};

/// What the C library calls a full disk, which a compiler passes on.
pub const NO_SPACE: &str = "No space left on device";

pub struct Builder<'a> {
    pub runner: &'a Runner<'a>,
    pub problem: &'a Problem,
    pub toolchain: &'a dyn Toolchain,
    pub mode: Mode,
    pub is_dismissed: Dismissal<'a>,
}

pub type Build = Result<Executable, CompileError>;

pub struct Executable {
    pub launch: Launch,
    pub traced: Option<Launch>,
    /// What the compiler said, if that holds a warning.
    pub warnings: Option<String>,
    pub names: Names,
    /// Other people's files that the source names, and that it was built without.
    pub withheld: Vec<(String, NamedFile)>,
    _folder: TempDir,
}

impl Builder<'_> {
    /// The first message stands, unless a later try with more files succeeds.
    pub fn build(&self, source: &Source, around: &dyn Neighbourhood) -> Result<Build> {
        let party = |company| Party::gather(source, around, self.toolchain, company);
        let imports = party(Company::Imports);
        let mut size = imports.size();
        let first = self.build_with(source, imports)?;
        if first.is_ok() {
            return Ok(first);
        }
        for company in [Company::Named, Company::Helpers, Company::Anyones] {
            let larger = party(company);
            if larger.size() == size {
                continue;
            }
            size = larger.size();
            match self.build_with(source, larger)? {
                Ok(executable) if company == Company::Anyones => {
                    return needs_others(&executable.withheld);
                }
                Ok(executable) => return Ok(Ok(executable)),
                Err(_) => {}
            }
        }
        Ok(first)
    }

    fn build_with(&self, source: &Source, party: Party) -> Result<Build> {
        let (root, needs) = (self.runner.new_folder()?, self.toolchain.needs());
        let out = root.path().join("built");
        let folder = fs::create_dir(&out)
            .and_then(|()| party.place(root.path()))
            .context(Lang::cannot_use_temporary)?;
        let job = Job {
            runner: self.runner,
            needs,
            site: Site::of(self.problem.site),
            mode: self.mode,
            memory_mib: self.problem.memory_mib,
            is_dismissed: self.is_dismissed,
            bytes: &source.bytes_to_build(),
            code: &source.code,
            extension: source.name.rsplit('.').next().unwrap_or_default(),
            companions: &party.companions,
            root: root.path(),
            folder,
            out,
        };
        let built = self.toolchain.build(&job)?;
        let names = Names::new(source, &job.folder, built.name);
        let Runnable { words, said } = match built.result {
            Ok(runnable) => runnable,
            Err(said) => return self.failure(source, &said, &names).map(Err),
        };
        let cage = Cage {
            role: Role::Program,
            needs: needs.clone(),
            readable: vec![root.path().into()],
            writable: Vec::new(),
        };
        let launch = |words| Launch { words, place: Place::Afresh, cage: Some(cage.clone()) };
        Ok(Ok(Executable {
            traced: self.toolchain.traced(&words, &job)?.map(launch),
            launch: launch(words),
            warnings: said
                .to_lowercase()
                .contains("warning")
                .then(|| names.as_its_author_knows(&said)),
            names,
            withheld: party.foreign,
            _folder: root,
        }))
    }

    /// A full disk is our trouble, and no error of the student's.
    fn failure(&self, source: &Source, said: &Said, names: &Names) -> Result<CompileError> {
        self.runner.check_room()?;
        if said.say(Lang::En).contains(NO_SPACE) && !source.text.contains(NO_SPACE) {
            return refuse(Lang::disk_is_full).context(Lang::cannot_use_temporary);
        }
        let error = source.traits().first_error(&names.without_our_folder(said.say(Lang::En)));
        let summary = Said::new(|lang| match &error {
            Some(error) => format!(
                "{}:{}: {}",
                names.as_its_author_knows(&error.file),
                error.line,
                error.cause
            ),
            None => source.traits().summary(&names.as_its_author_knows(said.say(lang))),
        });
        let message = Said::new(|lang| names.as_its_author_knows(said.say(lang)));
        Ok(CompileError {
            message,
            summary,
            location: error.and_then(|error| names.location(&[error])),
        })
    }
}

pub fn needs_others<T>(files: &[(String, NamedFile)]) -> Result<T> {
    let names: Vec<String> = files.iter().map(|(_, file)| quoted(&file.name)).collect();
    hand_back(|lang| lang.needs_a_foreign_file(names.join(", ")))
}

/// How a toolchain's messages name the main source, and how its author does.
pub struct Names {
    pub language: &'static dyn Language,
    /// As it was given, and with its links followed.
    folders: [String; 2],
    built: String,
    own: String,
    lines: usize,
}

impl Names {
    fn new(source: &Source, folder: &Path, built: String) -> Self {
        let real = dunce::canonicalize(folder).unwrap_or(folder.into());
        let folders = [&real, folder].map(|folder| format!("{}{MAIN_SEPARATOR}", folder.display()));
        Self {
            language: source.traits(),
            folders,
            built,
            own: source.name.clone(),
            lines: source.text.lines().count(),
        }
    }

    fn without_our_folder(&self, text: &str) -> String {
        let mut text = text.replace("\r\n", "\n");
        for folder in &self.folders {
            text = text.replace(&format!("file://{folder}"), "").replace(folder, "");
        }
        text
    }

    pub fn as_its_author_knows(&self, text: &str) -> String {
        self.without_our_folder(text).replace(&self.built, &self.own)
    }

    pub fn location_of_crash(&self, stderr: &str) -> Option<Location> {
        self.location(&self.language.frames(&self.without_our_folder(stderr)))
    }

    /// Only frames in the main source count. Kotlin numbers the lines of what it inlines from past
    /// the end of the file.
    fn location(&self, frames: &[Frame]) -> Option<Location> {
        let is_in_main = |frame: &&Frame| {
            frame.file.trim_start_matches(['.', '/', '\\']) == self.built
                && (1..=self.lines).contains(&frame.line)
        };
        let lines: Vec<usize> = frames.iter().filter(is_in_main).map(|frame| frame.line).collect();
        let cause = &frames.iter().find(is_in_main)?.cause;
        Location::of_crash(&lines, &self.as_its_author_knows(cause))
    }
}

messages! {
    needs_a_foreign_file(names) {
        en: "the program needs {names}, which is not among its own files; if it belongs to it, put both in one folder",
        ko: "프로그램에 {names} 파일이 필요하지만 같은 제출물에 들어 있지 않습니다. 함께 쓰는 파일이라면 한 폴더에 넣으세요"
    }
}
