//! A judge's input, answered.

use std::sync::mpsc;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::{Engine, Result};
use crate::judge::Solver;
use crate::language::Say;
use crate::problem::pairs::ProblemKeys;

const MAX_NOTES: usize = 20;

#[derive(Debug, Serialize, Tsify)]
pub struct Solved {
    answers: String,
    lines: usize,
    notes: Vec<String>,
    /// The answers are then those before it.
    error: Option<String>,
}

#[wasm_bindgen]
impl Engine {
    pub fn solve(&self, input: &str, keys: Ts<ProblemKeys>) -> Result<Ts<Solved>> {
        let (lang, mut answers) = (self.lang, Vec::new());
        let (sender, notes) = mpsc::sync_channel(MAX_NOTES);
        let solver = Solver::new(self.problem_of(&keys)?.format.judge).on_note(|note| {
            // A full channel drops the later notes.
            sender.try_send(note.say(lang)).ok();
        });
        let error = solver.solve_text(input, &mut answers).err().map(|error| error.say(lang));
        let answers = String::from_utf8(answers)?;
        let (lines, notes) = (answers.lines().count(), notes.try_iter().collect());
        Ok(Solved { answers, lines, notes, error }.into_ts()?)
    }

    /// The encoding of a file that starts with these bytes, as the command would read it.
    pub fn encoding(&self, start: &[u8]) -> String {
        encoding_rs::Encoding::for_bom(start).map_or("UTF-8", |(found, _)| found.name()).into()
    }
}
