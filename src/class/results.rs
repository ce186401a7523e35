//! The results of the programs that have been run. Losing them costs only time.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::result::ProgramResult;
use super::work::Runnable;
use crate::error::{ErrorKind, Result};
use crate::problem::values::SourceLanguage;

/// `build.rs` hashes the source, so that no result outlives the checker that found it.
const RELEASE: &str = env!("EUCLID_SOURCE_HASH");

/// The version of each compiler or interpreter that the front end can run.
pub type Tools = BTreeMap<SourceLanguage, String>;

#[derive(Debug, Serialize, Deserialize)]
pub struct SavedResult {
    /// The hash of the program's files.
    program: String,
    /// A hash of the problem and its tests.
    problem: String,
    /// The versions of the checker and the tool. There are none if the language could not be run.
    tool: Option<String>,
    result: Result<ProgramResult>,
}

#[derive(Debug, Default)]
pub struct Results {
    problem: String,
    tools: Tools,
    by_program: HashMap<String, SavedResult>,
    /// The programs to run again. Each keeps its result until it has a new one.
    to_repeat: HashSet<String>,
}

impl SavedResult {
    /// A failure whose cause may pass, such as a full disk, is not saved.
    fn is_lasting(&self) -> bool {
        match &self.result {
            Ok(_) => true,
            Err(error) => error.kind == ErrorKind::Submission || self.is_beyond_the_browser(),
        }
    }

    fn is_beyond_the_browser(&self) -> bool {
        self.result.as_ref().is_err_and(|error| error.kind == ErrorKind::BeyondTheBrowser)
    }

    /// One line of JSON, if the result is worth saving.
    pub fn to_line(&self) -> Option<String> {
        let is_saved = self.is_lasting() && (self.tool.is_some() || !self.is_beyond_the_browser());
        is_saved
            .then(|| serde_json::to_string(self).expect("a result can be written as JSON") + "\n")
    }
}

impl Results {
    /// Keeps only the results of these programs on this problem.
    pub fn narrow<'a>(&mut self, problem: String, programs: impl Iterator<Item = &'a Runnable>) {
        let mut kept = HashMap::new();
        for program in programs {
            if let Some(saved) = self.by_program.remove(&program.hash)
                && saved.problem == problem
                && self.tool_for(program).is_none_or(|tool| saved.tool == Some(tool))
            {
                kept.insert(program.hash.clone(), saved);
            }
        }
        (self.problem, self.by_program) = (problem, kept);
    }

    /// From now on, [`Results::narrow`] drops a result that another version of one of these found.
    /// It keeps the results of other languages, which cannot be found again here.
    pub fn set_tools(&mut self, tools: Tools) {
        self.tools = tools;
    }

    fn tool_for(&self, program: &Runnable) -> Option<String> {
        self.tools.get(&program.language).map(|version| format!("{RELEASE} {version}"))
    }

    pub fn get(&self, program: &Runnable) -> Option<&Result<ProgramResult>> {
        self.by_program.get(&program.hash).map(|saved| &saved.result)
    }

    pub fn label(&self, program: &Runnable, result: Result<ProgramResult>) -> SavedResult {
        let (problem, tool) = (self.problem.clone(), self.tool_for(program));
        SavedResult { program: program.hash.clone(), problem, tool, result }
    }

    pub fn insert(&mut self, saved: SavedResult) {
        self.to_repeat.remove(&saved.program);
        self.by_program.insert(saved.program.clone(), saved);
    }

    #[cfg(feature = "web")]
    pub fn add_missing(&mut self, other: Self) {
        for (program, saved) in other.by_program {
            self.by_program.entry(program).or_insert(saved);
        }
    }

    pub fn repeat(&mut self, program: &Runnable) {
        if self.tools.contains_key(&program.language) {
            self.to_repeat.insert(program.hash.clone());
        }
    }

    pub fn is_due(&self, program: &Runnable) -> bool {
        self.get(program).is_none()
            || self.has_passing_failure(program)
            || self.to_repeat.contains(&program.hash)
    }

    pub fn has_passing_failure(&self, program: &Runnable) -> bool {
        self.by_program.get(&program.hash).is_some_and(|saved| !saved.is_lasting())
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        let sorted: BTreeMap<_, _> = self.by_program.iter().collect();
        sorted.into_values().filter_map(SavedResult::to_line)
    }

    /// A line that is cut short, or is in another release's format, is skipped.
    pub fn read_lines(&mut self, bytes: &[u8]) {
        for line in bytes.split(|&byte| byte == b'\n') {
            if let Ok(saved) = serde_json::from_slice(line) {
                self.insert(saved);
            }
        }
    }
}
