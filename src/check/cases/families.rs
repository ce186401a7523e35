//! Games aimed at the ways in which a solution can go wrong.
//!
//! Each family lists its likeliest failures first, since a judge that takes few games a run gets
//! only the start. Games past the judge's limits are dropped later.

use super::numbers::{after_forced_moves, floor_over_phi, from_quotients, longest_run_of};
use super::random::Random;
use super::searches::worst_games;
use crate::judge::format::Pair;

#[derive(Debug)]
pub struct Family {
    pub name: &'static str,
    pub games: fn(max: u64, &mut Random) -> Vec<Pair>,
}

pub const SHUFFLED: &str = "shuffled";

/// The first family is that of the small games.
pub const FAMILIES: &[Family] = &[
    Family { name: "small", games: |_, _| small_games() },
    Family { name: SHUFFLED, games: shuffled },
    Family { name: "multiples", games: multiples },
    Family { name: "forced", games: forced_runs },
    Family { name: "golden", games: golden_neighbours },
    Family { name: "edges", games: type_edges },
    Family { name: "quotients", games: huge_quotients },
    Family { name: "random", games: random_games },
    Family { name: "choices", games: many_choices },
];

/// Longer than any run of forced moves in 64 bits.
const MAX_RUN: usize = 92;

/// Every game below 100, smallest first.
fn small_games() -> Vec<Pair> {
    (1..100).flat_map(|b| (1..=b).flat_map(move |a| [[b, a], [a, b]])).collect()
}

/// Small games in no order, for programs that carry something over from one game to the next.
fn shuffled(_: u64, random: &mut Random) -> Vec<Pair> {
    (0..1500).map(|_| [random.any_length(99), random.roll(99)]).collect()
}

/// Equal numbers and multiples, and the games one away from them.
fn multiples(max: u64, random: &mut Random) -> Vec<Pair> {
    let mut games = Vec::new();
    for round in 0..40 {
        for factor in [1, 2, 3, random.any_length(max / 4)] {
            let a = if round == 0 { max / factor } else { random.any_length(max / factor) };
            games.extend([
                [a * factor, a],
                [a * factor + 1, a],
                [(a * factor).saturating_sub(1), a],
            ]);
        }
    }
    with_mirrors(games, random)
}

/// Forced runs of every length before each kind of choice, also with a large common factor.
fn forced_runs(max: u64, random: &mut Random) -> Vec<Pair> {
    let tails: [&[u64]; 7] = [&[3], &[2, 2], &[2, 1, 2], &[2], &[4, 3, 2], &[1000], &[50, 1, 7]];
    let runs =
        tails.iter().flat_map(|tail| (0..MAX_RUN).filter_map(|run| after_forced_moves(run, tail)));
    let mut games: Vec<Pair> = runs.collect();
    games.extend(games.clone().iter().map(|&[b, a]| [b * (max / b), a * (max / b)]));
    // Forced runs after a choice, for programs that work from the last quotient.
    games.extend(
        (1..MAX_RUN).filter_map(|run| from_quotients(&[&[2], &vec![1; run][..], &[2]].concat())),
    );
    with_mirrors(games, random)
}

/// The games closest to the golden ratio, from the largest down, and the closest at any size.
fn golden_neighbours(max: u64, random: &mut Random) -> Vec<Pair> {
    let mut games: Vec<Pair> =
        (0..MAX_RUN).rev().filter_map(|run| after_forced_moves(run, &[2])).collect();
    let sizes = (0..20)
        .map(|below| max.saturating_sub(below))
        .chain((0..200).map(|_| random.any_length(max)));
    games.extend(sizes.flat_map(|b| [[b, floor_over_phi(b)], [b, floor_over_phi(b) + 1]]));
    with_mirrors(games, random)
}

/// Numbers at which an integer type overflows or a floating type starts to round, or their squares do.
fn type_edges(max: u64, random: &mut Random) -> Vec<Pair> {
    let powers = [31, 30, 32, 53, 24, 16, 15, 8, 7, 54, 52, 29].map(|bits| 1 << bits);
    let roots = [31, 32, 63, 64].map(|bits| (1u128 << bits).isqrt() as u64);
    let decimal = (2..=max.ilog10()).map(|digits| 10u64.pow(digits));
    let edges: Vec<u64> = [max]
        .into_iter()
        .chain(powers)
        .chain(roots)
        .chain(decimal)
        .filter(|&edge| edge <= max)
        .collect();
    let partners: [fn(u64) -> u64; 10] = [
        |b| b - 1,
        |b| b / 2 + 1,
        floor_over_phi,
        |b| floor_over_phi(b) + 1,
        |b| b / 2,
        |b| b,
        |_| 1,
        |_| 2,
        |b| b / 3 * 2,
        |b| b / 5 * 3,
    ];
    let mut games = Vec::new();
    for offset in [1, 0, -1, 2, -2] {
        for partner in partners {
            let sizes = edges.iter().map(|edge| edge.saturating_add_signed(offset).clamp(1, max));
            games.extend(sizes.map(|b| [b, partner(b)]));
        }
    }
    with_mirrors(games, random)
}

/// Quotients beside each power of two, before an end, a won position or a lost one.
fn huge_quotients(max: u64, random: &mut Random) -> Vec<Pair> {
    let tails: [&[u64]; 3] = [&[], &[2], &[1, 2]];
    let type_widths = [31, 32, 16, 8, 15, 7];
    let mut games = vec![[max, 1], [max, 2], [max - 1, 3]];
    let rounds = [0, 1, 2]
        .map(|run| (run, type_widths.to_vec()))
        .into_iter()
        .chain([0, 1, 2].map(|run| (run, (1..63).collect())));
    for (run, widths) in rounds {
        for quotient in widths
            .iter()
            .flat_map(|bits| [1, 0, -1].map(|offset| (1u64 << bits).saturating_add_signed(offset)))
        {
            games.extend(
                tails
                    .iter()
                    .filter_map(|tail| after_forced_moves(run, &[&[quotient], *tail].concat())),
            );
        }
    }
    with_mirrors(games, random)
}

/// Uniform games, games of unlike lengths, close pairs, and long games of small quotients.
fn random_games(max: u64, random: &mut Random) -> Vec<Pair> {
    let mut games = Vec::new();
    for _ in 0..1000 {
        let b = random.any_length(max);
        let quotients: Vec<u64> =
            (0..random.roll(u64::from(max.ilog2()))).map(|_| random.any_length(4)).collect();
        games.extend([
            [random.roll(max), random.roll(max)],
            [random.any_length(max), b],
            [b, b / 2 + random.roll(b) / 2],
        ]);
        games.extend(from_quotients(&quotients));
    }
    games
}

/// Hard games for a search: the longest runs of quotient 2, of 3 and of mixtures, and the worst
/// game for each order of moves.
pub fn many_choices(max: u64, random: &mut Random) -> Vec<Pair> {
    let mut games = [2, 3, 4, 10].map(|quotient| longest_run_of(quotient, max)).to_vec();
    games.extend(worst_games(max).into_iter().map(|(game, _)| game));
    for mixture in [&[2, 2, 2, 2, 2, 3][..], &[2, 3], &[1, 2, 2, 3]].repeat(60) {
        let next = |&[b, a]: &Pair| {
            let quotient = mixture[random.roll(mixture.len() as u64) as usize - 1];
            Some([b.checked_mul(quotient)?.checked_add(a).filter(|&next| next <= max)?, b])
        };
        games.extend(std::iter::successors(Some([2, 1]), next).last());
    }
    with_mirrors(games, random)
}

/// Each game in a random order of its numbers, and then each again in the other order.
fn with_mirrors(games: Vec<Pair>, random: &mut Random) -> Vec<Pair> {
    let turned: Vec<Pair> = games.into_iter().map(|game| random.either_order(game)).collect();
    turned.iter().copied().chain(turned.iter().map(|&[a, b]| [b, a])).collect()
}
