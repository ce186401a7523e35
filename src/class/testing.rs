//! Classes in memory for the tests, whose programs are never run: each says what it scores.

use std::collections::BTreeMap;
use std::io::Cursor;

use super::changes::{Effect, Guard};
use super::class_file::{self, Contents, Saved};
use super::download::{Download, Lister, Stored};
use super::files::Files;
use super::grading::{Class, Round};
use super::intake::{Change, RosterInput};
use super::packed::Packed;
use super::record::{EarlierSubmissions, ProblemSetting};
use super::result::{Details, ProgramResult, Score};
use super::roster::RosterFile;
use super::table::cells::write_csv;
use super::table::read::TableFile;
use crate::bundle::Bundle;
use crate::check::outcome::Verdict;
use crate::check::report::json::Json;
use crate::error::Result;
use crate::language::{Lang, Message};
use crate::problem::pairs::ProblemKeys;
use crate::problem::points::Points;
use crate::problem::{DEFAULT_TIME_LIMIT, Problem};

/// Each file is `PATH`, or `PATH=WORDS` for a program that ends in these words. The first number among
/// them is its percentage, and with `slow` it scores 0 under the default time limit. A folder whose name
/// ends in `.zip` becomes a zip.
pub fn zipped(files: &[&str]) -> Vec<u8> {
    let (mut zip, mut inner) = (Bundle::default(), BTreeMap::<&str, Vec<&str>>::new());
    for file in files {
        if let Some((name, rest)) = file.split_once(".zip/") {
            inner.entry(name).or_default().push(rest);
            continue;
        }
        let (path, words) = file.rsplit_once('=').unwrap_or((file, "100"));
        zip.add(path, format!("input() # {words}").as_bytes()).unwrap();
    }
    for (name, files) in inner {
        zip.add(&format!("{name}.zip"), &zipped(&files)).unwrap();
    }
    zip.finish().unwrap()
}

pub fn download(name: &str, zip: Vec<u8>, lang: Lang, files: &mut Files) -> Result<Download> {
    Lister { files, lang, go_on: &|| Ok(()) }.zip(name.into(), &Stored::in_memory(zip))
}

pub fn table(text: &str) -> TableFile {
    TableFile { name: "table.csv".into(), bytes: text.into() }
}

/// `keys` is written as in an address, such as `time-limit=9&subtask=10`.
fn problem(keys: &str) -> ProblemSetting {
    let pairs = keys.split('&').filter_map(|pair| pair.split_once('='));
    let keys = ProblemKeys(pairs.map(|(name, value)| (name.into(), value.into())).collect());
    ProblemSetting { keys, tests: None }
}

fn roster(text: &str) -> RosterInput {
    match text {
        "" => RosterInput::Remove,
        text => RosterInput::Set(RosterFile { table: table(text), columns: Default::default() }),
    }
}

/// A class in a folder. After each command it is saved and read back, as `regrade` does.
#[derive(Debug)]
pub struct Week {
    pub class: Class,
    /// The files that the last command wrote, by their paths.
    pub outputs: BTreeMap<String, Vec<u8>>,
    /// How many programs the last command ran.
    pub runs: usize,
    /// The lines in which the last command listed what changed.
    pub changes: Vec<String>,
    downloads: usize,
}

impl Week {
    /// `|` separates the files, and `||` the downloads, which are named `1.zip`, `2.zip` and so on.
    #[track_caller]
    pub fn new(files: &str, roster: &str) -> Self {
        let mut week = Self::empty(files);
        week.grade_exactly(files, roster, "").unwrap();
        week
    }

    /// Classes with different secrets are different classes.
    pub fn empty(secret: &str) -> Self {
        let class = Class::new(secret.into(), Lang::En, problem(""), Files::default()).unwrap();
        Self { class, outputs: BTreeMap::new(), runs: 0, changes: Vec::new(), downloads: 0 }
    }

    pub fn downloads(&mut self, files: &str) -> Vec<Download> {
        let mut downloads = Vec::new();
        for files in files.split("||").filter(|files| !files.is_empty()) {
            self.downloads += 1;
            let (name, zip) =
                (format!("{}.zip", self.downloads), zipped(&Vec::from_iter(files.split('|'))));
            downloads.push(download(&name, zip, Lang::En, &mut self.class.files).unwrap());
        }
        downloads
    }

    pub fn change(&mut self, change: Change, guard: Guard) -> Result<Effect> {
        let effect = self.class.change(change, guard)?;
        self.finish();
        Ok(effect)
    }

    /// What `grade` does, with the decisions of this class.
    pub fn grade_exactly(&mut self, files: &str, listed: &str, keys: &str) -> Result<Effect> {
        self.downloads = 0;
        let change = Change {
            problem: Some(problem(keys)),
            roster: roster(listed),
            downloads: self.downloads(files),
            earlier_submissions: EarlierSubmissions::Leave,
        };
        self.change(change, Guard::On)
    }

    pub fn try_adding(&mut self, files: &str, guard: Guard) -> Result<Effect> {
        let downloads = self.downloads(files);
        self.change(Change { downloads, ..Change::default() }, guard)
    }

    pub fn try_roster(&mut self, text: &str, guard: Guard) -> Result<Effect> {
        self.change(Change { roster: roster(text), ..Change::default() }, guard)
    }

    #[track_caller]
    pub fn add(&mut self, files: &str) -> &mut Self {
        self.try_adding(files, Guard::On).unwrap();
        self
    }

    #[track_caller]
    pub fn set_roster(&mut self, text: &str) -> &mut Self {
        self.try_roster(text, Guard::On).unwrap();
        self
    }

    pub fn set_problem(&mut self, keys: &str) -> &mut Self {
        self.change(Change { problem: Some(problem(keys)), ..Change::default() }, Guard::On)
            .unwrap();
        self
    }

    pub fn undo(&mut self) -> &mut Self {
        self.class.undo().unwrap();
        self.finish();
        self
    }

    pub fn try_tables(&mut self, tables: &[TableFile]) -> Result {
        self.class.apply_tables(tables)?;
        self.finish();
        Ok(())
    }

    #[track_caller]
    pub fn apply(&mut self, csv: &str) -> &mut Self {
        self.try_tables(&[table(csv)]).unwrap();
        self
    }

    /// Types in the present `marks.csv`, and applies it.
    #[track_caller]
    pub fn edit(&mut self, student: &str, cells: &[&str]) -> &mut Self {
        self.apply(&typed(&self.csv(), student, cells))
    }

    /// Also asserts that the refusal changes nothing.
    #[track_caller]
    pub fn refusal(&mut self, csv: &str) -> String {
        let before = self.csv();
        let error = self.try_tables(&[table(csv)]).unwrap_err();
        assert_eq!(self.apply(&before).csv(), before);
        error.to_string()
    }

    pub fn import(&mut self, csv: &str) -> Result<&mut Self> {
        self.class.import_table(&table(csv))?;
        self.finish();
        Ok(self)
    }

    pub fn finish(&mut self) {
        self.runs = run(&mut self.class);
        self.changes = self.class.changes_since_last_table(Lang::En);
        self.outputs.clear();
        let keep = |path: &str, bytes: &[u8]| {
            self.outputs.insert(path.into(), bytes.into());
            Ok(())
        };
        self.class.write_outputs(None, keep).unwrap();
        let mut file = Cursor::new(Vec::new());
        self.class.write(&mut file, Contents::Whole).unwrap();
        self.class = open(file.into_inner()).unwrap();
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.outputs[path].clone()).unwrap()
    }

    pub fn csv(&self) -> String {
        self.text("marks.csv")
    }

    pub fn show(&self, headings: &str) -> String {
        columns(&self.csv(), headings)
    }
}

pub fn open(class_file: Vec<u8>) -> Result<Class> {
    let mut files = Files::default();
    let Saved { record, results } = class_file::read(&Stored::in_memory(class_file), &mut files)?;
    Class::from_record(record, files, results)
}

/// Gives each program its result, and returns how many there were.
pub fn run(class: &mut Class) -> usize {
    let projects: Vec<_> =
        class.jobs(Round::First).iter().flat_map(|job| class.load(job)).collect();
    let count = projects.len();
    for (program, project) in projects {
        let (text, problem) = (project.unwrap().main.text, &class.state.problem);
        let is_late = text.contains("slow") && problem.time_limit <= DEFAULT_TIME_LIMIT;
        let percent =
            if is_late { Points::ZERO } else { text.split(' ').find_map(Points::read).unwrap() };
        class.results.insert(class.results.label(&program, Ok(result(percent, problem))));
    }
    class.settle_awaited_scores();
    count
}

fn result(percent: Points, problem: &Problem) -> ProgramResult {
    let points = percent.scaled(Points::HUNDRED, problem.points());
    ProgramResult {
        verdict: if percent == Points::HUNDRED { Verdict::Accepted } else { Verdict::WrongAnswer },
        passed: 0,
        score: Some(Score { subtasks: vec![(points, None)], winners: points }),
        mistakes: Vec::new(),
        broken_facts: Vec::new(),
        note: Message::quoting(""),
        doubts: Vec::new(),
        report: Packed::new(&Message::quoting("")),
        line: None,
        details: Details {
            json: Json::not_run(None, problem, false),
            message: String::new(),
            total: 0,
        },
    }
}

pub fn rows_of(csv: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

pub fn csv_of(rows: Vec<Vec<String>>) -> String {
    String::from_utf8(write_csv(rows).unwrap()).unwrap()
}

/// Some columns of a table, with a space between the cells that have text and `; ` between the rows.
pub fn columns(csv: &str, headings: &str) -> String {
    let rows = rows_of(csv);
    let place = |heading| rows[0].iter().position(|own| own == heading).unwrap();
    let line = |row: &Vec<String>| {
        let cells = headings.split(' ').map(|heading| &*row[place(heading)]);
        cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(" ")
    };
    rows[1..].iter().map(line).collect::<Vec<_>>().join("; ")
}

/// Types into the last row whose student is `student`. Each cell is `HEADING=TEXT`.
#[track_caller]
pub fn typed(csv: &str, student: &str, cells: &[&str]) -> String {
    let mut rows = rows_of(csv);
    let row = rows.iter().rposition(|row| row[0] == student || row[1] == student).unwrap();
    for (heading, text) in cells.iter().map(|cell| cell.split_once('=').unwrap()) {
        let column = rows[0].iter().position(|own| own == heading).unwrap();
        rows[row][column] = text.into();
    }
    csv_of(rows)
}
