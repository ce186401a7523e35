//! From a command's options to its problem, and back to the options that repeat a check.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::args::RunOptions;
use crate::error::Result;
use crate::package;
use crate::problem::Problem;
use crate::problem::keys::{Key, Keys, Kind};
use crate::quoting::shell_word;

/// The problem file that was named, or else that of a package among `inputs`.
pub fn problem_file<'a>(
    named: Option<&Path>,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<Option<PathBuf>> {
    match named {
        Some(path) => package::problem_file_at(path).map(Some),
        None => Ok(inputs.into_iter().find_map(|input| package::problem_file_around(input))),
    }
}

/// An option wins over the file.
pub fn problem(options: Keys, file: Option<&Path>) -> Result<Problem> {
    let from_the_file = file.map(package::read_problem_file).transpose()?;
    Ok(Problem::new(options.or(from_the_file.unwrap_or_default()))?)
}

impl RunOptions {
    pub fn problem_file(&self) -> Result<Option<PathBuf>> {
        problem_file(self.file.problem.as_deref(), &self.tests)
    }

    pub fn problem(&self) -> Result<Problem> {
        problem(self.keys.get()?, self.problem_file()?.as_deref())
    }

    /// The start of the command that makes the same check, with the same cases.
    pub fn repeat(&self, problem: &Problem) -> Result<String> {
        let keys = Keys { seed: None, ..self.keys.get()? };
        let mut command = format!("euclid check --seed {}", problem.seed);
        for &key in Key::VARIANTS {
            let texts = keys.get(key);
            if !texts.is_empty() {
                command += &format!(" --{key}");
            }
            for text in texts.iter().filter(|_| !matches!(key.info().kind, Kind::Flag)) {
                command += &format!(" {}", shell_word(OsStr::new(text)));
            }
        }
        for (option, path) in [("--problem", &self.file.problem), ("--tests", &self.tests)] {
            if let Some(path) = path {
                command += &format!(" {option} {}", path_word(path));
            }
        }
        if self.unconfined {
            command += " --unconfined";
        }
        Ok(command)
    }
}

/// A path as a word for the shell, that no command takes for an option.
pub fn path_word(path: &Path) -> String {
    let is_like_an_option = path.to_string_lossy().starts_with('-');
    shell_word(if is_like_an_option { Path::new(".").join(path) } else { path.into() }.as_os_str())
}
