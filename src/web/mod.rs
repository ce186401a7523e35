//! What the page asks of the engine. Objects travel as JSON, and numbers as decimal text.
//!
//! An error is a message for the reader, in their language. web/src/engine.ts has the same types.

mod check;
mod explain;
mod play;

use std::sync::Mutex;

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::judge::format::{Format, position};
use crate::judge::{Judge, Solver};
use crate::language::{Lang, Say};
use crate::show::numbers::{MAX_DIGITS_SHOWN, positive};
use crate::{Play, Player, Position, Rules};

type Result<T> = std::result::Result<T, String>;

fn language(code: &str) -> Lang {
    if code == "ko" { Lang::Ko } else { Lang::En }
}

/// The name of a rule set, with `-misere` after it for misère play.
fn rules_named(name: &str) -> Rules {
    let (set, play) =
        name.strip_suffix("-misere").map_or((name, Play::Normal), |set| (set, Play::Misere));
    Rules::new(set.parse().unwrap_or_default(), play)
}

fn format_of(judge: &str) -> Format {
    Format::new(Judge::named(judge).unwrap_or_default())
}

fn game(a: &str, b: &str, lang: Lang) -> Result<Position> {
    Ok(Position::new(positive(a, MAX_DIGITS_SHOWN, lang)?, positive(b, MAX_DIGITS_SHOWN, lang)?))
}

/// Why the text is not a number of a game, if it is not.
#[wasm_bindgen]
pub fn objection(text: &str, lang: &str) -> Option<String> {
    positive(text, MAX_DIGITS_SHOWN, language(lang)).err()
}

#[wasm_bindgen]
pub fn judges() -> String {
    let judge = |judge: &Judge| json!({ "name": judge.name, "aliases": judge.aliases, "sample": judge.sample });
    json!(Judge::all().iter().map(judge).collect::<Vec<_>>()).to_string()
}

/// Of a file that starts with these bytes, as the command would read it.
#[wasm_bindgen]
pub fn encoding(start: &[u8]) -> String {
    encoding_rs::Encoding::for_bom(start).map_or("UTF-8", |(found, _)| found.name()).into()
}

/// Row by row, 1 where the first player wins and 0 where the second does.
#[wasm_bindgen]
pub fn winners(rules: &str, columns: &[u32], rows: &[u32]) -> Vec<u32> {
    let mut format = Format::new(Judge::default());
    format.judge.rules = rules_named(rules);
    grid(columns, rows, |game| (format.winner(&[game]) == Player::First).into())
}

/// Row by row, the Grundy values.
#[wasm_bindgen]
pub fn values(rules: &str, columns: &[u32], rows: &[u32]) -> Vec<u32> {
    let rules = rules_named(rules);
    grid(columns, rows, |game| rules.grundy(&position(game)).0.try_into().unwrap_or(u32::MAX))
}

fn grid(columns: &[u32], rows: &[u32], cell: impl Fn([u64; 2]) -> u32) -> Vec<u32> {
    rows.iter()
        .flat_map(|&b| columns.iter().map(move |&a| [a.into(), b.into()]))
        .map(cell)
        .collect()
}

#[wasm_bindgen(getter_with_clone)]
pub struct Solved {
    pub answers: String,
    pub notes: Vec<String>,
    pub error: Option<String>,
}

#[wasm_bindgen]
pub fn solve(input: &str, judge: &str, lang: &str) -> Solved {
    const MAX_NOTES: usize = 20;
    let (lang, notes, mut answers) = (language(lang), Mutex::new(Vec::new()), Vec::new());
    let solver = Solver::new(format_of(judge).judge).on_note(|note| {
        notes
            .lock()
            .into_iter()
            .filter(|notes| notes.len() < MAX_NOTES)
            .for_each(|mut notes| notes.push(note.say(lang)));
    });
    let error = solver.solve_text(input, &mut answers).err().map(|error| error.say(lang));
    drop(solver);
    Solved {
        answers: String::from_utf8(answers).unwrap_or_default(),
        notes: notes.into_inner().unwrap_or_default(),
        error,
    }
}
