//! `euclid FILE`: a judge's input to the judge's output.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::Rules;
use crate::judge::report::Cause;
use crate::judge::{Answer, Judge, SolveError, Solver};
use anyhow::{Context, Result};

use crate::cli::args::{Solve, values};
use crate::cli::terminal;
use crate::show::json;

/// Reads standard input if there is no path.
pub fn run(args: &Solve, path: Option<&Path>) -> Result<()> {
    let solver = solver(args)?;
    let result = match path {
        Some(path) => solver.solve_file(&open(path)?, io::stdout()),
        None => solve_stdin(&solver),
    };
    result.map_err(|error| {
        let culprit = match (&error, path) {
            (SolveError::MethodDoesNotApply, _) => "--method".into(),
            (SolveError::SimdUnavailable, _) => "EUCLID_SIMD".into(),
            (SolveError::Read(_), Some(path)) => format!("{path:?}"),
            (SolveError::Input(input), _) if input.cause == Cause::LooksLikeCount => {
                let counted = Judge::all().iter().filter(|judge| judge.layout.starts_with_count());
                let names: Vec<_> = counted.map(|judge| judge.name).collect();
                return anyhow::anyhow!("{error}: --judge {}", names.join(", "));
            }
            _ => return error.into(),
        };
        anyhow::Error::new(error).context::<String>(culprit)
    })
}

fn solver(args: &Solve) -> Result<Solver<'static>> {
    let mut judge = args.judge.get();
    judge.rules = args.rules.or(judge.rules);
    let mut solver = Solver::new(judge).on_note(|note| terminal::remark("note", note));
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
    File::open(path).with_context(|| match path.to_string_lossy().parse::<crate::Natural>() {
        Ok(_) => format!(
            "a game needs two numbers, and {} cannot be opened as a file",
            crate::excerpt::Excerpt::new(&*path.to_string_lossy())
        ),
        Err(_) => format!("cannot open {path:?}"),
    })
}

#[cfg(unix)]
fn solve_stdin(solver: &Solver) -> Result<(), SolveError> {
    // As a file, `euclid < FILE` gets threads too.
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
