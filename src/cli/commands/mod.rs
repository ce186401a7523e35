//! One file for each command.

mod audit;
mod check;
mod count;
mod explain;
mod game;
mod grade;
mod judge_input;
mod map;
mod new;
mod play;
mod sum;
mod tests;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use clap::CommandFactory;

use super::args::{self, Cli, Command, Solve};
use super::terminal;
use crate::error::{Result, refuse};
use crate::excerpt::Excerpt;
use crate::language::Lang;

pub fn run(cli: Cli, lang: Lang) -> Result<ExitCode> {
    let style = || terminal::style(lang);
    match cli.command {
        None => solve(&cli.solve, lang),
        Some(Command::Sum(args)) => sum::run(&args, lang),
        Some(Command::Count(args)) => count::run(&args, lang),
        Some(Command::Explain(args)) => explain::run(&args, style()),
        Some(Command::Play(args)) => play::run(&args, style()),
        Some(Command::Map(args)) => map::run(&args, style()),
        Some(Command::Check(args)) => return check::run(&args, style()),
        Some(Command::Audit(args)) => return audit::run(&args, style()),
        Some(Command::New(args)) => new::run(&args, style()),
        Some(Command::Grade(args)) => grade::grade(&args, style()),
        Some(Command::Regrade(args)) => grade::regrade(&args, cli.lang, style()),
        Some(Command::Tests(args)) => tests::run(&args, style()),
        Some(Command::Package(args)) => tests::package(&args, style()),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "euclid", &mut script);
            terminal::print_bytes(script)
        }
    }?;
    Ok(ExitCode::SUCCESS)
}

/// Without a command, the operands say what is wanted.
fn solve(args: &Solve, lang: Lang) -> Result {
    let is_word = |text: &str| text.starts_with(char::is_alphabetic) && !Path::new(text).exists();
    let is_file = |word: &OsString| {
        word.to_string_lossy().parse::<crate::Natural>().is_err() && Path::new(word).is_file()
    };
    let has_options = || {
        std::env::args_os()
            .skip(1)
            .map(|word| word.to_string_lossy().into_owned())
            .any(|word| word.starts_with('-') && !word.starts_with("--lang"))
    };
    match &args.operands[..] {
        [] if io::stdin().is_terminal() && !has_options() => {
            terminal::print(args::short_help(lang))
        }
        [] => judge_input::run(args, None, lang),
        [file] => judge_input::run(args, Some(Path::new(file)).filter(|_| file != "-"), lang),
        [first, ..] if first.to_str().is_some_and(is_word) => {
            refuse(|lang| lang.not_a_command(Excerpt::new(&*first.to_string_lossy())))
        }
        files if files.iter().all(is_file) => refuse(|lang| lang.several_files(files.len())),
        [a, b] => game::run(args, &a.to_string_lossy(), &b.to_string_lossy(), lang),
        more => refuse(|lang| lang.too_many_operands(more.len())),
    }
}
