//! All that we say, in English and in model-written Korean.

use crate::{Play, Player, RuleSet, Rules};

/// Makes each message a method of [`Lang`]. One that lacks a language does not compile.
///
/// In Korean, a particle in square brackets takes the form that suits the word before it.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) { en: $en:literal, ko: $ko:literal })*) => {
        impl $crate::show::text::Lang {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                match self {
                    Self::En => format!($en),
                    Self::Ko => {
                        $(let $argument = $crate::show::text::particles::shielded($argument);)*
                        $crate::show::text::particles::choose(&format!($ko))
                    }
                }
            })*
        }
    };
}
#[cfg(feature = "cli")]
pub(crate) use messages;

mod check;
mod coach;
mod explain;
mod input;
mod map;
pub mod particles;
mod play;
mod problems;

pub use input::Bilingual;

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Lang {
    En,
    Ko,
}

/// A fixed text in each language, for tables of data.
#[derive(Clone, Copy)]
pub struct Phrase {
    pub en: &'static str,
    pub ko: &'static str,
}

impl Lang {
    pub fn say(self, phrase: Phrase) -> &'static str {
        match self {
            Self::En => phrase.en,
            Self::Ko => phrase.ko,
        }
    }

    pub fn player(self, player: Player) -> &'static str {
        self.say(match player {
            Player::First => Phrase { en: "A", ko: "선공" },
            Player::Second => Phrase { en: "B", ko: "후공" },
        })
    }

    /// How the game is won.
    pub fn goal(self, rules: Rules) -> String {
        let ending = match rules.set {
            RuleSet::Grossman => self.makes_equal(),
            RuleSet::MEuclid => self.makes_a_multiple(),
            RuleSet::Classic => self.makes_zero(),
        };
        match rules.play {
            Play::Normal => self.whoever_wins(ending),
            Play::Misere => self.whoever_loses(ending),
        }
    }
}

messages! {
    makes_zero() { en: "makes a zero", ko: "0을 만드는" }
    makes_equal() { en: "makes the numbers equal", ko: "두 수를 같게 만드는" }
    makes_a_multiple() { en: "makes one number divide the other", ko: "한 수가 다른 수의 배수가 되게 만드는" }
    whoever_wins(ending) { en: "Whoever {ending} wins.", ko: "{ending} 사람이 이깁니다." }
    whoever_loses(ending) { en: "Whoever {ending} loses.", ko: "{ending} 사람이 집니다." }
}
