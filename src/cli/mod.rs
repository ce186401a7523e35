//! The command `euclid`. It presents the library's results and works out no winner itself.

mod args;
mod commands;
mod setting;
mod terminal;
mod words;

use std::process::ExitCode;

use crate::language::Lang;
use crate::trouble::TroubleKind;

/// Runs the command with the arguments of this process.
pub fn run_command() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    if let Some(code) = crate::run::as_a_helper(&words) {
        return code;
    }
    let (cli, lang) = args::parse(words);
    match commands::run(cli, lang) {
        Ok(code) => code,
        Err(trouble) if trouble.kind == TroubleKind::ClosedPipe => ExitCode::SUCCESS,
        Err(trouble) => {
            terminal::remark(Lang::error_label, &trouble, lang);
            ExitCode::from(if trouble.kind == TroubleKind::Interrupted { 130 } else { 2 })
        }
    }
}
