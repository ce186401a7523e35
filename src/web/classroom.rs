//! A class that is graded in the page, by the rules of `class/` and no others.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsError, JsValue};

use super::problem::ProblemKeys;
use super::submission::{InThePage, Runtime, Submission};
use super::uploads::Uploads;
use super::{Engine, Result, said};
use crate::bundle::Bundle;
use crate::check::Exam;
use crate::check::report::Reader;
use crate::check::run::first_pass::Purpose;
use crate::check::suite::TestSuite;
use crate::class::decisions::{self, Decision};
use crate::class::doubt::Doubt;
use crate::class::download::{Lister, Unpacker};
use crate::class::judged::Judged;
use crate::class::marks::{Graded, Mark, Row, Status};
use crate::class::pages::{class::captions, feedback};
use crate::class::returns::{self, Returns};
use crate::class::roster::Roster;
use crate::class::sheets::cell;
use crate::class::students::Class;
use crate::class::work;
use crate::error::{self, Context, Error, refuse};
use crate::language::{Lang, messages};
use crate::source::dialect::Entry;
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
    fn message(this: &Thrown) -> Option<String>;
}

#[derive(Debug, Serialize, Tsify)]
pub struct ProgramShown {
    runtime: Runtime,
    /// The student's other files, each by the way to it from the program's folder.
    files: Vec<(String, String)>,
}

#[derive(Debug, Deserialize, Tsify)]
pub struct ClassOrder {
    keys: ProblemKeys,
    uploads: Uploads,
    /// The name of the roster, if there is one.
    roster: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StudentShown {
    name: String,
    /// It tells namesakes apart.
    caption: String,
    /// What has been found of this work can be kept under this, and what was decided under the next.
    work_key: String,
    student_key: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct MarkShown {
    score: String,
    status: Status,
    note: String,
    /// What the teacher has typed.
    decided: String,
    comment: String,
    /// Her decision, as `restoreDecision` takes it.
    decision: String,
}

#[derive(Debug)]
#[wasm_bindgen]
pub struct Classroom {
    lang: Lang,
    suite: TestSuite,
    unpacker: Unpacker,
    roster: Option<Roster>,
    class: Class,
    /// One of each for each student. Until a student is graded, theirs says that they were not.
    graded: RefCell<Vec<Graded>>,
    decisions: RefCell<Vec<Decision>>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = openClass)]
    pub fn open_class(&self, order: Ts<ClassOrder>, roster: &[u8]) -> Result<Classroom> {
        let (ClassOrder { keys, uploads, roster: name }, lang) = (order.to_rust()?, self.lang);
        let problem = self.said(keys.problem())?;
        let roster = self.said(
            name.map(|name| Roster::read(&name, roster).context(|_| name.clone())).transpose(),
        )?;
        let unpacker = Unpacker::default();
        let download =
            self.said(uploads.download(&Lister { unpacker: &unpacker, lang, go_on: &|| Ok(()) }))?;
        let class = Class::new(&[download], roster.as_ref());
        let graded = class.students.iter().map(|student| {
            not_run(&student.entry, work::fingerprint(student, &unpacker), Lang::not_yet_graded)
        });
        let (graded, decisions) = (
            RefCell::new(graded.collect()),
            RefCell::new(vec![Decision::default(); class.students.len()]),
        );
        Ok(Classroom {
            lang,
            suite: TestSuite::new(&problem),
            unpacker,
            roster,
            class,
            graded,
            decisions,
        })
    }

    /// How many it lists.
    #[wasm_bindgen(js_name = countRoster)]
    pub fn count_roster(&self, name: &str, bytes: &[u8]) -> Result<usize> {
        Ok(self.said(Roster::read(name, bytes))?.people.len())
    }
}

fn not_run(file: &str, work: String, why: fn(Lang) -> String) -> Graded {
    Graded { work, rows: vec![Row { file: file.into(), entry: Entry::Yes, result: refuse(why) }] }
}

#[wasm_bindgen]
impl Classroom {
    pub fn students(&self) -> Result<Vec<Ts<StudentShown>>> {
        let graded = self.graded.borrow();
        let marks = self.marks(&graded);
        let mut all = Vec::new();
        for (Mark { student, graded, .. }, caption) in marks.iter().zip(captions(&marks)) {
            let files: Vec<_> = student.files.iter().map(|file| &file.shown).collect();
            let work_key = format!(
                "{} {:08x} {}",
                graded.work,
                crc32fast::hash(format!("{files:?}").as_bytes()),
                student.entry
            );
            let student_key = format!("{caption} {}", cell(student.id.as_ref()));
            all.push(
                StudentShown { name: student.name.clone(), caption, work_key, student_key }
                    .into_ts()?,
            );
        }
        Ok(all)
    }

    /// Gives what `restore` takes. Nothing counts until that is called, so a stop loses no mark.
    pub async fn grade(&self, index: usize, launcher: Launcher) -> Result<String> {
        let mut rows = Vec::new();
        for program in work::programs(
            &self.class.students[index],
            &self.unpacker,
            self.suite.problem.keys.language,
        ) {
            let result = match program.project {
                Ok(project) => self.judge(&project, &launcher).await,
                Err(error) => Err(error),
            };
            rows.push(Row { file: program.shown, entry: program.entry, result });
        }
        Ok(serde_json::to_string(&Graded { work: self.graded.borrow()[index].work.clone(), rows })?)
    }

    /// What `restore` takes for a student whose program has crashed the tab.
    pub fn crashed(&self, index: usize) -> Result<String> {
        let work = self.graded.borrow()[index].work.clone();
        Ok(serde_json::to_string(&not_run(
            &self.class.students[index].entry,
            work,
            Lang::crashed_the_tab,
        ))?)
    }

    pub fn restore(&self, index: usize, graded: &str) -> Result<()> {
        self.graded.borrow_mut()[index] = serde_json::from_str(graded)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = restoreDecision)]
    pub fn restore_decision(&self, index: usize, decision: &str) -> Result<()> {
        self.decisions.borrow_mut()[index] = serde_json::from_str(decision)?;
        Ok(())
    }

    pub fn decide(&self, index: usize, score: &str, comment: String) -> Result<()> {
        let score = self.said(decisions::score(score, self.suite.problem.points()))?;
        let work = Some(self.graded.borrow()[index].work.clone());
        self.decisions.borrow_mut()[index] = Decision { score, comment, work };
        Ok(())
    }

    /// A row in which nothing is typed leaves what was decided here.
    #[wasm_bindgen(js_name = readDecisions)]
    pub fn read_decisions(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let read = self.said(
            decisions::read(name, bytes, &self.class.students, self.suite.problem.points())
                .context(|_| name.into()),
        )?;
        for (own, read) in self.decisions.borrow_mut().iter_mut().zip(read) {
            if read.score.is_some() || !read.comment.is_empty() {
                *own = read;
            }
        }
        Ok(())
    }

    pub fn mark(&self, index: usize) -> Result<Ts<MarkShown>> {
        let graded = self.graded.borrow();
        let mark = self.mark_of(index, &graded);
        let shown = MarkShown {
            score: cell(mark.score()),
            status: mark.status,
            note: mark.note(self.lang),
            decided: cell(mark.decision.score),
            comment: mark.decision.comment.clone(),
            decision: serde_json::to_string(&self.decisions.borrow()[index])?,
        };
        Ok(shown.into_ts()?)
    }

    /// The body of the student's page, as HTML in which everyone's text is escaped.
    pub fn feedback(&self, index: usize) -> String {
        feedback::body(&self.mark_of(index, &self.graded.borrow()), &self.suite.problem, self.lang)
            .into_string()
    }

    /// What `--out` writes, as a zip.
    pub fn returns(&self) -> Result<Vec<u8>> {
        let graded = self.graded.borrow();
        let mut marks = self.marks(&graded);
        returns::sort(&mut marks);
        let (roster, problem, lang) = (self.roster.as_ref(), &self.suite.problem, self.lang);
        let returns = Returns {
            marks: &marks,
            ignored: &self.class.ignored,
            roster,
            problem,
            lang,
            command_to_decide: None,
        };
        let mut bundle = Bundle::default();
        self.said(
            returns.write(|path, bytes| bundle.add(path, bytes)).and_then(|()| bundle.finish()),
        )
    }

    pub fn ignored(&self) -> Vec<String> {
        self.class.ignored.clone()
    }
}

impl Classroom {
    fn said<T>(&self, result: error::Result<T>) -> Result<T> {
        said(result, self.lang)
    }

    fn mark_of<'a>(&'a self, index: usize, graded: &'a [Graded]) -> Mark<'a> {
        let decision = self.decisions.borrow()[index].clone();
        Mark::new(
            &self.class.students[index],
            &graded[index],
            decision,
            self.suite.problem.points(),
            self.lang,
        )
    }

    fn marks<'a>(&'a self, graded: &'a [Graded]) -> Vec<Mark<'a>> {
        (0..graded.len()).map(|index| self.mark_of(index, graded)).collect()
    }

    async fn judge(&self, project: &Project, launcher: &Launcher) -> error::Result<Judged> {
        let thrown = |error: JsValue| {
            let message =
                wasm_bindgen::JsCast::unchecked_into::<Thrown>(error).message().unwrap_or_default();
            Error::new(|lang| lang.use_the_command(message.trim_end_matches('.')))
        };
        let runtime = Runtime::of(project.main.language)
            .ok_or(Error::new(|lang| lang.use_the_command(lang.runs_two_languages())))?;
        let text_of = |content: &Content| match content {
            Content::Source(source, _) | Content::Header(source) => source.text.clone(),
            Content::Other(bytes) => String::from_utf8_lossy(bytes).into(),
        };
        let files = project.others().map(|(way, file)| (way, text_of(&file.content))).collect();
        let program = ProgramShown { runtime, files }
            .into_ts()
            .map_err(|error| thrown(JsError::from(error).into()))?;
        let submission: Submission = launcher.launch(program).await.map_err(thrown)?.into();
        let program = InThePage::new(&submission, &project.main, &self.suite.problem, self.lang);
        let exam = Exam {
            problem: &self.suite.problem,
            suite: &self.suite,
            own_tests: None,
            purpose: Purpose::Marks,
        };
        let outcome = program.outcome(&exam).await.map_err(thrown)?;
        let mut judged =
            Judged::new(&outcome, &project.main, &self.suite.problem, Reader::Marked, self.lang);
        if program.is_near_a_limit(&outcome) {
            judged.doubts.push(Doubt::LimitsOfThePage);
        }
        Ok(judged)
    }
}

messages! {
    not_yet_graded() { en: "grading was stopped before this student", ko: "이 학생을 채점하기 전에 중단했습니다" }
    crashed_the_tab() {
        en: "the tab crashed while this program ran, as when one fills memory",
        ko: "이 프로그램을 실행하는 동안 탭이 비정상 종료되었습니다. 메모리를 너무 많이 썼을 수 있습니다"
    }
    runs_two_languages() { en: "the page runs only Python and JavaScript", ko: "여기서는 Python과 JavaScript만 실행합니다" }
    use_the_command(why) {
        en: "{why}. On Linux, this command grades it: euclid grade class.zip --problem problem.toml --out marked",
        ko: "{why}. Linux에서는 다음 명령으로 채점할 수 있습니다: euclid grade class.zip --problem problem.toml --out marked"
    }
}
