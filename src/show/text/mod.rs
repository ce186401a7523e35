//! The words of what `show` shows.

use crate::language::{Lang, messages};
use crate::{Play, Player, RuleSet, Rules};

mod breaches;
mod explain;
mod map;
mod play;

/// What the first player and the second are called.
#[derive(Debug)]
pub struct PlayerNames(pub [String; 2]);

impl PlayerNames {
    pub fn usual(lang: Lang) -> Self {
        Self([lang.first_player(), lang.second_player()])
    }

    pub fn of(&self, player: Player) -> &str {
        &self.0[usize::from(player == Player::Second)]
    }
}

impl Lang {
    pub fn player(self, player: Player) -> String {
        match player {
            Player::First => self.first_player(),
            Player::Second => self.second_player(),
        }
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
    first_player() { en: "A", ko: "선공" }
    second_player() { en: "B", ko: "후공" }
    makes_zero() { en: "makes a zero", ko: "0을 만드는" }
    makes_equal() { en: "makes the numbers equal", ko: "두 수를 같게 만드는" }
    makes_a_multiple() { en: "makes one number divide the other", ko: "어느 하나가 다른 수의 배수가 되게 만드는" }
    whoever_wins(ending) { en: "Whoever {ending} wins.", ko: "{ending} 사람이 이깁니다." }
    whoever_loses(ending) { en: "Whoever {ending} loses.", ko: "{ending} 사람이 집니다." }
}
