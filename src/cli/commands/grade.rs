//! `euclid grade`: a class's download to its marks.

use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish};

use crate::check::Exam;
use crate::check::outcome::Verdict;
use crate::check::run::first_pass::Extent;
use crate::check::stock::Stock;
use crate::class::download::Reader;
use crate::class::grading::Grader;
use crate::class::pages;
use crate::class::sheets::Sheets;
use crate::cli::args::Grade;
use crate::cli::setting::path_word;
use crate::cli::terminal;
use crate::language::{Lang, messages};
use crate::package::answers::AnswerFile;
use crate::package::own_tests;
use crate::run::examiner::{Examiner, Sanitizer};
use crate::run::runner::Runner;
use crate::run::source::NamedFile;
use crate::show::layout::Look;
use crate::system::files::{self, Existing};
use crate::system::folder::EmptyFolder;
use crate::system::interrupts::Interrupts;
use crate::trouble::{Context, Result, Trouble, quoted, refuse};

pub fn run(args: &Grade, look: Look) -> Result {
    let problem = args.run.problem()?;
    let own_tests =
        args.run.tests.as_ref().map(|path| own_tests::read(path, &problem)).transpose()?;
    let (stock, interrupts) = (Stock::new(&problem), Interrupts::catch()?);
    let read = teachers_inputs(args)?;
    let mut runner = Runner::new(&interrupts, &[&args.paths[..], &read].concat())?;
    if !args.run.unconfined {
        runner.confine()?.or_else(|why| refuse(|lang| lang.cannot_confine(why.say(lang))))?;
    }
    let out = args.out.as_deref().map(EmptyFolder::claim).transpose()?;
    let unpacked = runner.new_folder()?;
    let class =
        Reader::new(unpacked.path(), &not_students(args, &read), &interrupts).class(&args.paths)?;
    if let Some(csv) = &args.csv {
        check_the_csv(csv, &[read, class.read].concat())?;
    }

    let exam = Exam {
        problem: &problem,
        stock: &stock,
        own_tests: own_tests.as_deref(),
        extent: Extent::EveryFile,
    };
    let examiner =
        Examiner::new(exam, runner, if out.is_some() { Sanitizer::Use } else { Sanitizer::Skip });
    let start = args.run.repeat(&problem)?;
    // No command can name a file that is still in a zip.
    let repeat = &|file: &NamedFile| {
        (!file.path.starts_with(unpacked.path()))
            .then(|| format!("{start} {}", path_word(&file.path)))
    };
    let marks = {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        let on_progress = &|done, total| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        };
        Grader { examiner: &examiner, lang: look.lang, repeat, on_progress }.grade(&class.students)
    };
    let sheets = Sheets {
        marks: &marks,
        problem: &problem,
        total: examiner.exam.files().len(),
        is_confined: examiner.is_confined(),
    };

    // Each is tried, so that a failure of one does not lose the others.
    let filled = interrupts.check().and_then(|()| {
        out.map_or(Ok(()), |out| out.fill(|draft| pages::write(&sheets, look.lang, draft)))
    });
    let saved = args.csv.as_ref().map_or(Ok(()), |path| save_the_csv(path, &sheets, look.lang));
    let printed = print(args, &sheets, filled.is_ok(), look);
    filled.and(saved).and(terminal::whoever_listens(printed))?;
    check_that_it_ran(&sheets)
}

/// The files of the problem and its tests, with their links followed.
fn teachers_inputs(args: &Grade) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::from_iter(args.run.problem_file()?);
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
    if let Some(csv) = args.csv.as_ref().filter(|csv| !crate::class::may_be_read(csv)) {
        paths.push(csv.clone());
        paths.extend(
            (1..).map(|number| files::numbered(csv, number)).take_while(|path| path.exists()),
        );
    }
    paths.iter().filter_map(|path| path.canonicalize().ok()).chain(inputs.iter().cloned()).collect()
}

/// Better to hear of it now than after the whole class.
fn check_the_csv(csv: &Path, read: &[PathBuf]) -> Result {
    if csv.canonicalize().is_ok_and(|real| read.contains(&real)) {
        return refuse(|lang| lang.csv_is_read(quoted(csv)));
    }
    if csv.is_dir() {
        return refuse(Lang::is_a_folder).context(|lang| lang.cannot_write(quoted(csv)));
    }
    let folder = std::path::absolute(csv).and_then(|csv| csv.parent().unwrap_or(&csv).metadata());
    folder.map(drop).context(|lang| lang.cannot_write(quoted(csv)))
}

fn save_the_csv(path: &Path, sheets: &Sheets, lang: Lang) -> Result {
    if let Some(aside) = files::save(path, sheets.programs_csv()?, Existing::KeepAside)? {
        terminal::remark(
            Lang::note_label,
            &Trouble::new(|lang| lang.table_moved(quoted(path), quoted(&aside))),
            lang,
        );
    }
    Ok(())
}

fn print(args: &Grade, sheets: &Sheets, is_filled: bool, look: Look) -> Result {
    if args.json {
        return sheets.json().try_for_each(|row| terminal::print_json(&row));
    }
    terminal::print(sheets.table(look))?;
    match args.out.as_ref().filter(|_| is_filled) {
        Some(out) => {
            let looks =
                sheets.marks.iter().filter(|marks| marks.note(look.lang).needs_a_look).count();
            terminal::print(format_args!(
                "\n{}\n",
                look.lang.wrote_marks(sheets.marks.len(), looks, quoted(out.join("index.html")))
            ))
        }
        None => Ok(()),
    }
}

fn check_that_it_ran(sheets: &Sheets) -> Result {
    let unrun = sheets.rows().filter(|row| row.is_our_trouble()).count();
    if let Some(Err(first)) = sheets.rows().find(|row| row.is_our_trouble()).map(|row| &row.result)
    {
        return refuse(|lang| lang.left_unrun(unrun, first.say(lang)));
    }
    if sheets.rows().all(|row| row.verdict() == Verdict::NotRun) {
        refuse(Lang::nothing_was_run)
    } else {
        Ok(())
    }
}

messages! {
    cannot_confine(why) {
        en: "programs cannot be confined here ({why}), so none was run. Grade on Linux 5.13 or later, or on Windows under WSL 2. If you trust every program, --unconfined runs them with all your permissions",
        ko: "여기서는 프로그램을 격리할 수 없어({why}) 아무것도 실행하지 않았습니다. Linux 5.13 이상이나 Windows의 WSL 2에서 채점하세요. 모든 코드를 믿을 수 있다면 --unconfined로 격리 없이 실행할 수 있습니다"
    }
    csv_is_read(path) { en: "--csv would replace {path}, which this command reads; name another file", ko: "--csv가 이 명령이 읽는 {path} 파일을 덮어쓰게 됩니다. 다른 파일을 지정하세요" }
    table_moved(path, aside) { en: "what was in {path} is now in {aside}", ko: "{path}에 있던 내용은 {aside} 파일로 옮겼습니다" }
    wrote_marks(students, looks, page) {
        en: "Students: {students}. In need of a look: {looks}. Open {page}.",
        ko: "학생 {students}명 중 {looks}명은 직접 확인이 필요합니다. {page} 파일을 여세요."
    }
    left_unrun(count, why) {
        en: "programs left unrun by a trouble on this machine: {count}. The first: {why}",
        ko: "이 컴퓨터의 문제로 프로그램 {count}개를 실행하지 못했습니다. 첫 번째 원인: {why}"
    }
    nothing_was_run() { en: "no program could be run", ko: "실행할 수 있는 프로그램이 없습니다" }
}
