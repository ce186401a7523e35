//! `euclid check`: judge a program and report.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};

use crate::check::{self, Build, Format, Outcome, Program, Runner, Settings, Source, report};
use crate::cli::args::Check;
use crate::cli::terminal;

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

pub fn run(args: &Check) -> Result<ExitCode> {
    let settings = Settings {
        format: Format(args.cases.judge.get()),
        seed: args.cases.seed,
        time_limit: args.time_limit.unwrap_or(DEFAULT_TIME_LIMIT),
        lang: args.lang.get(),
    };
    let outcome = judge(args, &settings)?;
    let repeat = |input: &str| repeat_command(args, &settings, input);
    let printed = if args.json {
        terminal::print_json(&report::Json::new(&outcome, &settings, repeat))
    } else {
        terminal::print(report::text(&outcome, &settings, terminal::look(settings.lang), repeat))
    };
    // A reader who has left must not turn a failure into a success.
    printed.or_else(|error| if terminal::is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;
    Ok(if matches!(outcome, Outcome::Accepted { .. }) {
        ExitCode::SUCCESS
    } else {
        ExitCode::from(1)
    })
}

fn judge(args: &Check, settings: &Settings) -> Result<Outcome> {
    let source = args.source.as_deref().map(Source::new).transpose()?;
    let runner = Runner::new()?;
    let progress = ProgressBar::new_spinner()
        .with_message(settings.lang.building())
        .with_finish(ProgressFinish::AndClear);
    if !progress.is_hidden() {
        progress.enable_steady_tick(Duration::from_millis(100));
    }
    let build = match source {
        Some(source) => source.build(&runner)?,
        None => Build::Ready(Program { words: args.command.clone(), folder: None }),
    };
    match build {
        Build::Ready(program) => check::judge(&program, &runner, settings, &progress),
        Build::Failed(message) => Ok(Outcome::CompileError { message }),
    }
}

/// A short input goes straight to a command. Otherwise the same check finds the same input.
fn repeat_command(args: &Check, settings: &Settings, input: &str) -> String {
    let command: Vec<String> =
        args.command.iter().map(|word| crate::show::quoting::shell_word(word)).collect();
    let command = command.join(" ");
    let program = match &args.source {
        None if input.len() <= 200 => {
            return format!("printf '{}' | {command}", input.replace('\n', "\\n"));
        }
        None => format!("-- {command}"),
        Some(path) if path.to_string_lossy().starts_with('-') => {
            format!("./{}", crate::show::quoting::shell_word(path.as_os_str()))
        }
        Some(path) => crate::show::quoting::shell_word(path.as_os_str()),
    };
    let Settings { format, seed, time_limit, .. } = settings;
    let mut options = format!("--seed {seed}");
    if args.cases.judge.judge.is_some() {
        options += &format!(" --judge {}", format.0.name);
    }
    if args.time_limit.is_some() {
        options += &format!(" --time-limit {}", time_limit.as_secs_f64());
    }
    format!("euclid check {options} {program}")
}
