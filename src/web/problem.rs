//! The problem, as an address or a copy of the page holds it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::{Engine, Occasion, Result, RulesName};
use crate::check::cases::test_set::sample;
use crate::class::table::cells::cell;
use crate::error::{self, Context, refuse};
use crate::excerpt::Excerpt;
use crate::judge::Judge;
use crate::problem::keys::{Audience, Key, Keys, SubtaskKeys};
use crate::problem::{Problem, file, values};
use crate::statement;

const SUBTASK: &str = "subtask";

/// A subtask as it is typed. A limit that is left empty is that of the whole problem.
#[derive(Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SubtaskFields {
    pub points: String,
    pub max_number: String,
    pub max_games: String,
}

/// An address or a handout gives a subtask as `POINTS:MAX-NUMBER:MAX-GAMES`. Only these two functions know that.
impl SubtaskFields {
    fn from_address(text: &str) -> Self {
        let mut parts = text.splitn(3, ':').map(String::from);
        let [points, max_number, max_games] =
            std::array::from_fn(|_| parts.next().unwrap_or_default());
        Self { points, max_number, max_games }
    }

    fn to_address(&self) -> (String, String) {
        let parts =
            [&self.points, &self.max_number, &self.max_games].map(|part| part.replace(':', ";"));
        let text = parts.join(":");
        // An empty value would be left out of an address, and the row with it.
        (SUBTASK.into(), if text == "::" { text } else { text.trim_end_matches(':').into() })
    }
}

/// The problem as the teacher's form holds it.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct ProblemFields {
    /// These are all the keys but the subtasks.
    pub keys: ProblemKeys,
    pub subtasks: Vec<SubtaskFields>,
}

impl From<&ProblemKeys> for ProblemFields {
    fn from(ProblemKeys(pairs): &ProblemKeys) -> Self {
        let (subtasks, keys): (Vec<_>, Vec<_>) =
            pairs.iter().cloned().partition(|(name, _)| name == SUBTASK);
        let subtasks = subtasks.iter().map(|(_, text)| SubtaskFields::from_address(text)).collect();
        Self { keys: ProblemKeys(keys), subtasks }
    }
}

impl From<&ProblemFields> for ProblemKeys {
    fn from(ProblemFields { keys, subtasks }: &ProblemFields) -> Self {
        Self(keys.0.iter().cloned().chain(subtasks.iter().map(SubtaskFields::to_address)).collect())
    }
}

/// Names and values, as they stand after the `?` of an address.
#[derive(Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct ProblemKeys(pub(super) Vec<(String, String)>);

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProblemShown {
    /// The keys that a student may see.
    keys: ProblemKeys,
    judge: &'static str,
    rules: RulesName,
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

    pub fn problem(
        &self,
        keys: Ts<ProblemKeys>,
        occasion: Ts<Occasion>,
    ) -> Result<Ts<ProblemShown>> {
        let problem = self.problem_of(&keys)?;
        let statement = match occasion.to_rust()? {
            Occasion::Practice => statement::html::markup(&problem, self.lang),
            Occasion::Assessment => statement::html::without_best_play(&problem, self.lang),
        };
        let shown = ProblemShown {
            keys: ProblemKeys::of(&problem.keys, &[Audience::Students]),
            judge: problem.format.judge.name,
            title: problem.title(self.lang),
            rules: problem.format.judge.rules.into(),
            statement: statement.into_string(),
            sample: problem.format.input(&sample(&problem.format)),
            seconds: problem.time_limit.as_secs_f64(),
        };
        Ok(shown.into_ts()?)
    }

    #[wasm_bindgen(js_name = readProblem)]
    pub fn read_problem(&self, text: &str) -> Result<Ts<ProblemKeys>> {
        Ok(ProblemKeys::of(
            &self.or_js_error(file::read_text(text))?,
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
        self.or_js_error(keys.to_rust()?.problem())
    }
}

fn read(given: &ProblemKeys) -> error::Result<Keys> {
    let (ProblemFields { keys: pairs, subtasks }, mut keys) = (given.into(), Keys::default());
    for (name, _) in &pairs.0 {
        let Ok(key) = name.parse() else {
            let known: Vec<_> = Key::VARIANTS.iter().map(Key::to_string).collect();
            return refuse(|lang| {
                lang.unknown_key(Excerpt::new(name), format!("{}, {SUBTASK}", known.join(", ")))
            });
        };
        keys.set(key, &pairs.texts_of(key)).context(|_| name.clone())?;
    }
    for fields in &subtasks {
        keys.subtasks.push(subtask(fields).context(|_| SUBTASK.into())?);
    }
    Ok(keys)
}

fn subtask(fields: &SubtaskFields) -> error::Result<SubtaskKeys> {
    let given = |text| Some(text).filter(|text: &&str| !text.is_empty());
    Ok(SubtaskKeys {
        points: values::points(&fields.points)?,
        max_number: given(&fields.max_number).map(values::max_number).transpose()?,
        max_games: given(&fields.max_games).map(values::max_games).transpose()?,
    })
}

impl ProblemKeys {
    pub(super) fn problem(&self) -> error::Result<Problem> {
        Problem::new(read(self)?).map_err(|conflict| conflict.error.about(conflict.key))
    }

    pub(super) fn texts_of(&self, key: Key) -> Vec<String> {
        let wanted = key.to_string();
        self.0.iter().filter(|(name, _)| *name == wanted).map(|(_, text)| text.clone()).collect()
    }

    /// The keys that these audiences may see.
    pub(super) fn of(keys: &Keys, audiences: &[Audience]) -> Self {
        let mut pairs = Vec::new();
        for &key in Key::VARIANTS.iter().filter(|key| audiences.contains(&key.info().audience)) {
            pairs.extend(keys.get(key).into_iter().map(|text| (key.to_string(), text)));
        }
        for SubtaskKeys { max_number, max_games, points } in &keys.subtasks {
            let fields = SubtaskFields {
                points: points.to_string(),
                max_number: cell(*max_number),
                max_games: cell(*max_games),
            };
            pairs.push(fields.to_address());
        }
        Self(pairs)
    }
}
