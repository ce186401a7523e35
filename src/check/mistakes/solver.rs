//! Each known mistake as a wrong solver that can be run. `check` and `audit` share them.

use std::cmp::Ordering;

use super::Mistake;
use super::cost::Searcher;
use super::overflow::{Edge, Wrap};
use super::ratio::{self, Threshold};
use super::subject::{Game, Subject};
use crate::check::cases::numbers::positions;
use crate::judge::format::{Format, Pair, position};
use crate::judge::table::Shape;
use crate::{Play, Player};

/// What a solver says that a program with its mistake does with a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Forecast {
    Right,
    /// It names the other player, or another count.
    Wrong,
    /// It fails, in one way or another.
    Fails,
    /// The mistake is at work, and anything may come of it.
    Erratic,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WrongSolver {
    Swapped,
    Constant(Player),
    /// With the order of the numbers, if any, in which it counts swapping them as a division.
    StepParity(Option<Ordering>),
    FirstQuotientOnly,
    EqualNumbers,
    ChoiceThreshold(Choice, Finish, Step),
    /// What it then says, if that is always the same.
    Unsorted(Misread, Option<Player>),
    /// After this many forced moves it says one thing, or else breaks down.
    StepLimit(usize, Option<Player>),
    Threshold(Threshold),
    /// Rounding that blurs the ratios near this one, in units of 2⁻⁴⁰.
    Blurred(u64),
    Wraps(Wrap),
    PastEdge(Edge),
    /// Its table ends at this number.
    Table(u64),
    Searches(Searcher),
    FirstCaseOnly,
    /// It is wrong after a game that this player won.
    LeftOver(Player),
}

/// What it takes for a choice.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Quotient(u64),
    MoreThanTwice,
}

/// When it sees that the game can be ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Multiple,
    Equal,
}

/// How much it takes when it sees no choice.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Once,
    All,
}

/// The games in which it has the numbers the wrong way round.
#[derive(Clone, Copy, PartialEq)]
pub enum Misread {
    Order(Ordering),
    AsText,
    AsTextAtEachStep,
}

const PLAYERS: [Player; 2] = [Player::First, Player::Second];
const ORDERS: [Ordering; 2] = [Ordering::Less, Ordering::Greater];

impl WrongSolver {
    /// Those with the usual parameters, whose every answer is known. The simplest come first.
    pub fn roster(format: &Format) -> Vec<Self> {
        let mut solvers = vec![Self::Swapped];
        match format.shape() {
            Shape::Sum => solvers.extend(PLAYERS.map(Self::Constant)),
            Shape::Rectangle => {
                solvers.extend([Self::EqualNumbers, Self::Searches(Searcher::EveryMultiple)]);
                solvers.extend([31, 32].map(|bits| Self::Wraps(Wrap::Input(bits))));
            }
            Shape::Game => solvers.extend(Self::of_single_games(format)),
        }
        solvers.push(Self::FirstCaseOnly);
        solvers.extend(PLAYERS.map(Self::LeftOver));
        solvers
    }

    fn of_single_games(format: &Format) -> Vec<Self> {
        let mut solvers = PLAYERS.map(Self::Constant).to_vec();
        solvers.extend([None, Some(ORDERS[0]), Some(ORDERS[1])].map(Self::StepParity));
        solvers.extend([Self::FirstQuotientOnly, Self::EqualNumbers]);
        for says in PLAYERS.map(Some) {
            let misreadings = ORDERS.map(Misread::Order).into_iter().chain([Misread::AsText]);
            solvers.extend(misreadings.map(|misread| Self::Unsorted(misread, says)));
            let limits = [2, 3, 4, 5, 10, 16, 20, 25, 30, 32, 40, 50, 60, 64, 80];
            solvers.extend(limits.map(|steps| Self::StepLimit(steps, says)));
        }
        if format.judge.rules.ratio_test().is_some() {
            for choice in [Choice::MoreThanTwice].into_iter().chain((3..=10).map(Choice::Quotient))
            {
                solvers.extend([
                    Self::ChoiceThreshold(choice, Finish::Multiple, Step::Once),
                    Self::ChoiceThreshold(choice, Finish::Equal, Step::Once),
                    Self::ChoiceThreshold(choice, Finish::Multiple, Step::All),
                ]);
            }
            solvers.extend(ratio::usual_thresholds().map(Self::Threshold));
            solvers.extend(Wrap::ALL.map(Self::Wraps));
        }
        solvers.extend((2..=7).map(|digits| Self::Table(10u64.pow(digits))));
        solvers.extend(Searcher::ALL.map(Self::Searches));
        solvers
    }

    pub fn mistake(self) -> Mistake {
        match self {
            Self::Swapped => Mistake::SwappedWinners,
            Self::Constant(_) => Mistake::ConstantAnswer,
            Self::StepParity(_) => Mistake::StepParity,
            Self::FirstQuotientOnly => Mistake::FirstQuotientOnly,
            Self::EqualNumbers => Mistake::EqualNumbers,
            Self::ChoiceThreshold(..) => Mistake::ChoiceThreshold,
            Self::Unsorted(Misread::Order(_), _) => Mistake::AssumesOrder,
            Self::Unsorted(..) => Mistake::TextOrder,
            Self::StepLimit(..) => Mistake::StepLimit,
            Self::Threshold(_) | Self::Blurred(_) => Mistake::FloatRatio,
            Self::Wraps(_) | Self::PastEdge(_) => Mistake::Overflow,
            Self::Table(_) => Mistake::TableTooSmall,
            Self::Searches(_) => Mistake::ExhaustiveSearch,
            Self::FirstCaseOnly => Mistake::FirstCaseOnly,
            Self::LeftOver(_) => Mistake::LeftoverState,
        }
    }

    /// For a case that stands alone, or first in its file.
    pub fn forecast(self, subject: &Subject) -> Forecast {
        let wrong_if = |is_wrong| if is_wrong { Forecast::Wrong } else { Forecast::Right };
        match (self, subject) {
            (_, Subject::Game(game)) => self.on_game(game),
            (Self::Swapped, Subject::Sum { .. }) => Forecast::Wrong,
            (Self::Constant(player), Subject::Sum { winner }) => wrong_if(player != *winner),
            (Self::Swapped, Subject::Rectangle { games, first, .. }) => {
                wrong_if(games - first != *first)
            }
            (Self::EqualNumbers, Subject::Rectangle { has_equal_numbers, .. }) => {
                wrong_if(*has_equal_numbers)
            }
            (Self::Wraps(Wrap::Input(bits)), Subject::Rectangle { first, .. }) => {
                wrong_if(first >> bits > 0)
            }
            _ => Forecast::Right,
        }
    }

    fn on_game(self, game: &Game) -> Forecast {
        let says = |player| if player == game.winner { Forecast::Right } else { Forecast::Wrong };
        let erratic_if = |is_hard| if is_hard { Forecast::Erratic } else { Forecast::Right };
        let is_equal = game.large == game.small;
        match self {
            Self::Swapped => Forecast::Wrong,
            Self::Constant(player) => says(player),
            Self::StepParity(order) => {
                let winner = greedy_winner(game);
                let is_swapped = order == Some(game.pair[0].cmp(&game.pair[1]));
                says(if is_swapped { winner.opponent() } else { winner })
            }
            Self::FirstQuotientOnly if game.forced > 0 => says(Player::Second),
            Self::EqualNumbers if is_equal => Forecast::Fails,
            Self::ChoiceThreshold(choice, finish, step) => says(follow(game, choice, finish, step)),
            Self::Unsorted(misread, Some(player)) if misread.affects(game) => says(player),
            Self::Unsorted(misread, None) => erratic_if(misread.affects(game)),
            Self::StepLimit(steps, answer) if game.forced >= steps => {
                answer.map_or(Forecast::Fails, says)
            }
            Self::Threshold(threshold) if !is_equal => {
                threshold.winner([game.large, game.small]).map_or(Forecast::Erratic, says)
            }
            Self::Blurred(near) => erratic_if(ratio::is_near([game.large, game.small], near)),
            Self::Wraps(wrap) => wrap.winner(game).map_or(Forecast::Fails, says),
            Self::PastEdge(edge) => erratic_if(edge.is_passed_by(game.pair)),
            Self::Table(bound) => erratic_if(game.large >= bound),
            Self::Searches(_) => erratic_if(!super::cost::is_light(game.pair)),
            _ => Forecast::Right,
        }
    }

    /// A file is fatal to a solver once its cases have done this much damage.
    pub const FATAL: u64 = 1_000_000_000;

    /// What a case does to the solver, given who won the one before it, if there is one.
    pub fn damage(self, subject: &Subject, previous: Option<&Subject>) -> u64 {
        let is_fatal = match (self, subject, previous) {
            (Self::Searches(searcher), ..) => return searcher.steps(subject).min(Self::FATAL),
            // Just past its end, or where no table is needed, a program may get away with it.
            (Self::Table(bound), Subject::Game(game), _) => {
                game.small > 2 * bound && game.forced > 0
            }
            (Self::FirstCaseOnly, _, Some(_)) => true,
            (Self::LeftOver(player), _, Some(previous)) => {
                previous.winner() == Some(player) && subject.winner() == Some(player.opponent())
            }
            _ => matches!(self.forecast(subject), Forecast::Wrong | Forecast::Fails),
        };
        if is_fatal { Self::FATAL } else { 0 }
    }
}

/// Who wins if each takes as much as the rules allow.
fn greedy_winner(game: &Game) -> Player {
    let (before_last, last) = positions(game.pair).enumerate().last().unwrap_or((0, game.pair));
    let moves = before_last + usize::from(!game.rules.is_over(&position(last)));
    Player::first_if((moves % 2 == 1) == (game.rules.play == Play::Normal))
}

/// Follows what it takes for forced moves, until it sees a choice or the end.
fn follow(game: &Game, choice: Choice, finish: Finish, step: Step) -> Player {
    let ([mut b, mut a], mut mover) = (game.choice, game.chooser());
    loop {
        let has_choice = match choice {
            Choice::Quotient(least) => b / a >= least,
            Choice::MoreThanTwice => b - a > a,
        };
        if a == b {
            let mover_wins = game.rules.winner(&position([a, b])) == Player::First;
            return if mover_wins { mover } else { mover.opponent() };
        }
        if has_choice || (finish == Finish::Multiple && b % a == 0) {
            return mover;
        }
        let rest = if step == Step::Once { b - a } else { b % a };
        (b, a, mover) = (rest.max(a), rest.min(a), mover.opponent());
    }
}

impl Misread {
    fn affects(self, game: &Game) -> bool {
        let misleads = |[b, a]: Pair| {
            // As text, the shorter number is compared as if zeros filled it out.
            let padded = u128::from(a) * 10u128.pow(b.ilog10() - a.ilog10());
            padded > u128::from(b)
        };
        match self {
            Self::Order(order) => game.pair[0].cmp(&game.pair[1]) == order,
            Self::AsText => misleads([game.large, game.small]),
            Self::AsTextAtEachStep => positions(game.pair).take(game.forced + 1).any(misleads),
        }
    }
}
