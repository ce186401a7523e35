//! Requests that have no answer.

use crate::Natural;
use crate::language::{Lang, Say, messages};

/// A move or a count that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.say(Lang::En))]
#[non_exhaustive]
pub enum Error {
    /// There is no move to make.
    GameOver,
    /// The multiple is zero or too large.
    #[non_exhaustive]
    IllegalMultiple {
        /// The largest legal multiple.
        most: Natural,
    },
    /// A range starts above its end.
    ReversedRange,
    /// A range starts at zero.
    ZeroInRange,
    /// No counting formula is known for these rules.
    Uncountable,
}

impl Say for Error {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::GameOver => lang.game_over(),
            Self::IllegalMultiple { most } => lang.illegal_multiple(most),
            Self::ReversedRange => lang.reversed_range(),
            Self::ZeroInRange => lang.zero_in_range(),
            Self::Uncountable => lang.uncountable(),
        }
    }
}

messages! {
    game_over() { en: "the game is over", ko: "게임이 끝났습니다" }
    illegal_multiple(most) { en: "the multiple must be from 1 to {most}", ko: "1배부터 {most}배까지만 뺄 수 있습니다" }
    reversed_range() { en: "a range is reversed: write its smaller end first", ko: "범위가 거꾸로입니다. 작은 쪽을 먼저 적으세요" }
    zero_in_range() {
        en: "a range starts at zero, but the numbers of a game are positive",
        ko: "범위가 0에서 시작합니다. 게임에 나오는 수는 1 이상입니다"
    }
    uncountable() {
        en: "games can be counted only under classic or grossman rules, in normal play",
        ko: "classic이나 grossman 규칙에서, 미제르가 아닐 때만 게임을 셀 수 있습니다"
    }
}
