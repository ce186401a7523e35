//! Having the two numbers the wrong way round.

use std::cmp::Ordering;

use super::difference::{Difference, Twins, magnified};
use super::profile::Game;
use super::solver::{
    Forecast, Mistake, MistakeKind, PLAYERS, Solver, WrongSolver, boxed, for_single_games,
};
use crate::Player;
use crate::check::cases::numbers::{larger_first, positions};
use crate::check::cases::random::Random;
use crate::judge::format::{Format, Pair};
use crate::language::{Lang, messages};

/// A wrong order often does no harm: some programs put it right with their first division.
const FAILS_ONE_IN: usize = 8;
/// The ranges of the larger number in the games that are aimed at this mistake. A number just past a
/// power of ten has partners with fewer digits.
const AIMED_RANGES: [(u64, u64); 4] = [(10, 19), (100, 190), (1000, 1900), (100, 999)];
const AIMED_GAMES: usize = 400;
const ORDERS: [Misread; 2] = [Misread::Order(Ordering::Less), Misread::Order(Ordering::Greater)];
pub const MISREADINGS: [Misread; 4] =
    [Misread::AsText, Misread::AsTextAtEachStep, ORDERS[0], ORDERS[1]];
/// A twin of a game is sought among its multiples up to this one.
const MOST_TIMES: u64 = 30;

/// Proof: one game fails in one order and passes in the other, and no game fails in that other order.
pub static ASSUMES_ORDER: Mistake = Mistake {
    name: "assumes-order",
    kind: MistakeKind::Logic,
    title: Lang::title_assumes_order,
    advice: |lang, _| lang.assumes_order(),
    usual: |format| with_one_answer(format, &ORDERS),
    fitted: Some(|_| Vec::new()),
};

/// Proof: a game fails while a multiple of it passes, and only games whose numbers compare otherwise
/// as text ever fail.
pub static TEXT_ORDER: Mistake = Mistake {
    name: "text-order",
    kind: MistakeKind::Logic,
    title: Lang::title_text_order,
    advice: |lang, _| lang.text_order(),
    usual: |format| with_one_answer(format, &[Misread::AsText]),
    fitted: Some(|_| Vec::new()),
};

/// The games in which it has the numbers the wrong way round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misread {
    Order(Ordering),
    AsText,
    AsTextAtEachStep,
}

#[derive(Debug)]
struct Unsorted {
    misread: Misread,
    /// The winner that the solver names when it misreads the game.
    says: Player,
}

fn with_one_answer(format: &Format, misreadings: &[Misread]) -> Vec<Solver> {
    let mut solvers = Vec::new();
    for &misread in misreadings {
        solvers.extend(PLAYERS.map(|player| Unsorted { misread, says: player }));
    }
    for_single_games(format, boxed(solvers))
}

impl Misread {
    fn affects(self, game: Pair) -> bool {
        let misleads = |[b, a]: Pair| {
            // As text, the shorter number is compared as if zeros filled it out.
            let padded = u128::from(a) * 10u128.pow(b.ilog10() - a.ilog10());
            padded > u128::from(b)
        };
        match self {
            Self::Order(order) => game[0].cmp(&game[1]) == order,
            Self::AsText => misleads(larger_first(game)),
            Self::AsTextAtEachStep => {
                let forced = positions(game).take_while(|&[b, a]| a < b && b - a < a).count();
                positions(game).take(forced + 1).any(misleads)
            }
        }
    }

    fn twin(self, game: Pair, max: u64) -> Option<Pair> {
        if matches!(self, Self::Order(_)) {
            return Some([game[1], game[0]]);
        }
        (2..=MOST_TIMES)
            .filter_map(|times| magnified(game, times, max))
            .find(|&twin| !self.affects(twin))
    }
}

impl Difference for Misread {
    fn mistake(&self) -> &'static Mistake {
        match self {
            Self::Order(_) => &ASSUMES_ORDER,
            Self::AsText | Self::AsTextAtEachStep => &TEXT_ORDER,
        }
    }

    fn touches(&self, game: &Game) -> bool {
        self.affects(game.pair)
    }

    fn twins(&self, failed: &[Pair], max: u64, random: &mut Random) -> Vec<Twins> {
        let ranges = AIMED_RANGES.into_iter().cycle().take(AIMED_GAMES);
        let aimed = ranges.map(|(low, high)| random.forced_game(low, high.min(max)));
        let games = failed
            .iter()
            .copied()
            .take(1)
            .chain(aimed)
            .filter(|&game| !game.contains(&0) && self.affects(game));
        games
            .filter_map(|failing| Some(Twins { failing, passing: self.twin(failing, max)? }))
            .collect()
    }

    fn fails_one_in(&self) -> Option<usize> {
        Some(FAILS_ONE_IN)
    }
}

impl WrongSolver for Unsorted {
    fn mistake(&self) -> &'static Mistake {
        self.misread.mistake()
    }

    fn on_game(&self, game: &Game) -> Forecast {
        if self.misread.affects(game.pair) {
            Forecast::saying(self.says, game)
        } else {
            Forecast::Right
        }
    }
}

messages! {
    assumes_order() {
        en: "The program fails when the two numbers come in a particular order. Either number may be the larger one.",
        ko: "두 수가 특정한 순서로 주어지면 틀립니다. 어느 쪽이든 더 큰 수일 수 있습니다."
    }
    text_order() {
        en: "The program compares the numbers as text, where \"9\" comes after \"10\". Convert them to integers first.",
        ko: "수를 문자열로 비교하고 있습니다. 문자열로는 \"9\"가 \"10\"보다 크므로 먼저 정수로 바꾸세요."
    }
    title_assumes_order() { en: "assumes-order", ko: "두 수의 순서를 가정함" }
    title_text_order() { en: "text-order", ko: "문자열로 비교함" }
}
