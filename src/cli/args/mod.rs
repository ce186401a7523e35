//! The command line. Each command declares only the options that apply to it.

mod help;
mod keys;
mod options;
mod parsing;
pub mod values;
mod wording;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::language::Lang;
use crate::package::PackageFormat;
use crate::package::data::FolderLayout;
use crate::problem::keys::Topic;
use crate::{Method, Play, RuleSet, Rules};
use help::say;
use keys::{KeyOptions, TakesKeys};
pub use options::{ClassOptions, RunOptions, SetOptions};
use options::{ProblemOption, RulesOptions};
pub use parsing::{parse, short_help};

#[derive(Debug, Parser)]
#[command(name = "euclid", version, args_conflicts_with_subcommands = true, max_term_width = 80)]
#[command(about = say(Lang::about_euclid), override_usage = say(Lang::usage), after_help = say(help::examples_and_judges))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: Solve,
    #[arg(long, value_enum, global = true, display_order = 900, help = say(Lang::help_lang))]
    pub lang: Option<Lang>,
}

// Building only the options of the command in use shortens every start.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(about = say(Lang::help_sum))]
    Sum(Sum),
    #[command(about = say(Lang::help_count))]
    Count(Count),
    #[command(about = say(Lang::help_explain))]
    Explain(Explain),
    #[command(about = say(Lang::help_play))]
    Play(PlayGame),
    #[command(about = say(Lang::help_map))]
    Map(Map),
    #[command(about = say(Lang::help_check))]
    #[command(
        override_usage = "euclid check [OPTIONS] SOURCE\n       euclid check [OPTIONS] -- COMMAND..."
    )]
    Check(Check),
    #[command(about = say(Lang::help_new))]
    New(New),
    #[command(about = say(Lang::help_package))]
    Package(Package),
    #[command(about = say(Lang::help_grade))]
    Grade(Grade),
    #[command(about = say(Lang::help_regrade))]
    Regrade(Regrade),
    #[command(about = say(Lang::help_tests))]
    Tests(Tests),
    #[command(about = say(Lang::help_audit))]
    Audit(Audit),
    #[command(about = say(Lang::help_completions))]
    Completions {
        #[arg(help = say(Lang::help_shell))]
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, Args)]
pub struct Solve {
    #[arg(value_name = "A B | FILE", allow_negative_numbers = true, value_hint = clap::ValueHint::FilePath)]
    #[arg(help = say(Lang::help_operands))]
    pub operands: Vec<OsString>,
    #[command(flatten)]
    pub file: ProblemOption,
    #[command(flatten)]
    pub keys: KeyOptions<Solve>,
    #[arg(long, value_parser = values::method(), help = say(Lang::help_method))]
    pub method: Option<Method>,
    #[arg(long, help = say(Lang::help_json))]
    pub json: bool,
    #[arg(long, value_name = "N", help = say(Lang::help_threads))]
    pub threads: Option<NonZeroUsize>,
}

impl TakesKeys for Solve {
    const TOPICS: &[Topic] = &[Topic::Game];
}

#[derive(Debug, Args)]
pub struct Sum {
    #[arg(value_name = "A B", required = true, allow_negative_numbers = true, help = say(Lang::help_boards))]
    pub numbers: Vec<String>,
    #[command(flatten)]
    pub rules: RulesOptions,
    #[arg(long, help = say(Lang::help_json))]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Count {
    #[arg(value_names = ["LOW-HIGH", "LOW-HIGH"], num_args = 2, required = true, action = clap::ArgAction::Set)]
    #[arg(help = say(Lang::help_ranges))]
    pub ranges: Vec<String>,
    #[arg(long, default_value = "classic", help = say(Lang::help_ending))]
    #[arg(value_parser = values::rule_set(|set| Rules::new(set, Play::Normal).diagonal_winner().is_ok()))]
    pub rules: RuleSet,
    #[arg(long, help = say(Lang::help_json))]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Explain {
    #[arg(allow_negative_numbers = true, help = say(Lang::help_one_number))]
    pub a: String,
    #[arg(allow_negative_numbers = true, help = say(Lang::help_other_number))]
    pub b: String,
    #[arg(long, value_name = "FILE", help = say(Lang::help_draw_squares))]
    pub svg: Option<PathBuf>,
    #[arg(long, help = say(Lang::help_json))]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct PlayGame {
    #[arg(requires = "b", allow_negative_numbers = true, help = say(Lang::help_one_number_or_any))]
    pub a: Option<String>,
    #[arg(allow_negative_numbers = true, help = say(Lang::help_other_number))]
    pub b: Option<String>,
    #[arg(long, help = say(Lang::help_second))]
    pub second: bool,
    #[command(flatten)]
    pub rules: RulesOptions,
}

#[derive(Debug, Args)]
pub struct Map {
    #[arg(default_value_t = 24, allow_negative_numbers = true, value_parser = values::map_size)]
    #[arg(help = say(|lang| lang.help_map_size(values::LARGEST_MAP)))]
    pub n: u64,
    #[arg(long, help = say(Lang::help_grundy))]
    pub grundy: bool,
    #[arg(long, help = say(Lang::help_map_csv))]
    pub csv: bool,
    #[arg(long, value_name = "FILE", help = say(Lang::help_draw_map))]
    pub svg: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RulesOptions,
}

#[derive(Debug, Args)]
pub struct Check {
    #[arg(required_unless_present = "command", conflicts_with = "command", help = say(Lang::help_source))]
    pub source: Option<PathBuf>,
    #[arg(last = true, help = say(Lang::help_command))]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub run: RunOptions,
    #[arg(long, help = say(Lang::help_repair))]
    pub repair: bool,
    #[arg(long, help = say(Lang::help_details))]
    pub details: bool,
    #[arg(long, help = say(Lang::help_json))]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct New {
    #[arg(help = say(Lang::help_new_file))]
    pub file: PathBuf,
    #[command(flatten)]
    pub keys: KeyOptions<New>,
}

impl TakesKeys for New {
    const TOPICS: &[Topic] =
        &[Topic::Game, Topic::Size, Topic::Cases, Topic::Limits, Topic::Grading, Topic::Imprint];
}

#[derive(Debug, Args)]
pub struct Grade {
    #[arg(value_name = "PATH", required = true, help = say(Lang::help_class))]
    pub paths: Vec<PathBuf>,
    #[arg(long, value_name = "DIR", help = say(Lang::help_out))]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say(Lang::help_decisions))]
    pub decisions: Option<PathBuf>,
    #[command(flatten)]
    pub class: ClassOptions,
}

#[derive(Debug, Args)]
pub struct Regrade {
    #[arg(help = say(Lang::help_class_folder))]
    pub dir: PathBuf,
    #[arg(value_name = "PATH", help = say(Lang::help_more_submissions))]
    pub paths: Vec<PathBuf>,
    #[arg(long, help = say(Lang::help_undo))]
    pub undo: bool,
    #[command(flatten)]
    pub class: ClassOptions,
}

#[derive(Debug, Args)]
pub struct Audit {
    #[arg(value_name = "PATH", required = true, help = say(Lang::help_inputs))]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub file: ProblemOption,
    #[command(flatten)]
    pub keys: KeyOptions<Audit>,
    #[arg(long, help = say(Lang::help_json))]
    pub json: bool,
}

impl TakesKeys for Audit {
    const TOPICS: &[Topic] = &[Topic::Game, Topic::Size];
}

#[derive(Debug, Args)]
pub struct Tests {
    #[arg(help = say(Lang::help_new_folder))]
    pub dir: PathBuf,
    #[command(flatten)]
    pub set: SetOptions,
    #[command(flatten)]
    pub keys: KeyOptions<Tests>,
    #[arg(long, value_enum, default_value = "kattis", help = say(Lang::help_layout))]
    pub layout: FolderLayout,
}

impl TakesKeys for Tests {
    const TOPICS: &[Topic] = &[Topic::Game, Topic::Size, Topic::Cases];
}

#[derive(Debug, Args)]
pub struct Package {
    #[arg(help = say(Lang::help_package_place))]
    pub dir: PathBuf,
    #[command(flatten)]
    pub set: SetOptions,
    #[command(flatten)]
    pub keys: KeyOptions<Package>,
    #[arg(long, value_enum, default_value = "legacy", help = say(Lang::help_package_format))]
    pub format: PackageFormat,
}

impl TakesKeys for Package {
    const TOPICS: &[Topic] =
        &[Topic::Game, Topic::Size, Topic::Cases, Topic::Limits, Topic::Imprint];
}
