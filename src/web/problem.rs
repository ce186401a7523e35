//! The problem, as an address or a copy of the page holds it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::{Engine, Occasion, Result, RulesName};
use crate::check::cases::test_set::sample;
use crate::judge::Judge;
use crate::problem::keys::Audience;
use crate::problem::pairs::ProblemKeys;
use crate::problem::{Problem, file};
use crate::statement;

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

    /// The same problem with each value spelled as a class file stores it, so that two can be compared.
    #[wasm_bindgen(js_name = normalKeys)]
    pub fn normal_keys(&self, keys: Ts<ProblemKeys>) -> Result<Ts<ProblemKeys>> {
        Ok(ProblemKeys::all(&self.problem_of(&keys)?.keys).into_ts()?)
    }

    #[wasm_bindgen(js_name = readProblem)]
    pub fn read_problem(&self, text: &str) -> Result<Ts<ProblemKeys>> {
        Ok(ProblemKeys::all(&self.or_js_error(file::read_text(text))?).into_ts()?)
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
