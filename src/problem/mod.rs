//! The problem that is set: one value, which the options, the problem file and the page's address
//! all make. Its defaults stand here, and nowhere else.

pub mod file;
pub mod keys;
pub mod pairs;
pub mod points;
pub mod values;

use std::time::Duration;

use strum::VariantArray;

use crate::error::{Error, Result};
use crate::judge::format::{Case, Format};
use crate::judge::table::Shape;
use crate::judge::{Judge, Layout};
use crate::language::{Lang, messages};
use crate::{Play, Rules};
use keys::{Key, Keys};
use points::Points;
use values::{License, NamedJudge};

pub const DEFAULT_SEED: u64 = 4342;
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
pub const DEFAULT_MEMORY_MIB: u64 = 256;
/// All that a package holds is written by this project, which claims nothing in it.
pub const DEFAULT_LICENSE: License = License::Cc0;
pub const DEFAULT_RIGHTS_OWNER: &str = "The euclid-game contributors";

#[derive(Clone, Debug)]
pub struct Problem {
    /// What was given, without the defaults.
    pub keys: Keys,
    /// The judge's name as it was typed, which may be an alias.
    pub site: &'static str,
    pub format: Format,
    pub seed: u64,
    pub time_limit: Duration,
    pub memory_mib: u64,
    /// Never empty.
    pub subtasks: Vec<Subtask>,
}

/// All its points go to a program that passes every test that keeps its limits.
#[derive(Clone, Copy, Debug)]
pub struct Subtask {
    pub max_number: u64,
    /// The most games in a file, if the subtask has a limit of its own.
    pub max_games: Option<usize>,
    pub points: Points,
}

impl Subtask {
    pub fn holds(&self, cases: &[Case]) -> bool {
        self.max_games.is_none_or(|most| cases.len() <= most)
            && cases.iter().all(|case| case.largest_number() <= self.max_number)
    }
}

/// Keys that cannot stand together, and the one to blame.
#[derive(Debug)]
pub struct Conflict {
    pub key: Key,
    pub error: Error,
}

impl From<Conflict> for Error {
    fn from(conflict: Conflict) -> Self {
        conflict.error.about(format_args!("--{}", conflict.key))
    }
}

impl Problem {
    pub fn new(keys: Keys) -> Result<Self, Conflict> {
        let named = keys.judge.unwrap_or_default();
        let format = varied_format(named, &keys)?;
        let most = format.judge.max_number;
        let mut subtasks = Vec::new();
        for subtask in &keys.subtasks {
            // An option may have lowered the problem's limit below a subtask's.
            let max_number = subtask.max_number.unwrap_or(most).min(most);
            let max_games = subtask.max_games.map(|most| most.min(format.capacity()));
            subtasks.push(Subtask { max_number, max_games, points: subtask.points });
        }
        if subtasks.is_empty() {
            subtasks.push(Subtask { max_number: most, max_games: None, points: Points::HUNDRED });
        }
        if format.shape() == Shape::Sum && subtasks.iter().any(|subtask| subtask.max_number < 2) {
            return conflict(Key::MaxNumber, |lang| lang.needs_unequal(format.judge.name));
        }
        Ok(Self {
            site: named.name,
            format,
            seed: keys.seed.unwrap_or(DEFAULT_SEED),
            time_limit: keys.time_limit.unwrap_or(DEFAULT_TIME_LIMIT),
            memory_mib: keys.memory_limit.unwrap_or(DEFAULT_MEMORY_MIB),
            subtasks,
            keys,
        })
    }

    /// What holds in this problem for each key that is not given, where that is one value.
    pub fn defaults(&self, lang: Lang) -> Keys {
        Keys {
            title: Some(lang.default_title()),
            statement: None,
            judge: Some(NamedJudge::default()),
            words: Some(self.format.words()).filter(|words| !words[0].is_empty()),
            rules: Some(self.format.judge.rules.set),
            play: Some(Play::Normal),
            max_number: Some(self.format.judge.max_number),
            max_games: Some(self.format.capacity()),
            time_limit: Some(self.time_limit),
            memory_limit: Some(self.memory_mib),
            form_deduction: Some(self.form_deduction()),
            language: None,
            seed: Some(self.seed),
            uuid: None,
            license: Some(DEFAULT_LICENSE),
            rights_owner: Some(DEFAULT_RIGHTS_OWNER.into()),
            subtasks: Vec::new(),
        }
    }

    /// Whether the keys change more than how a judge's problem is run here.
    pub fn is_a_teachers_own(&self) -> bool {
        let of_the_run = [Key::Judge, Key::TimeLimit, Key::MemoryLimit, Key::Language, Key::Seed];
        let mut others = Key::VARIANTS.iter().filter(|key| !of_the_run.contains(key));
        self.has_subtasks() || others.any(|&key| !self.keys.get(key).is_empty())
    }

    pub fn has_subtasks(&self) -> bool {
        !self.keys.subtasks.is_empty()
    }

    pub fn points(&self) -> Points {
        self.subtasks.iter().map(|subtask| subtask.points).sum()
    }

    /// The percentage that an output format error costs. By default it is all, as at a judge.
    pub fn form_deduction(&self) -> Points {
        self.keys.form_deduction.unwrap_or(Points::HUNDRED)
    }

    pub fn title(&self, lang: Lang) -> String {
        self.keys.title.clone().unwrap_or_else(|| lang.default_title())
    }

    /// The format under the limits of one subtask.
    pub fn format_of(&self, subtask: Subtask) -> Format {
        let mut format = self.format;
        format.judge.max_number = subtask.max_number;
        format.judge.max_count = subtask.max_games.or(format.judge.max_count);
        format
    }
}

fn conflict<T>(key: Key, say: impl Fn(Lang) -> String) -> Result<T, Conflict> {
    Err(Conflict { key, error: Error::new(say) })
}

fn varied_format(named: NamedJudge, keys: &Keys) -> Result<Format, Conflict> {
    let mut format = Format::new(named.judge);
    let judge: &mut Judge = &mut format.judge;
    let name = judge.name;
    judge.rules =
        Rules::new(keys.rules.unwrap_or(judge.rules.set), keys.play.unwrap_or(judge.rules.play));
    judge.max_number = keys.max_number.unwrap_or(judge.max_number);
    judge.max_count = keys.max_games.or(judge.max_count);
    if judge.layout.shape() == Shape::Rectangle {
        if keys.words.is_some() {
            return conflict(Key::Words, |lang| lang.answers_are_counts(name));
        }
        if judge.rules.diagonal_winner().is_err() {
            let is_misere = judge.rules.play == Play::Misere;
            return conflict(if is_misere { Key::Misere } else { Key::Rules }, Lang::uncountable);
        }
    }
    if judge.layout == Layout::OnePair && judge.max_count > Some(1) {
        return conflict(Key::MaxGames, |lang| lang.takes_one_game(name));
    }
    if let Some([first, second]) = keys.words {
        *judge = judge.with_words(first, second);
    }
    Ok(format)
}

messages! {
    default_title() { en: "Euclid's Game", ko: "유클리드 게임" }
    answers_are_counts(judge) { en: "the answers of {judge} are counts, not winners", ko: "{judge}의 답은 승자가 아니라 개수입니다" }
    takes_one_game(judge) { en: "the input of {judge} is one game", ko: "{judge}의 입력은 게임 하나뿐입니다" }
    needs_unequal(judge) { en: "the two numbers of {judge} must differ, so the largest number must be at least 2", ko: "{judge}에서는 두 수가 달라야 하므로 2 이상이어야 합니다" }
}
