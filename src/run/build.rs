//! From a source to something that can be run, with one toolchain.

use std::collections::HashSet;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};
use std::sync::OnceLock;

use tempfile::TempDir;

use super::languages::job::{Job, Runnable};
use super::languages::language::{Frame, Language, Toolchain};
use super::orders::Role;
use super::runner::{IsCancelled, Launch, Runner, Sandbox, WorkingFolder};
use super::site::Site;
use super::{languages, staging};
use crate::check::outcome::CompileError;
use crate::check::run::program::{CompilerWarnings, Mode, WarnedLine};
use crate::error::{Context, Result, refuse};
use crate::language::{Lang, Message};
use crate::problem::Problem;
use crate::source::Source;
use crate::source::location::{HelperLine, Location};
use crate::source::paths::last_part;
use crate::source::project::Project;

/// What the C library calls a full disk, which a compiler passes on.
pub const NO_SPACE: &str = "No space left on device";

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub runner: &'a Runner<'a>,
    pub problem: &'a Problem,
    pub toolchain: &'a dyn Toolchain,
    pub mode: Mode,
    /// How many programs in this language are being checked.
    pub programs: usize,
    pub is_cancelled: IsCancelled<'a>,
}

/// A failed build is the fault of the source. A failure of euclid is an [`Error`](crate::error::Error).
#[derive(Debug)]
pub enum Build {
    Ready(Box<Executable>),
    Failed(CompileError),
}

impl Build {
    pub fn executable(self) -> Option<Executable> {
        match self {
            Self::Ready(executable) => Some(*executable),
            Self::Failed(_) => None,
        }
    }
}

#[derive(Debug)]
pub struct Executable {
    pub launch: Launch,
    pub traced: Option<Launch>,
    pub repairing: Option<Launch>,
    pub warnings: Option<CompilerWarnings>,
    pub names: Names,
    _folder: TempDir,
}

impl Builder<'_> {
    /// The helpers may be another program's, or tests that need a library. So a source that does
    /// not build with them is tried alone.
    pub fn build(&self, project: &Project) -> Result<Build> {
        let helpers = self.toolchain.helpers_to_compile(project.helpers());
        let first = self.build_with(project, &helpers)?;
        if matches!(first, Build::Ready(_)) || helpers.is_empty() {
            return Ok(first);
        }
        Ok(match self.build_with(project, &[])? {
            Build::Failed(_) => first,
            ready => ready,
        })
    }

    fn build_with(&self, project: &Project, helpers: &[String]) -> Result<Build> {
        let (root, needs, source) =
            (self.runner.new_folder()?, self.toolchain.needs(), &project.main);
        let out = root.path().join("built");
        let folder = fs::create_dir(&out)
            .and_then(|()| staging::place(project, self.toolchain, root.path()))
            .context(Lang::cannot_use_temporary)?;
        let job = Job {
            runner: self.runner,
            needs,
            site: Site::of(self.problem),
            mode: self.mode,
            programs: self.programs,
            memory_mib: self.problem.memory_mib,
            is_cancelled: self.is_cancelled,
            bytes: &staging::bytes_to_build(source),
            code: &source.code,
            extension: source.name.rsplit('.').next().unwrap_or_default(),
            helpers,
            header_folders: project.header_folders(),
            root: root.path(),
            folder,
            out,
        };
        let built = self.toolchain.build(&job)?;
        let names = Names::new(project, &job.folder, built.name);
        let Runnable { words, message } = match built.result {
            Ok(runnable) => runnable,
            Err(message) => return self.failure(source, &message, &names).map(Build::Failed),
        };
        let sandbox = Sandbox {
            role: Role::Program,
            needs: needs.clone(),
            readable: vec![root.path().into()],
            writable: Vec::new(),
        };
        let has_warned = message.to_lowercase().contains("warning");
        let launch =
            |words| Launch { words, place: WorkingFolder::Empty, sandbox: Some(sandbox.clone()) };
        Ok(Build::Ready(Box::new(Executable {
            traced: self.toolchain.command_with_script(Mode::Traced, &words, &job)?.map(launch),
            repairing: self.toolchain.command_with_script(Mode::Repair, &words, &job)?.map(launch),
            launch: launch(words),
            warnings: has_warned.then(|| names.warnings(&message, self.mode)),
            names,
            _folder: root,
        })))
    }

    /// A full disk is a failure of the machine, not an error of the student's.
    fn failure(&self, source: &Source, message: &Message, names: &Names) -> Result<CompileError> {
        self.runner.check_room()?;
        if message.say(Lang::En).contains(NO_SPACE) && !source.text.contains(NO_SPACE) {
            return refuse(Lang::disk_is_full).context(Lang::cannot_use_temporary);
        }
        let error = names.language.first_error(&names.without_build_folder(message.say(Lang::En)));
        let summary = Message::new(|lang| match &error {
            Some(error) => format!(
                "{}:{}: {}",
                names.with_original_names(&error.file),
                error.line,
                error.cause
            ),
            None => names.language.summary(&names.with_original_names(message.say(lang)), lang),
        });
        let message = Message::new(|lang| names.with_original_names(message.say(lang)));
        Ok(CompileError {
            message,
            summary,
            location: error.and_then(|error| names.location(&[error])),
        })
    }
}

/// A build that is made when it is first asked for.
pub struct Deferred<'a> {
    builder: Builder<'a>,
    project: &'a Project,
    executable: OnceLock<Option<Executable>>,
}

impl<'a> Deferred<'a> {
    pub fn new(builder: Builder<'a>, project: &'a Project) -> Self {
        Self { builder, project, executable: OnceLock::new() }
    }

    /// Where the tool has no sanitizer its build fails, and the report goes without.
    pub fn executable(&self) -> Option<&Executable> {
        self.executable.get_or_init(|| self.builder.build(self.project).ok()?.executable()).as_ref()
    }
}

/// How a toolchain's messages name the main source, and how its author does.
#[derive(Debug)]
pub struct Names {
    pub language: &'static dyn Language,
    /// The build's folder with its links followed, and as it was given.
    folders: [String; 2],
    built: String,
    own: String,
    lines: usize,
    pub project: Project,
}

impl Names {
    fn new(project: &Project, folder: &Path, built: String) -> Self {
        let source = &project.main;
        let real = dunce::canonicalize(folder).unwrap_or(folder.into());
        let folders = [&real, folder].map(|folder| format!("{}{MAIN_SEPARATOR}", folder.display()));
        Self {
            language: languages::of(source.language),
            project: project.clone(),
            folders,
            built,
            own: source.name.clone(),
            lines: source.text.lines().count(),
        }
    }

    fn without_build_folder(&self, text: &str) -> String {
        let mut text = text.replace("\r\n", "\n");
        for folder in &self.folders {
            text = text.replace(&format!("file://{folder}"), "").replace(folder, "");
        }
        text
    }

    pub fn with_original_names(&self, text: &str) -> String {
        self.without_build_folder(text).replace(&self.built, &self.own)
    }

    pub fn location_of_crash(&self, stderr: &str) -> Option<Location> {
        self.location(&self.language.frames(&self.without_build_folder(stderr)))
    }

    pub fn undefined(&self, stderr: &str) -> Vec<Location> {
        let lines =
            self.each_line_once(self.language.undefined(&self.without_build_folder(stderr)));
        lines.into_iter().map(|location| self.in_the_readers_language(location)).collect()
    }

    fn warnings(&self, message: &str, mode: Mode) -> CompilerWarnings {
        let frames = self.language.warned_lines(&self.without_build_folder(message), mode);
        let mut lines = Vec::new();
        for location in self.each_line_once(frames) {
            let repaired = self.language.with_warning_fixed(&location, &self.project.main);
            lines.push(WarnedLine { location: self.in_the_readers_language(location), repaired });
        }
        CompilerWarnings { text: self.with_original_names(message), lines }
    }

    fn in_the_readers_language(&self, location: Location) -> Location {
        Location { cause: self.language.translated(location.cause.say(Lang::En)), ..location }
    }

    fn each_line_once(&self, frames: Vec<Frame>) -> Vec<Location> {
        let mut lines = HashSet::new();
        frames
            .into_iter()
            .filter_map(|frame| self.location(&[frame]))
            .filter(|location| lines.insert(location.line))
            .collect()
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
        let location = Location::of_crash(&lines, &self.with_original_names(cause))?;
        let mut inner = frames.iter().take_while(|frame| !is_in_main(frame));
        Some(Location { in_a_helper: inner.find_map(|frame| self.in_a_helper(frame)), ..location })
    }

    /// The JVM names a file without its folders, so a name that two helpers share tells nothing.
    fn in_a_helper(&self, frame: &Frame) -> Option<HelperLine> {
        let file = frame.file.replace('\\', "/");
        let mut named =
            self.project.others().filter(|(way, _)| *way == file || last_part(way) == file);
        let (way, helper) = named.next().filter(|_| named.next().is_none())?;
        let text = helper.source()?.text.lines().nth(frame.line.checked_sub(1)?)?.into();
        Some(HelperLine { file: way, line: frame.line, text })
    }
}
