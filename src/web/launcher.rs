//! Runs one program of a class in the page.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsError, JsValue};

use super::submission::{InThePage, Runtime, Submission};
use crate::check::Checker;
use crate::class::doubt::Doubt;
use crate::class::result::ProgramResult;
use crate::error::{Error, ErrorKind, Result};
use crate::language::{Lang, messages};
use crate::source::project::{Content, Project};

#[wasm_bindgen(typescript_custom_section)]
const LAUNCHER: &str = "
export interface Launcher {
    /** Each submission has a worker that no other has had. */
    launch(program: ProgramShown): Promise<Submission>;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Launcher")]
    pub type Launcher;
    #[wasm_bindgen(method, catch)]
    async fn launch(this: &Launcher, program: Ts<ProgramShown>) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = Error)]
    type Thrown;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Thrown) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn message(this: &Thrown) -> Option<String>;
}

#[derive(Debug, Serialize, Tsify)]
pub struct ProgramShown {
    runtime: Runtime,
    /// It stands for the program, and tells nothing of it.
    hash: String,
    /// The student's other files, each by its path from the program's folder.
    files: Vec<(String, String)>,
}

impl Launcher {
    pub(super) async fn judge(
        &self,
        hash: &str,
        project: &Project,
        checker: &Checker<'_>,
        lang: Lang,
    ) -> Result<ProgramResult> {
        let runtime = Runtime::of(project.main.language)
            .ok_or_else(|| beyond_the_browser(Lang::runs_two_languages))?;
        let text_of = |content: &Content| match content {
            Content::Source(source, _) | Content::Header(source) => source.text.clone(),
            Content::Other(bytes) => String::from_utf8_lossy(bytes).into(),
        };
        let files = project.others().map(|(way, file)| (way, text_of(&file.content))).collect();
        let program = ProgramShown { runtime, hash: hash.into(), files }.into_ts();
        let program = program.map_err(|error| error_of(JsError::from(error).into()))?;
        let submission: Submission = self.launch(program).await.map_err(error_of)?.into();
        let program = InThePage::new(&submission, &project.main, checker.problem, lang);
        let outcome = program.outcome(checker).await.map_err(error_of)?;
        let mut result = ProgramResult::new(&outcome, project, checker);
        if program.is_near_a_limit(&outcome) {
            result.doubts.push(Doubt::LimitsOfThePage);
        }
        Ok(result)
    }
}

/// The worker tells by an error's name whether it would happen again.
fn error_of(thrown: JsValue) -> Error {
    let thrown: Thrown = thrown.unchecked_into();
    let message = thrown.message().unwrap_or_default();
    let message = message.trim_end_matches('.');
    match thrown.name().as_deref() {
        Some("Stopped") => Error::interrupted(),
        Some("Unsupported") => beyond_the_browser(|_| message.into()),
        _ => Error::new(|_| message.into()),
    }
}

fn beyond_the_browser(why: impl Fn(Lang) -> String) -> Error {
    Error::new(|lang| lang.use_the_command(why(lang))).of_kind(ErrorKind::BeyondTheBrowser)
}

messages! {
    runs_two_languages() { en: "the page runs only Python and JavaScript", ko: "여기서는 Python과 JavaScript만 실행합니다" }
    use_the_command(why) {
        en: "{why}. To grade it, save the class file in a new folder on Linux, and run: euclid regrade FOLDER",
        ko: "{why}. Linux에서 학급 파일을 새 폴더에 저장하고 다음 명령으로 채점할 수 있습니다: euclid regrade 폴더"
    }
}
