//! One file for each command.

mod check;
mod count;
mod explain;
mod game;
mod judge_input;
mod map;
mod play;
mod sum;
mod tests;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::CommandFactory;

use crate::cli::args::{Cli, Command, EXAMPLES, Solve};
use crate::cli::terminal;
use crate::excerpt::Excerpt;

pub fn run(cli: Cli) -> Result<ExitCode> {
    match cli.command {
        None => solve(&cli.solve),
        Some(Command::Sum(args)) => sum::run(&args),
        Some(Command::Count(args)) => count::run(&args),
        Some(Command::Explain(args)) => explain::run(&args, terminal::look(args.lang.get())),
        Some(Command::Play(args)) => play::run(&args, terminal::look(args.lang.get())),
        Some(Command::Map(args)) => map::run(&args, terminal::look(args.lang.get())),
        Some(Command::Check(args)) => return check::run(&args),
        Some(Command::Tests(args)) => tests::run(&args),
        Some(Command::Completions { shell }) => terminal::print_with(|out| {
            clap_complete::generate(shell, &mut Cli::command(), "euclid", out);
            Ok(())
        }),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// Without a command, the operands say what is wanted.
fn solve(args: &Solve) -> Result<()> {
    let is_word = |text: &str| text.starts_with(char::is_alphabetic) && !Path::new(text).exists();
    match &args.operands[..] {
        [] if io::stdin().is_terminal() && std::env::args_os().len() == 1 => short_help(),
        [] => judge_input::run(args, None),
        [file] => judge_input::run(args, Some(Path::new(file)).filter(|_| file != "-")),
        [first, ..] if first.to_str().is_some_and(is_word) => bail!(
            "{} is neither a number nor a command here; a command comes before its options, and `euclid --help` lists them",
            Excerpt::new(&*first.to_string_lossy())
        ),
        [a, b] => game::run(args, &a.to_string_lossy(), &b.to_string_lossy()),
        more => bail!(
            "expected two numbers or one file, not {} operands; for several boards use `euclid sum`",
            more.len()
        ),
    }
}

fn short_help() -> Result<()> {
    let about = Cli::command().get_about().map(ToString::to_string).unwrap_or_default();
    terminal::print(format_args!(
        "{about}\n\n{EXAMPLES}\n\nUsage and every option: euclid --help\n"
    ))
}
