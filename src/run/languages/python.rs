//! Python.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::job::{Built, Job};
use super::language::{Frame, Language, LanguageInfo, Toolchain, frames_after, newer_feature};
use crate::check::repair::SEARCH;
use crate::check::run::program::Mode;
use crate::check::run::trace::TRACER;
use crate::error::Result;
use crate::language::{Lang, messages};
use crate::run::runner::{Needs, Runner, WorkingFolder};
use crate::run::site::Site;
use crate::run::tools::{ask, installation, settings_of, words};
use crate::source::code::{Code, pattern};
use crate::source::warning::{Warning, WarningKind};

const INFO: LanguageInfo = LanguageInfo {
    tools: &["python3", "python", "py", "pypy3"],
    version_argument: "--version",
    install: "Python 3",
    trivial: "",
    error: r#"File "(?<file>[^"]+)", line (?<line>\d+)\n(?:.*\n)*?(?<cause>\w+Error.*)"#,
};

const NAME: &str = "Main.py";

const FEATURES: [(&str, &str); 3] = [
    (":=", "3.8"),
    (r"(?m)^\s*match\s.*:\s*\n\s*case\s", "3.10"),
    (r"(?m)^\s*type\s+\w+\s*=", "3.12"),
];

/// Prints an [`Interpreter`]. The folders are named one by one, since a venv may be made in one
/// that holds the user's own work.
const ASK: &str = "\
import json, os, site, sys
assert sys.version_info > (3,)
user = site.getusersitepackages()
print(json.dumps({
    'executable': sys.executable,
    'version': sys.version_info[:2],
    'modules': list(getattr(sys, 'stdlib_module_names', ())),
    'folders': [os.path.dirname(os.__file__), user, os.path.join(sys.prefix, 'pyvenv.cfg')]
        + [folder for folder in site.getsitepackages() if folder != sys.prefix],
    'user_base': site.getuserbase() if os.path.isdir(user) else None,
}))";

const CHECK_SYNTAX: &str = "\
import sys
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    import traceback
    sys.exit(''.join(traceback.format_exception_only(type(error), error)).rstrip())";

#[derive(Debug)]
pub struct Python;

impl Language for Python {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    /// A stub, such as the Microsoft Store's, names no interpreter.
    fn toolchain(&self, tool: &Path, runner: &Runner) -> Result<Option<Box<dyn Toolchain>>> {
        // The interpreter is asked in the user's folder, because a version manager depends on that.
        let Some(run) = ask(runner, words![tool, "-I", "-c", ASK], WorkingFolder::Current)? else {
            return Ok(None);
        };
        let Ok(interpreter) = serde_json::from_slice::<Interpreter>(run.stdout.as_bytes()) else {
            return Ok(None);
        };
        let mut needs = Needs {
            upsetting: &["PYTHON", "FORCE_COLOR"],
            ..installation(&interpreter.executable)
        };
        needs.readable.extend(
            [interpreter.folders.clone(), settings_of("python"), settings_of("pypy")].concat(),
        );
        // NumPy would start a thread for each core.
        needs.variables = vec![("PYTHONUTF8", "1".into()), ("OMP_NUM_THREADS", "1".into())];
        needs
            .variables
            .extend(interpreter.user_base.clone().map(|base| ("PYTHONUSERBASE", base.into())));
        Ok(Some(Box::new(PythonToolchain { interpreter, needs })))
    }

    /// PEP 263: a line that names an encoding is true of the bytes, unless they have since been
    /// saved as UTF-8.
    fn bytes_to_build(&self, bytes: &[u8], text: &str) -> Vec<u8> {
        let coding = pattern(r"\A((?:.*\n)??[ \t]*#.*?)coding([:=][ \t]*([-\w.]+))");
        let names_another =
            coding.captures(text).is_some_and(|found| !found[3].to_lowercase().starts_with("utf"));
        if names_another && str::from_utf8(bytes).is_err() {
            bytes.into()
        } else {
            coding.replace(text, "${1}was$2").into_owned().into()
        }
    }

    fn warning(&self, code: &Code, _: &Site) -> Option<Warning> {
        let calls = |name| {
            code.has(&format!(r"(?:^|[^.\w]){name}\s*\("))
                && !code.has(&format!(r"def\s+{name}\b|\b{name}\s*="))
        };
        let prints = code.has(r"(?m)(?:^|[:;])[ \t]*print(?:[ \t]+\w|[ \t]*')");
        (prints || calls("raw_input") || calls("xrange"))
            .then(|| Warning::new(WarningKind::Python2, Lang::python_2))
    }

    fn stem_for_a_folder(&self) -> Option<&'static str> {
        Some("__init__")
    }

    fn frames(&self, stderr: &str) -> Vec<Frame> {
        // Only the end of stderr is kept, so a deep recursion's traceback has lost its first line.
        let traceback = r"(?m)(?:^Traceback \(most recent call last\):|\A.*)\n(?: .*\n)+(\S.*)";
        let mut frames =
            frames_after(traceback, r#"(?m)^  File "(?<file>[^"]+)", line (?<line>\d+)"#, stderr);
        frames.reverse();
        frames
    }
}

#[derive(Debug, Deserialize)]
struct Interpreter {
    executable: PathBuf,
    version: Vec<u32>,
    /// The modules of the interpreter's standard library.
    modules: Vec<String>,
    folders: Vec<PathBuf>,
    /// Where `pip install --user` has put packages, if it has.
    user_base: Option<PathBuf>,
}

#[derive(Debug)]
struct PythonToolchain {
    interpreter: Interpreter,
    needs: Needs,
}

impl Toolchain for PythonToolchain {
    fn needs(&self) -> &Needs {
        &self.needs
    }

    fn build(&self, job: &Job) -> Result<Built> {
        let (python, path) = (&self.interpreter.executable, job.write_main(NAME)?);
        let checked =
            job.compile(words![python, "-I", "-S", "-B", "-X", "utf8", "-c", CHECK_SYNTAX, NAME])?;
        Ok(Built::new(NAME, checked, words![python, "-B", "-W", "ignore", path]))
    }

    fn command_with_script(
        &self,
        mode: Mode,
        words: &[OsString],
        job: &Job,
    ) -> Result<Option<Vec<OsString>>> {
        let files = if mode == Mode::Traced { &[("tracer.py", TRACER)][..] } else { &SEARCH };
        for (name, text) in files {
            job.write(job.out.join(name), text)?;
        }
        let mut words = words.to_vec();
        words.insert(words.len() - 1, job.out.join(files[0].0).into());
        Ok(Some(words))
    }

    fn reserves(&self, file: &str) -> bool {
        self.interpreter.modules.iter().any(|module| {
            file.strip_prefix(module).is_some_and(|rest| rest == ".py" || rest.starts_with('/'))
        })
    }

    fn too_old_for(&self, code: &Code, _: &str) -> Option<String> {
        newer_feature(code, &FEATURES, &self.interpreter.version, "Python")
    }
}

messages! {
    python_2() {
        en: "This is Python 2, and it was run as Python 3. Write print(…), input() and range(), and divide with //.",
        ko: "Python 2 코드인데 Python 3으로 실행했습니다. print(…), input(), range()를 쓰고 나눗셈은 //로 하세요."
    }
}
