//! The groups of options that several commands share.

use std::path::PathBuf;

use clap::Args;

use super::help::say;
use super::keys::{KeyOptions, TakesKeys};
use super::values;
use crate::language::Lang;
use crate::problem::keys::Topic;
use crate::{Play, RuleSet, Rules};

#[derive(Debug, Args)]
pub struct RulesOptions {
    #[arg(long, value_parser = values::rule_set(|_| true))]
    #[arg(help = say(|lang| lang.with_default(lang.help_ending(), RuleSet::default())))]
    pub rules: Option<RuleSet>,
    #[arg(long, help = say(Lang::about_misere))]
    pub misere: bool,
}

impl RulesOptions {
    pub fn get(&self) -> Rules {
        Rules::new(
            self.rules.unwrap_or_default(),
            if self.misere { Play::Misere } else { Play::Normal },
        )
    }
}

#[derive(Debug, Args)]
pub struct ProblemOption {
    #[arg(long, value_name = "PATH", help = say(Lang::help_problem))]
    pub problem: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct SetOptions {
    #[command(flatten)]
    pub file: ProblemOption,
    #[arg(long, value_name = "N", value_parser = values::count, help = say(Lang::help_max_tests))]
    pub max_tests: Option<usize>,
}

#[derive(Debug, Args)]
pub struct RunOptions {
    #[command(flatten)]
    pub file: ProblemOption,
    #[command(flatten)]
    pub keys: KeyOptions<RunOptions>,
    #[arg(long, value_name = "PATH", help = say(Lang::help_own_tests))]
    pub tests: Option<PathBuf>,
    #[arg(long, help = say(Lang::help_unconfined))]
    pub unconfined: bool,
}

#[derive(Debug, Args)]
pub struct ClassOptions {
    #[arg(long, value_name = "FILE", help = say(Lang::help_roster))]
    pub roster: Option<PathBuf>,
    #[arg(long, value_name = "HEADING", help = say(Lang::help_id_column))]
    pub id_column: Option<String>,
    #[arg(long, value_name = "HEADING", help = say(Lang::help_name_column))]
    pub name_column: Option<String>,
    #[command(flatten)]
    pub run: RunOptions,
    #[arg(long, help = say(Lang::help_yes))]
    pub yes: bool,
    #[arg(long, help = say(Lang::help_json))]
    pub json: bool,
    #[arg(long, value_name = "FILE", help = say(Lang::help_csv))]
    pub csv: Option<PathBuf>,
}

impl TakesKeys for RunOptions {
    const TOPICS: &[Topic] =
        &[Topic::Game, Topic::Size, Topic::Cases, Topic::Limits, Topic::Grading];
}
