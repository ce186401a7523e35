//! An array that the numbers index, and that ends too soon.

use std::ops::RangeInclusive;

use super::difference::{Difference, Symptom, Twins, magnified};
use super::evidence::{Evidence, Failure};
use super::profile::{CaseProfile, Game};
use super::solver::{
    Forecast, Mistake, MistakeKind, Named, WrongSolver, boxed, fatal_if, for_single_games,
};
use crate::Rules;
use crate::check::cases::random::Random;
use crate::judge::format::Pair;
use crate::language::{Lang, messages};
use crate::source::code::{Code, pattern};

/// The powers of ten at which a table ends. A larger one does not fit in memory.
const USUAL_POWERS: RangeInclusive<u32> = 2..=7;
/// The powers of two at which a square table ends.
const USUAL_BITS: RangeInclusive<u32> = 7..=14;
/// Below this, every number is near a round one.
const LEAST_BOUND: u64 = 50;
/// People make a table a few places longer than its round size.
const SPARE_PLACES: u64 = 10;
/// An index may run this part of the way past its array before the system notices.
const OVERRUN_PART: u64 = 10;
/// What lies past an array is often zero, which may be the right answer.
const FAILS_ONE_IN: usize = 4;
const AIMED_GAMES: usize = 80;
/// Half of them lie far past the table, and half at most this many times past it.
const NEAR_TIMES: u64 = 20;
/// How the runtimes say that an index is past the end of an array, or a key is not in a table.
const BAD_INDEX: &str =
    "IndexError|KeyError|IndexOutOf|index out of|(?:of|is) undefined|Runtime error 2(?:01|16)";
/// An array with a variable as its index.
const LOOKUP: &str = r"[\w\])]\s*(?:\[|\.at\()[^\]\n]*[A-Za-z_]";

/// Proof: the failures start at a round number. A game below it passes, and a multiple of it fails in
/// the way that a bad index does.
pub static TABLE_TOO_SMALL: Mistake = Mistake {
    name: "table-too-small",
    kind: MistakeKind::LargeNumbers,
    title: Lang::title_table_too_small,
    advice: |lang, _| lang.table_too_small(),
    usual: |format| {
        for_single_games(format, boxed(USUAL_POWERS.map(|power| Table { bound: 10u64.pow(power) })))
    },
    fitted: None,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    bound: u64,
}

impl Table {
    /// The round number just below the smallest failure, if there is one.
    pub fn fit(evidence: &Evidence) -> Option<Self> {
        if evidence.ever_fails_as(Failure::TooCostly) {
            return None;
        }
        let least = evidence.failed_games().map(|game| game.large).min().unwrap_or(0);
        let overrun =
            if evidence.fails_only_as(&[Failure::Wrong]) { 0 } else { least / OVERRUN_PART };
        let mut bounds: Vec<u64> = USUAL_BITS.map(|bits| 1 << bits).collect();
        for power in 1..=*USUAL_POWERS.end() {
            bounds.extend([1, 2, 3, 4, 5].map(|lead| lead * 10u64.pow(power)));
        }
        bounds.retain(|&bound| {
            (LEAST_BOUND..=least).contains(&bound) && least - bound <= overrun + SPARE_PLACES
        });
        bounds.into_iter().min().map(|bound| Self { bound })
    }
}

impl WrongSolver for Table {
    fn mistake(&self) -> &'static Mistake {
        &TABLE_TOO_SMALL
    }

    fn on_game(&self, _: &Game) -> Forecast {
        Forecast::Right
    }

    /// Just past its end, or where no table is needed, a program may get away with it.
    fn damage(&self, profile: &CaseProfile, _: Option<&CaseProfile>) -> u64 {
        fatal_if(profile.game().is_some_and(|game| game.small > 2 * self.bound && game.forced > 0))
    }
}

impl Difference for Table {
    fn mistake(&self) -> &'static Mistake {
        &TABLE_TOO_SMALL
    }

    fn touches(&self, game: &Game) -> bool {
        game.large >= self.bound
    }

    fn twins(&self, _: &[Pair], max: u64, random: &mut Random) -> Vec<Twins> {
        let mut twins = Vec::new();
        for most_times in [max / self.bound, NEAR_TIMES].into_iter().cycle().take(AIMED_GAMES) {
            let passing = random.forced_game(self.bound / 2, self.bound - 1);
            let times = 1 + random.roll(most_times.max(1));
            twins.extend(magnified(passing, times, max).map(|failing| Twins { failing, passing }));
        }
        twins
    }

    fn fails_one_in(&self) -> Option<usize> {
        Some(FAILS_ONE_IN)
    }

    /// A runtime that checks its indices says so. In other languages, the source must have a table.
    fn can_cause(&self, symptom: Symptom, code: Option<&Code>) -> bool {
        match (symptom, code) {
            (Symptom::Error(stderr), _) => pattern(BAD_INDEX).is_match(stderr),
            (Symptom::Signal | Symptom::Other, Some(code)) => code.has(LOOKUP),
            (Symptom::Signal, None) => true,
            (Symptom::Other, None) => false,
        }
    }

    fn named(&self, rules: Rules) -> Named {
        TABLE_TOO_SMALL.named_with(rules, |lang| lang.fails_from_bound(self.bound))
    }
}

messages! {
    fails_from_bound(bound) { en: "The program starts to fail when a number is above about {bound}.", ko: "수가 약 {bound}[을] 넘을 때부터 틀립니다." }
    table_too_small() {
        en: "It probably uses the numbers as array indexes. No table is large enough for every game that the problem allows.",
        ko: "입력한 수를 배열의 인덱스로 쓰는 것 같습니다. 가능한 게임을 모두 담는 표는 만들 수 없습니다."
    }
    title_table_too_small() { en: "table-too-small", ko: "배열 크기 부족" }
}
