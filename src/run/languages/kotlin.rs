//! Kotlin.

use std::path::{Path, PathBuf};

use super::job::{Built, Job};
use super::jvm::{self, Jvm};
use super::language::{Frame, Language, LanguageInfo, Toolchain};
use crate::run::runner::{Needs, Runner};
use crate::run::tools::{installation, split, with_path, words};

use crate::error::Result;

const INFO: LanguageInfo = LanguageInfo {
    tools: &["kotlinc-jvm", "kotlinc"],
    version_argument: "-version",
    install: "Kotlin (kotlinc), Java",
    trivial: "fun main() {}",
    error: r"(?m)^(?<file>[^\n]+?):(?<line>\d+):\d+: error: (?<cause>.*)",
};

#[derive(Debug)]
pub struct Kotlin;

impl Language for Kotlin {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn toolchain(&self, tool: &Path, runner: &Runner) -> Result<Option<Box<dyn Toolchain>>> {
        let Some(mut jvm) = Jvm::behind(
            words!["java", "-XshowSettings:properties", "-XX:-UsePerfData", "-version"],
            runner,
        )?
        else {
            return Ok(None);
        };
        jvm.needs.readable.extend(installation(tool).readable);
        // The compiler reads its own version from this file.
        let real = dunce::canonicalize(tool).unwrap_or_default();
        jvm.needs.readable.extend(real.parent().map(|bin| bin.with_file_name("build.txt")));
        Ok(Some(Box::new(Kotlinc { tool: tool.into(), jvm })))
    }

    fn frames(&self, stderr: &str) -> Vec<Frame> {
        jvm::frames(stderr)
    }

    fn option_for_short_runs(&self) -> Option<&'static str> {
        Some(jvm::QUICK_COMPILER_ONLY)
    }

    fn is_out_of_memory(&self, stderr: &str) -> bool {
        jvm::is_out_of_memory(stderr)
    }
}

#[derive(Debug)]
struct Kotlinc {
    tool: PathBuf,
    jvm: Jvm,
}

impl Toolchain for Kotlinc {
    fn needs(&self) -> &Needs {
        &self.jvm.needs
    }

    fn helpers_to_compile(&self, helpers: Vec<String>) -> Vec<String> {
        helpers
    }

    fn build(&self, job: &Job) -> Result<Built> {
        const NAME: &str = "Main.kt";
        job.write_main(NAME)?;
        let jar = job.out.join("Main.jar");
        // The JVM ignores TMPDIR.
        let options =
            words![with_path("-J-Djava.io.tmpdir=", &job.out), "-include-runtime", "-d", jar];
        let command =
            [words![self.tool], split(jvm::FOR_A_COMPILER), options, job.sources(NAME)].concat();
        Ok(Built::new(
            NAME,
            job.compile(command)?,
            [self.jvm.command(job), words!["-jar", jar]].concat(),
        ))
    }
}
