//! Problem packages and test sets: ours written, and a teacher's read.

pub mod answers;
pub mod audit;
pub mod data;
pub mod own_tests;
mod settings;
mod solutions;
mod validators;

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::check::cases::test_set::{TestFile, TestGroup, sample};
use crate::language::{Lang, messages};
use crate::problem::keys::Keys;
use crate::problem::{Problem, file};
use crate::show::html;
use crate::statement;
use crate::system::files;
use data::Writer;

use crate::error::{Context, Result, quoted, refuse};
pub use settings::PackageFormat;
use solutions::Scoring;

/// A package holds its own problem under this name.
const PROBLEM_FILE: &str = "euclid.toml";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Folder,
    /// A zip with the files at its root. It is for DOMjudge, which scores no subtask.
    Zip,
}

/// The tools take a package's name from its folder, and allow few names.
pub fn check_name(folder: &Path, form: Form) -> Result {
    let folder = folder.canonicalize().or_else(|_| std::path::absolute(folder)).unwrap_or_default();
    let name = if form == Form::Zip { folder.file_stem() } else { folder.file_name() };
    let name = name.unwrap_or_default().to_string_lossy();
    if name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit()) {
        return Ok(());
    }
    let mut advice: String =
        name.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
    if advice.is_empty() {
        advice = "euclid".into();
    }
    refuse(|lang| lang.bad_package_name(quoted(&*name), &advice))
}

/// The problem file of the package that `path` is, or whose data it lies in.
pub fn problem_file_around(path: &Path) -> Option<PathBuf> {
    let real = path.canonicalize().ok()?;
    let above_the_data =
        real.ancestors().filter(|folder| folder.ends_with("data")).filter_map(Path::parent);
    [path]
        .into_iter()
        .chain(above_the_data)
        .map(|package| package.join(PROBLEM_FILE))
        .find(|file| file.is_file())
}

/// The problem file that `--problem` means.
pub fn problem_file_at(path: &Path) -> Result<PathBuf> {
    if !path.is_dir() {
        return Ok(path.into());
    }
    problem_file_around(path)
        .map_or_else(|| refuse(|lang| lang.package_has_no_problem(quoted(path), PROBLEM_FILE)), Ok)
}

pub fn read_problem_file(path: &Path) -> Result<Keys> {
    let mut bytes = Vec::new();
    files::open(path)?
        .take(file::MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .context(|lang| lang.cannot_read(quoted(path)))?;
    file::read(&bytes).context(|_| quoted(path))
}

#[derive(Debug)]
pub struct Package<'a> {
    problem: &'a Problem,
    version: PackageFormat,
    scoring: Scoring,
    sample: Option<TestFile>,
    /// The secret tests of each subtask.
    groups: Vec<Vec<TestFile>>,
    solutions: Vec<(String, String)>,
}

impl<'a> Package<'a> {
    /// `sets` holds the whole test set of each subtask, with its sample.
    pub fn new(
        problem: &'a Problem,
        version: PackageFormat,
        form: Form,
        mut sets: Vec<Vec<TestFile>>,
    ) -> Result<Self> {
        let has_a_sample = sets.iter().flatten().any(|test| test.group == TestGroup::Sample);
        let sample = has_a_sample
            .then(|| TestFile { group: TestGroup::Sample, cases: sample(&problem.format) });
        // Where the limits allow no other input, the sample must serve as secret data too.
        for set in sets.iter_mut().filter(|set| set.len() > 1) {
            set.retain(|test| test.group != TestGroup::Sample);
        }
        let is_scored =
            problem.has_subtasks() && version == PackageFormat::Legacy && form == Form::Folder;
        let scoring = if is_scored { Scoring::BySubtask } else { Scoring::PassFail };
        part_twins(&mut sets, scoring);
        let solutions = solutions::files(&sets, problem, scoring)?;
        Ok(Self { problem, version, scoring, sample, groups: sets, solutions })
    }

    pub fn tests(&self) -> usize {
        self.sample.iter().chain(self.groups.iter().flatten()).count()
    }

    /// `lang` is that of `problem.html` and of the comments in the problem file.
    pub fn write(&self, writer: Writer, lang: Lang) -> Result {
        let (problem, format) = (self.problem, &self.problem.format);
        self.write_data(writer)?;
        let mut write = |name: &str, text: String| writer(name, text.as_bytes());
        let longest_output = self
            .groups
            .iter()
            .flatten()
            .map(|test| format.answers(&test.cases).len())
            .max()
            .unwrap_or(0);
        for (name, text) in settings::files(
            problem,
            self.version,
            self.scoring,
            longest_output,
            self.sample.is_some(),
        ) {
            write(&name, text)?;
        }
        let (statements, comparer) = match self.version {
            PackageFormat::Legacy => ("problem_statement", "output_validators/compare"),
            PackageFormat::Of2025 => ("statement", "output_validator"),
        };
        for lang in [Lang::En, Lang::Ko] {
            write(
                &format!("{statements}/problem.{}.tex", lang.code()),
                statement::latex::text(problem, lang),
            )?;
        }
        write(
            "problem.html",
            html::page(&problem.title(lang), lang, &statement::html::markup(problem, lang)),
        )?;
        write(PROBLEM_FILE, file::write(problem, lang))?;
        write("input_validators/input.ctd", validators::of_inputs(format))?;
        write(&format!("{comparer}/compare.cpp"), include_str!("programs/compare.cpp").into())?;
        if self.version == PackageFormat::Of2025 {
            write("answer_validators/answers.ctd", validators::of_answers(format))?;
        }
        self.solutions
            .iter()
            .try_for_each(|(name, text)| write(&format!("submissions/{name}"), text.clone()))
    }

    fn write_data(&self, writer: Writer) -> Result {
        let mut placed =
            Vec::from_iter(self.sample.iter().map(|sample| ("data/sample/".to_owned(), sample)));
        for (index, group) in self.groups.iter().enumerate() {
            let folder = settings::group_folder(self.problem, index);
            placed.extend(group.iter().map(|test| (folder.clone(), test)));
        }
        for (number, (folder, test)) in placed.into_iter().enumerate() {
            data::write_one(&folder, number, test, "ans", &self.problem.format, writer)?;
        }
        Ok(())
    }
}

/// The tools object to two files that are alike, and the subtasks share their small games. A group
/// that is scored by itself must keep them, so there they start at another game.
fn part_twins(sets: &mut [Vec<TestFile>], scoring: Scoring) {
    for index in 1..sets.len() {
        let (earlier, later) = sets.split_at_mut(index);
        let is_a_twin =
            |test: &TestFile| earlier.iter().flatten().any(|other| other.cases == test.cases);
        match scoring {
            Scoring::PassFail => later[0].retain(|test| !is_a_twin(test)),
            Scoring::BySubtask => {
                for test in later[0].iter_mut().filter(|test| is_a_twin(test)) {
                    let start = index % test.cases.len();
                    test.cases.rotate_left(start);
                }
            }
        }
    }
}

messages! {
    bad_package_name(name, advice) {
        en: "{name} is not a valid package name: contest systems allow only a to z and 0 to 9, as in {advice}",
        ko: "{name}: 패키지 이름에는 영문 소문자와 숫자만 쓸 수 있습니다. 예: {advice}"
    }
    package_has_no_problem(path, file) {
        en: "the folder {path} has no {file}; pass the options that it was made with, or save them with `euclid new`",
        ko: "{path} 폴더에 {file} 파일이 없습니다. 만들 때 쓴 옵션을 직접 주거나 `euclid new`로 문제 파일을 만드세요"
    }
}
