//! The checker, on a program that the page runs or on an output that is pasted.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsError, JsValue};

use super::engine::{Engine, Occasion, Result};
use super::submission::{InThePage, Runtime, Submission};
use crate::bundle::Bundle;
use crate::check::first_pass::Purpose;
use crate::check::outcome::Verdict;
use crate::check::report::section::Content;
use crate::check::report::subtasks::limits_of;
use crate::check::report::{Reader, Report};
use crate::check::suite::TestSuite;
use crate::check::{Checker, pasted};
use crate::class::fingerprint;
use crate::language::messages;
use crate::problem::pairs::ProblemKeys;
use crate::show::layout::TextStyle;
use crate::source::Source;

impl From<Occasion> for Reader {
    fn from(occasion: Occasion) -> Self {
        match occasion {
            Occasion::Practice => Self::Page,
            Occasion::Assessment => Self::Assessment,
        }
    }
}

#[derive(Debug, Deserialize, Tsify)]
pub struct CheckOrder {
    runtime: Runtime,
    source: String,
    keys: ProblemKeys,
    occasion: Occasion,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Checked {
    verdict: Verdict,
    /// The line to mark in the editor.
    line: Option<usize>,
    content: Content,
}

/// What a student runs their program on, for one subtask.
#[derive(Debug, Serialize, Tsify)]
pub struct PartShown {
    limits: String,
    inputs: Vec<String>,
}

impl Engine {
    pub(super) fn suite_of(&self, keys: &ProblemKeys) -> Result<Rc<TestSuite>> {
        let problem = self.or_js_error(keys.problem())?;
        let fingerprint = fingerprint::of_problem(&problem, None);
        if let Some((known, suite)) = &*self.tests.borrow()
            && *known == fingerprint
        {
            return Ok(suite.clone());
        }
        let suite = Rc::new(TestSuite::new(&problem));
        self.tests.replace(Some((fingerprint, suite.clone())));
        Ok(suite)
    }
}

#[wasm_bindgen]
impl Engine {
    /// Makes a problem's tests ahead of a check, which is then some tenths of a second quicker.
    #[wasm_bindgen(js_name = makeTests)]
    pub fn make_tests(&self, keys: Ts<ProblemKeys>) -> Result<()> {
        self.suite_of(&keys.to_rust()?)?.fill();
        Ok(())
    }

    /// An error is never a verdict.
    pub async fn check(
        &self,
        submission: Submission,
        order: Ts<CheckOrder>,
    ) -> std::result::Result<Ts<Checked>, JsValue> {
        let CheckOrder { runtime, source, keys, occasion } =
            order.to_rust().map_err(JsError::from)?;
        let suite = &*self.suite_of(&keys)?;
        let (problem, lang) = (&suite.problem, self.lang);
        let source = Source::new("", runtime.language(), source.into());
        let program = InThePage::new(&submission, &source, problem, lang);
        let checker = Checker { problem, suite, own_tests: None, purpose: Purpose::Verdict };
        let outcome = &program.outcome(&checker).await?;
        if program.may_be_a_stack_limit(outcome) {
            return Err(JsError::new(&lang.stack_is_too_small()).into());
        }
        let report = Report { outcome, problem, source: &source.text, reader: occasion.into() };
        let may_give_the_line =
            matches!(occasion, Occasion::Practice) || outcome.failed().is_none();
        let line = outcome.location().filter(|_| may_give_the_line).map(|location| location.line);
        let checked = Checked {
            verdict: outcome.verdict(),
            line,
            content: report.content(TextStyle::plain(lang)),
        };
        Ok(checked.into_ts().map_err(JsError::from)?)
    }

    #[wasm_bindgen(js_name = inputsToPaste)]
    pub fn inputs_to_paste(&self, keys: Ts<ProblemKeys>) -> Result<Vec<Ts<PartShown>>> {
        let (problem, mut all) = (self.problem_of(&keys)?, Vec::new());
        for part in pasted::inputs::parts(&problem) {
            let inputs = part.inputs().map(|cases| part.format.input(cases)).collect();
            all.push(PartShown { limits: limits_of(&part.subtask, self.lang), inputs }.into_ts()?);
        }
        Ok(all)
    }

    /// The texts as files of one zip, numbered so that a shell lists them in order.
    #[wasm_bindgen(js_name = zipInputs)]
    pub fn zip_inputs(&self, inputs: Vec<String>) -> Result<Vec<u8>> {
        let mut zip = Bundle::default();
        for (number, input) in (1..).zip(inputs) {
            self.or_js_error(zip.add(&format!("{number:03}.in"), input.as_bytes()))?;
        }
        self.or_js_error(zip.finish())
    }

    #[wasm_bindgen(js_name = checkPasted)]
    pub fn check_pasted(
        &self,
        outputs: Vec<String>,
        keys: Ts<ProblemKeys>,
        occasion: Ts<Occasion>,
    ) -> Result<Ts<Checked>> {
        let (problem, reader) = (self.problem_of(&keys)?, occasion.to_rust()?.into());
        let (verdict, content) =
            pasted::judge(&problem, &outputs, &reader, TextStyle::plain(self.lang));
        Ok(Checked { verdict, line: None, content }.into_ts()?)
    }
}

messages! {
    stack_is_too_small() {
        en: "The program's recursion goes deeper than a browser allows. A judge allows more, so the program may be correct. Check that the recursion ends. Then replace it with a loop, or run the program yourself and paste its output.",
        ko: "함수 호출이 브라우저가 허용하는 것보다 깊습니다. 채점 사이트는 더 깊이 허용하므로 맞는 코드일 수도 있습니다. 재귀가 끝나는지 확인한 뒤, 반복문으로 바꾸거나 직접 실행해 보세요."
    }
}
