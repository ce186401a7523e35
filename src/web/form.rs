//! The teacher's form, which is drawn from the table of keys.

use serde::Serialize;
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::problem::{ProblemKeys, SUBTASK};
use super::{Engine, Result};
use crate::error::Error;
use crate::problem::keys::{Audience, Key, Keys, Kind, SubtaskKeys};
use crate::problem::{Problem, file};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KeyShown {
    name: String,
    label: String,
    about: String,
    control: Control,
    is_secret: bool,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Control {
    Line,
    Paragraphs,
    TwoLines,
    Flag,
    OneOf { choices: Vec<String> },
}

#[derive(Debug, Serialize, Tsify)]
pub struct FormChecked {
    faults: Vec<Fault>,
    /// What holds where a field is left empty.
    defaults: ProblemKeys,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Fault {
    key: String,
    /// The index of the subtask whose key it is, if it is not the problem's.
    subtask: Option<usize>,
    message: String,
}

#[wasm_bindgen]
impl Engine {
    pub fn keys(&self) -> Result<Vec<Ts<KeyShown>>> {
        let mut all = Vec::new();
        for key in Key::VARIANTS {
            let row = key.info();
            let control = match row.kind {
                Kind::Line | Kind::Number | Kind::Limit => Control::Line,
                Kind::Paragraphs => Control::Paragraphs,
                Kind::TwoLines => Control::TwoLines,
                Kind::Flag => Control::Flag,
                Kind::OneOf(choices) => Control::OneOf { choices: choices() },
            };
            let (label, about) = ((row.label)(self.lang), (row.about)(self.lang));
            all.push(
                KeyShown {
                    name: key.to_string(),
                    label,
                    about,
                    control,
                    is_secret: row.audience == Audience::Teacher,
                }
                .into_ts()?,
            );
        }
        Ok(all)
    }

    /// Every fault, and not only the first.
    #[wasm_bindgen(js_name = checkForm)]
    pub fn check_form(&self, given: Ts<ProblemKeys>) -> Result<Ts<FormChecked>> {
        let ProblemKeys(pairs) = given.to_rust()?;
        let texts_of = |wanted: &str| -> Vec<String> {
            pairs.iter().filter(|(name, _)| name == wanted).map(|(_, text)| text.clone()).collect()
        };
        let (mut keys, mut faults) = (Keys::default(), Vec::new());
        let mut blame = |key: String, subtask, error: Error| {
            faults.push(Fault { key, subtask, message: error.say(self.lang).into() })
        };
        for &key in Key::VARIANTS {
            let texts = texts_of(&key.to_string());
            if !texts.is_empty()
                && let Err(error) = keys.set(key, &texts)
            {
                blame(key.to_string(), None, error);
            }
        }
        let problem = Problem::new(keys).or_else(|conflict| {
            blame(conflict.key.to_string(), None, conflict.error);
            Problem::new(Keys::default())
        });
        let problem = self.said(problem)?;
        for (index, subtask) in texts_of(SUBTASK).iter().enumerate() {
            let names =
                [file::POINTS.into(), Key::MaxNumber.to_string(), Key::MaxGames.to_string()];
            for (name, text) in names.into_iter().zip(subtask.splitn(3, ':')) {
                let is_left_out = text.is_empty() && name != file::POINTS;
                if !is_left_out
                    && let Err(error) = SubtaskKeys::default().set(&name, text, &problem.format)
                {
                    blame(name, Some(index), error);
                }
            }
        }
        let defaults = ProblemKeys::of(
            &Keys::defaults(&problem, self.lang),
            &[Audience::Students, Audience::Teacher],
        );
        Ok(FormChecked { faults, defaults }.into_ts()?)
    }
}
