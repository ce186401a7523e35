//! Integer types that are too narrow.

use super::subject::Game;
use crate::Player;
use crate::check::cases::families::Dice;
use crate::check::cases::numbers::{after_forced_moves, larger_first, positions, scaled};
use crate::judge::format::{Pair, position};

/// A right method, with one value kept in too few bits.
#[derive(Clone, Copy, PartialEq)]
pub enum Wrap {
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

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Signed,
    Unsigned,
}

impl Wrap {
    pub const ALL: [Self; 14] = [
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
    pub fn winner(self, game: &Game) -> Option<Player> {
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
            // It takes the choice for a forced move, and goes on with the remainder.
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

/// The point at which something that a program works out no longer fits, whatever follows.
#[derive(Clone, Copy, PartialEq)]
pub struct Edge {
    quantity: Quantity,
    pub bits: u32,
}

#[derive(Clone, Copy, PartialEq)]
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
    /// One more than the largest.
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
    /// How far a game may lie past an edge, in 1024ths of it.
    pub const TIGHT: u128 = 1024 + 4;
    pub const LOOSE: u128 = 8 * 1024;

    /// The edges that lie within `reach` below all these games, the closest first.
    pub fn below(games: &[Pair], reach: u128) -> impl Iterator<Item = Self> + use<> {
        let edge = |quantity: Quantity| {
            let least = games.iter().map(|&game| quantity.of(game)).min()?;
            let bits =
                [64, 63, 53, 32, 31, 24, 16, 15].into_iter().find(|bits| least >> bits > 0)?;
            let in_1024ths = least >> (bits - 10);
            (in_1024ths < reach).then_some((in_1024ths, Self { quantity, bits }))
        };
        let mut edges: Vec<_> = Quantity::ALL.into_iter().filter_map(edge).collect();
        edges.sort_by_key(|&(distance, _)| distance);
        edges.into_iter().map(|(_, edge)| edge)
    }

    pub fn is_passed_by(self, game: Pair) -> bool {
        self.quantity.of(game) >> self.bits > 0
    }

    /// Games of many shapes on both sides of the edge, and close to it. The first are like `failing`.
    pub fn neighbours(self, failing: Pair, max: u64, dice: &mut Dice) -> Vec<Pair> {
        let mut games = Vec::new();
        if self.quantity == Quantity::Quotient {
            for run in [0, 1, 2] {
                for offset in [1, 0, -1, -2, -3] {
                    let quotient = (1u64 << self.bits.min(63)).saturating_add_signed(offset);
                    let tails = [&[quotient][..], &[quotient, 2], &[quotient, 1, 2]];
                    games.extend(tails.iter().filter_map(|tail| after_forced_moves(run, tail)));
                }
            }
            return games;
        }
        let [large, small] = larger_first(failing);
        let shares = (0..40).map(|_| [400 + dice.roll(600), 1000]);
        for share in [[small, large], [1, 1], [1, 2]].into_iter().chain(shares) {
            let game = |b: u64| [b, (scaled(b, share) + 1).clamp(1, b.max(2) - 1)];
            let (mut short, mut past) = (1, max);
            while past - short > 1 {
                let middle = short.midpoint(past);
                *(if self.is_passed_by(game(middle)) { &mut past } else { &mut short }) = middle;
            }
            games.extend([past + 1, past, short, past + past / 256].map(game));
        }
        games
    }
}
