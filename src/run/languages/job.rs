//! One try at building one source, as a toolchain sees it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::check::run::program::{Ending, Mode};
use crate::error::{Context, Result};
use crate::language::{Lang, Message, messages};
use crate::run::orders::Role;
use crate::run::runner::{IsCancelled, Launch, Needs, Runner, Sandbox, WorkingFolder, stack_bytes};
use crate::run::site::Site;
use crate::source::code::Code;

pub struct Job<'a> {
    pub runner: &'a Runner<'a>,
    pub needs: &'a Needs,
    pub site: Site,
    pub mode: Mode,
    /// How many programs in this language are being checked, this one included.
    pub programs: usize,
    pub memory_mib: u64,
    pub is_cancelled: IsCancelled<'a>,
    /// The main source: what to build, its code, and the extension that it came with.
    pub bytes: &'a [u8],
    pub code: &'a Code,
    pub extension: &'a str,
    /// Other files to build with it, from `folder`.
    pub helpers: &'a [String],
    /// The student's own, from `folder`.
    pub header_folders: BTreeSet<String>,
    /// All that belongs to this try.
    pub root: &'a Path,
    /// The folder for the main source, which already holds the student's other files.
    pub folder: PathBuf,
    /// The folder for what is built.
    pub out: PathBuf,
}

#[derive(Debug)]
pub struct Built {
    /// The name under which the main source was built.
    pub name: String,
    pub result: Result<Runnable, Message>,
}

#[derive(Debug)]
pub struct Runnable {
    pub words: Vec<OsString>,
    /// What the compiler said.
    pub message: String,
}

#[derive(Debug)]
pub enum Compiled {
    /// The build succeeded. The variant holds all that the tool printed, which may be warnings.
    Built(String),
    Refused(Message),
    /// The tool ran out of time or memory, and would do so on another try.
    GaveOut,
}

impl Built {
    pub fn new(name: &str, compiled: Compiled, words: Vec<OsString>) -> Self {
        let result = match compiled {
            Compiled::Built(message) => Ok(Runnable { words, message }),
            Compiled::Refused(message) => Err(message),
            Compiled::GaveOut => Err(Message::new(Lang::compiler_gave_out)),
        };
        Self { name: name.into(), result }
    }
}

impl Job<'_> {
    /// At a judge the source is named `Main`, whatever its author called it.
    pub fn write_main(&self, name: &str) -> Result<PathBuf> {
        self.write(self.folder.join(name), self.bytes)
    }

    pub fn write(&self, path: PathBuf, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        let folder = path.parent().unwrap_or(self.root);
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, bytes))
            .context(Lang::cannot_use_temporary)?;
        Ok(path)
    }

    /// The main source and its helpers. A leading `./` keeps a name from being read as an option.
    pub fn sources(&self, name: &str) -> Vec<OsString> {
        let helpers = self.helpers.iter().map(|name| Path::new(".").join(name).into());
        [name.into()].into_iter().chain(helpers).collect()
    }

    /// A folder that the builds of one language share, and no program can read.
    pub fn shared_folder(runner: &Runner, name: &str) -> Result<PathBuf> {
        let folder = runner.folder().join(name);
        fs::create_dir_all(&folder).context(Lang::cannot_use_temporary)?;
        Ok(folder)
    }

    pub fn compile(&self, words: Vec<OsString>) -> Result<Compiled> {
        self.compile_with(words, &[], &[])
    }

    /// The tool may also read and write these temporary folders.
    pub fn compile_with(
        &self,
        words: Vec<OsString>,
        readable: &[PathBuf],
        writable: &[PathBuf],
    ) -> Result<Compiled> {
        let (readable, writable) = (readable.to_vec(), [&[self.root.into()], writable].concat());
        let sandbox = Sandbox { role: Role::Build, needs: self.needs.clone(), readable, writable };
        let launch =
            Launch { words, place: WorkingFolder::In(self.folder.clone()), sandbox: Some(sandbox) };
        let run = self.runner.run_tool(&launch, self.is_cancelled)?;
        Ok(match run.ending {
            Ending::Success => Compiled::Built(run.stdout + &run.stderr),
            ending if ending.is_costly() => Compiled::GaveOut,
            _ => Compiled::Refused(Message::quoting(&(run.stdout + &run.stderr))),
        })
    }

    pub fn stack_bytes(&self) -> u64 {
        stack_bytes(self.memory_mib)
    }

    /// Twice the limit, so that the supervisor's measurement ends a program, and not its runtime.
    pub fn heap_mib(&self) -> u64 {
        const LEAST_MIB: u64 = 64;
        LEAST_MIB.max(2 * self.memory_mib)
    }
}

/// The first try that builds. Of several failures, the shortest comes from the standard that the
/// source was nearest to.
pub fn first_that_builds(tries: impl Iterator<Item = Result<Compiled>>) -> Result<Compiled> {
    let mut failures = Vec::new();
    for compiled in tries {
        match compiled? {
            Compiled::Refused(message) => failures.push(message),
            last => return Ok(last),
        }
    }
    Ok(Compiled::Refused(
        failures
            .into_iter()
            .min_by_key(|message| message.say(Lang::En).len())
            .unwrap_or(Message::quoting("")),
    ))
}

messages! {
    compiler_gave_out() { en: "the compiler ran out of time or memory", ko: "컴파일러의 시간이나 메모리가 부족했습니다" }
}
