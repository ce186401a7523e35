//! A class that is open in the page. Its rules are all those of [`Class`].

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsError, JsValue};

use super::engine::{Engine, Result, or_js_error};
use super::problem::ProblemKeys;
use super::review::{ClassShown, FieldName, key_of};
use super::submission::{InThePage, Runtime, Submission};
use super::uploads::Uploads;
use crate::bundle::Bundle;
use crate::check::Checker;
use crate::check::run::first_pass::Purpose;
use crate::check::suite::TestSuite;
use crate::class::cache::Cache;
use crate::class::decision::Decision;
use crate::class::doubt::Doubt;
use crate::class::grading::{Class, Given};
use crate::class::marks::mark::Mark;
use crate::class::marks_csv;
use crate::class::output;
use crate::class::pages::feedback;
use crate::class::result::ProgramResult;
use crate::class::roster::own::ChosenColumns;
use crate::class::roster::{Roster, RosterFile};
use crate::class::table::read::TableFile;
use crate::error::{self, Context, Error, ErrorKind};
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
    async fn launch(
        this: &Launcher,
        program: Ts<ProgramShown>,
    ) -> std::result::Result<JsValue, JsValue>;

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

#[derive(Debug, Deserialize, Tsify)]
pub struct ClassOrder {
    keys: ProblemKeys,
    uploads: Uploads,
    /// The roster's name and the columns that she has named, if there is a roster.
    roster: Option<(String, ChosenColumns)>,
    /// It changes whenever the page's own way of running programs does.
    runner: String,
    /// What `Classroom.decisions` and `Classroom.results` gave, or empty.
    decisions: String,
    results: String,
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct Classroom {
    class: RefCell<Class>,
    suite: Rc<TestSuite>,
    /// The entries whose programs are being run.
    running: RefCell<HashSet<usize>>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = openClass)]
    pub fn open_class(&self, order: Ts<ClassOrder>, roster: Vec<u8>) -> Result<Classroom> {
        let order = order.to_rust()?;
        let given = Given {
            problem: &self.or_js_error(order.keys.problem())?,
            own_tests: None,
            downloads: &self.or_js_error(order.uploads.downloads(self.lang))?,
            roster: &order.roster.map(|(name, columns)| RosterFile {
                table: TableFile { name, bytes: roster },
                columns,
            }),
            lang: self.lang,
            runner: &order.runner,
        };
        let decisions: Vec<Decision> = match &*order.decisions {
            "" => Vec::new(),
            json => serde_json::from_str(json)?,
        };
        let class = self.or_js_error(Class::new(
            given,
            &decisions,
            Cache::from_bytes(order.results.as_bytes()),
        ))?;
        Ok(Classroom {
            class: class.into(),
            suite: self.suite_of(&order.keys)?,
            running: RefCell::default(),
        })
    }

    /// How many students a roster lists. The work may not be here yet, so Moodle's shape is taken on trust.
    #[wasm_bindgen(js_name = countRoster)]
    pub fn count_roster(
        &self,
        name: String,
        bytes: Vec<u8>,
        columns: Ts<ChosenColumns>,
    ) -> Result<usize> {
        let file = RosterFile { table: TableFile { name, bytes }, columns: columns.to_rust()? };
        Ok(self.or_js_error(Roster::read(&file, &["?".into()]))?.people.len())
    }
}

#[wasm_bindgen]
impl Classroom {
    pub fn shown(&self) -> Result<Ts<ClassShown>> {
        Ok(ClassShown::of(&self.class.borrow()).into_ts()?)
    }

    /// Her decisions, in the form that the page stores.
    pub fn decisions(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.class.borrow().decisions())?)
    }

    pub fn results(&self) -> Result<String> {
        Ok(String::from_utf8(self.class.borrow().cache.to_bytes())?)
    }

    /// Runs the next entry's programs, and gives whether there was one. Several calls may go on at once.
    #[wasm_bindgen(js_name = gradeNext)]
    pub async fn grade_next(&self, launcher: Launcher) -> bool {
        let jobs = self.class.borrow().jobs();
        let Some(job) = jobs.iter().find(|job| self.running.borrow_mut().insert(job.entry)) else {
            return false;
        };
        let projects = self.class.borrow().load(job);
        for (hash, project) in projects {
            let result = match project {
                Ok(project) => self.judge(&hash, &project, &launcher).await,
                Err(error) => Err(error),
            };
            if result.as_ref().is_err_and(|error| error.kind == ErrorKind::Interrupted) {
                break;
            }
            self.class.borrow_mut().record([(hash, result)]);
        }
        self.running.borrow_mut().remove(&job.entry);
        true
    }

    #[wasm_bindgen(js_name = forgetFailures)]
    pub fn forget_failures(&self) {
        self.class.borrow_mut().cache.forget_passing_failures();
    }

    /// Forgets a row's results, so that its programs are run again.
    pub fn forget(&self, key: &str) -> Result<()> {
        let target = self.with_mark(key, |mark, _| mark.target)?;
        self.class.borrow_mut().forget(|mark| mark.target == target);
        Ok(())
    }

    pub fn decide(&self, key: &str, field: Ts<FieldName>, text: &str) -> Result<()> {
        let (target, mut typed) =
            self.with_mark(key, |mark, _| (mark.target, mark.decision.typed.clone()))?;
        self.or_js_error(field.to_rust()?.set(&mut typed, text))?;
        let result = self.class.borrow_mut().decide(target, |old| *old = typed);
        self.or_js_error(result)
    }

    /// Drops one of the decisions that fit no row.
    pub fn discard(&self, index: usize) {
        let mut class = self.class.borrow_mut();
        let mut decisions = class.decisions();
        if let Some(from_the_end) =
            class.placement.unusable.len().checked_sub(index).filter(|&count| count > 0)
        {
            decisions.remove(decisions.len() - from_the_end);
            class.replace_decisions(&decisions);
        }
    }

    #[wasm_bindgen(js_name = readDecisions)]
    pub fn read_decisions(&self, name: &str, bytes: Vec<u8>) -> Result<()> {
        let table = marks_csv::read::decisions(&TableFile { name: name.into(), bytes });
        let result = table.and_then(|table| self.class.borrow_mut().take_in(&table));
        self.or_js_error(result.context(|_| name.into()))
    }

    /// The body of a row's page, as HTML in which everyone's text is escaped.
    pub fn feedback(&self, key: &str) -> Result<String> {
        self.with_mark(key, |mark, class| feedback::body(mark, class).into_string())
    }

    /// What `--out` writes, as a zip.
    pub fn output(&self) -> Result<Vec<u8>> {
        let mut zip = Bundle::default();
        let written =
            output::write_all(&self.class.borrow(), None, |path, bytes| zip.add(path, bytes));
        self.or_js_error(written.and_then(|()| zip.finish()))
    }
}

impl Classroom {
    fn or_js_error<T>(&self, result: error::Result<T>) -> Result<T> {
        or_js_error(result, self.class.borrow().lang)
    }

    fn with_mark<T>(&self, key: &str, read: impl FnOnce(&Mark, &Class) -> T) -> Result<T> {
        let class = self.class.borrow();
        let mark = class.marks().into_iter().find(|mark| key_of(mark.target, &class) == key);
        mark.map(|mark| read(&mark, &class)).ok_or_else(|| JsError::new(&class.lang.row_is_gone()))
    }

    async fn judge(
        &self,
        hash: &str,
        project: &Project,
        launcher: &Launcher,
    ) -> error::Result<ProgramResult> {
        let (problem, lang) = (&self.suite.problem, self.class.borrow().lang);
        let runtime = Runtime::of(project.main.language)
            .ok_or_else(|| beyond_the_browser(Lang::runs_two_languages))?;
        let text_of = |content: &Content| match content {
            Content::Source(source, _) | Content::Header(source) => source.text.clone(),
            Content::Other(bytes) => String::from_utf8_lossy(bytes).into(),
        };
        let files = project.others().map(|(way, file)| (way, text_of(&file.content))).collect();
        let program = ProgramShown { runtime, hash: hash.into(), files }.into_ts();
        let program = program.map_err(|error| error_of(JsError::from(error).into()))?;
        let submission: Submission = launcher.launch(program).await.map_err(error_of)?.into();
        let program = InThePage::new(&submission, &project.main, problem, lang);
        let checker =
            Checker { problem, suite: &self.suite, own_tests: None, purpose: Purpose::Marks };
        let outcome = program.outcome(&checker).await.map_err(error_of)?;
        let mut result = ProgramResult::new(&outcome, project, &checker, lang);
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
    row_is_gone() { en: "that row is no longer in the class", ko: "그 행은 이제 학급에 없습니다" }
    runs_two_languages() { en: "the page runs only Python and JavaScript", ko: "여기서는 Python과 JavaScript만 실행합니다" }
    use_the_command(why) {
        en: "{why}. On Linux, this command grades it: euclid grade class.zip --problem problem.toml --out marked",
        ko: "{why}. Linux에서는 다음 명령으로 채점할 수 있습니다: euclid grade class.zip --problem problem.toml --out marked"
    }
}
