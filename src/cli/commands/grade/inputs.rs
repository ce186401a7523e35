//! Reads what the options of `grade` and `regrade` name.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::disk::Disk;
use crate::class::download::{Download, Lister, is_a_zip};
use crate::class::files::Files;
use crate::class::grading::{Class, store_tests};
use crate::class::intake::RosterInput;
use crate::class::record::ProblemSetting;
use crate::class::roster::RosterFile;
use crate::class::roster::own::ChosenColumns;
use crate::class::table::read::{MAX_TABLE_BYTES, TableFile};
use crate::cli::args::ClassOptions;
use crate::error::{Context, Result, quoted, refuse};
use crate::language::{Lang, messages};
use crate::package::answers::AnswerFile;
use crate::package::own_tests;
use crate::problem::Problem;
use crate::problem::pairs::ProblemKeys;
use crate::source::FileKind;
use crate::source::dialect::HEADERS;
use crate::source::paths::extension;
use crate::system::files;
use crate::system::interrupts::Interrupts;

#[derive(Debug)]
pub struct Inputs<'a> {
    pub options: &'a ClassOptions,
    pub paths: &'a [PathBuf],
    /// The teacher's tables, and the files of the problem and its tests, with their links followed.
    pub teachers_files: Vec<PathBuf>,
}

impl<'a> Inputs<'a> {
    pub fn new(
        options: &'a ClassOptions,
        paths: &'a [PathBuf],
        tables: &[PathBuf],
    ) -> Result<Self> {
        let mut named = Vec::from_iter(options.run.problem_file()?);
        named.extend(options.roster.iter().chain(tables).cloned());
        if let Some(tests) = &options.run.tests {
            for input in own_tests::inputs_at(tests)? {
                named.extend(AnswerFile::path_beside(&input));
                named.push(input);
            }
        }
        let teachers_files = named.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let inputs = Self { options, paths, teachers_files };
        if let Some(csv) = &options.csv {
            inputs.check_the_csv(csv)?;
        }
        Ok(inputs)
    }

    /// Whether any option would change the roster or the problem of a saved class.
    pub fn change_the_class(&self) -> bool {
        let ClassOptions { roster, id_column, name_column, run, .. } = self.options;
        let has_a_path = [roster, &run.file.problem, &run.tests].iter().any(|path| path.is_some());
        has_a_path || id_column.is_some() || name_column.is_some() || !run.keys.is_empty()
    }

    /// A problem file replaces all the keys of `saved`, and an option replaces one.
    pub fn problem(
        &self,
        saved: Option<&ProblemSetting>,
        files: &mut Files,
    ) -> Result<ProblemSetting> {
        let run = &self.options.run;
        let problem = match saved {
            Some(saved) if run.problem_file()?.is_none() => {
                Problem::new(run.keys.get()?.or(saved.keys.problem()?.keys))?
            }
            _ => run.problem()?,
        };
        let tests = match &run.tests {
            Some(path) => Some(store_tests(&own_tests::read(path, &problem)?, files)),
            None => saved.and_then(|saved| saved.tests.clone()),
        };
        Ok(ProblemSetting { keys: ProblemKeys::all(&problem.keys), tests })
    }

    /// The table and each heading stay as `saved` has them, unless an option replaces them.
    pub fn roster(&self, saved: Option<&Class>) -> Result<RosterInput> {
        let ClassOptions { roster, id_column, name_column, .. } = self.options;
        let columns = ChosenColumns { id: id_column.clone(), name: name_column.clone() };
        let setting = saved.and_then(|class| Some(&class.state.roster.as_ref()?.setting));
        let table = match (roster, saved.zip(setting)) {
            (Some(path), _) => read_table(path)?,
            (None, _) if columns == ChosenColumns::default() => return Ok(RosterInput::Keep),
            (None, Some((class, setting))) => {
                TableFile { name: setting.name.clone(), bytes: class.files.read(&setting.file)? }
            }
            (None, None) => return refuse(Lang::columns_need_a_roster),
        };
        let file = RosterFile { table, columns };
        Ok(RosterInput::Set(match setting {
            Some(setting) => file.with_earlier_columns(&setting.columns),
            None => file,
        }))
    }

    /// Also returns the path of each file on the disk, by the text that shows it.
    pub fn downloads(
        &self,
        out: Option<&Path>,
        files: &mut Files,
        lang: Lang,
        interrupts: &Interrupts,
    ) -> Result<(Vec<Download>, HashMap<String, PathBuf>)> {
        let lister = Lister { files, lang, go_on: &|| interrupts.check() };
        let mut disk =
            Disk { lister, not_students: &self.not_students(out), places: HashMap::new() };
        Ok((disk.downloads(self.paths)?, disk.places))
    }

    /// What the teacher may keep in the class's folder: the inputs, and what this command writes.
    fn not_students(&self, out: Option<&Path>) -> Vec<PathBuf> {
        let run = &self.options.run;
        let mut paths: Vec<PathBuf> =
            [&run.tests, &run.file.problem].into_iter().flatten().cloned().collect();
        paths.extend(out.map(PathBuf::from));
        // A program that is named as the CSV by mistake stays a student's, and is refused.
        if let Some(csv) = self.options.csv.as_ref().filter(|csv| !may_be_submitted(csv)) {
            paths.push(csv.clone());
            paths.extend(
                (1..).map(|number| files::numbered(csv, number)).take_while(|path| path.exists()),
            );
        }
        let real = paths.iter().filter_map(|path| path.canonicalize().ok());
        real.chain(self.teachers_files.iter().cloned()).collect()
    }

    /// It is better to hear of a bad path now than after the whole class has run.
    fn check_the_csv(&self, csv: &Path) -> Result {
        let is_read = |real: PathBuf| {
            let mut named = self.paths.iter().filter_map(|path| path.canonicalize().ok());
            self.teachers_files.contains(&real)
                || named
                    .any(|path| path == real || (real.starts_with(path) && may_be_submitted(&real)))
        };
        if csv.canonicalize().is_ok_and(is_read) {
            return refuse(|lang| lang.csv_is_read(quoted(csv)));
        }
        if csv.is_dir() {
            return refuse(Lang::is_a_folder).context(|lang| lang.cannot_write(quoted(csv)));
        }
        let folder =
            std::path::absolute(csv).and_then(|csv| csv.parent().unwrap_or(&csv).metadata());
        folder.map(drop).context(|lang| lang.cannot_write(quoted(csv)))
    }
}

pub fn read_table(path: &Path) -> Result<TableFile> {
    let mut bytes = Vec::new();
    let mut file = files::open(path)?.take(MAX_TABLE_BYTES + 1);
    file.read_to_end(&mut bytes).context(|lang| lang.cannot_read(quoted(path)))?;
    Ok(TableFile { name: path.to_string_lossy().into(), bytes })
}

fn may_be_submitted(path: &Path) -> bool {
    let name = path.to_string_lossy();
    FileKind::of(path) != FileKind::Other
        || is_a_zip(&name)
        || HEADERS.contains(&&*extension(&name))
}

messages! {
    csv_is_read(path) { en: "--csv would replace {path}, which this command reads; name another file", ko: "--csv가 이 명령이 읽는 {path} 파일을 덮어쓰게 됩니다. 다른 파일을 지정하세요" }
    columns_need_a_roster() { en: "--id-column and --name-column need a --roster", ko: "--id-column과 --name-column은 --roster와 함께 써야 합니다" }
}
