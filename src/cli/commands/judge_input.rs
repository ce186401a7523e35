//! `euclid FILE`: a judge's input to the judge's output.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::Rules;
use crate::judge::report::Cause;
use crate::judge::{Answer, Judge, Note, SolveError, Solver};

use crate::cli::args::{Solve, values};
use crate::cli::setting::{self, path_word};
use crate::cli::terminal;
use crate::error::{Context, Error, Result, quoted, refuse};
use crate::language::{Lang, Say};
use crate::problem::values::SourceLanguage;
use crate::show::{json, json_words};

/// Reads standard input if there is no path.
pub fn run(args: &Solve, path: Option<&Path>, lang: Lang) -> Result {
    let solver = solver(args, lang)?;
    let result = match path {
        Some(path) if SourceLanguage::of_file(path).is_some() && is_a_program(path) => {
            return refuse(|lang| lang.looks_like_a_program(path_word(path)));
        }
        Some(path) => solver.solve_file(&open(path)?, io::stdout()),
        None => solve_stdin(&solver),
    };
    result.map_err(|error| {
        let said = Error::new(|lang| error.say(lang));
        let with_cause = |cause| Error::from(cause).within(|lang| said.say(lang).into());
        match (error, path) {
            (SolveError::MethodDoesNotApply, _) => said.about("--method"),
            (SolveError::SimdUnavailable, _) => said.about("EUCLID_SIMD"),
            (SolveError::Read(cause), Some(path)) => with_cause(cause).about(quoted(path)),
            (SolveError::Read(cause) | SolveError::Write(cause), _) => with_cause(cause),
            (SolveError::Input(input), _) if input.cause == Cause::LooksLikeCount => {
                let counted = Judge::all().iter().filter(|judge| judge.layout.starts_with_count());
                let names: Vec<_> = counted.map(|judge| judge.name).collect();
                Error::new(|lang| format!("{}: --judge {}", said.say(lang), names.join(", ")))
            }
            _ => said,
        }
    })
}

/// Whether a file that is named like a program has text, but no case to answer.
fn is_a_program(path: &Path) -> bool {
    /// A judge's input has a case within this many bytes of its start.
    const START: u64 = 1 << 16;
    let mut answers = Vec::new();
    for &judge in Judge::all() {
        if let Ok(file) = File::open(path) {
            let _ = Solver::new(judge).solve(io::Read::take(file, START), &mut answers);
        }
    }
    answers.is_empty() && path.metadata().is_ok_and(|file| file.len() > 0)
}

fn solver(args: &Solve, lang: Lang) -> Result<Solver<'static>> {
    let file = setting::problem_file(args.file.problem.as_deref(), None)?;
    let judge = setting::problem(args.keys.get()?, file.as_deref())?.format.judge;
    let on_note = move |note: &Note| terminal::remark(Lang::note_label, &note.clone().into(), lang);
    let mut solver = Solver::new(judge).on_note(on_note);
    if let Some(method) = args.method {
        solver = solver.method(method);
    }
    if let Some(threads) = args.threads {
        solver = solver.threads(threads);
    }
    if let Some(simd) = values::simd_from_environment()? {
        solver = solver.simd(simd);
    }
    if args.json {
        solver = solver.render(move |answer, out| render_json(judge.rules, answer, out));
        if judge.rules == Rules::CLASSIC && args.method.is_none() {
            solver = solver.render_words(json_words::write_games);
        }
    }
    Ok(solver)
}

fn render_json(rules: Rules, answer: &Answer, out: &mut Vec<u8>) {
    let written = match answer {
        Answer::Game { position, winner, .. } => {
            json::write_line(out, &json::Game::new(rules, position, *winner))
        }
        Answer::Sum { boards, winner, .. } => {
            json::write_line(out, &json::Sum::new(rules, boards, *winner))
        }
        Answer::Count(count) => json::write_line(out, &json::Count::from(count.clone())),
    };
    written.expect("writing to memory cannot fail");
}

fn open(path: &Path) -> Result<File> {
    let name = path.to_string_lossy();
    File::open(path).context(|lang| match name.parse::<crate::Natural>() {
        Ok(_) => lang.needs_two_numbers(crate::excerpt::Excerpt::new(&*name)),
        Err(_) => lang.cannot_open(quoted(path)),
    })
}

#[cfg(unix)]
fn solve_stdin(solver: &Solver) -> Result<(), SolveError> {
    // Stdin is read as a file if possible, so that `euclid < FILE` gets threads too.
    let stdin = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    let file = File::from(stdin.map_err(SolveError::Read)?);
    // A wider pipe wakes the two sides less often. If this is no pipe, nothing changes.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&file, 1 << 20);
    solver.solve_file(&file, io::stdout())
}

#[cfg(not(unix))]
fn solve_stdin(solver: &Solver) -> Result<(), SolveError> {
    solver.solve(io::stdin().lock(), io::stdout())
}
