//! The groups of options that several commands share, and the settings that they make.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};

use super::values::{self, NamedJudge};
use crate::check::Settings;
use crate::judge::format::Format;
use crate::judge::table::Shape;
use crate::judge::{Judge, Layout};
use crate::trouble::{Result, refuse};
use crate::{Play, RuleSet, Rules};

#[derive(Args)]
pub struct RulesOptions {
    /// When the game ends [default: classic, or the judge's]
    #[arg(long, value_parser = values::rule_set(|_| true))]
    pub rules: Option<RuleSet>,
    /// Whoever moves last loses
    #[arg(long)]
    pub misere: bool,
}

impl RulesOptions {
    pub fn or(&self, default: Rules) -> Rules {
        let play = if self.misere { Play::Misere } else { default.play };
        Rules::new(self.rules.unwrap_or(default.set), play)
    }
}

#[derive(Args)]
pub struct JudgeOptions {
    /// The format of the input and output [default: baekjoon-4342]
    #[arg(long, value_name = "NAME", value_parser = values::judge())]
    pub judge: Option<NamedJudge>,
    /// Other answers for a win of the first player and of the second
    #[arg(long, num_args = 2, value_names = ["FIRST", "SECOND"], allow_negative_numbers = true, action = clap::ArgAction::Set)]
    pub words: Option<Vec<String>>,
    #[command(flatten)]
    pub rules: RulesOptions,
}

impl JudgeOptions {
    pub fn named(&self) -> NamedJudge {
        self.judge.unwrap_or(NamedJudge { judge: Judge::default(), name: Judge::default().name })
    }

    pub fn get(&self) -> Result<Judge> {
        let mut judge = self.named().judge;
        judge.rules = self.rules.or(judge.rules);
        let is_a_line = |word: &String| {
            !word.is_empty() && word.trim() == word && !word.contains(char::is_control)
        };
        match (self.words.as_deref(), judge.layout.shape()) {
            (None, Shape::Rectangle) => Ok(judge.rules.diagonal_winner().map(|_| judge)?),
            (None, _) => Ok(judge),
            (_, Shape::Rectangle) => refuse(|lang| lang.answers_are_counts(judge.name)),
            (Some([first, second]), _)
                if first != second && is_a_line(first) && is_a_line(second) =>
            {
                Ok(judge.with_words(first.clone().leak(), second.clone().leak()))
            }
            _ => refuse(|lang| lang.bad_words()),
        }
    }
}

#[derive(Args)]
pub struct Variation {
    #[command(flatten)]
    pub judge: JudgeOptions,
    /// The largest number in a game [default: the judge's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=i64::MAX as u64))]
    pub max_number: Option<u64>,
    /// The most cases in a file [default: the judge's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub max_games: Option<u32>,
}

impl Variation {
    pub fn format(&self) -> Result<Format> {
        let mut format = Format::new(self.judge.get()?);
        let judge = &mut format.judge;
        judge.max_number = self.max_number.unwrap_or(judge.max_number);
        judge.max_count = self.max_games.map(|most| most as usize).or(judge.max_count);
        match *judge {
            Judge { layout: Layout::OnePair, max_count: Some(2..), name, .. } => {
                refuse(|lang| lang.takes_one_game(name))
            }
            Judge { layout: Layout::CountedSums, max_number: 1, name, .. } => {
                refuse(|lang| lang.needs_unequal(name))
            }
            _ => Ok(format),
        }
    }
}

#[derive(Args)]
pub struct CaseOptions {
    #[command(flatten)]
    pub variation: Variation,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = Settings::DEFAULT_SEED)]
    pub seed: u64,
}

impl CaseOptions {
    pub fn settings(&self) -> Result<Settings> {
        let time_limit = Settings::DEFAULT_TIME_LIMIT;
        Ok(Settings { format: self.variation.format()?, seed: self.seed, time_limit })
    }
}

#[derive(Args)]
pub struct SetOptions {
    #[command(flatten)]
    pub cases: CaseOptions,
    /// The most files, chosen to catch the most mistakes
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub max_tests: Option<u32>,
}

#[derive(Args)]
pub struct RunOptions {
    #[command(flatten)]
    pub cases: CaseOptions,
    /// The CPU time for one run of a program [default: 2]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = values::time_limit)]
    pub time_limit: Option<Duration>,
    /// The memory for one run of a program [default: 256]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..=1 << 20))]
    pub memory_limit: Option<u64>,
    /// Run these .in files in place of ours
    #[arg(long, value_name = "PATH")]
    pub tests: Option<PathBuf>,
}

impl RunOptions {
    pub fn settings(&self) -> Result<Settings> {
        let settings = self.cases.settings()?;
        Ok(Settings { time_limit: self.time_limit.unwrap_or(settings.time_limit), ..settings })
    }

    pub fn memory_mib(&self) -> u64 {
        self.memory_limit.unwrap_or(256)
    }
}
