//! Cases that are like a failing one, but smaller, or for a slow program larger.

use super::format::{Case, Shape};
use super::numbers::{Pair, from_quotients, larger_first, quotients};

/// The ways to shrink a case, boldest first. They may offer cases that are invalid or no smaller.
pub const WAYS: [fn(&Case, Shape) -> Vec<Case>; 4] = [
    fewer_boards,
    |case, shape| each_game(case, shape, later_positions),
    |case, shape| each_game(case, shape, smaller_quotients),
    |case, _| each_pair(case, smaller_numbers),
];

fn fewer_boards(Case(pairs): &Case, shape: Shape) -> Vec<Case> {
    if shape == Shape::Rectangle {
        let halves = |[low, high]: Pair| {
            vec![
                [low, low],
                [high, high],
                [low, low.midpoint(high)],
                [low.midpoint(high) + 1, high],
            ]
        };
        return each_pair(&Case(pairs.clone()), halves);
    }
    let without = |start: usize, length: usize| {
        Case([&pairs[..start], pairs.get(start + length..).unwrap_or_default()].concat())
    };
    let lengths = halvings(pairs.len() as u64).map(|length| length as usize);
    let stretches = lengths.flat_map(|length| {
        (0..pairs.len()).step_by(length).map(move |start| without(start, length))
    });
    stretches.chain(pairs.iter().map(|&board| Case(vec![board]))).collect()
}

fn each_pair(Case(pairs): &Case, change: impl Fn(Pair) -> Vec<Pair>) -> Vec<Case> {
    let replaced =
        |index: usize, pair: Pair| Case([&pairs[..index], &[pair], &pairs[index + 1..]].concat());
    (0..pairs.len())
        .flat_map(|index| change(pairs[index]).into_iter().map(move |pair| replaced(index, pair)))
        .collect()
}

/// `change` gives the larger number first, and the game's own order is put back.
fn each_game(case: &Case, shape: Shape, change: impl Fn(Pair) -> Vec<Pair>) -> Vec<Case> {
    let in_order = |[a, b]: Pair| {
        change([a, b])
            .into_iter()
            .map(|[x, y]| if a >= b { [x, y] } else { [y, x] })
            .collect::<Vec<_>>()
    };
    match (shape, &case.0[..]) {
        (Shape::Rectangle, &[[a, _], [b, _]]) => {
            in_order([a, b]).into_iter().map(|game| Case(game.map(|n| [n, n]).to_vec())).collect()
        }
        _ => each_pair(case, in_order),
    }
}

/// Each start and each end of the game's quotients.
fn later_positions(game: Pair) -> Vec<Pair> {
    let quotients = quotients(game);
    let parts = (0..quotients.len()).flat_map(|cut| [&quotients[cut..], &quotients[..=cut]]);
    parts.filter_map(from_quotients).collect()
}

fn smaller_quotients(game: Pair) -> Vec<Pair> {
    let quotients = quotients(game);
    let mut games = Vec::new();
    for (index, &quotient) in quotients.iter().enumerate() {
        let with = |middle: &[u64]| {
            from_quotients(&[&quotients[..index], middle, &quotients[index + 1..]].concat())
        };
        let powers = (0..quotient.ilog2()).map(|bits| 1 << bits);
        games.extend(with(&[]));
        games.extend(
            powers
                .chain(halvings(quotient).map(|step| quotient - step))
                .filter_map(|less| with(&[less])),
        );
    }
    games
}

fn smaller_numbers([a, b]: Pair) -> Vec<Pair> {
    let [larger, smaller] = larger_first([a, b]);
    let scaled = |n: u64, to: u64| (u128::from(n) * u128::from(to) / u128::from(larger)) as u64;
    let mut games = vec![[larger, smaller], [1, b], [a, 1]];
    games.extend(halvings(larger).map(|step| [scaled(a, larger - step), scaled(b, larger - step)]));
    games.extend(halvings(smaller).map(|step| [a - step, b - step]));
    games.extend(halvings(a).map(|step| [a - step, b]));
    games.extend(halvings(b).map(|step| [a, b - step]));
    games
}

/// n/2, n/4, … 1.
fn halvings(n: u64) -> impl Iterator<Item = u64> {
    (1..64).map(move |shift| n >> shift).take_while(|&step| step > 0)
}

/// The case with ever more of each game's smaller number added to its larger, up to `max`.
pub fn with_larger_quotients(case: &Case, max: u64) -> Vec<Case> {
    let size = case.size().1;
    let mut bounds: Vec<u64> = [size + size / 4, size + size / 2, 99, max]
        .into_iter()
        .chain((1..64).map(|bits| size.saturating_mul(1 << bits)))
        .collect();
    bounds.retain(|bound| (size + 1..=max).contains(bound));
    bounds.sort_unstable();
    let raised = |[a, b]: Pair, bound: u64| {
        if a >= b { [bound - (bound - a) % b, b] } else { [a, bound - (bound - b) % a] }
    };
    let mut cases: Vec<Case> = bounds
        .into_iter()
        .map(|bound| Case(case.0.iter().map(|&game| raised(game, bound)).collect()))
        .collect();
    cases.dedup();
    cases
}
