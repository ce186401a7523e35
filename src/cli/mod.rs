//! The command `euclid`. It presents the library's results and works out no winner itself.

mod args;
mod commands;
mod package;
mod process;
mod terminal;
mod test_files;

use std::process::ExitCode;

use crate::language::Lang;
use crate::trouble::TroubleKind;

/// Runs the command with the arguments of this process.
pub fn run_command() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    if words.get(1).is_some_and(|word| word == process::warden::NAME) {
        return process::warden::main(&words[2..]);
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
