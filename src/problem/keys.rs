//! The keys of a problem, which the options, the file and the page's address name alike.

use std::time::Duration;

use strum::{Display, EnumString, VariantArray};

use super::values::{self, License, NamedJudge, SourceLanguage};
use crate::language::{Lang, messages};
use crate::trouble::{Result, refuse};
use crate::{Play, RuleSet};

#[derive(Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Key {
    Title,
    Judge,
    Words,
    Rules,
    Misere,
    MaxNumber,
    MaxGames,
    TimeLimit,
    MemoryLimit,
    Language,
    Seed,
    Uuid,
    License,
    RightsOwner,
}

/// Each is what was given, if anything was.
#[derive(Clone, Default)]
pub struct Keys {
    pub title: Option<String>,
    pub judge: Option<NamedJudge>,
    pub words: Option<[&'static str; 2]>,
    pub rules: Option<RuleSet>,
    pub play: Option<Play>,
    pub max_number: Option<u64>,
    pub max_games: Option<usize>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    /// Of submissions that are plain `.txt`.
    pub language: Option<SourceLanguage>,
    pub seed: Option<u64>,
    pub uuid: Option<uuid::Uuid>,
    pub license: Option<License>,
    pub rights_owner: Option<String>,
    pub subtasks: Vec<SubtaskKeys>,
}

#[derive(Clone, Copy)]
pub struct SubtaskKeys {
    pub max_number: Option<u64>,
    pub points: u64,
}

impl Keys {
    /// `texts` has two items for the words, and one for any other key.
    pub fn set(&mut self, key: Key, texts: &[String]) -> Result {
        let one = || match texts {
            [text] => Ok(text.as_str()),
            _ => refuse(Lang::needs_one_value),
        };
        match key {
            Key::Title => self.title = Some(values::line(one()?)?),
            Key::Judge => self.judge = Some(values::judge(one()?)?),
            Key::Words => self.words = Some(values::words(texts)?),
            Key::Rules => self.rules = Some(one()?.parse()?),
            Key::Misere => self.play = Some(values::play(one()?)?),
            Key::MaxNumber => self.max_number = Some(values::max_number(one()?)?),
            Key::MaxGames => self.max_games = Some(values::max_games(one()?)?),
            Key::TimeLimit => self.time_limit = Some(values::time_limit(one()?)?),
            Key::MemoryLimit => self.memory_limit = Some(values::memory_limit(one()?)?),
            Key::Language => self.language = Some(values::language(one()?)?),
            Key::Seed => self.seed = Some(values::seed(one()?)?),
            Key::Uuid => self.uuid = Some(values::uuid(one()?)?),
            Key::License => self.license = Some(values::license(one()?)?),
            Key::RightsOwner => self.rights_owner = Some(values::line(one()?)?),
        }
        Ok(())
    }

    /// The texts that [`Keys::set`] would take. There are none for a key that was not given.
    pub fn get(&self, key: Key) -> Vec<String> {
        fn text(value: Option<impl ToString>) -> Vec<String> {
            value.iter().map(ToString::to_string).collect()
        }
        match key {
            Key::Title => text(self.title.as_ref()),
            Key::Judge => text(self.judge.map(|named| named.name)),
            Key::Words => self.words.into_iter().flatten().map(String::from).collect(),
            Key::Rules => text(self.rules),
            Key::Misere => text(self.play.map(|play| play == Play::Misere)),
            Key::MaxNumber => text(self.max_number),
            Key::MaxGames => text(self.max_games),
            Key::TimeLimit => text(self.time_limit.map(|limit| limit.as_secs_f64())),
            Key::MemoryLimit => text(self.memory_limit),
            Key::Language => text(self.language.map(|language| language.extensions()[0])),
            Key::Seed => text(self.seed),
            Key::Uuid => text(self.uuid),
            Key::License => text(self.license),
            Key::RightsOwner => text(self.rights_owner.as_ref()),
        }
    }

    /// These keys, and for the rest those of `others`.
    pub fn or(self, others: Self) -> Self {
        Self {
            title: self.title.or(others.title),
            judge: self.judge.or(others.judge),
            words: self.words.or(others.words),
            rules: self.rules.or(others.rules),
            play: self.play.or(others.play),
            max_number: self.max_number.or(others.max_number),
            max_games: self.max_games.or(others.max_games),
            time_limit: self.time_limit.or(others.time_limit),
            memory_limit: self.memory_limit.or(others.memory_limit),
            language: self.language.or(others.language),
            seed: self.seed.or(others.seed),
            uuid: self.uuid.or(others.uuid),
            license: self.license.or(others.license),
            rights_owner: self.rights_owner.or(others.rights_owner),
            subtasks: if self.subtasks.is_empty() { others.subtasks } else { self.subtasks },
        }
    }
}

messages! {
    needs_one_value() { en: "expected one value", ko: "값이 하나여야 합니다" }
}
