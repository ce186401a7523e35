//! `euclid grade` and `euclid regrade`.

mod disk;
mod folder;
mod grader;
mod inputs;
mod listing;

use std::path::{Path, PathBuf};

use crate::check::Checker;
use crate::check::first_pass::Purpose;
use crate::check::outcome::Verdict;
use crate::check::report::Confinement;
use crate::check::suite::TestSuite;
use crate::class::changes::Guard;
use crate::class::class_file;
use crate::class::grading::{Class, Round};
use crate::class::intake::{Change, RosterInput};
use crate::class::output::CLASS_PAGE;
use crate::class::record::EarlierSubmissions;
use crate::class::rows::row::Status;
use crate::class::rows::summary::headline;
use crate::class::table::read::TableFile;
use crate::cli::args::{ClassOptions, Grade, Regrade};
use crate::cli::terminal;
use crate::error::{Error, ErrorKind, Result, quoted, refuse};
use crate::language::{Lang, Say, messages};
use crate::run::local_checker::{LocalChecker, Sanitizer};
use crate::run::runner::Runner;
use crate::show::layout::TextStyle;
use crate::system::files::{self, Existing};
use crate::system::interrupts::Interrupts;
use folder::{ClassFolder, class_file_in, read_class, tables_in};
use grader::Grader;
use inputs::{Inputs, read_table};
use listing::{Listing, Repeat};

/// What both commands do once the class is up to date: run it, save it and report on it.
#[derive(Debug)]
struct Pass<'a> {
    options: &'a ClassOptions,
    folder: Option<ClassFolder<'a>>,
    repeat: Option<Repeat>,
    /// Sentences that say what this pass changed.
    news: Vec<String>,
    style: TextStyle,
}

pub fn grade(args: &Grade, style: TextStyle) -> Result {
    let (options, lang, interrupts) = (&args.class, style.lang, &Interrupts::catch()?);
    let beside = args.decisions.as_deref().and_then(Path::parent);
    let saved = beside.and_then(class_file_in);
    let mut tables = Vec::from_iter(args.decisions.clone());
    if let (Some(beside), Some(_)) = (beside, &saved) {
        tables.extend(
            tables_in(beside).into_iter().filter(|path| Some(path) != args.decisions.as_ref()),
        );
    }
    let inputs = Inputs::new(options, &args.paths, &tables)?;
    let tables: Vec<TableFile> =
        tables.iter().map(|path| read_table(path)).collect::<Result<_>>()?;
    let (mut class, mut news) = (None, Vec::new());
    if let Some(class_file) = &saved {
        news.extend(class.insert(read_class(class_file)?).apply_tables(&tables)?.sentences(lang));
    }
    let mut files =
        class.as_mut().map(|class| std::mem::take(&mut class.files)).unwrap_or_default();
    let problem = inputs.problem(None, &mut files)?;
    let runner = runner(&inputs, saved.as_deref(), interrupts)?;
    let folder = args.out.as_deref().map(ClassFolder::create).transpose()?;
    let (downloads, places) =
        inputs.downloads(args.out.as_deref(), &mut files, lang, interrupts)?;
    let mut class = match class {
        Some(class) => Class { files, ..class },
        None => {
            Class::new(uuid::Uuid::new_v4().simple().to_string(), lang, problem.clone(), files)?
        }
    };
    class.record.lang = lang;
    class.record.outputs.clear();
    let roster = match inputs.roster(None)? {
        RosterInput::Keep => RosterInput::Remove,
        roster => roster,
    };
    let earlier_submissions = EarlierSubmissions::Leave;
    change(
        &mut class,
        Change { problem: Some(problem), roster, downloads, earlier_submissions },
        options,
    )?;
    if let (None, Some(table)) = (&saved, tables.first()) {
        class.import_table(table)?;
    }
    let repeat = Some(Repeat { command: options.run.repeat(&class.state.problem)?, places });
    Pass { options, folder, repeat, news, style }.run(class, runner, interrupts)
}

/// `new_lang` is the language of `--lang`, which replaces that of the class's files.
pub fn regrade(args: &Regrade, new_lang: Option<Lang>, style: TextStyle) -> Result {
    let (options, lang, interrupts) = (&args.class, style.lang, &Interrupts::catch()?);
    let dir = match args.dir.parent() {
        Some(parent) if args.dir.ends_with(class_file::FILE_NAME) => &parent.join("."),
        _ => &args.dir,
    };
    let inputs = Inputs::new(options, &args.paths, &tables_in(dir))?;
    let has_a_change = !args.paths.is_empty() || inputs.change_the_class();
    if args.undo && has_a_change {
        return refuse(Lang::undo_takes_no_change);
    }
    let (folder, mut class, tables) = ClassFolder::open(dir)?;
    let runner = runner(&inputs, Some(dir), interrupts)?;
    let mut news = class.apply_tables(&tables)?.sentences(lang);
    class.record.lang = new_lang.unwrap_or(class.record.lang);
    if args.undo {
        class.undo()?;
        news.push(lang.change_was_undone());
    } else if has_a_change {
        let problem = Some(inputs.problem(Some(&class.state.setting), &mut class.files)?);
        let roster = inputs.roster(Some(&class))?;
        let (downloads, _) =
            inputs.downloads(Some(dir), &mut class.files, class.record.lang, interrupts)?;
        let earlier_submissions = EarlierSubmissions::Stay;
        let effect = change(
            &mut class,
            Change { problem, roster, downloads, earlier_submissions },
            options,
        )?;
        news.push(effect.say(lang));
    }
    Pass { options, folder: Some(folder), repeat: None, news, style }.run(class, runner, interrupts)
}

/// No program can read the submissions, the teacher's files or the saved class.
fn runner<'a>(
    inputs: &Inputs,
    class: Option<&Path>,
    interrupts: &'a Interrupts,
) -> Result<Runner<'a>> {
    let private =
        [inputs.paths, &inputs.teachers_files, &Vec::from_iter(class.map(PathBuf::from))].concat();
    let mut runner = Runner::new(interrupts, &private)?;
    if !inputs.options.run.unconfined && runner.confine()? == Confinement::Unavailable {
        return refuse(Lang::cannot_confine);
    }
    Ok(runner)
}

fn change(class: &mut Class, change: Change, options: &ClassOptions) -> Result<impl Say + use<>> {
    class.change(change, if options.yes { Guard::Off } else { Guard::On }).map_err(|error| {
        match error.kind {
            ErrorKind::NeedsConfirmation => Error::new(|lang| lang.pass_yes(error.say(lang))),
            _ => error,
        }
    })
}

impl Pass<'_> {
    fn run(self, mut class: Class, runner: Runner, interrupts: &Interrupts) -> Result {
        class.use_tools(grader::tools(&class, &runner)?);
        class.run_again(|row| row.status == Status::Look);
        let has_jobs = !class.jobs(Round::First).is_empty();
        let journal =
            self.folder.as_ref().filter(|_| has_jobs).map(|it| it.begin(&mut class)).transpose()?;

        let (problem, own_tests) = (&class.state.problem.clone(), class.own_tests()?);
        let suite = &TestSuite::new(problem);
        let checker =
            Checker { problem, suite, own_tests: own_tests.as_deref(), purpose: Purpose::Score };
        let sanitizer = if self.folder.is_some() { Sanitizer::Use } else { Sanitizer::Skip };
        let local_checker = &LocalChecker::new(checker, runner, sanitizer);
        Grader { local_checker, interrupts, journal }.grade(&mut class);

        // Each output is tried, so that a failure of one does not lose the others.
        let changes = class.changes_since_last_table(self.style.lang);
        let saved = self.save(&mut class, interrupts);
        let repeat = self.repeat.as_ref();
        let listing = Listing { class: &class, rows: class.rows(), local_checker, repeat, changes };
        let csv =
            self.options.csv.as_ref().map_or(Ok(()), |path| self.save_the_csv(path, &listing));
        let printed = self.print(&listing, self.folder.as_ref().filter(|_| saved.is_ok()));
        saved.and(csv).and(terminal::ignoring_a_closed_pipe(printed))?;
        check_that_it_ran(&listing)
    }

    fn save(&self, class: &mut Class, interrupts: &Interrupts) -> Result {
        let Some(folder) = &self.folder else { return interrupts.check() };
        let note = interrupts.check().and_then(|()| folder.finish(class)).map_err(|error| {
            match class_file_in(folder.path()) {
                Some(_) => {
                    Error::new(|lang| lang.how_to_finish(error.say(lang), folder.next_command()))
                        .of_kind(error.kind)
                }
                None => error,
            }
        })?;
        if let Some(note) = note {
            terminal::remark(Lang::note_label, &note, self.style.lang);
        }
        Ok(())
    }

    fn save_the_csv(&self, path: &Path, listing: &Listing) -> Result {
        if let Some(aside) = files::save(path, listing.csv()?, Existing::KeepAside)? {
            let note = Error::new(|lang| lang.table_moved(quoted(path), quoted(&aside)));
            terminal::remark(Lang::note_label, &note, self.style.lang);
        }
        Ok(())
    }

    /// `written` is the folder whose outputs were written, if there is one.
    fn print(&self, listing: &Listing, written: Option<&ClassFolder>) -> Result {
        let (style, lang) = (self.style, self.style.lang);
        if self.options.json {
            return listing.json().try_for_each(|row| terminal::print_json(&row));
        }
        terminal::print(listing.table(style))?;
        if !self.news.is_empty() {
            terminal::print(format_args!("\n{}", style.paragraph("", &self.news.join(" "))))?;
        }
        let Some(folder) = written else { return Ok(()) };
        for advice in listing.class.upload_advice(&listing.rows, lang) {
            terminal::print(format_args!("\n{}", style.paragraph("", &advice)))?;
        }
        let page = lang.open_the_page(quoted(folder.path().join(CLASS_PAGE)));
        terminal::print(format_args!("\n{} {page}\n", headline(&listing.rows, lang)))
    }
}

fn check_that_it_ran(listing: &Listing) -> Result {
    let unrun: Vec<_> = listing.of_programs().filter(|graded| graded.is_unknown()).collect();
    if let Some(first) = unrun.first().and_then(|graded| graded.error()) {
        return refuse(|lang| lang.left_unrun(unrun.len(), first.say(lang)));
    }
    let is_undecided = listing.rows.iter().all(|row| row.status != Status::Decided);
    if is_undecided && listing.of_programs().all(|graded| graded.verdict() == Verdict::NotRun) {
        return refuse(Lang::nothing_was_run);
    }
    Ok(())
}

messages! {
    cannot_confine() {
        en: "programs cannot be confined here, since this system has no Landlock, so none was run. Grade on Linux 5.13 or later, or on Windows under WSL 2. If you trust every program, --unconfined runs them with all your permissions",
        ko: "이 컴퓨터에는 Landlock이 없어 프로그램을 격리할 수 없으므로 아무것도 실행하지 않았습니다. Linux 5.13 이상이나 Windows의 WSL 2에서 채점하세요. 모든 코드를 믿을 수 있다면 --unconfined로 격리 없이 실행할 수 있습니다"
    }
    table_moved(path, aside) { en: "the existing {path} was moved to {aside}", ko: "{path}에 있던 내용은 {aside} 파일로 옮겼습니다" }
    left_unrun(count, why) {
        en: "programs that could not be run because of a problem on this computer: {count}. The first: {why}",
        ko: "이 컴퓨터의 문제로 프로그램 {count}개를 실행하지 못했습니다. 첫 번째 원인: {why}"
    }
    open_the_page(page) { en: "Open {page}.", ko: "{page} 파일을 여세요." }
    pass_yes(why) { en: "{why}. Nothing was changed. If you are sure, pass --yes", ko: "{why}. 아무것도 바꾸지 않았습니다. 맞는 파일이라면 --yes를 붙이세요" }
    how_to_finish(why, command) { en: "{why}. The class is saved; run `{command}` to finish", ko: "{why}. 학급은 저장되어 있으니 `{command}` 명령으로 마저 채점하세요" }
    undo_takes_no_change() { en: "--undo cannot be combined with new submissions, a roster or a problem", ko: "--undo는 새 제출물이나 명단, 문제와 함께 쓸 수 없습니다" }
    change_was_undone() { en: "The last change was undone.", ko: "마지막 변경을 되돌렸습니다." }
    nothing_was_run() { en: "no program could be run", ko: "실행할 수 있는 프로그램이 없습니다" }
}
