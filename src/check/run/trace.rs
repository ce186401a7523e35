//! The steps of a Python program, as `tracer.py` tells them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The tracer's own text, which the command and the page both run.
pub const TRACER: &str = include_str!("tracer.py");
/// The tracer ends stderr with a line that starts so.
const MARK: &str = "euclid-trace:";

#[derive(Clone, Debug, Deserialize)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// Whether the program was still running after the last step.
    pub is_unfinished: bool,
    pub endless_loop: Option<EndlessLoop>,
    /// The start of what the program printed, in pieces, each with the line that printed it.
    pub printed: Vec<(usize, String)>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct EndlessLoop {
    /// The first and the last.
    pub lines: [usize; 2],
    pub course: Course,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Course {
    /// The loop came back to a state that it had been in.
    Repeats,
    /// Its values kept changing, and it was not left for as long as the tracer watched.
    RunsAway,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Step {
    pub line: usize,
    /// The variables that the line changed.
    pub values: BTreeMap<String, String>,
    /// How many steps before this one are left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_out: Option<usize>,
}

impl Trace {
    pub fn at_the_end_of(stderr: &str) -> Option<Self> {
        let json = stderr.lines().rev().find_map(|line| line.strip_prefix(MARK))?;
        serde_json::from_slice(json.as_bytes()).ok()
    }
}
