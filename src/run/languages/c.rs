//! C.

use std::path::Path;

use super::job::{Built, Compiled, Job};
use super::language::{LanguageInfo, Toolchain};
use super::native::{self, Compiler, Native};
use crate::error::Result;
use crate::language::Lang;
use crate::run::runner::Needs;
use crate::run::tools::words;
use crate::source::code::groups;

const INFO: LanguageInfo = LanguageInfo {
    tools: &["cc", "gcc", "clang"],
    version_argument: "--version",
    install: "gcc / clang",
    trivial: "int main(void) { return 0; }",
    error: native::ERROR,
};

/// An error that has the name of a warning.
const PROMOTED_WARNING: &str = r"(?m)error: .*\[-W(?:error=)?([a-z-]+)\]\r?$";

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

    fn helpers_to_compile(&self, helpers: Vec<String>) -> Vec<String> {
        helpers
    }

    fn build(&self, job: &Job) -> Result<Built> {
        const NAME: &str = "Main.c";
        job.write_main(NAME)?;
        let command =
            [self.0.command(job.site.c_standard, job.mode, job), native::linking(NAME, job)]
                .concat();
        let mut compiled = job.compile(command.clone())?;
        // GCC 14 and clang 16 turned several warnings about old-style C into errors. A score must not
        // depend on the compiler's version, so each of those is turned back into a warning.
        if let Compiled::Refused(message) = &compiled {
            let promoted = groups(PROMOTED_WARNING, message.say(Lang::En));
            if !promoted.is_empty() {
                let options = promoted.iter().map(|name| format!("-Wno-error={name}").into());
                compiled = job.compile(command.into_iter().chain(options).collect())?;
            }
        }
        Ok(Built::new(NAME, compiled, words![native::program(job)]))
    }

    fn has_a_sanitizer(&self) -> bool {
        true
    }
}
