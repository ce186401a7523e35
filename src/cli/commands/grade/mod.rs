//! `euclid grade`: a class's download to its marks.

mod disk;
mod grader;
mod rows;

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::check::Checker;
use crate::check::outcome::Verdict;
use crate::check::report::Confinement;
use crate::check::run::first_pass::Purpose;
use crate::check::suite::TestSuite;
use crate::class::cache::{self, Cache};
use crate::class::download::{Lister, Unpacker, is_a_zip};
use crate::class::grading::{Class, Given};
use crate::class::marks::mark::Status;
use crate::class::marks::summary::count_students;
use crate::class::marks_csv;
use crate::class::output::{self, CLASS_PAGE, MARKS_FILE};
use crate::class::roster::RosterFile;
use crate::class::roster::own::ChosenColumns;
use crate::class::table::read::{MAX_TABLE_BYTES, TableFile};
use crate::cli::args::Grade;
use crate::cli::setting::path_word;
use crate::cli::terminal;
use crate::error::{Context, Error, Result, quoted, refuse};
use crate::language::{Lang, messages};
use crate::package::answers::AnswerFile;
use crate::package::own_tests;
use crate::quoting::shell_word;
use crate::run::local_checker::{LocalChecker, Sanitizer};
use crate::run::runner::Runner;
use crate::show::layout::TextStyle;
use crate::source::FileKind;
use crate::source::dialect::HEADERS;
use crate::source::paths::extension;
use crate::system::files::{self, Existing};
use crate::system::folder::EmptyFolder;
use crate::system::interrupts::Interrupts;
use disk::Disk;
use grader::Grader;
use rows::Rows;

pub fn run(args: &Grade, style: TextStyle) -> Result {
    let (problem, lang) = (&args.run.problem()?, style.lang);
    let own_tests =
        args.run.tests.as_ref().map(|path| own_tests::read(path, problem)).transpose()?;
    let (suite, interrupts) = (&TestSuite::new(problem), &Interrupts::catch()?);
    let inputs = teachers_inputs(args)?;
    let mut runner = Runner::new(interrupts, &[&args.paths[..], &inputs].concat())?;
    if !args.run.unconfined && runner.confine()? == Confinement::Unavailable {
        return refuse(Lang::cannot_confine);
    }
    let out = args.out.as_deref().map(EmptyFolder::claim).transpose()?;
    let lister = Lister { unpacker: &Unpacker::default(), lang, go_on: &|| interrupts.check() };
    let given = Given {
        problem,
        own_tests: own_tests.as_deref(),
        downloads: &Disk { lister, not_students: &not_students(args, &inputs) }
            .downloads(&args.paths)?,
        roster: &roster_file(args)?,
        lang,
        runner: if args.run.unconfined { "unconfined" } else { "confined" },
    };
    let mut class = open_the_class(given, args.decisions.as_deref())?;
    if let Some(csv) = &args.csv {
        check_the_csv(csv, &args.paths, &inputs)?;
    }

    let checker =
        Checker { problem, suite, own_tests: own_tests.as_deref(), purpose: Purpose::Marks };
    let local_checker = &LocalChecker::new(
        checker,
        runner,
        if out.is_some() { Sanitizer::Use } else { Sanitizer::Skip },
    );
    Grader { local_checker, interrupts }.grade(&mut class);

    // Each output is tried, so that a failure of one does not lose the others.
    let filled = interrupts.check().and_then(|()| match (out, &args.out) {
        (Some(out), Some(path)) => out.fill(|draft| {
            draft.write(cache::FILE_NAME, class.cache.to_bytes())?;
            output::write_all(&class, Some(&command_to_decide(path)), |name, bytes| {
                draft.write(name, bytes)
            })
        }),
        _ => Ok(()),
    });
    let rows = Rows {
        class: &class,
        marks: class.marks(),
        local_checker,
        repeat: args.run.repeat(problem)?,
    };
    let saved = args.csv.as_ref().map_or(Ok(()), |path| save_the_csv(path, &rows, lang));
    let printed = print(args, &rows, args.out.as_deref().filter(|_| filled.is_ok()), style);
    filled.and(saved).and(terminal::ignoring_a_closed_pipe(printed))?;
    check_that_it_ran(&rows)
}

/// The class with her decisions, and with the results that lie beside them. A decision that cannot be
/// used is refused here, before anything runs.
fn open_the_class(given: Given, decisions: Option<&Path>) -> Result<Class> {
    let Some(path) = decisions else { return Class::new(given, &[], Cache::default()) };
    let decisions = marks_csv::read::decisions(&read_table(path)?).context(|_| quoted(path))?;
    let mut kept = Vec::new();
    // Results that cannot be read cost only time.
    let _ = files::open(&path.with_file_name(cache::FILE_NAME))
        .map(|mut file| file.read_to_end(&mut kept));
    let mut class = Class::new(given, &decisions, Cache::from_bytes(&kept))?;
    class.placement.refuse_the_unusable().context(|_| quoted(path))?;
    class.forget(|mark| mark.status == Status::Look);
    Ok(class)
}

fn roster_file(args: &Grade) -> Result<Option<RosterFile>> {
    let Some(path) = &args.roster else { return Ok(None) };
    let columns = ChosenColumns { id: args.id_column.clone(), name: args.name_column.clone() };
    Ok(Some(RosterFile { table: read_table(path)?, columns }))
}

fn read_table(path: &Path) -> Result<TableFile> {
    let mut bytes = Vec::new();
    let mut file = files::open(path)?.take(MAX_TABLE_BYTES + 1);
    file.read_to_end(&mut bytes).context(|lang| lang.cannot_read(quoted(path)))?;
    Ok(TableFile { name: path.to_string_lossy().into(), bytes })
}

/// This very command, with the marks in `out` as its decisions and another folder to write.
fn command_to_decide(out: &Path) -> String {
    const REPLACED: [&str; 2] = ["--out", "--decisions"];
    let (mut command, mut words) = (String::from("euclid"), std::env::args_os().skip(1));
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        if text == "grade" && !command.contains(" --decisions ") {
            let next = format!("{}-decided", out.components().as_path().display());
            command += &format!(
                " grade --decisions {} --out {}",
                path_word(&out.join(MARKS_FILE)),
                path_word(Path::new(&next))
            );
        } else if REPLACED.contains(&&*text) {
            words.next();
        } else if !text.split_once('=').is_some_and(|(option, _)| REPLACED.contains(&option)) {
            command += &format!(" {}", shell_word(&word));
        }
    }
    command
}

/// Her tables, and the files of the problem and its tests, with their links followed.
fn teachers_inputs(args: &Grade) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::from_iter(args.run.problem_file()?);
    paths.extend(args.roster.iter().chain(&args.decisions).cloned());
    if let Some(tests) = &args.run.tests {
        for input in own_tests::inputs_at(tests)? {
            paths.extend(AnswerFile::path_beside(&input));
            paths.push(input);
        }
    }
    Ok(paths.iter().filter_map(|path| path.canonicalize().ok()).collect())
}

/// What the teacher may keep in the class's folder: her inputs, and what this command writes.
fn not_students(args: &Grade, inputs: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = [&args.run.tests, &args.run.file.problem, &args.out]
        .into_iter()
        .flatten()
        .cloned()
        .collect();
    // A program that is named as the CSV by mistake stays a student's, and is refused later.
    if let Some(csv) = args.csv.as_ref().filter(|csv| !may_be_work(csv)) {
        paths.push(csv.clone());
        paths.extend(
            (1..).map(|number| files::numbered(csv, number)).take_while(|path| path.exists()),
        );
    }
    paths.iter().filter_map(|path| path.canonicalize().ok()).chain(inputs.iter().cloned()).collect()
}

fn may_be_work(path: &Path) -> bool {
    let name = path.to_string_lossy();
    FileKind::of(path) != FileKind::Other
        || is_a_zip(&name)
        || HEADERS.contains(&&*extension(&name))
}

/// Better to hear of it now than after the whole class.
fn check_the_csv(csv: &Path, paths: &[PathBuf], inputs: &[PathBuf]) -> Result {
    let is_read = |real: PathBuf| {
        let mut named = paths.iter().filter_map(|path| path.canonicalize().ok());
        inputs.contains(&real)
            || named.any(|path| path == real || (real.starts_with(path) && may_be_work(&real)))
    };
    if csv.canonicalize().is_ok_and(is_read) {
        return refuse(|lang| lang.csv_is_read(quoted(csv)));
    }
    if csv.is_dir() {
        return refuse(Lang::is_a_folder).context(|lang| lang.cannot_write(quoted(csv)));
    }
    let folder = std::path::absolute(csv).and_then(|csv| csv.parent().unwrap_or(&csv).metadata());
    folder.map(drop).context(|lang| lang.cannot_write(quoted(csv)))
}

fn save_the_csv(path: &Path, rows: &Rows, lang: Lang) -> Result {
    if let Some(aside) = files::save(path, rows.csv()?, Existing::KeepAside)? {
        terminal::remark(
            Lang::note_label,
            &Error::new(|lang| lang.table_moved(quoted(path), quoted(&aside))),
            lang,
        );
    }
    Ok(())
}

/// `out` is the folder that was written, if one was.
fn print(args: &Grade, rows: &Rows, out: Option<&Path>, style: TextStyle) -> Result {
    if args.json {
        return rows.json().try_for_each(|row| terminal::print_json(&row));
    }
    terminal::print(rows.table(style))?;
    let Some(out) = out else { return Ok(()) };
    let (students, page) = (count_students(&rows.marks), quoted(out.join(CLASS_PAGE)));
    let summary = match rows.marks.iter().filter(|mark| mark.status == Status::Look).count() {
        0 => style.lang.wrote_sure_marks(students, page),
        looks => style.lang.wrote_marks(students, looks, page),
    };
    let class = rows.class;
    if let Some(advice) =
        class.roster.as_ref().and_then(|roster| roster.upload_advice(&class.problem, style.lang))
    {
        terminal::print(format_args!("\n{}", style.paragraph("", &advice)))?;
    }
    terminal::print(format_args!("\n{summary}\n"))
}

fn check_that_it_ran(rows: &Rows) -> Result {
    let unrun: Vec<_> = rows.of_programs().filter(|graded| graded.is_unknown()).collect();
    if let Some(first) = unrun.first().and_then(|graded| graded.error()) {
        return refuse(|lang| lang.left_unrun(unrun.len(), first.say(lang)));
    }
    let is_undecided = rows.marks.iter().all(|mark| mark.status != Status::Decided);
    if is_undecided && rows.of_programs().all(|graded| graded.verdict() == Verdict::NotRun) {
        return refuse(Lang::nothing_was_run);
    }
    Ok(())
}

messages! {
    cannot_confine() {
        en: "programs cannot be confined here, since this system has no Landlock, so none was run. Grade on Linux 5.13 or later, or on Windows under WSL 2. If you trust every program, --unconfined runs them with all your permissions",
        ko: "이 컴퓨터에는 Landlock이 없어 프로그램을 격리할 수 없으므로 아무것도 실행하지 않았습니다. Linux 5.13 이상이나 Windows의 WSL 2에서 채점하세요. 모든 코드를 믿을 수 있다면 --unconfined로 격리 없이 실행할 수 있습니다"
    }
    wrote_sure_marks(students, page) {
        en: "Students: {students}. In need of a look: 0. Open {page}.",
        ko: "학생 {students}명을 채점했습니다. 확인이 필요한 학생은 없습니다. {page} 파일을 여세요."
    }
    csv_is_read(path) { en: "--csv would replace {path}, which this command reads; name another file", ko: "--csv가 이 명령이 읽는 {path} 파일을 덮어쓰게 됩니다. 다른 파일을 지정하세요" }
    table_moved(path, aside) { en: "what was in {path} is now in {aside}", ko: "{path}에 있던 내용은 {aside} 파일로 옮겼습니다" }
    wrote_marks(students, looks, page) {
        en: "Students: {students}. In need of a look: {looks}. Open {page}.",
        ko: "학생 {students}명 중 {looks}명은 직접 확인이 필요합니다. {page} 파일을 여세요."
    }
    left_unrun(count, why) {
        en: "programs left unrun by a fault on this machine: {count}. The first: {why}",
        ko: "이 컴퓨터의 문제로 프로그램 {count}개를 실행하지 못했습니다. 첫 번째 원인: {why}"
    }
    nothing_was_run() { en: "no program could be run", ko: "실행할 수 있는 프로그램이 없습니다" }
}
