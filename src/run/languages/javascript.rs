//! JavaScript, under Node.js.

use std::path::{Path, PathBuf};

use super::job::{Built, Job};
use super::language::{Frame, Language, LanguageInfo, Toolchain, frames_after};

use crate::run::runner::{Needs, Runner, WorkingFolder};
use crate::run::tools::{ask, installation, split, words};

use crate::error::Result;

const INFO: LanguageInfo = LanguageInfo {
    tools: &["node", "nodejs"],
    version_argument: "--version",
    install: "Node.js",
    trivial: "",
    error: r"(?m)^(?<file>[^\n]+):(?<line>\d+)\r?\n(?:.*\n)*?(?<cause>SyntaxError.*)",
};

/// Baekjoon's, in KiB.
const JUDGES_STACK: u64 = 65536;
/// On Windows, node.exe fixes its own stack at 8 MiB, and fails at once if told of more.
const WINDOWS_STACK: u64 = 7000;

#[derive(Debug)]
pub struct JavaScript;

impl Language for JavaScript {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn toolchain(&self, tool: &Path, runner: &Runner) -> Result<Option<Box<dyn Toolchain>>> {
        let Some(run) = ask(
            runner,
            words![tool, "-e", "process.stdout.write(process.execPath)"],
            WorkingFolder::Empty,
        )?
        else {
            return Ok(None);
        };
        let node = PathBuf::from(run.stdout);
        let mut needs = Needs { upsetting: &["NODE_", "FORCE_COLOR"], ..installation(&node) };
        // Node.js will not start if it may not read the system's settings for OpenSSL.
        if cfg!(unix) {
            needs.variables.push(("OPENSSL_CONF", "/dev/null".into()));
        }
        Ok(Some(Box::new(Node { node, needs })))
    }

    fn stem_for_a_folder(&self) -> Option<&'static str> {
        Some("index")
    }

    fn frames(&self, stderr: &str) -> Vec<Frame> {
        let frame = r"(?m)^\s+at (?:[^(\n]*\()?(?<file>[^(\n]+):(?<line>\d+):\d+";
        frames_after(r"(?m)^(\w*Error\b.*)\r?\n\s+at ", frame, stderr)
    }

    fn is_out_of_memory(&self, stderr: &str) -> bool {
        stderr.contains("JavaScript heap out of memory")
    }
}

#[derive(Debug)]
struct Node {
    node: PathBuf,
    needs: Needs,
}

impl Node {
    /// Node looks upward for `package.json`, and must not find someone else's.
    fn check(&self, name: &str, kind: &str, job: &Job) -> Result<Built> {
        job.write(job.root.join("package.json"), format!(r#"{{"type":"{kind}"}}"#))?;
        let (path, streams) = (
            job.write_main(name)?,
            job.write(job.out.join("streams.cjs"), include_str!("support/streams.cjs"))?,
        );
        // Node's own frames need room beside the program's, within what the system gives.
        let stack = if cfg!(windows) {
            WINDOWS_STACK
        } else {
            JUDGES_STACK.min((job.stack_bytes() >> 10) * 7 / 8)
        };
        let limits = format!(
            "--stack-size={stack} --max-semi-space-size=4 --max-old-space-size={}",
            job.heap_mib()
        );
        let command = [words![self.node], split(&limits), words!["-r", streams, path]].concat();
        Ok(Built::new(name, job.compile(words![self.node, "--check", name])?, command))
    }
}

impl Toolchain for Node {
    fn needs(&self) -> &Needs {
        &self.needs
    }

    /// A source is a script if it can be read as one, and else a module, which must be named as one.
    fn build(&self, job: &Job) -> Result<Built> {
        let as_a_module = || self.check("Main.mjs", "module", job);
        if job.extension.eq_ignore_ascii_case("mjs") {
            return as_a_module();
        }
        let script = self.check("Main.js", "commonjs", job)?;
        if script.result.is_ok() {
            return Ok(script);
        }
        let module = as_a_module()?;
        let is_meant_as_one = job.code.has(r"(?m)^\s*(?:import|export)\b[^(]");
        Ok(if module.result.is_ok() || is_meant_as_one { module } else { script })
    }
}
