//! What C and C++ share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::job::Job;
use super::language::{Frame, Language, LanguageInfo, Toolchain};
use super::native_warnings;
use crate::check::run::program::Mode;
use crate::error::Result;
use crate::language::{Lang, Message, messages};
use crate::quoting::inert;
use crate::run::runner::{Needs, Runner};
use crate::run::site::Site;
use crate::run::tools::{executable, installation, split, words};
use crate::source::Source;
use crate::source::code::{Code, pattern};
use crate::source::location::Location;
use crate::source::warning::{Warning, WarningKind};

pub const ERROR: &str = r"(?m)^(?<file>[^\n]+?):(?<line>\d+):\d+: (?:fatal )?error: (?<cause>.*)";

/// C or C++, which differ only in their tools.
#[derive(Debug)]
pub struct Native {
    pub info: &'static LanguageInfo,
    pub toolchain: fn(&Path) -> Box<dyn Toolchain>,
}

impl Language for Native {
    fn info(&self) -> &'static LanguageInfo {
        self.info
    }

    fn toolchain(&self, tool: &Path, _: &Runner) -> Result<Option<Box<dyn Toolchain>>> {
        Ok(Some((self.toolchain)(tool)))
    }

    fn warning(&self, code: &Code, _: &Site) -> Option<Warning> {
        windows_only(code)
    }

    fn has_headers(&self) -> bool {
        true
    }

    fn portability(&self) -> Option<fn(&str) -> String> {
        Some(made_portable)
    }

    fn undefined(&self, stderr: &str) -> Vec<Frame> {
        native_warnings::undefined(stderr)
    }

    fn warned_lines(&self, message: &str, mode: Mode) -> Vec<Frame> {
        native_warnings::warned_lines(message, mode)
    }

    fn with_warning_fixed(&self, warning: &Location, source: &Source) -> Option<String> {
        native_warnings::with_warning_fixed(warning, source)
    }

    fn translated(&self, cause: &str) -> Message {
        native_warnings::translated(cause)
    }

    /// A linker's last line says only that it failed.
    fn summary(&self, message: &str, lang: Lang) -> String {
        let undefined = r#"undefined reference to .*|undefined symbol: .*|"\w+", referenced from"#;
        match pattern(undefined).find(message).map(|found| found.as_str()) {
            Some(line) if pattern(r"\b(?:_?main|WinMain)\b").is_match(line) => {
                lang.no_main_function()
            }
            Some(line) => line.into(),
            None => message.lines().last().unwrap_or_default().into(),
        }
    }
}

#[derive(Debug)]
pub struct Compiler {
    /// The tool's path as it was found, since clang goes by the name that it is called by.
    pub tool: PathBuf,
    pub needs: Needs,
}

impl Compiler {
    pub fn new(tool: &Path) -> Self {
        // In this locale the compiler's messages are in English, which the patterns here read.
        let variables = vec![("LC_ALL", "C".into())];
        Self {
            tool: tool.into(),
            needs: Needs { variables, upsetting: &["UBSAN_OPTIONS"], ..installation(tool) },
        }
    }

    /// The command without its files.
    pub fn command(&self, standard: &str, mode: Mode, job: &Job) -> Vec<OsString> {
        let mut words = words![self.tool, format!("-std={standard}")];
        words.extend(split(match mode {
            Mode::Sanitized => "-O0 -Wconversion -fsanitize=undefined",
            Mode::Plain | Mode::Traced | Mode::Repair => "-O2 -Wall",
        }));
        words.extend(job.site.defines.iter().map(|name| format!("-D{name}=1").into()));
        words
    }
}

/// The files and the linker's options.
pub fn linking(name: &str, job: &Job) -> Vec<OsString> {
    let mut words = [job.sources(name), words!["-o", program(job), "-lm"]].concat();
    for folder in &job.header_folders {
        // These folders come after the system's, so that a student's header hides none of the
        // system's.
        words.extend(words!["-idirafter", format!("./{folder}")]);
    }
    if cfg!(windows) {
        words.push(format!("-Wl,--stack,{}", job.stack_bytes()).into());
    }
    words
}

pub fn program(job: &Job) -> PathBuf {
    executable(&job.out, "Main")
}

/// The text with standard words in place of Visual Studio's `scanf_s`, `__int64` and `windows.h`.
fn made_portable(text: &str) -> String {
    let text = pattern(r"\bscanf_s\b").replace_all(text, "scanf");
    let text = pattern(r"\b__int64\b").replace_all(&text, "long long").replace("%I64", "%ll");
    pattern(r#"(?i)[<"]windows\.h[>"]"#).replace_all(&text, "<stdlib.h>").into()
}

fn windows_only(code: &Code) -> Option<Warning> {
    // A source that asks where it is, or defines the word itself, knows what it does.
    if code.has(r"WIN32|_WIN64|_MSC_VER") {
        return None;
    }
    let words = pattern(
        r"\b(?:__int64|(?:[fs]?scanf|[fs]?printf|gets|strcpy|fopen|freopen)_s|windows\.h|conio\.h)\b",
    );
    let is_own = |word: &&str| {
        code.has(&format!(r"(?:#\s*define|using)\s+{word}\b|typedef[^;]*\b{word}\s*;"))
    };
    let in_code =
        words.find_iter(&code.bare).map(|found| found.as_str()).find(|word| !is_own(word));
    let in_text = pattern(r#"%I64[dux]|stdafx\.h|system\s*\(\s*"(?:pause|PAUSE|cls)"\s*\)"#)
        .find(&code.with_strings);
    let word = in_code.or(in_text.map(|found| found.as_str()))?;
    Some(Warning::new(WarningKind::WindowsOnly, |lang| lang.windows_only(inert(word))))
}

messages! {
    no_main_function() { en: "There is no `main` function.", ko: "`main` 함수가 없습니다." }
    windows_only(word) {
        en: "`{word}` works only on Windows, and most judges run Linux. Use standard C and C++, such as `long long`, `%lld` and `scanf`.",
        ko: "`{word}` 표현은 Windows에서만 쓸 수 있고 채점 사이트는 대부분 Linux입니다. `long long`, `%lld`, `scanf` 같은 표준만 쓰세요."
    }
}
