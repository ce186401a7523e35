//! The problem, as an address or a copy of the page holds it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Engine, Result};
use crate::check::cases::test_set::sample;
use crate::error::{self, Context, refuse};
use crate::excerpt::Excerpt;
use crate::judge::Judge;
use crate::problem::keys::{Audience, Key, Keys, SubtaskKeys};
use crate::problem::{Problem, file, values};
use crate::statement;

/// Its value is `POINTS:MAX-NUMBER:MAX-GAMES`, where each limit may be empty or left off.
pub(super) const SUBTASK: &str = "subtask";

/// Names and values, as they stand after the `?` of an address.
#[derive(Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct ProblemKeys(pub(super) Vec<(String, String)>);

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProblemShown {
    /// Those that a student may see.
    keys: ProblemKeys,
    judge: &'static str,
    title: String,
    /// HTML, in which the teacher's text is escaped.
    statement: String,
    sample: String,
    seconds: f64,
}

#[derive(Debug, Serialize, Tsify)]
pub struct JudgeNames {
    name: &'static str,
    aliases: &'static [&'static str],
}

#[wasm_bindgen]
impl Engine {
    pub fn judges(&self) -> Result<Vec<Ts<JudgeNames>>> {
        let mut all = Vec::new();
        for &Judge { name, aliases, .. } in Judge::all() {
            all.push(JudgeNames { name, aliases }.into_ts()?);
        }
        Ok(all)
    }

    pub fn problem(&self, keys: Ts<ProblemKeys>) -> Result<Ts<ProblemShown>> {
        let problem = self.problem_of(&keys)?;
        let shown = ProblemShown {
            keys: ProblemKeys::of(&problem.keys, &[Audience::Students]),
            judge: problem.format.judge.name,
            title: problem.title(self.lang),
            statement: statement::html::markup(&problem, self.lang).into_string(),
            sample: problem.format.input(&sample(&problem.format)),
            seconds: problem.time_limit.as_secs_f64(),
        };
        Ok(shown.into_ts()?)
    }

    #[wasm_bindgen(js_name = readProblem)]
    pub fn read_problem(&self, text: &str) -> Result<Ts<ProblemKeys>> {
        Ok(ProblemKeys::of(
            &self.said(file::read_text(text))?,
            &[Audience::Students, Audience::Teacher],
        )
        .into_ts()?)
    }

    #[wasm_bindgen(js_name = writeProblem)]
    pub fn write_problem(&self, keys: Ts<ProblemKeys>) -> Result<String> {
        Ok(file::write(&self.problem_of(&keys)?, self.lang))
    }
}

impl Engine {
    pub(super) fn problem_of(&self, keys: &Ts<ProblemKeys>) -> Result<Problem> {
        self.said(keys.to_rust()?.problem())
    }
}

fn read(ProblemKeys(pairs): &ProblemKeys) -> error::Result<Keys> {
    let mut keys = Keys::default();
    for (name, text) in pairs {
        if name == SUBTASK {
            keys.subtasks.push(subtask(text).context(|_| name.clone())?);
            continue;
        }
        let Ok(key) = name.parse() else {
            let known: Vec<_> = Key::VARIANTS.iter().map(Key::to_string).collect();
            return refuse(|lang| {
                lang.unknown_key(Excerpt::new(name), format!("{}, {SUBTASK}", known.join(", ")))
            });
        };
        let texts: Vec<String> =
            pairs.iter().filter(|(other, _)| other == name).map(|(_, text)| text.clone()).collect();
        keys.set(key, &texts).context(|_| name.clone())?;
    }
    Ok(keys)
}

fn subtask(text: &str) -> error::Result<SubtaskKeys> {
    let mut parts = text.splitn(3, ':');
    let points = values::points(parts.next().unwrap_or_default())?;
    let mut limit = || parts.next().filter(|part| !part.is_empty());
    let max_number = limit().map(values::max_number).transpose()?;
    Ok(SubtaskKeys { max_number, max_games: limit().map(values::max_games).transpose()?, points })
}

impl ProblemKeys {
    pub(super) fn problem(&self) -> error::Result<Problem> {
        Problem::new(read(self)?).map_err(|conflict| conflict.error.about(conflict.key))
    }

    /// Those of the keys that these may see.
    pub(super) fn of(keys: &Keys, audiences: &[Audience]) -> Self {
        let mut pairs = Vec::new();
        for &key in Key::VARIANTS.iter().filter(|key| audiences.contains(&key.info().audience)) {
            pairs.extend(keys.get(key).into_iter().map(|text| (key.to_string(), text)));
        }
        for SubtaskKeys { max_number, max_games, points } in &keys.subtasks {
            let [numbers, games] = [*max_number, max_games.map(|most| most as u64)]
                .map(|most| most.map(|most| most.to_string()).unwrap_or_default());
            pairs.push((
                SUBTASK.into(),
                format!("{points}:{numbers}:{games}").trim_end_matches(':').into(),
            ));
        }
        Self(pairs)
    }
}
