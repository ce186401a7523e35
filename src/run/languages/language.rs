//! What each language tells of itself, and of the toolchains that build it.

use std::ffi::OsString;
use std::path::Path;

use super::job::{Built, Job};
use crate::check::run::program::Mode;
use crate::error::Result;
use crate::language::{Lang, Message};
use crate::run::runner::{Needs, Runner};
use crate::run::site::Site;
use crate::source::Source;
use crate::source::code::{Code, pattern};
use crate::source::location::Location;
use crate::source::warning::Warning;

#[derive(Debug)]
pub struct LanguageInfo {
    /// The compilers or interpreters to look for, in order.
    pub tools: &'static [&'static str],
    /// The argument that makes a tool print its version.
    pub version_argument: &'static str,
    /// What to install, by its own name.
    pub install: &'static str,

    /// A program that any working tool builds and runs. If that fails too, the fault is not the student's.
    pub trivial: &'static str,

    /// A compiler's error, with the groups `file`, `line` and `cause`.
    pub error: &'static str,
}

/// A line of a file, and what went wrong there.
#[derive(Debug)]
pub struct Frame {
    pub file: String,
    pub line: usize,
    pub cause: String,
}

pub trait Language: std::fmt::Debug + Sync {
    fn info(&self) -> &'static LanguageInfo;

    /// The toolchain behind a tool on the PATH, if it works.
    fn toolchain(&self, tool: &Path, runner: &Runner) -> Result<Option<Box<dyn Toolchain>>>;

    /// The stem of the file that is opened when a source imports a folder.
    fn stem_for_a_folder(&self) -> Option<&'static str> {
        None
    }

    fn has_headers(&self) -> bool {
        false
    }

    /// What is given to the toolchain, from a file's bytes and their text.
    fn bytes_to_build(&self, _bytes: &[u8], text: &str) -> Vec<u8> {
        text.into()
    }

    /// What can be seen in a source that would make it fail at a judge.
    fn warning(&self, _code: &Code, _site: &Site) -> Option<Warning> {
        None
    }

    /// How to supply what only Visual Studio has, if the language has such things.
    fn portability(&self) -> Option<fn(&str) -> String> {
        None
    }

    /// The frames of a crash, the innermost first.
    fn frames(&self, _stderr: &str) -> Vec<Frame> {
        Vec::new()
    }

    /// Each line at which the sanitizer saw undefined behaviour.
    fn undefined(&self, _stderr: &str) -> Vec<Frame> {
        Vec::new()
    }

    /// The lines that a compiler's warnings show may not do what they seem to. `mode` is that of the build.
    fn warned_lines(&self, _said: &str, _mode: Mode) -> Vec<Frame> {
        Vec::new()
    }

    /// The whole source with the warning fixed, if that takes only a plain edit.
    fn with_warning_fixed(&self, _warning: &Location, _source: &Source) -> Option<String> {
        None
    }

    /// What a compiler's warning or the sanitizer says of a line, in English and Korean.
    fn translated(&self, cause: &str) -> Message {
        Message::quoting(cause)
    }

    /// Whether a crash was caused by a full heap, whose size is twice the memory limit.
    fn is_out_of_memory(&self, _stderr: &str) -> bool {
        false
    }

    /// An option for the runtime that makes a short run cheaper, and a long one slower.
    fn option_for_short_runs(&self) -> Option<&'static str> {
        None
    }

    /// The first error that a compiler gave a place for.
    fn first_error(&self, message: &str) -> Option<Frame> {
        frames_of(self.info().error, message).into_iter().next()
    }

    /// The line that says most of a failed build that has no such error.
    fn summary(&self, message: &str, _lang: Lang) -> String {
        let error = message.lines().find(|line| line.to_lowercase().contains("error"));
        let last = message.lines().rfind(|line| !line.trim().is_empty());
        error.or(last).unwrap_or_default().into()
    }
}

pub trait Toolchain: std::fmt::Debug + Send + Sync {
    fn needs(&self) -> &Needs;

    fn build(&self, job: &Job) -> Result<Built>;

    /// The student's helper files that must be named to the tool. Many tools find them by
    /// themselves.
    fn helpers_to_compile(&self, _helpers: Vec<String>) -> Vec<String> {
        Vec::new()
    }

    fn has_a_sanitizer(&self) -> bool {
        false
    }

    /// The command that runs the same program under the tracer or the search for a repair, if there is
    /// one. Its last word is the main source.
    fn command_with_script(
        &self,
        _mode: Mode,
        _words: &[OsString],
        _job: &Job,
    ) -> Result<Option<Vec<OsString>>> {
        Ok(None)
    }

    /// Whether a file would hide one of the language's own modules.
    fn reserves(&self, _file: &str) -> bool {
        false
    }

    /// The version that a source that it could not build needs, if that is newer than its own.
    fn too_old_for(&self, _code: &Code, _said: &str) -> Option<String> {
        None
    }
}

/// The frames that `frame` finds after the last match of `heading`, whose first group is the cause.
/// `frame` has the groups `file` and `line`.
pub fn frames_after(heading: &str, frame: &str, stderr: &str) -> Vec<Frame> {
    let Some(heading) = pattern(heading).captures_iter(stderr).last() else { return Vec::new() };
    let rest = &stderr[heading.get(0).map_or(0, |whole| whole.start())..];
    let with_its_cause = |frame| Frame { cause: heading[1].trim().into(), ..frame };
    frames_of(frame, rest).into_iter().map(with_its_cause).collect()
}

/// `frame` has the groups `file` and `line`, and may have `cause`.
pub fn frames_of(frame: &str, text: &str) -> Vec<Frame> {
    let frame_of = |found: regex_lite::Captures| {
        let cause = found.name("cause").map_or("", |cause| cause.as_str().trim()).into();
        Some(Frame { file: found["file"].into(), line: found["line"].parse().ok()?, cause })
    };
    pattern(frame).captures_iter(text).filter_map(frame_of).collect()
}

/// The newest of `features` that the code uses and the tool lacks. Each is a pattern, and the
/// version that brought it.
pub fn newer_feature(
    code: &Code,
    features: &[(&str, &str)],
    own: &[u32],
    name: &str,
) -> Option<String> {
    let lacked = features
        .iter()
        .filter(|(feature, since)| *own < *crate::run::tools::version(since) && code.has(feature));
    lacked
        .max_by_key(|(_, since)| crate::run::tools::version(since))
        .map(|(_, since)| format!("{name} {since}"))
}
