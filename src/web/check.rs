//! The checker, on a program that the page runs or on an output that is pasted.

use std::time::Duration;

use serde_json::json;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{format_of, language};
use crate::check::program::{Ending, Limits, Program, Run, Stage};
use crate::check::report::{Report, said};
use crate::check::{self, Extent, Outcome, Settings, Verdict, coverage, pasted};
use crate::language::Lang;
use crate::show::layout::Look;

#[wasm_bindgen]
extern "C" {
    pub type Runner;

    /// Gives a [`PageRun`] as JSON.
    #[wasm_bindgen(method, catch)]
    async fn run(
        this: &Runner,
        input: &str,
        milliseconds: f64,
        output_bytes: usize,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn tell(this: &Runner, stage: &str);
}

#[derive(serde::Deserialize)]
struct PageRun {
    ending: Ending,
    stdout: String,
    stderr: String,
    milliseconds: u64,
}

struct InThePage {
    runner: Runner,
    lang: Lang,
}

impl Program for InThePage {
    type Error = JsValue;

    async fn run(&self, inputs: &[String], limits: Limits) -> Result<Vec<Run>, JsValue> {
        let mut runs = Vec::new();
        for input in inputs {
            let json =
                self.runner.run(input, limits.time.as_millis() as f64, limits.output_bytes).await?;
            let PageRun { ending, stdout, stderr, milliseconds } =
                serde_json::from_str(&json.as_string().unwrap_or_default())
                    .map_err(|error| error.to_string())?;
            runs.push(Run {
                ending,
                stdout,
                stderr,
                time: Duration::from_millis(milliseconds),
                memory_bytes: None,
            });
        }
        Ok(runs)
    }

    fn tell(&self, stage: Stage) {
        self.runner.tell(&stage.say(self.lang));
    }
}

#[wasm_bindgen]
pub async fn check(
    runner: Runner,
    syntax_error: Option<String>,
    judge: String,
    lang: String,
) -> Result<String, JsValue> {
    let lang = language(&lang);
    let settings = Settings {
        format: format_of(&judge),
        seed: Settings::DEFAULT_SEED,
        time_limit: Settings::DEFAULT_TIME_LIMIT,
    };
    let outcome = match syntax_error {
        Some(message) => Outcome::compile_error(message),
        None => {
            let files = coverage::test_set(&settings);
            check::judge(
                &InThePage { runner, lang },
                &settings,
                &files,
                &files,
                Extent::FirstFailure,
            )
            .await?
        }
    };
    let report = Report { outcome: &outcome, settings: &settings, repeat: None };
    Ok(json!({ "verdict": outcome.verdict().name(), "groups": report.sections(Look::plain(lang)) })
        .to_string())
}

#[wasm_bindgen(js_name = inputToPaste)]
pub fn input_to_paste(judge: &str) -> String {
    let format = format_of(judge);
    format.input(&pasted::cases(&format))
}

#[wasm_bindgen(js_name = checkPasted)]
pub fn check_pasted(output: &str, judge: &str, lang: &str) -> String {
    let lang = language(lang);
    let (verdict, groups) = match pasted::faults(&format_of(judge), output, Look::plain(lang)) {
        Some(groups) => (Verdict::WrongAnswer, groups),
        None => (Verdict::Accepted, vec![vec![said(lang.all_right_here(), String::new())]]),
    };
    json!({ "verdict": verdict.name(), "groups": groups }).to_string()
}
