//! What a known mistake is: a name with advice, and wrong solvers that can be run.

use std::sync::Arc;

use super::evidence::{Evidence, Failure, Observation};
use super::profile::{CaseProfile, Game};
use crate::check::cases::searches::TOO_MANY_CALLS;
use crate::judge::format::{Format, Pair};
use crate::language::{Lang, Message};
use crate::{Player, Rules};

pub const PLAYERS: [Player; 2] = [Player::First, Player::Second];
/// A file defeats a solver once its cases have done this much damage. For a search, that is steps.
pub const FATAL: u64 = TOO_MANY_CALLS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MistakeKind {
    /// The program misjudges some games, or leaves them out.
    Logic,
    /// The program plays the game out, with moves that are not the best.
    PoorMoves,
    /// The method is correct, but large numbers do not fit a type or a table.
    LargeNumbers,
    /// The method is correct, but takes too much time or stack.
    TooSlow,
    /// The answers depend on something other than their games.
    InputHandling,
    /// The winners can be read from the output, but it is not what the problem asks for.
    OutputFormat,
}

#[derive(Debug)]
pub struct Mistake {
    pub name: &'static str,
    pub kind: MistakeKind,
    /// What a teacher's page calls it.
    pub title: fn(Lang) -> String,
    pub advice: fn(Lang, Rules) -> String,
    /// The mistake's solvers, with the parameters that people usually choose.
    pub usual: fn(&Format) -> Vec<Solver>,
    /// The mistake's solvers, with parameters fitted to a program's failures. `None` means that
    /// there are none to fit.
    pub fitted: Option<fn(&Evidence) -> Vec<Solver>>,
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Mistake {
    /// A mistake that is seen in the runs themselves, and so needs no solver.
    pub const fn seen(
        name: &'static str,
        kind: MistakeKind,
        title: fn(Lang) -> String,
        advice: fn(Lang, Rules) -> String,
    ) -> Self {
        Self { name, kind, title, advice, usual: |_| Vec::new(), fitted: None }
    }

    pub fn named(&'static self, rules: Rules) -> Named {
        Named {
            mistake: self,
            advice: Message::new(|lang| (self.advice)(lang, rules)),
            proof: None,
        }
    }

    /// Puts a sentence on the fitted parameter before the advice.
    pub fn named_with(&'static self, rules: Rules, figure: impl Fn(Lang) -> String) -> Named {
        let advice =
            Message::new(|lang| format!("{} {}", figure(lang), (self.advice)(lang, rules)));
        Named { mistake: self, advice, proof: None }
    }
}

impl Named {
    pub fn proved_by(self, proof: impl Fn(Lang) -> String) -> Self {
        Self { proof: Some(Message::new(proof)), ..self }
    }
}

/// A mistake as one program has it.
#[derive(Clone, Debug)]
pub struct Named {
    pub mistake: &'static Mistake,
    pub advice: Message,
    /// The runs that show it.
    pub proof: Option<Message>,
}

/// What a solver says that a program with its mistake does with a case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forecast {
    Right,
    /// The program names the other player, or another count.
    Wrong,
    /// The program fails in some way, which may be a crash or a hang.
    Fails,
}

impl Forecast {
    pub fn saying(player: Player, game: &Game) -> Self {
        Self::wrong_if(player != game.winner)
    }

    pub fn wrong_if(is_wrong: bool) -> Self {
        if is_wrong { Self::Wrong } else { Self::Right }
    }
}

/// Solvers are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precision {
    Exact,
    /// The solver has a parameter that was chosen to fit the program.
    Fitted,
}

pub type Solver = Arc<dyn WrongSolver>;

pub fn boxed<S: WrongSolver + 'static>(solvers: impl IntoIterator<Item = S>) -> Vec<Solver> {
    solvers.into_iter().map(|solver| Arc::new(solver) as Solver).collect()
}

/// A program with one mistake. Tests are chosen to defeat it, and it is the proof of its name for a
/// program that gives its very answers, to the games seen and then to new ones.
pub trait WrongSolver: std::fmt::Debug + Send + Sync {
    fn mistake(&self) -> &'static Mistake;

    fn on_game(&self, game: &Game) -> Forecast;

    /// The forecast for a case that stands alone, or first in its file.
    fn forecast(&self, profile: &CaseProfile) -> Forecast {
        profile.game().map_or(Forecast::Right, |game| self.on_game(game))
    }

    /// Whether the mistake may act on the case. Another fault can be studied only where it does not.
    fn touches(&self, profile: &CaseProfile) -> bool {
        self.forecast(profile) != Forecast::Right
    }

    fn precision(&self) -> Precision {
        Precision::Exact
    }

    /// What a case does to the solver, given the one before it in its file.
    fn damage(&self, profile: &CaseProfile, _previous: Option<&CaseProfile>) -> u64 {
        fatal_if(matches!(self.forecast(profile), Forecast::Wrong | Forecast::Fails))
    }

    /// How often a test may repeat one game to defeat a solver that is only slow.
    fn max_copies(&self) -> usize {
        0
    }

    /// At most `count` games whose answers would fit its parameter more closely.
    fn sharpening_games(&self, _max: u64, _count: usize) -> Vec<Pair> {
        Vec::new()
    }

    /// What to tell the author of a program that it has predicted.
    fn named(&self, evidence: &Evidence) -> Named {
        self.mistake().named(evidence.format.judge.rules)
    }

    fn explains(&self, seen: &Observation) -> bool {
        match (self.forecast(&seen.profile), seen.failure) {
            (Forecast::Right, failure) => failure.is_none(),
            (Forecast::Wrong, failure) => failure == Some(Failure::Wrong),
            (Forecast::Fails, failure) => failure.is_some(),
        }
    }

    fn fits(&self, evidence: &Evidence) -> bool {
        evidence.failed.iter().chain(&evidence.right).all(|seen| self.explains(seen))
    }
}

pub fn fatal_if(is_fatal: bool) -> u64 {
    if is_fatal { FATAL } else { 0 }
}

/// The solvers, unless the cases are sums or rectangles.
pub fn for_single_games(format: &Format, solvers: Vec<Solver>) -> Vec<Solver> {
    if format.shape() == crate::judge::table::Shape::Game { solvers } else { Vec::new() }
}

/// The solvers, where the golden ratio decides single games.
pub fn for_the_ratio_test(format: &Format, solvers: Vec<Solver>) -> Vec<Solver> {
    if format.judge.rules.ratio_test().is_some() {
        for_single_games(format, solvers)
    } else {
        Vec::new()
    }
}
