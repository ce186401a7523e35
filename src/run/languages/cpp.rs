//! C++.

use std::path::{Path, PathBuf};

use super::job::{Built, Compiled, Job, first_that_builds};
use super::language::{LanguageInfo, Toolchain};
use super::native::{self, Compiler, Native};
use super::precompiled::Precompiled;
use crate::check::run::program::Mode;
use crate::error::Result;
use crate::language::Lang;
use crate::run::runner::Needs;
use crate::run::site::CppStandards;
use crate::run::tools::words;
use crate::source::code::{Code, pattern};

const INFO: LanguageInfo = LanguageInfo {
    tools: &["g++", "clang++", "c++"],
    version_argument: "--version",
    install: "g++ / clang++",
    trivial: "#include <cstdio>\nint main() {}",
    error: native::ERROR,
};

const NAME: &str = "Main.cpp";
/// Headers that only a recent library has, each with its standard.
const RECENT_HEADERS: [(&str, &str); 8] = [
    ("format", "C++20"),
    ("ranges", "C++20"),
    ("numbers", "C++20"),
    ("span", "C++20"),
    ("print", "C++23"),
    ("expected", "C++23"),
    ("generator", "C++23"),
    ("flat_map", "C++23"),
];

pub const CPP: Native = Native { info: &INFO, toolchain };

fn toolchain(tool: &Path) -> Box<dyn Toolchain> {
    // Only GCC looks for a compiled header by itself.
    let precompiled = tool.file_stem().is_some_and(|name| name == "g++").then(Precompiled::default);
    Box::new(CppCompiler { compiler: Compiler::new(tool), precompiled })
}

#[derive(Debug)]
struct CppCompiler {
    compiler: Compiler,
    precompiled: Option<Precompiled>,
}

impl CppCompiler {
    fn compile(&self, standard: &str, job: &Job) -> Result<Compiled> {
        let header = self.compiled_header(standard, job)?;
        let mut command = self.compiler.command(standard, job.mode, job);
        if let Some(folder) = &header {
            command.extend(words!["-I", folder]);
            if job.mode == Mode::Sanitized {
                // GCC accepts the header of an optimized build only with that build's macros.
                command.extend(words!["-D__OPTIMIZE__=1", "-U__NO_INLINE__"]);
            }
        }
        command.extend([words!["-idirafter", job.out], native::linking(NAME, job)].concat());
        job.compile_with(command, header.as_slice(), &[])
    }

    /// The plain build and the sanitized build share one header.
    fn compiled_header(&self, standard: &str, job: &Job) -> Result<Option<PathBuf>> {
        let Some(precompiled) = &self.precompiled else { return Ok(None) };
        let (CppStandards::AnyOf(standards) | CppStandards::FirstKnown(standards)) =
            job.site.cpp_standards;
        // Few programs need a standard other than the first.
        let expected = if standard == standards[0] { job.programs } else { 1 };
        precompiled.folder_for(&self.compiler.command(standard, Mode::Plain, job), expected, job)
    }

    fn compile_as_the_first_known(&self, standards: &[&str], job: &Job) -> Result<Compiled> {
        let compiled = self.compile(standards[0], job)?;
        let option = format!("-std={}'", standards[0]);
        let is_unknown = matches!(&compiled, Compiled::Refused(message) if message.say(Lang::En).lines().next().is_some_and(|first| first.contains(&option)));
        if is_unknown && standards.len() > 1 {
            self.compile_as_the_first_known(&standards[1..], job)
        } else {
            Ok(compiled)
        }
    }
}

impl Toolchain for CppCompiler {
    fn needs(&self) -> &Needs {
        &self.compiler.needs
    }

    fn helpers_to_compile(&self, helpers: Vec<String>) -> Vec<String> {
        helpers
    }

    fn build(&self, job: &Job) -> Result<Built> {
        job.write_main(NAME)?;
        job.write(job.out.join("bits/stdc++.h"), include_str!("support/stdc++.h"))?;
        let compiled = match job.site.cpp_standards {
            CppStandards::AnyOf(standards) => {
                first_that_builds(standards.iter().map(|standard| self.compile(standard, job)))?
            }
            CppStandards::FirstKnown(standards) => {
                self.compile_as_the_first_known(standards, job)?
            }
        };
        Ok(Built::new(NAME, compiled, words![native::program(job)]))
    }

    fn has_a_sanitizer(&self) -> bool {
        true
    }

    fn too_old_for(&self, _: &Code, message: &str) -> Option<String> {
        let is_missing = |header: &str| {
            pattern(&format!("fatal error: '?{header}(?:: No such|' file not found)"))
                .is_match(message)
        };
        RECENT_HEADERS
            .iter()
            .find(|(header, _)| is_missing(header))
            .map(|&(_, standard)| standard.into())
    }
}
