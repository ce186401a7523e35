//! Programs that compare the ratio with something that is not quite φ.

use std::collections::{HashSet, VecDeque};

use dashu_int::UBig;

use super::difference::{Difference, Twins, magnified};
use super::evidence::{Evidence, Failure};
use super::profile::{CaseProfile, Game};
use super::solver::{
    Forecast, Mistake, MistakeKind, Named, Solver, WrongSolver, boxed, for_the_ratio_test,
};
use super::step_limit::STEP_LIMIT;
use crate::Player;
use crate::check::cases::numbers::{compare_ratios, floor_over_phi, positions, scaled};
use crate::check::cases::random::Random;
use crate::judge::format::Pair;
use crate::language::Lang;
use crate::language::messages;

/// Ratios are compared in units of one part in this many.
const UNIT: u64 = 1 << 40;
/// Rounding to 24 bits blurs the ratios this far, in units, and no further.
const BLUR: u64 = 1 << 20;
/// A threshold outside these two is no attempt at φ.
const NEAR_PHI: Threshold = Threshold { low: [7, 5], high: [19, 10] };
/// Rounding spoils forced runs of many lengths. A fault at fewer lengths than this is something else.
const LEAST_LENGTHS_OF_A_BLUR: usize = 3;
/// This many failing games are multiplied, each by this many factors, to see the rounding change.
const MAGNIFIED_GAMES: usize = 8;
const MAGNIFICATIONS: usize = 8;
/// The simplest fractions are sought among this many.
const MOST_FRACTIONS: usize = 4096;
/// People type φ to about four places, and no such figure is exactly a long Fibonacci ratio.
const LONGEST_TYPED_FIGURE: usize = "1.6180".len();

/// Proof: the very answers of one false φ. Or else only games close to φ fail, and one of them passes
/// when both its numbers are multiplied, which only rounding can cause.
pub static FLOAT_RATIO: Mistake = Mistake {
    name: "float-ratio",
    kind: MistakeKind::Logic,
    title: Lang::title_float_ratio,
    advice: |lang, _| lang.float_ratio(),
    usual: |format| for_the_ratio_test(format, boxed(usual_thresholds())),
    fitted: Some(fitted),
};

fn fitted(evidence: &Evidence) -> Vec<Solver> {
    boxed(Threshold::fit(evidence).filter(Threshold::is_sharp))
}

/// A false φ, somewhere between two fractions.
#[derive(Clone, Copy, Debug)]
struct Threshold {
    /// The solver names the second player up to this ratio.
    low: Pair,
    /// The solver names the first player from this ratio on.
    high: Pair,
}

/// φ cut short or rounded up, with a tolerance, and as the floating types hold it.
fn usual_thresholds() -> impl Iterator<Item = Threshold> {
    let phi_in = |unit: u64| unit + floor_over_phi(unit);
    let decimals = (1..=18).map(|places| 10u64.pow(places));
    let cut = decimals.flat_map(move |unit| [0, 1].map(|up| [phi_in(unit) + up, unit]));
    let unit = 10u64.pow(18);
    let tolerances = [6, 9, 10, 12].map(|places| 10u64.pow(18 - places)).into_iter();
    let tolerant = tolerances.flat_map(move |by| [phi_in(unit) - by, phi_in(unit) + by]);
    // A quotient rounds to φ's own value between two midpoints, which `>=` and `>` then test.
    let midpoints = [24, 53].into_iter().flat_map(move |bits| {
        let nearest = phi_in(1 << bits).next_multiple_of(2);
        [[nearest - 1, 1 << bits], [nearest + 1, 1 << bits]]
    });
    let long_double = [[phi_in(1 << 63), 1 << 63], [phi_in(1 << 63) + 1, 1 << 63]];
    let all = cut.chain(tolerant.map(move |phi| [phi, unit])).chain(midpoints).chain(long_double);
    all.map(|phi| Threshold { low: phi, high: phi })
}

fn in_units(ratio: Pair) -> u64 {
    scaled(UNIT, ratio)
}

impl Threshold {
    /// The threshold lies between the highest ratio that was called a loss and the lowest that was
    /// called a win. There is none unless both are near φ.
    fn fit(evidence: &Evidence) -> Option<Self> {
        if evidence.format.judge.rules.ratio_test().is_none()
            || !evidence.fails_only_as(&[Failure::Wrong])
        {
            return None;
        }
        let mut fitted = NEAR_PHI;
        for seen in evidence.failed.iter().chain(&evidence.right) {
            let game = seen.profile.game()?;
            if game.large == game.small {
                continue;
            }
            let ratio = [game.large, game.small];
            let said = if seen.failure.is_some() { game.winner.opponent() } else { game.winner };
            // Among equal ratios the one with the smallest numbers is kept, so that their order
            // does not matter.
            match said {
                Player::Second
                    if compare_ratios(ratio, fitted.low).then(fitted.low.cmp(&ratio)).is_gt() =>
                {
                    fitted.low = ratio
                }
                Player::First
                    if compare_ratios(ratio, fitted.high).then(ratio.cmp(&fitted.high)).is_lt() =>
                {
                    fitted.high = ratio
                }
                _ => {}
            }
        }
        Some(fitted).filter(|fit| in_units(fit.low) <= in_units(fit.high).saturating_add(BLUR))
    }

    /// Whether the two answers keep to their sides, and do not mingle.
    fn is_sharp(&self) -> bool {
        compare_ratios(self.low, self.high).is_lt()
    }

    fn winner(self, ratio: Pair) -> Option<Player> {
        if compare_ratios(ratio, self.low).is_le() {
            return Some(Player::Second);
        }
        compare_ratios(ratio, self.high).is_ge().then_some(Player::First)
    }

    /// Games that would narrow it: the simplest in between, and others evenly spread.
    fn games_between(self, max: u64, count: usize) -> Vec<Pair> {
        let a = max / 2;
        let [least, most] = [self.low, self.high].map(|end| scaled(a, end));
        let parts = count as u64 / 2 + 1;
        let spread =
            (1..parts).map(|part| [least + scaled(most.saturating_sub(least), [part, parts]), a]);
        let mut games: Vec<Pair> = [[least + 1, a], [most, a]].into_iter().chain(spread).collect();
        games.retain(|&game| a > 0 && self.winner(game).is_none());
        games.dedup();
        games.truncate(count / 2);
        // The Stern–Brocot tree, breadth first, has each fraction once and the simplest first.
        let mut ranges = VecDeque::from([([1, 1], [2, 1])]);
        for _ in 0..MOST_FRACTIONS {
            let Some(([b, a], [d, c])) = ranges.pop_front().filter(|_| games.len() < count) else {
                break;
            };
            let middle = [b + d, a + c];
            if middle[0] <= max {
                let side = self.winner(middle);
                if side != Some(Player::Second) {
                    ranges.push_back(([b, a], middle));
                }
                if side != Some(Player::First) {
                    ranges.push_back((middle, [d, c]));
                }
                if side.is_none() {
                    games.push(middle);
                }
            }
        }
        games
    }

    /// The shortest decimal that it could be.
    fn figure(self) -> String {
        let [[b, a], [d, c]] = [self.low, self.high].map(|end| end.map(UBig::from));
        let figure = |places: usize| {
            let unit = UBig::from(10u8).pow(places);
            let least = (&b * &unit + &a - 1u8) / &a;
            (&least * &c <= &d * &unit).then(|| format!("1.{:0places$}", least - unit))
        };
        (1..64).find_map(figure).unwrap_or_default()
    }
}

impl WrongSolver for Threshold {
    fn mistake(&self) -> &'static Mistake {
        &FLOAT_RATIO
    }

    fn on_game(&self, game: &Game) -> Forecast {
        if game.large == game.small {
            return Forecast::Right;
        }
        Forecast::saying(self.winner([game.large, game.small]).unwrap_or(Player::First), game)
    }

    fn touches(&self, profile: &CaseProfile) -> bool {
        let is_between = |game: &Game| self.winner([game.large, game.small]).is_none();
        self.forecast(profile) != Forecast::Right || profile.game().is_some_and(is_between)
    }

    fn sharpening_games(&self, max: u64, count: usize) -> Vec<Pair> {
        self.games_between(max, count)
    }

    fn named(&self, evidence: &Evidence) -> Named {
        FLOAT_RATIO.named_with(evidence.format.judge.rules, |lang| lang.as_if_phi(self.figure()))
    }
}

/// A false φ at a Fibonacci ratio gives the very answers of a step limit, so no run tells the two
/// apart. The source does, if it holds that figure, or holds nothing that could be a ratio.
pub fn or_step_limit(evidence: &Evidence, source: Option<&str>) -> Option<&'static Mistake> {
    let threshold = Threshold::fit(evidence)?;
    let figure = threshold.figure();
    let Some(source) = source else {
        return (figure.len() > LONGEST_TYPED_FIGURE).then_some(&STEP_LIMIT);
    };
    let numbers: Vec<&str> = source
        .split(|c: char| !c.is_ascii_digit() && c != '.')
        .map(|number| number.trim_matches('.'))
        .collect();
    if numbers.iter().any(|number| number.trim_end_matches('0') == figure) {
        return Some(&FLOAT_RATIO);
    }
    let is_a_fraction_here = |ratio: Pair| {
        let [_, divisor] = positions(ratio).last().unwrap_or([1, 1]);
        ratio.iter().all(|part| numbers.contains(&&*(part / divisor).to_string()))
    };
    let may_hold_a_ratio = numbers.iter().any(|number| number.contains('.'))
        || source.to_lowercase().contains("sqrt")
        || [threshold.low, threshold.high].into_iter().any(is_a_fraction_here);
    (!may_hold_a_ratio).then_some(&STEP_LIMIT)
}

/// Rounding of the two numbers, which blurs the ratios near this one, in units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blur {
    near: u64,
}

impl Blur {
    pub fn fit(evidence: &Evidence) -> Option<Self> {
        let threshold = Threshold::fit(evidence).filter(|threshold| !threshold.is_sharp())?;
        let lengths: HashSet<usize> = evidence.failed_games().map(|game| game.forced).collect();
        (lengths.len() >= LEAST_LENGTHS_OF_A_BLUR).then(|| Self { near: in_units(threshold.low) })
    }
}

impl Difference for Blur {
    fn mistake(&self) -> &'static Mistake {
        &FLOAT_RATIO
    }

    fn touches(&self, game: &Game) -> bool {
        in_units([game.large, game.small]).abs_diff(self.near) <= 2 * BLUR
    }

    fn twins(&self, failed: &[Pair], max: u64, random: &mut Random) -> Vec<Twins> {
        let mut twins = Vec::new();
        for &failing in failed.iter().take(MAGNIFIED_GAMES) {
            for _ in 0..MAGNIFICATIONS {
                let times = random.roll(max / failing[0].max(failing[1]));
                twins.extend(
                    magnified(failing, times, max).map(|passing| Twins { failing, passing }),
                );
            }
        }
        twins
    }
}

messages! {
    as_if_phi(phi) { en: "The program behaves as if φ were {phi}.", ko: "φ가 {phi}인 것처럼 동작합니다." }
    float_ratio() {
        en: "Wins and losses are separated by the golden ratio φ, which no decimal, fraction or floating-point number equals exactly. Use a test that needs only integers.",
        ko: "승패는 황금비 φ에서 갈리는데, 소수나 분수, 부동소수점으로는 φ를 정확히 나타낼 수 없습니다. 정수만 쓰는 판정법을 찾아보세요."
    }
    title_float_ratio() { en: "float-ratio", ko: "부정확한 황금비" }
}
