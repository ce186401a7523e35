//! The command line. Each command declares only the options that apply to it.

mod korean;
mod options;
mod parsing;
pub mod values;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::language::Lang;
use crate::{Method, Play, RuleSet, Rules};
pub use options::{JudgeOptions, RulesOptions, RunOptions, SetOptions, Variation};
pub use parsing::{parse, short_help};

const USAGE: &str = "\
euclid [OPTIONS] A B       who wins one game, and how
       euclid [OPTIONS] FILE      answer a judge's input (also `-` or < FILE)
       euclid COMMAND [ARGS]";

const EXAMPLES: &str = "\
Examples:
  euclid 34 12               who wins, and the winning move
  euclid games.in            answer the input of Baekjoon 4342
  euclid explain 34 12       why, in three ways
  euclid play                play against the solver
  euclid map                 a picture of who wins every small game
  euclid check solution.py   the smallest game that a program gets wrong";

const NO_SANDBOX: &str = "This is not a sandbox: a program runs with your permissions.";

/// Euclid's game: take a multiple of the smaller number from the larger;
/// whoever makes a zero wins.
#[derive(Parser)]
#[command(name = "euclid", version, verbatim_doc_comment, override_usage = USAGE, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, max_term_width = 80)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: Solve,
    /// The language [default: from the locale]
    #[arg(long, value_enum, global = true, display_order = 900)]
    pub lang: Option<Lang>,
}

// Building only the options of the command in use shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Several boards at once: the winner and every winning move
    Sum(Sum),
    /// How many games of a rectangle each player wins
    Count(Count),
    /// Why the winner wins, and the game played out
    Explain(Explain),
    /// Play against the solver
    Play(PlayGame),
    /// The winners of all games up to N, as a picture
    Map(Map),
    /// Judge a program, and find the smallest input that it gets wrong
    #[command(after_help = NO_SANDBOX)]
    #[command(
        override_usage = "euclid check [OPTIONS] SOURCE\n       euclid check [OPTIONS] -- COMMAND..."
    )]
    Check(Check),
    /// Write the cases of `check` as a test set
    Tests(Tests),
    /// Write a whole problem package
    Package(Package),
    /// Find what is wrong with your tests, and which mistakes pass them
    Audit(Audit),
    /// Judge every program of a class
    #[command(after_help = NO_SANDBOX)]
    Grade(Grade),
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Solve {
    /// Two numbers, or a file of games
    #[arg(value_name = "A B | FILE", allow_negative_numbers = true, value_hint = clap::ValueHint::FilePath)]
    pub operands: Vec<OsString>,
    #[command(flatten)]
    pub judge: JudgeOptions,
    /// How to decide a classic game [default: ratio]
    #[arg(long, value_parser = values::method())]
    pub method: Option<Method>,
    /// Print one JSON object for each game
    #[arg(long)]
    pub json: bool,
    /// The most threads for a large file [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct Sum {
    /// The two numbers of each board
    #[arg(value_name = "A B", required = true, allow_negative_numbers = true)]
    pub numbers: Vec<String>,
    #[command(flatten)]
    pub rules: RulesOptions,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Count {
    /// The range of each number, ends included, such as 1-100
    #[arg(value_names = ["LOW-HIGH", "LOW-HIGH"], num_args = 2, required = true, action = clap::ArgAction::Set)]
    pub ranges: Vec<String>,
    /// When the game ends
    #[arg(long, default_value = "classic", value_parser = values::rule_set(|set| Rules::new(set, Play::Normal).diagonal_winner().is_ok()))]
    pub rules: RuleSet,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Explain {
    /// One number of the game
    #[arg(allow_negative_numbers = true)]
    pub a: String,
    /// The other
    #[arg(allow_negative_numbers = true)]
    pub b: String,
    /// Also draw the rectangle cut into squares
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Print a JSON object with every quotient and move
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct PlayGame {
    /// One number of the game [default: a game that you can win]
    #[arg(requires = "b", allow_negative_numbers = true)]
    pub a: Option<String>,
    /// The other
    #[arg(allow_negative_numbers = true)]
    pub b: Option<String>,
    /// Let the solver move first
    #[arg(long)]
    pub second: bool,
    #[command(flatten)]
    pub rules: RulesOptions,
}

#[derive(Args)]
pub struct Map {
    /// The largest number, at most 300
    #[arg(default_value_t = 24, allow_negative_numbers = true, value_parser = clap::value_parser!(u16).range(1..=300))]
    pub n: u16,
    /// Show Grundy values
    #[arg(long)]
    pub grundy: bool,
    /// Print a,b,winner,grundy for each game
    #[arg(long)]
    pub csv: bool,
    /// Also draw the map, with the two golden-ratio lines
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RulesOptions,
}

#[derive(Args)]
pub struct Check {
    /// A program in C, C++, Python, Java, JavaScript, Rust, Go, Kotlin, C# or Pascal
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub source: Option<PathBuf>,
    /// Or any command, which is run without a shell
    #[arg(last = true)]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub run: RunOptions,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Grade {
    /// Source files, or folders of them
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub run: RunOptions,
    /// Print one JSON object for each program
    #[arg(long)]
    pub json: bool,
    /// Also write the table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
}

#[derive(Args)]
pub struct Audit {
    /// Input files, or folders of .in files
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub variation: Variation,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Tests {
    /// A new or empty folder
    pub dir: PathBuf,
    #[command(flatten)]
    pub set: SetOptions,
    /// How to arrange the files
    #[arg(long, value_enum, default_value = "kattis")]
    pub layout: FolderLayout,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FolderLayout {
    /// sample/ and secret/, with .in and .ans
    Kattis,
    /// One folder of .in and .out, for online-judge-tools
    Oj,
}

#[derive(Args)]
pub struct Package {
    /// A new or empty folder
    pub dir: PathBuf,
    #[command(flatten)]
    pub set: SetOptions,
    /// The version of the problem package format
    #[arg(long, value_enum, default_value = "legacy")]
    pub format: PackageFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum PackageFormat {
    /// For problemtools, Kattis and DOMjudge
    Legacy,
    /// For BAPCtools
    #[value(name = "2025-09")]
    Of2025,
}
