//! Integer types that are too narrow.

use super::difference::{Difference, Twins};
use super::evidence::{Evidence, Failure, Onset};
use super::profile::{CaseProfile, Game};
use super::search::fails_only_when_heavy;
use super::solver::{
    Forecast, Mistake, MistakeKind, Named, Solver, WrongSolver, boxed, for_the_ratio_test,
};
use crate::check::cases::numbers::{after_forced_moves, larger_first, positions, scaled};
use crate::check::cases::random::Random;
use crate::judge::format::{Format, Pair, position};
use crate::judge::table::Shape;
use crate::language::{Lang, messages};
use crate::{Player, Rules};

/// The bits, without a sign, that integer and floating types hold exactly. The widest come first.
const WIDTHS: [u32; 8] = [64, 63, 53, 32, 31, 24, 16, 15];
/// The smallest failure may lie this far past an edge, in 1024ths of it, since a value that has
/// wrapped round often gives the right answer for a while.
const LOOSE_REACH: u128 = 8 * 1024;
/// A program that searches also fails on all large numbers, and could be mistaken for one that
/// overflows. So if it may be a search, its failures must start almost exactly at the edge.
const TIGHT_REACH: u128 = 1024 + 4;
/// Many edges lie loosely below any failure, and each costs some runs to test.
const MOST_LOOSE_EDGES: usize = 4;

/// How many shapes of game are aimed at an edge, besides that of the failure.
const AIMED_SHAPES: usize = 40;

/// Proof: the very answers of a method that keeps one value in too few bits. Or else a game fails just
/// past a power of two while its like just below passes, and no game below that edge fails.
pub static OVERFLOW: Mistake = Mistake {
    name: "overflow",
    kind: MistakeKind::LargeNumbers,
    title: Lang::title_overflow,
    advice: |lang, _| lang.overflow(),
    usual,
    fitted: None,
};

fn usual(format: &Format) -> Vec<Solver> {
    match format.shape() {
        Shape::Rectangle => boxed([31, 32].map(Wrap::Input)),
        Shape::Game | Shape::Sum => for_the_ratio_test(format, boxed(Wrap::ALL)),
    }
}

/// A right method, with one value kept in too few bits.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Wrap {
    /// The numbers themselves, or in a rectangle the count.
    Input(u32),
    /// The numbers, in a double.
    Rounded,
    /// Twice the smaller number, in this many bits and a sign.
    Doubled(u32),
    /// Both sides of the ratio test, in this many bits.
    Squares(u32, Sign),
    /// The quotient, in a method that breaks down if it comes out as 0.
    Quotient(u32),
    /// The quotient, in a method that only asks whether it is 1.
    QuotientAgainstOne(u32),
    /// One more than the quotient, in 31 bits and a sign.
    Successor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sign {
    Signed,
    Unsigned,
}

impl Wrap {
    const ALL: [Self; 14] = [
        Self::Input(15),
        Self::Input(31),
        Self::Input(32),
        Self::Rounded,
        Self::Doubled(31),
        Self::Doubled(63),
        Self::Squares(32, Sign::Signed),
        Self::Squares(64, Sign::Signed),
        Self::Squares(64, Sign::Unsigned),
        Self::Quotient(16),
        Self::Quotient(32),
        Self::QuotientAgainstOne(16),
        Self::QuotientAgainstOne(32),
        Self::Successor,
    ];

    /// Whom it names, unless it breaks down.
    fn winner(self, game: &Game) -> Option<Player> {
        let (b, a, quotient) = (game.large, game.small, game.choice[0] / game.choice[1]);
        let taken_for = |pair: Pair| {
            if pair == game.pair { game.winner } else { game.rules.winner(&position(pair)) }
        };
        Some(match self {
            Self::Input(bits) => {
                let cut = game.pair.map(|n| n % (1 << bits));
                Some(taken_for(cut)).filter(|_| !cut.contains(&0))?
            }
            Self::Rounded => taken_for(game.pair.map(|n| n as f64 as u64)),
            _ if a == b => game.winner,
            Self::Doubled(bits) if a >> (bits - 1) == 1 && b >> bits == 0 => Player::First,
            Self::Squares(bits, sign) => {
                let offset = if sign == Sign::Signed { 1 << 63 } else { 0 };
                let kept = |x: u64, y: u64| (x.wrapping_mul(y) << (64 - bits)) ^ offset;
                Player::first_if(kept(b, b - a) > kept(a, a))
            }
            Self::Quotient(bits) if quotient % (1 << bits) == 0 => return None,
            // The solver takes the choice for a forced move, and goes on with the remainder.
            Self::Quotient(bits) | Self::QuotientAgainstOne(bits)
                if quotient % (1 << bits) == 1 =>
            {
                let rest = position([game.choice[1], game.choice[0] % game.choice[1]]);
                let chooser_wins = game.rules.winner(&rest) == Player::Second;
                if chooser_wins { game.chooser() } else { game.chooser().opponent() }
            }
            Self::Successor if quotient == (1 << 31) - 1 => return None,
            Self::Doubled(_)
            | Self::Quotient(_)
            | Self::QuotientAgainstOne(_)
            | Self::Successor => game.winner,
        })
    }
}

impl WrongSolver for Wrap {
    fn mistake(&self) -> &'static Mistake {
        &OVERFLOW
    }

    fn on_game(&self, game: &Game) -> Forecast {
        self.winner(game).map_or(Forecast::Fails, |player| Forecast::saying(player, game))
    }

    fn forecast(&self, profile: &CaseProfile) -> Forecast {
        match (self, profile) {
            (_, CaseProfile::Game(game)) => self.on_game(game),
            (Self::Input(bits), CaseProfile::Rectangle { first, .. }) => {
                Forecast::wrong_if(first >> bits > 0)
            }
            _ => Forecast::Right,
        }
    }
}

/// The point at which something that a program works out no longer fits, whatever follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    quantity: Quantity,
    bits: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Quantity {
    Larger,
    TwiceLarger,
    TwiceSmaller,
    Sum,
    LargerSquared,
    SmallerSquared,
    Product,
    /// The larger side of b(b − a) > a².
    RatioTest,
    /// The larger side of b² > a(a + b).
    ExpandedTest,
    /// The larger side of (2b − a)² > 5a².
    RootTest,
    /// One more than the largest quotient.
    Quotient,
}

impl Quantity {
    const ALL: [Self; 11] = [
        Self::Larger,
        Self::TwiceLarger,
        Self::TwiceSmaller,
        Self::Sum,
        Self::LargerSquared,
        Self::SmallerSquared,
        Self::Product,
        Self::RatioTest,
        Self::ExpandedTest,
        Self::RootTest,
        Self::Quotient,
    ];

    fn of(self, game: Pair) -> u128 {
        let [b, a] = larger_first(game).map(u128::from);
        match self {
            Self::Larger => b,
            Self::TwiceLarger => 2 * b,
            Self::TwiceSmaller => 2 * a,
            Self::Sum => b + a,
            Self::LargerSquared => b * b,
            Self::SmallerSquared => a * a,
            Self::Product => b * a,
            Self::RatioTest => (b * (b - a)).max(a * a),
            Self::ExpandedTest => (b * b).max(a * (a + b)),
            Self::RootTest => (2 * b - a).pow(2).max(a.saturating_mul(5 * a)),
            Self::Quotient => {
                positions(game).map(|[b, a]| u128::from(b / a) + 1).max().unwrap_or(0)
            }
        }
    }
}

impl Edge {
    pub fn fit(evidence: &Evidence) -> Vec<Self> {
        // A value that wraps round may hang a program, but does not slow it by degrees.
        if evidence.onset == Onset::Gradual && evidence.ever_fails_as(Failure::TooCostly) {
            return Vec::new();
        }
        let failed: Vec<Pair> = evidence.failed_games().map(|game| game.pair).collect();
        if fails_only_when_heavy(evidence) {
            Self::below(&failed, TIGHT_REACH).collect()
        } else {
            Self::below(&failed, LOOSE_REACH).take(MOST_LOOSE_EDGES).collect()
        }
    }

    /// The edges that lie within `reach` below all these games, the closest first.
    fn below(games: &[Pair], reach: u128) -> impl Iterator<Item = Self> + use<> {
        let edge = |quantity: Quantity| {
            let least = games.iter().map(|&game| quantity.of(game)).min()?;
            let bits = WIDTHS.into_iter().find(|bits| least >> bits > 0)?;
            let in_1024ths = least >> (bits - 10);
            (in_1024ths < reach).then_some((in_1024ths, Self { quantity, bits }))
        };
        let mut edges: Vec<_> = Quantity::ALL.into_iter().filter_map(edge).collect();
        edges.sort_by_key(|&(distance, _)| distance);
        edges.into_iter().map(|(_, edge)| edge)
    }

    fn is_passed_by(self, game: Pair) -> bool {
        self.quantity.of(game) >> self.bits > 0
    }

    /// Games whose quotient is at the edge, each with the same game for a quotient just short of it.
    fn twins_by_quotient(self) -> Vec<Twins> {
        let (edge, mut twins) = (1u64 << self.bits.min(63), Vec::new());
        for run in [0, 1, 2] {
            for rest in [&[][..], &[2], &[1, 2]] {
                let game = |quotient: u64| after_forced_moves(run, &[&[quotient], rest].concat());
                for quotient in [edge + 1, edge, edge - 1] {
                    twins.extend(
                        game(quotient)
                            .zip(game(edge - 2))
                            .map(|(failing, passing)| Twins { failing, passing }),
                    );
                }
            }
        }
        twins
    }

    /// Games whose smaller number is this share of the larger, at and just past the edge, each with the
    /// last one before it.
    fn twins_of_a_shape(self, share: Pair, max: u64) -> [Twins; 3] {
        let game = |b: u64| [b, (scaled(b, share) + 1).clamp(1, b.max(2) - 1)];
        let (mut short, mut past) = (1, max);
        while past - short > 1 {
            let middle = short.midpoint(past);
            if self.is_passed_by(game(middle)) {
                past = middle;
            } else {
                short = middle;
            }
        }
        [past + 1, past, past + past / 256]
            .map(|large| Twins { failing: game(large), passing: game(short) })
    }
}

impl Difference for Edge {
    fn mistake(&self) -> &'static Mistake {
        &OVERFLOW
    }

    fn touches(&self, game: &Game) -> bool {
        self.is_passed_by(game.pair)
    }

    fn twins(&self, failed: &[Pair], max: u64, random: &mut Random) -> Vec<Twins> {
        if self.quantity == Quantity::Quotient {
            return self.twins_by_quotient();
        }
        let [large, small] = larger_first(failed[0]);
        let others = (0..AIMED_SHAPES).map(|_| [400 + random.roll(600), 1000]);
        let shares = [[small, large], [1, 1], [1, 2]].into_iter().chain(others);
        shares.flat_map(|share| self.twins_of_a_shape(share, max)).collect()
    }

    fn named(&self, rules: Rules) -> Named {
        OVERFLOW.named_with(rules, |lang| lang.fails_from_bits(self.bits))
    }
}

messages! {
    fails_from_bits(bits) { en: "The program fails once a value reaches about 2^{bits}.", ko: "계산 중의 값이 2^{bits} 정도가 되면 틀립니다." }
    overflow() {
        en: "A variable or a calculation such as `2 * b` probably overflows, so use a wider integer type.",
        ko: "변수나 `2 * b` 같은 계산이 자료형의 범위를 넘는 것 같으니 더 넓은 정수 자료형을 쓰세요."
    }
    title_overflow() { en: "overflow", ko: "오버플로" }
}
