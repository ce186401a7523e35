//! The toolchains on the PATH. Each is found once, and tested once if a program fails with it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use strum::VariantArray;

use super::build::{Build, Builder};
use super::languages::{self, language::Toolchain};
use super::runner::{Runner, WorkingFolder};
use super::tools::{ask, words};
use crate::check::run::program::{Ending, Mode};
use crate::error::Result;
use crate::language::{Lang, Message};
use crate::problem::Problem;
use crate::problem::values::SourceLanguage;
use crate::source::Source;
use crate::source::project::Project;

#[derive(Debug)]
pub struct Toolbox(BTreeMap<SourceLanguage, Vec<Tool>>);

#[derive(Debug)]
pub struct Tool {
    pub name: &'static str,
    language: SourceLanguage,
    toolchain: Cached<Option<Arc<dyn Toolchain>>>,
    defect: Cached<Option<Message>>,
}

/// A value that is worked out once. An error is not kept, since the next try may have more room.
#[derive(Debug)]
struct Cached<T>(Mutex<Option<T>>);

impl<T: Clone> Cached<T> {
    fn get(&self, work_out: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match &*kept {
            Some(value) => Ok(value.clone()),
            None => Ok(kept.insert(work_out()?).clone()),
        }
    }
}

impl Toolbox {
    pub fn new() -> Self {
        let mut tools = BTreeMap::new();
        for &language in SourceLanguage::VARIANTS {
            let tool = |&name| Tool {
                name,
                language,
                toolchain: Cached(Mutex::default()),
                defect: Cached(Mutex::default()),
            };
            tools.insert(language, languages::of(language).info().tools.iter().map(tool).collect());
        }
        Self(tools)
    }

    /// The language's tools, in the order in which they are tried.
    pub fn tools(&self, language: SourceLanguage) -> &[Tool] {
        &self.0[&language]
    }
}

/// The version of the first tool for this language that answers.
pub fn version_of(language: SourceLanguage, runner: &Runner) -> Result<Option<String>> {
    let info = languages::of(language).info();
    for tool in info.tools.iter().flat_map(which::which) {
        if let Some(run) = ask(runner, words![tool, info.version_argument], WorkingFolder::Current)?
        {
            return Ok(Some(run.stdout + &run.stderr));
        }
    }
    Ok(None)
}

impl Tool {
    pub fn toolchain(&self, runner: &Runner) -> Result<Option<Arc<dyn Toolchain>>> {
        self.toolchain.get(|| match which::which(self.name) {
            Ok(path) => Ok(languages::of(self.language).toolchain(&path, runner)?.map(Arc::from)),
            Err(_) => Ok(None),
        })
    }

    /// What goes wrong when it builds and runs a program that does nothing, if anything does.
    pub fn defect(
        &self,
        toolchain: &dyn Toolchain,
        runner: &Runner,
        problem: &Problem,
    ) -> Result<Option<Message>> {
        self.defect.get(|| {
            let trivial = Source::new(
                "Main",
                self.language,
                languages::of(self.language).info().trivial.into(),
            );
            let builder = Builder {
                runner,
                problem,
                toolchain,
                mode: Mode::Plain,
                programs: 1,
                is_cancelled: &|| false,
            };
            let executable = match builder.build(&Project::alone(trivial))? {
                Build::Ready(executable) => executable,
                Build::Failed(error) => return Ok(Some(error.summary)),
            };
            let run = runner.run_tool(&executable.launch, &|| false)?;
            if run.ending == Ending::Success {
                return Ok(None);
            }
            runner.check_room()?;
            let message = run.stderr + &run.stdout;
            Ok(Some(
                message
                    .lines()
                    .find(|line| !line.trim().is_empty())
                    .map_or(Message::new(Lang::lost_a_run), Message::quoting),
            ))
        })
    }
}
