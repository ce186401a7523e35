//! The groups of options that several commands share. Most are keys of the problem.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::help::{self, say};
use super::values;
use crate::language::Lang;
use crate::problem::keys::{Key, Keys};
use crate::problem::values::{self as key_values, License, NamedJudge, SourceLanguage};
use crate::problem::{self, DEFAULT_MEMORY_MIB, DEFAULT_SEED, DEFAULT_TIME_LIMIT};
use crate::trouble::{Context, Result};
use crate::{Play, RuleSet, Rules};

#[derive(Args)]
pub struct RulesOptions {
    #[arg(long, value_parser = values::rule_set(|_| true))]
    #[arg(help = say(|lang| lang.with_default(lang.help_ending(), lang.classic_or_the_judges())))]
    pub rules: Option<RuleSet>,
    #[arg(long, help = help::key(Key::Misere))]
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

#[derive(Args)]
pub struct ProblemOption {
    #[arg(long, value_name = "PATH", help = say(Lang::help_problem))]
    pub problem: Option<PathBuf>,
}

#[derive(Args)]
pub struct JudgeOptions {
    #[arg(long, value_name = "NAME", value_parser = values::judge())]
    #[arg(help = help::key_or(Key::Judge, NamedJudge::default().name))]
    pub judge: Option<NamedJudge>,
    #[arg(long, num_args = 2, value_names = ["FIRST", "SECOND"], allow_negative_numbers = true)]
    #[arg(action = clap::ArgAction::Set, help = help::key(Key::Words))]
    pub words: Option<Vec<String>>,
    #[command(flatten)]
    pub rules: RulesOptions,
}

impl JudgeOptions {
    pub fn keys(&self) -> Result<Keys> {
        let words = self
            .words
            .as_deref()
            .map(key_values::words)
            .transpose()
            .context(|_| "--words".into())?;
        let play = self.rules.misere.then_some(Play::Misere);
        Ok(Keys { judge: self.judge, words, rules: self.rules.rules, play, ..Keys::default() })
    }
}

#[derive(Args)]
pub struct Variation {
    #[command(flatten)]
    pub judge: JudgeOptions,
    #[arg(long, value_name = "N", value_parser = key_values::max_number, help = help::key_or_the_judges(Key::MaxNumber))]
    pub max_number: Option<u64>,
    #[arg(long, value_name = "N", value_parser = key_values::max_games, help = help::key_or_the_judges(Key::MaxGames))]
    pub max_games: Option<usize>,
}

impl Variation {
    pub fn keys(&self) -> Result<Keys> {
        Ok(Keys { max_number: self.max_number, max_games: self.max_games, ..self.judge.keys()? })
    }
}

#[derive(Args)]
pub struct CaseOptions {
    #[command(flatten)]
    pub variation: Variation,
    #[arg(long, value_name = "N", value_parser = key_values::seed, help = help::key_or(Key::Seed, say(|lang| lang.fresh_for_new(DEFAULT_SEED))))]
    pub seed: Option<u64>,
}

impl CaseOptions {
    pub fn keys(&self) -> Result<Keys> {
        Ok(Keys { seed: self.seed, ..self.variation.keys()? })
    }
}

#[derive(Args)]
pub struct LimitOptions {
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = key_values::time_limit)]
    #[arg(help = help::key_or(Key::TimeLimit, DEFAULT_TIME_LIMIT.as_secs()))]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = key_values::memory_limit)]
    #[arg(help = help::key_or(Key::MemoryLimit, DEFAULT_MEMORY_MIB))]
    pub memory_limit: Option<u64>,
}

impl LimitOptions {
    pub fn keys(&self) -> Keys {
        Keys { time_limit: self.time_limit, memory_limit: self.memory_limit, ..Keys::default() }
    }
}

#[derive(Args)]
pub struct LanguageOption {
    #[arg(long, value_name = "EXTENSION", value_parser = key_values::language, help = help::key(Key::Language))]
    pub language: Option<SourceLanguage>,
}

// What a package says of itself. A doc comment here would replace the help of its commands.
#[derive(Args)]
pub struct Imprint {
    #[arg(long, value_name = "TEXT", value_parser = key_values::line, help = help::key(Key::Title))]
    pub title: Option<String>,
    #[arg(long, value_parser = key_values::uuid, help = help::key_or(Key::Uuid, say(Lang::a_fresh_one)))]
    pub uuid: Option<uuid::Uuid>,
    #[arg(long, value_name = "NAME", value_parser = key_values::license)]
    #[arg(help = help::key_or(Key::License, problem::DEFAULT_LICENSE))]
    pub license: Option<License>,
    #[arg(long, value_name = "NAME", value_parser = key_values::line, help = help::key(Key::RightsOwner))]
    pub rights_owner: Option<String>,
}

impl Imprint {
    pub fn keys(&self) -> Keys {
        let (title, rights_owner) = (self.title.clone(), self.rights_owner.clone());
        Keys { title, rights_owner, uuid: self.uuid, license: self.license, ..Keys::default() }
    }
}

#[derive(Args)]
pub struct SetOptions {
    #[command(flatten)]
    pub file: ProblemOption,
    #[command(flatten)]
    pub cases: CaseOptions,
    #[arg(long, value_name = "N", value_parser = values::count, help = say(Lang::help_max_tests))]
    pub max_tests: Option<usize>,
}

#[derive(Args)]
pub struct RunOptions {
    #[command(flatten)]
    pub file: ProblemOption,
    #[command(flatten)]
    pub cases: CaseOptions,
    #[command(flatten)]
    pub limits: LimitOptions,
    #[command(flatten)]
    pub plain_text: LanguageOption,
    #[arg(long, value_name = "PATH", help = say(Lang::help_own_tests))]
    pub tests: Option<PathBuf>,
    #[arg(long, help = say(Lang::help_unconfined))]
    pub unconfined: bool,
}

impl RunOptions {
    pub fn keys(&self) -> Result<Keys> {
        Ok(Keys { language: self.plain_text.language, ..self.cases.keys()?.or(self.limits.keys()) })
    }
}
