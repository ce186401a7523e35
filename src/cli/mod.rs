//! The command `euclid`. It presents the library's results and works out no winner itself.

mod args;
mod commands;
mod setting;
mod terminal;
mod words;

use std::process::ExitCode;

use crate::error::ErrorKind;
use crate::language::Lang;

/// Runs the command with the arguments of this process.
pub fn run_command() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    if let Some(code) = crate::run::run_if_helper(&words) {
        return code;
    }
    let (cli, lang) = args::parse(words);
    match commands::run(cli, lang) {
        Ok(code) => code,
        Err(error) if error.kind == ErrorKind::ClosedPipe => ExitCode::SUCCESS,
        Err(error) => {
            terminal::remark(Lang::error_label, &error, lang);
            ExitCode::from(if error.kind == ErrorKind::Interrupted { 130 } else { 2 })
        }
    }
}
