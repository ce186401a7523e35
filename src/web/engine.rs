//! The engine that the page holds, and the types that several of its views pass to it.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::check::suite::TestSuite;
use crate::error::Error;
use crate::language::Lang;
use crate::show::numbers::{MAX_DIGITS_SHOWN, positive};
use crate::{Play, Player, Position, RuleSet, Rules};

pub(super) type Result<T> = std::result::Result<T, JsError>;

/// The engine, for a reader of one language.
#[derive(Debug)]
#[wasm_bindgen]
pub struct Engine {
    pub(super) lang: Lang,
    /// The tests of the problem that was last asked for, with its fingerprint. A student checks many times on one problem.
    pub(super) tests: RefCell<Option<(String, Rc<TestSuite>)>>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(lang: Ts<Lang>) -> Result<Self> {
        Ok(Self { lang: lang.to_rust()?, tests: RefCell::default() })
    }

    /// Why the text is not a number of a game, if it is not.
    pub fn objection(&self, text: &str) -> Option<String> {
        positive(text, MAX_DIGITS_SHOWN).err().map(|error| error.say(self.lang).into())
    }
}

pub(super) fn or_js_error<T>(
    result: std::result::Result<T, impl Into<Error>>,
    lang: Lang,
) -> Result<T> {
    result.map_err(|error| JsError::new(error.into().say(lang)))
}

impl Engine {
    pub(super) fn or_js_error<T>(
        &self,
        result: std::result::Result<T, impl Into<Error>>,
    ) -> Result<T> {
        or_js_error(result, self.lang)
    }

    pub(super) fn game(&self, Numbers(a, b): &Numbers) -> Result<Position> {
        let number = |text| self.or_js_error(positive(text, MAX_DIGITS_SHOWN));
        Ok(Position::new(number(a)?, number(b)?))
    }
}

#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Numbers(pub(super) String, pub(super) String);

impl From<&Position> for Numbers {
    fn from(position: &Position) -> Self {
        let [a, b] = position.numbers();
        Self(a.to_string(), b.to_string())
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    First,
    Second,
}

impl From<Player> for Side {
    fn from(player: Player) -> Self {
        match player {
            Player::First => Self::First,
            Player::Second => Self::Second,
        }
    }
}

impl From<Side> for Player {
    fn from(side: Side) -> Self {
        match side {
            Side::First => Self::First,
            Side::Second => Self::Second,
        }
    }
}

/// Rules, as an address names them.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum RulesName {
    Classic,
    ClassicMisere,
    Grossman,
    GrossmanMisere,
    MEuclid,
    MEuclidMisere,
}

impl From<RulesName> for Rules {
    fn from(name: RulesName) -> Self {
        match name {
            RulesName::Classic => Self::new(RuleSet::Classic, Play::Normal),
            RulesName::ClassicMisere => Self::new(RuleSet::Classic, Play::Misere),
            RulesName::Grossman => Self::new(RuleSet::Grossman, Play::Normal),
            RulesName::GrossmanMisere => Self::new(RuleSet::Grossman, Play::Misere),
            RulesName::MEuclid => Self::new(RuleSet::MEuclid, Play::Normal),
            RulesName::MEuclidMisere => Self::new(RuleSet::MEuclid, Play::Misere),
        }
    }
}

impl From<Rules> for RulesName {
    fn from(rules: Rules) -> Self {
        match (rules.set, rules.play) {
            (RuleSet::Classic, Play::Normal) => Self::Classic,
            (RuleSet::Classic, Play::Misere) => Self::ClassicMisere,
            (RuleSet::Grossman, Play::Normal) => Self::Grossman,
            (RuleSet::Grossman, Play::Misere) => Self::GrossmanMisere,
            (RuleSet::MEuclid, Play::Normal) => Self::MEuclid,
            (RuleSet::MEuclid, Play::Misere) => Self::MEuclidMisere,
        }
    }
}

/// What a copy of the page is for.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    Practice,
    Assessment,
}
