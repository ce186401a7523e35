//! Programs that compare the ratio with something that is not quite φ.

use std::collections::VecDeque;

use dashu_int::UBig;

use super::evidence::{Evidence, Failure};
use crate::Player;
use crate::check::cases::numbers::{compare_ratios, floor_over_phi, larger_first, scaled};
use crate::judge::format::{Case, Format, Pair};

/// Rounding to 24 bits blurs the ratios this far, in units of 2⁻⁴⁰, and no further.
const BLUR: u64 = 1 << 20;

/// A false φ, somewhere between two fractions.
#[derive(Clone, Copy, PartialEq)]
pub struct Threshold {
    /// Up to here it names the second player.
    low: Pair,
    /// From here it names the first.
    high: Pair,
}

/// φ cut short or rounded up, with a tolerance, and as the floating types hold it.
pub fn usual_thresholds() -> impl Iterator<Item = Threshold> {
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
    scaled(1 << 40, ratio)
}

pub fn is_near(ratio: Pair, near: u64) -> bool {
    in_units(ratio).abs_diff(near) <= 2 * BLUR
}

impl Threshold {
    /// From the highest ratio called a loss and the lowest called a win, if both are near φ.
    pub fn fit(evidence: &Evidence, format: &Format) -> Option<Self> {
        if !evidence.fails_only_as(&[Failure::Wrong]) {
            return None;
        }
        let right = evidence.right.iter().map(|case| (case, format.winner(&case.0)));
        let wrong = evidence.failed.keys().map(|case| (case, format.winner(&case.0).opponent()));
        let mut fitted = Self { low: [7, 5], high: [19, 10] };
        for (Case(pairs), said) in
            right.chain(wrong).filter(|(case, _)| case.0[0][0] != case.0[0][1])
        {
            let ratio = larger_first(pairs[0]);
            // Of equal ratios the smallest stands, whatever order they come in.
            let beyond = |end, side| compare_ratios(ratio, end).then(side).is_gt();
            match said {
                Player::Second if beyond(fitted.low, fitted.low.cmp(&ratio)) => fitted.low = ratio,
                Player::First if !beyond(fitted.high, ratio.cmp(&fitted.high)) => {
                    fitted.high = ratio
                }
                _ => {}
            }
        }
        Some(fitted).filter(|fit| in_units(fit.low) <= in_units(fit.high).saturating_add(BLUR))
    }

    /// Where the two answers mingle, if they do: then there is no one threshold.
    pub fn blur(self) -> Option<u64> {
        compare_ratios(self.low, self.high).is_ge().then(|| in_units(self.low))
    }

    pub fn winner(self, ratio: Pair) -> Option<Player> {
        if compare_ratios(ratio, self.low).is_le() {
            return Some(Player::Second);
        }
        compare_ratios(ratio, self.high).is_ge().then_some(Player::First)
    }

    /// Games that would narrow it: the simplest in between, and others evenly spread.
    pub fn games_between(self, max: u64, count: usize) -> Vec<Pair> {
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
        for _ in 0..4096 {
            let Some(([b, a], [d, c])) = ranges.pop_front().filter(|_| games.len() < count) else {
                break;
            };
            let middle = [b + d, a + c];
            if middle[0] <= max {
                let side = self.winner(middle);
                ranges.extend((side != Some(Player::Second)).then_some(([b, a], middle)));
                ranges.extend((side != Some(Player::First)).then_some((middle, [d, c])));
                games.extend(side.is_none().then_some(middle));
            }
        }
        games
    }

    /// The shortest decimal that it could be.
    pub fn figure(self) -> String {
        let [[b, a], [d, c]] = [self.low, self.high].map(|end| end.map(UBig::from));
        let figure = |places: usize| {
            let unit = UBig::from(10u8).pow(places);
            let least = (&b * &unit + &a - 1u8) / &a;
            (&least * &c <= &d * &unit).then(|| format!("1.{:0places$}", least - unit))
        };
        (1..64).find_map(figure).unwrap_or_default()
    }
}

/// Games whose ratios lie on both sides of a blur, and in it.
pub fn games_near(near: u64, max: u64, mut roll: impl FnMut(u64) -> u64) -> Vec<Pair> {
    let game = |spread: u64| {
        let a = max / 4 + roll(max / 4);
        [scaled(a, [near + roll(2 * spread) - spread, 1 << 40]), a]
    };
    [1, 1 << 10, 1 << 18, 1 << 24].repeat(25).into_iter().map(game).collect()
}
