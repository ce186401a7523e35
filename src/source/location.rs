//! A line of a student's source, and what went wrong there.

use crate::language::Message;

/// How Python, Node, Firefox, the JVM, .NET and Go say that calls went too deep.
const FULL_STACK: [&str; 6] = [
    "RecursionError",
    "call stack size",
    "too much recursion",
    "StackOverflow",
    "Stack overflow",
    "stack overflow",
];

/// A line of the student's main source, counted from 1. A location is never a guess.
#[derive(Clone, Debug)]
pub struct Location {
    pub line: usize,
    pub cause: Message,
    /// Where the fault happened, if `line` had called into another of the student's files.
    pub in_a_helper: Option<HelperLine>,
}

#[derive(Clone, Debug)]
pub struct HelperLine {
    pub file: String,
    pub line: usize,
    pub text: String,
}

pub fn tells_of_a_full_stack(text: &str) -> bool {
    FULL_STACK.iter().any(|words| text.contains(words))
}

impl Location {
    pub fn new(line: usize, cause: Message) -> Self {
        Self { line, cause, in_a_helper: None }
    }

    /// `lines` are those of the student's own frames, the innermost first, and the innermost is at
    /// fault. A stack can run out on any line, so after a full stack this is the call that repeats.
    pub fn of_crash(lines: &[usize], cause: &str) -> Option<Self> {
        let times_seen = |line: &&usize| lines.iter().filter(|other| other == line).count();
        let line = if tells_of_a_full_stack(cause) {
            lines.iter().max_by_key(times_seen)
        } else {
            lines.first()
        };
        Some(Self::new(*line?, Message::quoting(cause)))
    }
}
