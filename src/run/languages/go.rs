//! Go.

use std::path::{Path, PathBuf};

use super::job::{Built, Job};
use super::language::{Frame, Language, LanguageInfo, Toolchain, frames_after};
use crate::error::Result;
use crate::run::runner::{Needs, Runner, WorkingFolder};
use crate::run::tools::{ask, executable, installation, version, words};
use crate::source::code::{Code, pattern};

const INFO: LanguageInfo = LanguageInfo {
    tools: &["go"],
    version_argument: "version",
    install: "Go",
    trivial: "package main\nfunc main() {}",
    error: r"(?m)^(?<file>[^\n]+?):(?<line>\d+):\d+: (?<cause>.*)",
};

const NAME: &str = "Main.go";
/// What an older compiler says of a feature, with the version that brought the feature.
const ERRORS_OF_AGE: [(&str, &str); 3] = [
    (r"cannot range over .*int", "1.22"),
    (r"undefined: (?:min|max|clear)\b", "1.21"),
    (r"package (?:slices|maps|cmp) is not in", "1.21"),
];

#[derive(Debug)]
pub struct Go;

impl Language for Go {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn toolchain(&self, tool: &Path, runner: &Runner) -> Result<Option<Box<dyn Toolchain>>> {
        let Some(run) =
            ask(runner, words![tool, "env", "GOROOT", "GOVERSION"], WorkingFolder::Empty)?
        else {
            return Ok(None);
        };
        let (root, number) = run.stdout.split_once('\n').unwrap_or_default();
        let (root, cache) = (Path::new(root.trim_end()), Job::shared_folder(runner, "go")?);
        let go = executable(&root.join("bin"), "go");
        let mut needs = Needs { upsetting: &["GO"], ..installation(&go) };
        needs.readable.extend(["src", "pkg", "VERSION", "go.env"].map(|part| root.join(part)));
        // These settings keep Go from starting threads for each core, fetching anything, or calling
        // a C compiler.
        let settings = [
            ("GOMAXPROCS", "2"),
            ("GOTOOLCHAIN", "local"),
            ("GOPROXY", "off"),
            ("GOENV", "off"),
            ("CGO_ENABLED", "0"),
        ];
        needs.variables.extend(settings.map(|(name, value)| (name, value.into())));
        needs.variables.extend([("GOROOT", root.into()), ("GOCACHE", cache.clone().into())]);
        Ok(Some(Box::new(Compiler { go, cache, version: version(number), needs })))
    }

    fn frames(&self, stderr: &str) -> Vec<Frame> {
        frames_after(
            r"(?m)^(?:panic|fatal error): (.*)",
            r"(?m)^\t(?<file>[^\n]+):(?<line>\d+)(?: |$)",
            stderr,
        )
    }
}

#[derive(Debug)]
struct Compiler {
    go: PathBuf,
    /// A shared cache, so that the standard library is built once for a class.
    cache: PathBuf,
    version: Vec<u32>,
    needs: Needs,
}

impl Toolchain for Compiler {
    fn needs(&self) -> &Needs {
        &self.needs
    }

    /// A package is one folder.
    fn helpers_to_compile(&self, mut helpers: Vec<String>) -> Vec<String> {
        helpers.retain(|way| !way.contains('/') && !way.ends_with("_test.go"));
        helpers
    }

    fn build(&self, job: &Job) -> Result<Built> {
        job.write_main(NAME)?;
        let program = executable(&job.out, "Main");
        // The compiler wants every file spelled with the same folder.
        let command =
            [words![self.go, "build", "-o", program], job.sources(&format!("./{NAME}"))].concat();
        Ok(Built::new(
            NAME,
            job.compile_with(command, &[], std::slice::from_ref(&self.cache))?,
            words![program],
        ))
    }

    fn too_old_for(&self, _: &Code, message: &str) -> Option<String> {
        let is_met = |(error, since): &&(&str, &str)| {
            self.version < version(since) && pattern(error).is_match(message)
        };
        ERRORS_OF_AGE.iter().find(is_met).map(|(_, since)| format!("Go {since}"))
    }
}
