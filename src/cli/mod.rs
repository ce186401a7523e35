//! The command `euclid`. It presents the library's results and works out no winner itself.

mod args;
mod commands;
mod files;
pub mod process;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

/// Runs the command with the arguments of this process.
pub fn run_command() -> ExitCode {
    match commands::run(args::Cli::parse()) {
        Ok(code) => code,
        Err(error) if terminal::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::remark("error", format_args!("{error:#}"));
            ExitCode::from(if error.is::<process::runner::Interrupted>() { 130 } else { 2 })
        }
    }
}
