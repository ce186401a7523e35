//! From a source file to something that can be run. A new language is one row.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};

use super::runner::{Ending, Program, Run, Runner};

const BUILD_TIME_LIMIT: Duration = Duration::from_secs(60);

/// In a command, `SOURCE` stands for the file and `PROGRAM` for what it is built into.
struct Language {
    extensions: &'static [&'static str],
    /// The compilers or interpreters to look for, in order.
    tools: &'static [&'static str],
    install: &'static str,
    /// The tool's arguments to compile the file, or to check its syntax.
    build: &'static [&'static str],
    launch: Launch,
}

#[derive(Clone, Copy)]
enum Launch {
    Native,
    /// The tool with these arguments.
    Script(&'static [&'static str]),
    Java,
}

const LANGUAGES: &[Language] = &[
    Language {
        extensions: &["c"],
        tools: &["cc", "gcc", "clang"],
        install: "a C compiler, such as gcc or clang",
        build: &["-O2", "-DONLINE_JUDGE", "SOURCE", "-o", "PROGRAM", "-lm"],
        launch: Launch::Native,
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tools: &["g++", "clang++", "c++"],
        install: "a C++ compiler, such as g++ or clang++",
        build: &["-O2", "-std=gnu++20", "-DONLINE_JUDGE", "SOURCE", "-o", "PROGRAM"],
        launch: Launch::Native,
    },
    Language {
        extensions: &["rs"],
        tools: &["rustc"],
        install: "Rust (rustc)",
        build: &["-O", "--edition=2021", "--crate-name=solution", "SOURCE", "-o", "PROGRAM"],
        launch: Launch::Native,
    },
    Language {
        extensions: &["py"],
        tools: &["python3", "python", "pypy3"],
        install: "Python 3",
        build: &["-X", "pycache_prefix=cache", "-m", "py_compile", "SOURCE"],
        launch: Launch::Script(&["-B", "SOURCE"]),
    },
    Language {
        extensions: &["java"],
        tools: &["javac"],
        install: "a Java development kit (JDK)",
        build: &[
            "-J-XX:-UsePerfData",
            "-J-Duser.language=en",
            "-encoding",
            "UTF-8",
            "-d",
            "classes",
            "SOURCE",
        ],
        launch: Launch::Java,
    },
    Language {
        extensions: &["js", "mjs", "cjs"],
        tools: &["node", "nodejs"],
        install: "Node.js",
        build: &["--check", "SOURCE"],
        launch: Launch::Script(&["SOURCE"]),
    },
];

pub struct Source {
    /// Absolute, so that it is never taken for an option.
    path: PathBuf,
    language: &'static Language,
}

pub enum Build {
    Ready(Program),
    /// What the compiler said.
    Failed(String),
}

impl Source {
    pub fn new(path: &Path) -> Result<Self> {
        let metadata = fs::metadata(path).with_context(|| format!("cannot read {path:?}"))?;
        ensure!(metadata.is_file(), "{path:?} is not a file");
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let Some(language) =
            LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
        else {
            let known: Vec<_> =
                LANGUAGES.iter().flat_map(|language| language.extensions).copied().collect();
            bail!(
                "{path:?} has no known extension ({}); to run anything else, use `euclid check -- COMMAND`",
                known.join(", ")
            );
        };
        Ok(Self { path: std::path::absolute(path)?, language })
    }

    pub fn build(&self, runner: &Runner) -> Result<Build> {
        let (tool, run) = match self.language.launch {
            Launch::Java => self.compile_java(runner)?,
            _ => self.compile(&self.path, runner)?,
        };
        let said = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
        Ok(match (run.ending, self.language.launch) {
            (Ending::Success, Launch::Native) => {
                Build::Ready(runner.in_folder(vec![executable(runner).into()]))
            }
            (Ending::Success, Launch::Script(arguments)) => {
                Build::Ready(runner.in_folder(command(tool, arguments, &self.path, runner)))
            }
            (Ending::Success, Launch::Java) => {
                match main_class(&runner.folder().join("classes"))? {
                    Some(class) => Build::Ready(runner.in_folder(command(
                        "java",
                        &["-XX:-UsePerfData", "-cp", "classes", &class],
                        &self.path,
                        runner,
                    ))),
                    None => Build::Failed(
                        "no class has `public static void main(String[] args)`".into(),
                    ),
                }
            }
            (Ending::TimeLimit, _) => {
                Build::Failed(format!("{tool} did not finish in {BUILD_TIME_LIMIT:?}"))
            }
            _ => Build::Failed(said),
        })
    }

    fn compile(&self, path: &Path, runner: &Runner) -> Result<(&'static str, Run)> {
        let Language { tools, install, build, .. } = self.language;
        for tool in *tools {
            let program = runner.in_folder(command(tool, build, path, runner));
            match runner.run(&program, "", BUILD_TIME_LIMIT) {
                Err(error)
                    if error.downcast_ref().map(io::Error::kind)
                        == Some(io::ErrorKind::NotFound) => {}
                other => return Ok((tool, other?)),
            }
        }
        bail!("{} was not found on the PATH: install {install}", tools.join(" or "))
    }

    /// Java wants a file named after its public class, whatever the student called it.
    fn compile_java(&self, runner: &Runner) -> Result<(&'static str, Run)> {
        let compile_as = |name: &str| {
            let copy = runner.folder().join(name);
            fs::write(&copy, fs::read(&self.path)?)?;
            self.compile(&copy, runner)
        };
        let (tool, run) = compile_as("Main.java")?;
        let said = String::from_utf8_lossy(&run.stderr).into_owned();
        let wanted =
            said.lines().find_map(|line| line.split_once("should be declared in a file named "));
        match wanted.and_then(|(_, name)| Path::new(name).file_name()?.to_str()) {
            Some(name) => compile_as(name),
            None => Ok((tool, run)),
        }
    }
}

fn executable(runner: &Runner) -> PathBuf {
    runner.folder().join("solution").with_extension(std::env::consts::EXE_EXTENSION)
}

fn command(tool: &str, arguments: &[&str], source: &Path, runner: &Runner) -> Vec<OsString> {
    let word = |word: &&str| match *word {
        "SOURCE" => source.into(),
        "PROGRAM" => executable(runner).into(),
        other => other.into(),
    };
    [tool].iter().chain(arguments).map(word).collect()
}

/// The full name of a compiled class that has a `main` method: `Main` if that has one.
fn main_class(folder: &Path) -> io::Result<Option<String>> {
    // A class file's constants hold the name of each method and its signature.
    let has_main = |class: &[u8]| {
        [&b"\x00\x04main"[..], b"([Ljava/lang/String;)V"]
            .iter()
            .all(|text| memchr::memmem::find(class, text).is_some())
    };
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_dir() {
            found.extend(main_class(&path)?.map(|class| format!("{name}.{class}")));
        } else if has_main(&fs::read(&path)?) {
            found.push(name);
        }
    }
    Ok(found.into_iter().min_by_key(|name| (name != "Main", name.clone())))
}
