//! A problem as names and values. Addresses, handouts and class files store it in this form.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::keys::{Audience, Key, Keys, SubtaskKeys};
use super::{Problem, values};
use crate::error::{Context, Result, refuse};
use crate::excerpt::Excerpt;

const SUBTASK: &str = "subtask";

/// A subtask as it is typed. A limit that is left empty is that of the whole problem.
#[derive(Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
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
#[derive(Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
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
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct ProblemKeys(pub Vec<(String, String)>);

fn read(given: &ProblemKeys) -> Result<Keys> {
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

fn subtask(fields: &SubtaskFields) -> Result<SubtaskKeys> {
    let given = |text| Some(text).filter(|text: &&str| !text.is_empty());
    Ok(SubtaskKeys {
        points: values::points(&fields.points)?,
        max_number: given(&fields.max_number).map(values::max_number).transpose()?,
        max_games: given(&fields.max_games).map(values::max_games).transpose()?,
    })
}

impl ProblemKeys {
    pub(crate) fn problem(&self) -> Result<Problem> {
        Problem::new(read(self)?).map_err(|conflict| conflict.error.about(conflict.key))
    }

    pub(crate) fn texts_of(&self, key: Key) -> Vec<String> {
        let wanted = key.to_string();
        self.0.iter().filter(|(name, _)| *name == wanted).map(|(_, text)| text.clone()).collect()
    }

    /// Every key that was given, including the seed.
    pub(crate) fn all(keys: &Keys) -> Self {
        Self::of(keys, &[Audience::Students, Audience::Teacher])
    }

    /// The keys that these audiences may see.
    pub(crate) fn of(keys: &Keys, audiences: &[Audience]) -> Self {
        let mut pairs = Vec::new();
        for &key in Key::VARIANTS.iter().filter(|key| audiences.contains(&key.info().audience)) {
            pairs.extend(keys.get(key).into_iter().map(|text| (key.to_string(), text)));
        }
        for SubtaskKeys { max_number, max_games, points } in &keys.subtasks {
            let fields = SubtaskFields {
                points: points.to_string(),
                max_number: max_number.map(|most| most.to_string()).unwrap_or_default(),
                max_games: max_games.map(|most| most.to_string()).unwrap_or_default(),
            };
            pairs.push(fields.to_address());
        }
        Self(pairs)
    }
}
