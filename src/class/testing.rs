//! Classes in memory for the tests, whose programs are never run: each says what it scores.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use super::cache::Cache;
use super::decision::Decision;
use super::download::{Download, Lister, Store, Stored, Stream, Unpacker};
use super::grading::{Class, Given};
use super::marks_csv::read;
use super::output;
use super::result::{ProgramResult, Score};
use super::roster::RosterFile;
use super::table::cells::write_csv;
use super::table::read::TableFile;
use crate::bundle::Bundle;
use crate::check::outcome::Verdict;
use crate::error::Result;
use crate::language::Lang;
use crate::problem::keys::Keys;
use crate::problem::points::Points;
use crate::problem::{DEFAULT_TIME_LIMIT, Problem};

#[derive(Debug)]
struct InMemory(Arc<[u8]>);

impl Store for InMemory {
    fn open(&self) -> Result<Box<dyn Stream>> {
        Ok(Box::new(Cursor::new(self.0.clone())))
    }
}

/// Each file is `PATH`, or `PATH=WORDS` for a program that ends in these words. The first number among
/// them is its score, and with `slow` it scores 0 under the default time limit. A folder whose name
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

pub fn download(name: &str, zip: Vec<u8>, lang: Lang) -> Result<Download> {
    let lister = Lister { unpacker: &Unpacker::default(), lang, go_on: &|| Ok(()) };
    let size = zip.len() as u64;
    lister.zip(name.into(), &Stored::new(InMemory(zip.into()), size))
}

pub fn table(text: &str) -> TableFile {
    TableFile { name: "table.csv".into(), bytes: text.into() }
}

/// What a teacher gives to one pass.
#[derive(Clone, Debug, Default)]
pub struct Pass {
    /// Each download has its name and its files.
    pub downloads: Vec<(String, Vec<String>)>,
    pub roster: Option<String>,
    pub keys: Keys,
}

impl Pass {
    /// `|` parts the files, and `||` the downloads, which are named `1.zip`, `2.zip` and so on.
    pub fn of(files: &str, roster: &str) -> Self {
        let listed = |(number, files): (usize, &str)| {
            (format!("{number}.zip"), files.split('|').map(String::from).collect())
        };
        let roster = Some(roster.to_owned()).filter(|text| !text.is_empty());
        Self {
            downloads: (1..).zip(files.split("||")).map(listed).collect(),
            roster,
            keys: Keys::default(),
        }
    }

    /// The class with nothing run. It fails as the command does if a decision cannot be used.
    pub fn open(&self, decisions: &[Decision], cache: Cache) -> Result<Class> {
        let mut downloads = Vec::new();
        for (name, files) in &self.downloads {
            downloads.push(download(
                name,
                zipped(&files.iter().map(|file| &**file).collect::<Vec<_>>()),
                Lang::En,
            )?);
        }
        let roster = &self
            .roster
            .as_ref()
            .map(|text| RosterFile { table: table(text), columns: Default::default() });
        let problem = &Problem::new(self.keys.clone()).unwrap();
        let given = Given {
            problem,
            own_tests: None,
            downloads: &downloads,
            roster,
            lang: Lang::En,
            runner: "",
        };
        let class = Class::new(given, decisions, cache)?;
        class.placement.refuse_the_unusable()?;
        Ok(class)
    }

    /// `marks` is the text of a `marks.csv`, or empty.
    pub fn grade(&self, marks: &str) -> Result<Class> {
        let decisions = if marks.is_empty() { Vec::new() } else { read::decisions(&table(marks))? };
        let mut class = self.open(&decisions, Cache::default())?;
        run(&mut class);
        Ok(class)
    }

    /// The `marks.csv` of a pass with these decisions.
    #[track_caller]
    pub fn marks(&self, decisions: &str) -> String {
        marks_csv(&self.grade(decisions).unwrap())
    }

    #[track_caller]
    pub fn refusal(&self, decisions: &str) -> String {
        self.grade(decisions).map(|class| marks_csv(&class)).unwrap_err().to_string()
    }
}

/// Gives each program its result, and returns how many there were.
pub fn run(class: &mut Class) -> usize {
    let projects: Vec<_> = class.jobs().iter().flat_map(|job| class.load(job)).collect();
    let count = projects.len();
    for (hash, project) in projects {
        let text = project.unwrap().main.text;
        let is_late = text.contains("slow") && class.problem.time_limit <= DEFAULT_TIME_LIMIT;
        let points =
            if is_late { Points::ZERO } else { text.split(' ').find_map(Points::read).unwrap() };
        class.record([(hash, Ok(result(points, &class.problem)))]);
    }
    count
}

#[cfg_attr(
    not(feature = "cli"),
    expect(unused_variables, reason = "only the command keeps details")
)]
fn result(points: Points, problem: &Problem) -> ProgramResult {
    ProgramResult {
        verdict: if points == Points::HUNDRED { Verdict::Accepted } else { Verdict::WrongAnswer },
        passed: 0,
        score: Some(Score { subtasks: vec![(points, None)], winners: points }),
        mistakes: Vec::new(),
        broken_facts: Vec::new(),
        note: String::new(),
        doubts: Vec::new(),
        report: super::packed::Packed::new(""),
        line: None,
        #[cfg(feature = "cli")]
        details: super::result::Details {
            json: crate::check::report::json::Json::not_run(None, problem, false),
            message: String::new(),
            total: 0,
        },
    }
}

pub fn marks_csv(class: &Class) -> String {
    String::from_utf8(output::marks_csv(class, &class.marks()).unwrap()).unwrap()
}

/// The files that she gets back, by their paths.
pub fn files_of(class: &Class) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    let keep = |path: &str, bytes: &[u8]| {
        files.insert(path.to_owned(), bytes.to_vec());
        Ok(())
    };
    output::write_all(class, None, keep).unwrap();
    files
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
