//! A source without its comments and strings, for patterns that must see only code.

use std::cell::RefCell;
use std::collections::HashMap;

use regex_lite::{Captures, Regex};

/// Compiles a pattern once per thread. A class needs the same few for each of its files.
pub fn pattern(text: &str) -> Regex {
    thread_local!(static COMPILED: RefCell<HashMap<String, Regex>> = RefCell::default());
    let compile = || Regex::new(text).expect("the patterns are fixed and tested");
    COMPILED.with_borrow_mut(|compiled| compiled.entry(text.into()).or_insert_with(compile).clone())
}

/// The patterns of a language's comments, and of its strings. Neither has a group.
#[derive(Debug)]
pub struct Syntax {
    pub comments: &'static str,
    pub strings: &'static str,
}

/// Two views of a source. Both keep every line where the source has it.
#[derive(Clone, Debug)]
pub struct Code {
    /// The source without its comments.
    pub with_strings: String,
    /// The source without its comments, and with each string emptied.
    pub bare: String,
}

impl Code {
    pub fn new(text: &str, syntax: &Syntax) -> Self {
        let (mut with_strings, mut bare, mut done) = (String::new(), String::new(), 0);
        for found in
            pattern(&format!("{}|({})", syntax.comments, syntax.strings)).captures_iter(text)
        {
            let (whole, is_a_string) =
                (found.get(0).expect("a match has a whole"), found.get(1).is_some());
            let line_ends = "\n".repeat(whole.as_str().matches('\n').count());
            with_strings += &text[done..whole.start()];
            bare += &text[done..whole.start()];
            if is_a_string {
                with_strings += whole.as_str();
                bare += &format!("''{line_ends}");
            } else {
                with_strings += &format!(" {line_ends}");
                bare += &format!(" {line_ends}");
            }
            done = whole.end();
        }
        Self { with_strings: with_strings + &text[done..], bare: bare + &text[done..] }
    }

    pub fn has(&self, text: &str) -> bool {
        pattern(text).is_match(&self.bare)
    }

    /// The first character of the code that `is_sought`, with its line.
    pub fn find(&self, is_sought: impl Fn(char) -> bool) -> Option<(usize, char)> {
        (1..)
            .zip(self.bare.lines())
            .find_map(|(line, text)| Some((line, text.chars().find(|&c| is_sought(c))?)))
    }

    /// What stands outside all braces, with each block left as `{}`.
    pub fn top_level(&self) -> String {
        let (mut text, mut depth) = (String::new(), 0);
        for character in self.bare.chars() {
            if character == '}' {
                depth -= 1;
            }
            if depth <= 0 {
                text.push(character);
            }
            if character == '{' {
                depth += 1;
            }
        }
        text
    }
}

/// The first group of each match.
pub fn groups(text: &str, within: &str) -> Vec<String> {
    pattern(text).captures_iter(within).map(|found: Captures| found[1].to_owned()).collect()
}
