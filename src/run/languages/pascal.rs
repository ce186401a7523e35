//! Pascal.

use std::path::{Path, PathBuf};

use super::job::{Built, Job};
use super::language::{Language, LanguageInfo, Toolchain};
use crate::run::runner::{Needs, Runner};
use crate::run::tools::{executable, installation, settings_of, split, with_path, words};

use crate::error::Result;

const INFO: LanguageInfo = LanguageInfo {
    tools: &["fpc"],
    version_argument: "-iV",
    install: "Free Pascal (fpc)",
    trivial: "begin end.",
    error: r"(?m)^(?<file>[^\n(]+)\((?<line>\d+)(?:,\d+)?\) (?:Error|Fatal): (?<cause>.*)",
};

const NAME: &str = "Main.pas";
/// The stack is the largest that the compiler takes.
const OPTIONS: &str = "-O2 -l- -v0ew -Cs67000000";

#[derive(Debug)]
pub struct Pascal;

impl Language for Pascal {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn toolchain(&self, tool: &Path, _: &Runner) -> Result<Option<Box<dyn Toolchain>>> {
        let mut needs = installation(tool);
        needs.readable.extend(settings_of("fpc"));
        Ok(Some(Box::new(Fpc { tool: tool.into(), needs })))
    }
}

#[derive(Debug)]
struct Fpc {
    tool: PathBuf,
    needs: Needs,
}

impl Toolchain for Fpc {
    fn needs(&self) -> &Needs {
        &self.needs
    }

    fn build(&self, job: &Job) -> Result<Built> {
        job.write_main(NAME)?;
        let defines = job.site.defines.iter().map(|name| format!("-d{name}").into()).collect();
        let command =
            [words![self.tool], split(OPTIONS), defines, words![with_path("-FE", &job.out), NAME]]
                .concat();
        Ok(Built::new(NAME, job.compile(command)?, words![executable(&job.out, "Main")]))
    }
}
