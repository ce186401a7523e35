//! The command `euclid`. It presents the library's results and works out no winner itself.

mod args;
mod chart;
mod check;
mod commands;
mod explanation;
mod json;
mod picture;
mod terminal;
mod text;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::run(args::Cli::parse()) {
        Ok(code) => code,
        Err(error) if terminal::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::remark("error", format_args!("{error:#}"));
            ExitCode::from(if error.is::<check::Interrupted>() { 130 } else { 2 })
        }
    }
}
