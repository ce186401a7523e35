//! The table of a problem's keys. The file, the options, the page's address and its form are all
//! made from it, so a new key is a row here, its words below, and its default in `Problem::defaults`.

use std::time::Duration;

use strum::{Display, EnumString, VariantArray};

use super::points::Points;
use super::values::{self, License, NamedJudge, SourceLanguage, Value};
use crate::error::{Result, refuse};
use crate::language::{Lang, messages};
use crate::{Play, RuleSet};

/// How a key's value is typed.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Line,
    Paragraphs,
    TwoLines,
    Number,
    /// A number that reads better with its thousands apart.
    Limit,
    Flag,
    OneOf(fn() -> Vec<String>),
}

/// What a key is about. A command has the options of the topics that it uses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Game,
    Size,
    Cases,
    Limits,
    Grading,
    Imprint,
}

/// Who may see a key. A handout and a link hold only those for students.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Students,
    Teacher,
}

#[derive(Debug)]
pub struct KeyInfo {
    pub kind: Kind,
    pub topic: Topic,
    pub audience: Audience,
    #[cfg_attr(not(feature = "web"), allow(dead_code, reason = "only the page has a form"))]
    pub label: fn(Lang) -> String,
    pub about: fn(Lang) -> String,
}

/// Each row has the key and its field, its kind, topic, audience, label and help, and how its texts
/// are read.
macro_rules! keys {
    ($($key:ident $field:ident: $value:ty {
        $kind:expr, $topic:ident, $audience:ident, $label:ident, $about:ident,
        read: $read:expr,
    })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Display, EnumString, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Key { $($key),* }

        /// The value of each key that was given.
        #[derive(Clone, Debug, Default)]
        pub struct Keys {
            $(pub $field: Option<$value>,)*
            pub subtasks: Vec<SubtaskKeys>,
        }

        impl Key {
            pub fn info(self) -> KeyInfo {
                match self {
                    $(Self::$key => KeyInfo {
                        kind: $kind,
                        topic: Topic::$topic,
                        audience: Audience::$audience,
                        label: Lang::$label,
                        about: Lang::$about,
                    },)*
                }
            }
        }

        impl Keys {
            pub fn set(&mut self, key: Key, texts: &[String]) -> Result {
                match key { $(Key::$key => self.$field = Some($read(texts)?),)* }
                Ok(())
            }

            /// The texts that [`Keys::set`] would take. There are none for a key that was not given.
            pub fn get(&self, key: Key) -> Vec<String> {
                match key { $(Key::$key => self.$field.iter().flat_map(Value::texts).collect(),)* }
            }

            /// These keys, with those of `others` in place of any that were not given.
            pub fn or(self, others: Self) -> Self {
                Self {
                    $($field: self.$field.or(others.$field),)*
                    subtasks: if self.subtasks.is_empty() { others.subtasks } else { self.subtasks },
                }
            }
        }
    };
}

keys! {
    Title title: String {
        Kind::Line, Imprint, Students, label_title, about_title,
        read: one(values::line),
    }
    Statement statement: String {
        Kind::Paragraphs, Imprint, Students, label_statement, about_statement,
        read: one(values::paragraphs),
    }
    Judge judge: NamedJudge {
        Kind::OneOf(NamedJudge::names), Game, Students, label_judge, about_judge,
        read: one(values::judge),
    }
    Words words: [&'static str; 2] {
        Kind::TwoLines, Game, Students, label_words, about_words,
        read: values::words,
    }
    Rules rules: RuleSet {
        Kind::OneOf(|| values::names(RuleSet::ALL)), Game, Students, label_rules, about_rules,
        read: one(|text| Ok(text.parse()?)),
    }
    Misere play: Play {
        Kind::Flag, Game, Students, label_misere, about_misere,
        read: one(values::play),
    }
    MaxNumber max_number: u64 {
        Kind::Limit, Size, Students, label_max_number, about_max_number,
        read: one(values::max_number),
    }
    MaxGames max_games: usize {
        Kind::Limit, Size, Students, label_max_games, about_max_games,
        read: one(values::max_games),
    }
    TimeLimit time_limit: Duration {
        Kind::Number, Limits, Students, label_time_limit, about_time_limit,
        read: one(values::time_limit),
    }
    MemoryLimit memory_limit: u64 {
        Kind::Number, Limits, Students, label_memory_limit, about_memory_limit,
        read: one(values::memory_limit),
    }
    FormDeduction form_deduction: Points {
        Kind::Number, Grading, Students, label_form_deduction, about_form_deduction,
        read: one(values::percentage),
    }
    Language language: SourceLanguage {
        Kind::OneOf(|| values::names(SourceLanguage::VARIANTS)), Grading, Students, label_language, about_language,
        read: one(values::language),
    }
    Seed seed: u64 {
        Kind::Number, Cases, Teacher, label_seed, about_seed,
        read: one(values::seed),
    }
    Uuid uuid: uuid::Uuid {
        Kind::Line, Imprint, Teacher, label_uuid, about_uuid,
        read: one(values::uuid),
    }
    License license: License {
        Kind::OneOf(|| values::names(License::VARIANTS)), Imprint, Teacher, label_license, about_license,
        read: one(values::license),
    }
    RightsOwner rights_owner: String {
        Kind::Line, Imprint, Teacher, label_rights_owner, about_rights_owner,
        read: one(values::line),
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SubtaskKeys {
    pub max_number: Option<u64>,
    pub max_games: Option<usize>,
    pub points: Points,
}

/// Reads a key that takes one text.
fn one<T>(read: fn(&str) -> Result<T>) -> impl Fn(&[String]) -> Result<T> {
    move |texts| match texts {
        [text] => read(text),
        _ => refuse(Lang::needs_one_value),
    }
}

messages! {
    needs_one_value() { en: "expected one value", ko: "값이 하나여야 합니다" }

    about_statement() { en: "Your own story, instead of the built-in one. Separate paragraphs with a blank line", ko: "기본 설명 대신 쓸 문제 설명. 문단은 빈 줄로 나눕니다" }
    about_form_deduction() { en: "The percentage deducted for an output format error", ko: "형식만 틀렸을 때 깎을 점수의 비율(%)" }
    about_title() { en: "The title of the statement", ko: "문제 제목" }
    about_judge() { en: "The judge whose input and output format is used", ko: "입출력 형식을 따를 채점 사이트" }
    about_words() { en: "The answers when the first player wins and when the second wins", ko: "선공이 이길 때와 후공이 이길 때 출력할 문구" }
    about_rules() { en: "When the game ends: classic when a number becomes 0, grossman when the two numbers are equal, m-euclid when one is a multiple of the other", ko: "게임이 끝나는 조건. classic은 한 수가 0이 될 때, grossman은 두 수가 같아질 때, m-euclid는 한 수가 다른 수의 배수가 될 때입니다" }
    about_misere() { en: "Whoever moves last loses", ko: "마지막으로 빼는 사람이 짐(미제르)" }
    about_max_number() { en: "The largest number in a game", ko: "게임에 나오는 가장 큰 수" }
    about_max_games() { en: "The maximum number of cases in a file", ko: "한 파일의 최대 케이스 개수" }
    about_time_limit() { en: "The CPU time for one run of a program, in seconds", ko: "한 번 실행할 때의 CPU 시간(초)" }
    about_memory_limit() { en: "The memory for one run of a program, in MiB", ko: "한 번 실행할 때의 메모리(MiB)" }
    about_language() { en: "The language of programs submitted as .txt files, such as py or cpp", ko: ".txt 파일로 낸 프로그램의 언어. 예: py, cpp" }
    about_seed() { en: "Selects the tests. Do not share it with students", ko: "시드가 같으면 테스트도 같으므로 학생에게 알리지 마세요" }
    about_uuid() { en: "Identifies this problem in a problem archive. Do not change it", ko: "문제 저장소가 이 문제를 알아보는 값이므로 바꾸지 마세요" }
    about_license() {
        en: "A package's licence: cc0, cc by, cc by-sa, educational, permission or public domain",
        ko: "패키지의 라이선스: cc0, cc by, cc by-sa, educational, permission, public domain"
    }
    about_rights_owner() { en: "Who grants that licence", ko: "그 라이선스의 권리자" }
    label_title() { en: "Title", ko: "제목" }
    label_statement() { en: "Your story", ko: "문제 설명" }
    label_judge() { en: "Format", ko: "입출력 형식" }
    label_words() { en: "Answers", ko: "출력 문구" }
    label_rules() { en: "Rules", ko: "규칙" }
    label_misere() { en: "Misère", ko: "미제르" }
    label_max_number() { en: "Largest number", ko: "가장 큰 수" }
    label_max_games() { en: "Maximum games", ko: "최대 게임 개수" }
    label_time_limit() { en: "Time limit", ko: "시간 제한" }
    label_memory_limit() { en: "Memory limit", ko: "메모리 제한" }
    label_form_deduction() { en: "Deduction for format errors", ko: "형식 감점" }
    label_language() { en: "Language of .txt files", ko: ".txt 파일의 언어" }
    label_seed() { en: "Seed", ko: "시드" }
    label_uuid() { en: "UUID", ko: "UUID" }
    label_license() { en: "Licence", ko: "라이선스" }
    label_rights_owner() { en: "Rights owner", ko: "권리자" }
}
