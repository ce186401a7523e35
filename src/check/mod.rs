//! A local judge: build a program, run it on cases aimed at this game, shrink a failure, and say why.

mod evidence;
mod families;
mod format;
mod mistakes;
mod numbers;
mod probe;
pub mod report;
mod shrink;
mod slips;
mod smaller;
mod test_set;
mod trial;

use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;

pub use crate::cli::process::language::{Build, Source};
pub use crate::cli::process::runner::{Program, Runner};
pub use format::Format;
pub use test_set::{Group, test_set};

use crate::show::text::Lang;

pub enum Outcome {
    Accepted { cases: usize, runs: usize },
    CompileError { message: String },
    Failed { failure: trial::Failure, mistake: Option<mistakes::Mistake>, search: shrink::Search },
}

pub struct Settings {
    pub format: Format,
    pub seed: u64,
    pub time_limit: Duration,
    pub lang: Lang,
}

pub fn judge(
    program: &Program,
    runner: &Runner,
    settings: &Settings,
    progress: &ProgressBar,
) -> Result<Outcome> {
    let files = test_set(settings.format, settings.seed);
    let mut trial = trial::Trial::new(program, runner, settings.format, settings.time_limit);
    for (index, file) in files.iter().enumerate() {
        progress.set_message(settings.lang.running(index + 1, files.len()));
        let Some(failure) = trial.run(&file.cases, settings.time_limit)? else { continue };
        progress.set_message(settings.lang.shrinking());
        let (failure, search) = shrink::shrink(&mut trial, failure, &files)?;
        let mut mistake = slips::find(&failure, settings.format, search);
        if mistake.is_none()
            && let Some(game) = failure.only_game(settings.format)
        {
            probe::probe(&mut trial, game, failure.verdict(), &files)?;
            mistake = mistakes::find(&trial.evidence);
        }
        return Ok(Outcome::Failed { failure, mistake, search });
    }
    Ok(Outcome::Accepted {
        cases: files.iter().map(|file| file.cases.len()).sum(),
        runs: files.len(),
    })
}
