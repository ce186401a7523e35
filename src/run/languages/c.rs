//! C.

use std::path::Path;

use super::job::{Built, Job};
use super::language::{LanguageInfo, Toolchain};
use super::native::{self, Compiler, Native};
use crate::error::Result;
use crate::run::runner::Needs;
use crate::run::tools::words;

const INFO: LanguageInfo = LanguageInfo {
    tools: &["cc", "gcc", "clang"],
    version_argument: "--version",
    install: "gcc / clang",
    trivial: "int main(void) { return 0; }",
    error: native::ERROR,
};

pub const C: Native = Native { info: &INFO, toolchain };

fn toolchain(tool: &Path) -> Box<dyn Toolchain> {
    Box::new(CCompiler(Compiler::new(tool)))
}

#[derive(Debug)]
struct CCompiler(Compiler);

impl Toolchain for CCompiler {
    fn needs(&self) -> &Needs {
        &self.0.needs
    }

    fn built_beside(&self, helpers: Vec<String>) -> Vec<String> {
        helpers
    }

    fn build(&self, job: &Job) -> Result<Built> {
        const NAME: &str = "Main.c";
        job.write_main(NAME)?;
        let command =
            [self.0.command(job.site.c_standard, job), native::linking(NAME, job)].concat();
        Ok(Built::new(NAME, job.compile(command)?, words![native::program(job)]))
    }

    fn has_a_sanitizer(&self) -> bool {
        true
    }
}
