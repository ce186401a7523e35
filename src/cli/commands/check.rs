//! `euclid check`: judge a program and report.

use std::ffi::OsString;
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

use crate::check::Checker;
use crate::check::first_pass::Purpose;
use crate::check::outcome::{Outcome, Verdict};
use crate::check::report::{Confinement, Edits, Length, Reader, Report};
use crate::check::suite::TestSuite;
use crate::cli::args::Check;
use crate::cli::setting::path_word;
use crate::cli::terminal;
use crate::error::{Result, refuse};
use crate::language::{Say, messages};
use crate::package::own_tests;
use crate::problem::Problem;
use crate::quoting::shell_word;
use crate::run::local_checker::{Host, LocalChecker, Sanitizer};
use crate::run::neighbours;
use crate::run::runner::Runner;
use crate::show::layout::TextStyle;
use crate::source::project::Project;
use crate::system::cores;
use crate::system::interrupts::Interrupts;

/// An input of more bytes than this is too long to stand in a command.
const SHORT_INPUT: usize = 200;
const SPINNER_TICK: Duration = Duration::from_millis(100);

pub fn run(args: &Check, style: TextStyle) -> Result<ExitCode> {
    let problem = args.run.problem()?;
    let project = match &args.source {
        Some(path) if path.is_dir() => return refuse(|lang| lang.use_grade(path_word(path))),
        Some(path) => Some(neighbours::project_of(path, problem.keys.language)?),
        None => None,
    };
    let (outcome, confinement) = judge(args, &problem, project.as_ref(), style)?;
    let reader = Reader::Terminal {
        repeat: Some(repeat(args, &problem, &outcome)?),
        confinement,
        edits: if args.repair { Edits::Shown } else { Edits::HeldBack },
    };
    let report = Report {
        outcome: &outcome,
        problem: &problem,
        source: project.as_ref().map_or("", |project| &project.main.text),
        reader,
    };
    let printed = if args.json {
        terminal::print_json(&report.json())
    } else {
        let length = if args.details { Length::WithDetails } else { Length::Summary };
        terminal::print(report.text(length, style))
    };
    terminal::ignoring_a_closed_pipe(printed)?;
    Ok(if outcome.verdict() == Verdict::Accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The outcome, and whether the program was confined.
fn judge(
    args: &Check,
    problem: &Problem,
    project: Option<&Project>,
    style: TextStyle,
) -> Result<(Outcome, Confinement)> {
    let own_tests =
        args.run.tests.as_ref().map(|path| own_tests::read(path, problem)).transpose()?;
    let (suite, interrupts) = (TestSuite::new(problem), Interrupts::catch()?);
    let mut runner = Runner::new(&interrupts, &[])?;
    if project.is_some() && !args.run.unconfined {
        // The user named this one program, so it is run even on a system that has no Landlock.
        runner.confine()?;
    }
    let checker = Checker {
        problem,
        suite: &suite,
        own_tests: own_tests.as_deref(),
        purpose: Purpose::Verdict,
    };
    let local_checker = LocalChecker::new(checker, runner, Sanitizer::Use);

    let spinner = ProgressBar::new_spinner()
        .with_message(style.lang.building())
        .with_finish(ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(SPINNER_TICK);
    }
    let cores = cores();
    let host = Host {
        programs: 1,
        lanes: &|| cores,
        on_progress: &|progress| spinner.set_message(progress.say(style.lang)),
    };
    let outcome = match project {
        Some(project) => local_checker.judge_source(project, host)?,
        None => local_checker.judge_command(&args.command, host)?,
    };
    Ok((outcome, local_checker.runner.confinement))
}

/// A short input goes straight to a command. Otherwise the same check finds the same input.
fn repeat(args: &Check, problem: &Problem, outcome: &Outcome) -> Result<String> {
    let start = args.run.repeat(problem)?;
    if let Some(path) = &args.source {
        return Ok(format!("{start} {}", path_word(path)));
    }
    let command =
        args.command.iter().map(|word: &OsString| shell_word(word)).collect::<Vec<_>>().join(" ");
    Ok(match outcome.failed().map(|failed| problem.format.input(&failed.smallest.attempt.cases)) {
        Some(input) if input.len() <= SHORT_INPUT && cfg!(unix) => {
            format!("printf '{}' | {command}", input.replace('\n', "\\n"))
        }
        _ => format!("{start} -- {command}"),
    })
}

messages! {
    building() { en: "Building", ko: "컴파일하는 중" }
    use_grade(path) {
        en: "this is a folder; to judge every program in it, run `euclid grade {path}`",
        ko: "폴더입니다. 안에 있는 프로그램을 모두 채점하려면 `euclid grade {path}` 명령을 쓰세요"
    }
}
