//! A class that is open in the page. Its rules are all those of [`Class`].

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::Cursor;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::{Result, or_js_error};
use super::launcher::Launcher;
use super::old_decisions;
use super::review::{ClassShown, FieldName};
use super::uploads::Upload;
use crate::bundle::Bundle;
use crate::check::Checker;
use crate::check::cases::test_set::TestFile;
use crate::check::first_pass::Purpose;
use crate::check::suite::TestSuite;
use crate::class::changes::Guard;
use crate::class::class_file::{self, Contents};
use crate::class::download::{Lister, Stored};
use crate::class::feedback;
use crate::class::files::Files;
use crate::class::grading::{Class, Job, Round};
use crate::class::ids::RowId;
use crate::class::intake::{Change, RosterInput};
use crate::class::marks_csv::columns::Column;
use crate::class::marks_csv::key::Key;
use crate::class::marks_csv::read;
use crate::class::record::ProblemSetting;
use crate::class::roster::RosterFile;
use crate::class::roster::own::ChosenColumns;
use crate::class::table::read::TableFile;
use crate::error::{self, ErrorKind};
use crate::language::{Lang, Say, messages};
use crate::problem::pairs::ProblemKeys;
use crate::problem::values::SourceLanguage;

/// Whatever is not given stays as it is.
#[derive(Debug, Deserialize, Tsify)]
pub struct ChangeOrder {
    keys: Option<ProblemKeys>,
    roster: RosterOrder,
    uploads: Vec<Upload>,
    guard: Guard,
}

#[derive(Debug, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum RosterOrder {
    Keep,
    /// The table is the one that the class has, unless its bytes are given too.
    Set {
        name: String,
        columns: ChosenColumns,
    },
    Remove,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Changed {
    outcome: ChangeOutcome,
    /// What the change did, or why it must be confirmed.
    message: String,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ChangeOutcome {
    Done,
    NothingNew,
    NeedsConfirmation,
}

#[derive(Debug)]
struct Tests {
    suite: TestSuite,
    own: Option<Vec<TestFile>>,
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct Classroom {
    class: RefCell<Class>,
    /// The tests, with the problem that they were made for.
    tests: RefCell<Option<(ProblemSetting, Rc<Tests>)>>,
    /// The jobs of the present round that have not been started.
    queue: RefCell<VecDeque<Job>>,
}

impl Classroom {
    pub(super) fn new(mut class: Class, edition: &str) -> Self {
        let languages = [SourceLanguage::Python, SourceLanguage::JavaScript];
        class.use_tools(languages.map(|language| (language, format!("page {edition}"))).into());
        Self { class: class.into(), tests: RefCell::default(), queue: RefCell::default() }
    }

    /// Runs `action` on the class, and puts any error in the reader's language.
    fn with_class<T>(
        &self,
        action: impl FnOnce(&mut Class, Lang) -> error::Result<T>,
    ) -> Result<T> {
        let mut class = self.class.borrow_mut();
        let lang = class.record.lang;
        or_js_error(action(&mut class, lang), lang)
    }

    fn tests(&self) -> Result<Rc<Tests>> {
        self.with_class(|class, _| {
            let mut cached = self.tests.borrow_mut();
            if let Some((_, tests)) =
                cached.as_ref().filter(|(known, _)| *known == class.state.setting)
            {
                return Ok(tests.clone());
            }
            let tests =
                Tests { suite: TestSuite::new(&class.state.problem), own: class.own_tests()? };
            Ok(cached.insert((class.state.setting.clone(), tests.into())).1.clone())
        })
    }
}

#[wasm_bindgen]
impl Classroom {
    pub fn shown(&self) -> Result<Ts<ClassShown>> {
        Ok(ClassShown::of(&self.class.borrow()).into_ts()?)
    }

    /// Afterwards the class has its own copy of every file, so the teacher's files can be moved.
    pub fn change(&self, order: Ts<ChangeOrder>, roster: Option<Vec<u8>>) -> Result<Ts<Changed>> {
        let order = order.to_rust()?;
        let changed = self.with_class(|class, lang| {
            let (guard, steps) = (order.guard, class.record.steps.len());
            let changed =
                order.into_change(roster, class).and_then(|change| class.change(change, guard));
            let copy = Stored::in_memory(bytes_of(class, Contents::Whole)?);
            class.files = Files::default();
            class_file::index(&copy, &mut class.files)?;
            let (outcome, message) = match changed {
                Ok(effect) if class.record.steps.len() > steps => {
                    (ChangeOutcome::Done, effect.say(lang))
                }
                Ok(effect) => (ChangeOutcome::NothingNew, effect.say(lang)),
                Err(error) if error.kind == ErrorKind::NeedsConfirmation => {
                    (ChangeOutcome::NeedsConfirmation, error.say(lang).into())
                }
                Err(error) => return Err(error),
            };
            Ok(Changed { outcome, message })
        });
        Ok(changed?.into_ts()?)
    }

    pub fn undo(&self) -> Result<()> {
        self.with_class(|class, _| class.undo())
    }

    pub fn decide(&self, key: &str, field: Ts<FieldName>, text: &str) -> Result<()> {
        let (row, field): (RowId, _) = (serde_json::from_str(key)?, field.to_rust()?.into());
        self.with_class(|class, _| class.decide(&row, field, text))
    }

    /// Applies the edits in a `marks.csv`, and says what that did. A table of an earlier release is imported.
    #[wasm_bindgen(js_name = applyTable)]
    pub fn apply_table(&self, name: String, bytes: Vec<u8>) -> Result<String> {
        let table = TableFile { name, bytes };
        self.with_class(|class, lang| {
            let rows = read::rows(&table, |_| true)?;
            if rows.iter().all(|row| Key::parse(row.cell(Column::Record)).is_none()) {
                return class.import_table(&table).map(|()| lang.table_was_imported());
            }
            let sentences = class.apply_tables(&[table])?.sentences(lang);
            Ok(if sentences.is_empty() { lang.table_has_no_edits() } else { sentences.join(" ") })
        })
    }

    /// Takes the decisions that an earlier release stored in the browser, and describes those that fit no row.
    #[wasm_bindgen(js_name = importOldDecisions)]
    pub fn import_old_decisions(&self, json: &str) -> Result<Vec<String>> {
        let rows = old_decisions::read(json)?;
        self.with_class(|class, _| old_decisions::import(rows, class))
    }

    #[wasm_bindgen(js_name = startRound)]
    pub fn start_round(&self, round: Ts<Round>) -> Result<()> {
        self.queue.replace(self.class.borrow().jobs(round.to_rust()?).into());
        Ok(())
    }

    /// Runs the next submission's programs, and returns whether there was one. Several calls may overlap.
    #[wasm_bindgen(js_name = gradeNext)]
    pub async fn grade_next(&self, launcher: Launcher) -> Result<bool> {
        let Some(job) = self.queue.borrow_mut().pop_front() else { return Ok(false) };
        let (tests, lang) = (self.tests()?, self.class.borrow().record.lang);
        let (suite, own_tests) = (&tests.suite, tests.own.as_deref());
        let checker =
            Checker { problem: &suite.problem, suite, own_tests, purpose: Purpose::Score };
        let projects = self.class.borrow().load(&job);
        for (program, project) in projects {
            let result = match project {
                Ok(project) => launcher.judge(&program.hash, &project, &checker, lang).await,
                Err(error) => Err(error),
            };
            if result.as_ref().is_err_and(|error| error.kind == ErrorKind::Interrupted) {
                break;
            }
            let mut class = self.class.borrow_mut();
            let result = class.results.label(&program, result);
            class.results.insert(result);
            class.settle_awaited_scores();
        }
        Ok(true)
    }

    #[wasm_bindgen(js_name = runAgain)]
    pub fn run_again(&self, key: &str) -> Result<()> {
        let wanted: RowId = serde_json::from_str(key)?;
        self.class.borrow_mut().run_again(|row| row.id == wanted);
        Ok(())
    }

    /// The body of a row's page, as HTML in which everyone's text is escaped.
    pub fn feedback(&self, key: &str) -> Result<String> {
        let (wanted, class): (RowId, _) = (serde_json::from_str(key)?, self.class.borrow());
        let row = class.rows().into_iter().find(|row| row.id == wanted);
        let row = row.ok_or_else(|| JsError::new(&class.record.lang.row_is_gone()))?;
        Ok(feedback::body(&row, &class).into_string())
    }

    /// The class file, for the teacher to keep.
    pub fn save(&self) -> Result<Vec<u8>> {
        self.with_class(|class, _| {
            class.mark_as_saved();
            bytes_of(class, Contents::Whole)
        })
    }

    pub fn autosave(&self, contents: Ts<Contents>) -> Result<Vec<u8>> {
        let contents = contents.to_rust()?;
        self.with_class(|class, _| bytes_of(class, contents))
    }

    /// What `--out` writes, as a zip.
    pub fn output(&self) -> Result<Vec<u8>> {
        let mut zip = Bundle::default();
        self.with_class(|class, _| class.write_outputs(None, |path, bytes| zip.add(path, bytes)))?;
        let class_file = self.save()?;
        self.with_class(|_, _| {
            zip.add(class_file::FILE_NAME, &class_file).and_then(|()| zip.finish())
        })
    }
}

impl ChangeOrder {
    fn into_change(
        self,
        roster_bytes: Option<Vec<u8>>,
        class: &mut Class,
    ) -> error::Result<Change> {
        let mut change = Change::default();
        if let Some(keys) = self.keys {
            let (keys, tests) =
                (ProblemKeys::all(&keys.problem()?.keys), class.state.setting.tests.clone());
            change.problem = Some(ProblemSetting { keys, tests });
        }
        let earlier = class.state.roster.as_ref().map(|enrolled| &enrolled.setting);
        change.roster = match (self.roster, roster_bytes, earlier) {
            (RosterOrder::Set { name, columns }, Some(bytes), _) => {
                let file = RosterFile { table: TableFile { name, bytes }, columns };
                RosterInput::Set(file.with_earlier_columns(
                    &earlier.map(|it| it.columns.clone()).unwrap_or_default(),
                ))
            }
            (RosterOrder::Set { name, columns }, None, Some(earlier)) => {
                let bytes = class.files.read(&earlier.file)?;
                RosterInput::Set(RosterFile { table: TableFile { name, bytes }, columns })
            }
            (RosterOrder::Remove, ..) => RosterInput::Remove,
            (RosterOrder::Keep | RosterOrder::Set { .. }, ..) => RosterInput::Keep,
        };
        let mut lister =
            Lister { files: &mut class.files, lang: class.record.lang, go_on: &|| Ok(()) };
        for upload in &self.uploads {
            change.downloads.push(upload.download(&mut lister)?);
        }
        Ok(change)
    }
}

fn bytes_of(class: &Class, contents: Contents) -> error::Result<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    class.write(&mut file, contents)?;
    Ok(file.into_inner())
}

messages! {
    table_was_imported() { en: "The decisions in the table were imported.", ko: "표에 적힌 결정을 가져왔습니다." }
    table_has_no_edits() { en: "The table has no new edits.", ko: "표에 새로 고친 내용이 없습니다." }
}
