//! Rust.

use std::path::{Path, PathBuf};

use super::job::{Built, Job, first_that_builds};
use super::language::{Frame, Language, LanguageInfo, Toolchain, frames_after};
use crate::run::runner::{Needs, Runner, WorkingFolder};
use crate::run::tools::{ask, executable, installation, words};

use crate::error::Result;

const INFO: LanguageInfo = LanguageInfo {
    tools: &["rustc"],
    version_argument: "--version",
    install: "Rust (rustc)",
    trivial: "fn main() {}",
    error: r"(?m)^error(?:\[\w+\])?: (?<cause>.*)\n\s*--> (?<file>[^\n]+?):(?<line>\d+):\d+",
};

const NAME: &str = "Main.rs";
const EDITIONS: [&str; 2] = ["2021", "2024"];

#[derive(Debug)]
pub struct Rust;

impl Language for Rust {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn toolchain(&self, tool: &Path, runner: &Runner) -> Result<Option<Box<dyn Toolchain>>> {
        let Some(run) = ask(runner, words![tool, "--print", "sysroot"], WorkingFolder::Empty)?
        else {
            return Ok(None);
        };
        let own = executable(&Path::new(run.stdout.trim_end()).join("bin"), "rustc");
        let rustc = if own.exists() { own } else { tool.into() };
        let mut needs = Needs { upsetting: &["RUST_"], ..installation(&rustc) };
        if let Ok(linker) = which::which("cc").map(|linker| installation(&linker)) {
            needs.readable.extend(linker.readable);
            needs.path.extend(linker.path);
        }
        Ok(Some(Box::new(Rustc { rustc, needs })))
    }

    fn stem_for_a_folder(&self) -> Option<&'static str> {
        Some("mod")
    }

    fn frames(&self, stderr: &str) -> Vec<Frame> {
        frames_after(
            r"panicked at [^\n]+:\d+:\d+:\r?\n(.*)",
            r"panicked at (?<file>[^\n]+):(?<line>\d+):\d+:",
            stderr,
        )
    }
}

#[derive(Debug)]
struct Rustc {
    rustc: PathBuf,
    needs: Needs,
}

impl Toolchain for Rustc {
    fn needs(&self) -> &Needs {
        &self.needs
    }

    fn build(&self, job: &Job) -> Result<Built> {
        job.write_main(NAME)?;
        let program = executable(&job.out, "Main");
        let compile = |edition| {
            job.compile(words![
                self.rustc,
                "-O",
                "--edition",
                edition,
                "--crate-name=solution",
                NAME,
                "-o",
                program
            ])
        };
        Ok(Built::new(NAME, first_that_builds(EDITIONS.into_iter().map(compile))?, words![program]))
    }
}
