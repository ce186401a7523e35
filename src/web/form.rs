//! The teacher's form, which is drawn from the table of keys.

use serde::Serialize;
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::{Engine, Result};
use crate::error::Error;
use crate::language::{Lang, messages};
use crate::problem::keys::{Audience, Key, Keys, Kind, SubtaskKeys};
use crate::problem::pairs::{ProblemFields, ProblemKeys};
use crate::problem::points::Points;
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
    keys: ProblemKeys,
    faults: Vec<Fault>,
    /// What is allowed, but is seldom meant.
    warnings: Vec<String>,
    /// What holds where a field is left empty.
    defaults: ProblemKeys,
    /// The points of all the subtasks, if the problem has no error.
    total: Option<String>,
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

    #[wasm_bindgen(js_name = fieldsOf)]
    pub fn fields_of(&self, keys: Ts<ProblemKeys>) -> Result<Ts<ProblemFields>> {
        Ok(ProblemFields::from(&keys.to_rust()?).into_ts()?)
    }

    /// Gives every fault, and not only the first.
    #[wasm_bindgen(js_name = checkForm)]
    pub fn check_form(&self, fields: Ts<ProblemFields>) -> Result<Ts<FormChecked>> {
        let fields = fields.to_rust()?;
        let (mut keys, mut faults) = (Keys::default(), Vec::new());
        let mut blame = |key: String, subtask, error: Error| {
            faults.push(Fault { key, subtask, message: error.say(self.lang).into() })
        };
        for &key in Key::VARIANTS {
            let texts = fields.keys.texts_of(key);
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
        let problem = self.or_js_error(problem)?;
        for (index, subtask) in fields.subtasks.iter().enumerate() {
            let names =
                [file::POINTS.into(), Key::MaxNumber.to_string(), Key::MaxGames.to_string()];
            for (name, text) in
                names.into_iter().zip([&subtask.points, &subtask.max_number, &subtask.max_games])
            {
                let is_left_out = text.is_empty() && name != file::POINTS;
                if !is_left_out
                    && let Err(error) = SubtaskKeys::default().set(&name, text, &problem.format)
                {
                    blame(name, Some(index), error);
                }
            }
        }
        let defaults = ProblemKeys::all(&problem.defaults(self.lang));
        let keys = ProblemKeys::from(&fields);
        let problem = keys.problem().ok();
        let warnings = problem.iter().flat_map(|problem| warnings(problem, self.lang)).collect();
        let total = problem.map(|problem| problem.points().to_string());
        Ok(FormChecked { keys, faults, warnings, defaults, total }.into_ts()?)
    }
}

/// A stored problem may have these, so they are not refused.
fn warnings(problem: &Problem, lang: Lang) -> Vec<String> {
    let mut warnings = Vec::new();
    let (most, subtasks) = (problem.format.judge.max_number, &problem.subtasks);
    if subtasks.iter().all(|subtask| subtask.max_number < most) {
        warnings.push(lang.no_subtask_reaches(most));
    }
    for (number, _) in (1..).zip(subtasks).filter(|(_, subtask)| subtask.points == Points::ZERO) {
        warnings.push(lang.subtask_is_worthless(number));
    }
    warnings
}

messages! {
    no_subtask_reaches(most) {
        en: "No subtask reaches the largest number, {most}, so a program that fails on large numbers gets every point. Leave the last subtask's limit empty, or lower the largest number.",
        ko: "가장 큰 수 {most}까지 다루는 서브태스크가 없어서, 큰 수에서 틀리는 프로그램도 만점을 받습니다. 마지막 서브태스크의 상한을 비우거나 가장 큰 수를 낮추세요."
    }
    subtask_is_worthless(number) { en: "Subtask {number} is worth 0 points, so it changes no score.", ko: "서브태스크 {number}의 배점이 0이어서 점수에 영향을 주지 않습니다." }
}
