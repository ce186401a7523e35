//! Cases that are like a failing one, but smaller.

use crate::check::cases::numbers::{from_quotients, larger_first, quotients, scaled};
use crate::judge::format::{Case, Pair};
use crate::judge::table::Shape;

/// The ways to shrink a case, boldest first. They may offer cases that are invalid or no smaller.
pub const WAYS: [fn(&Case, Shape) -> Vec<Case>; 5] = [
    fewer_boards,
    |case, shape| each_game(case, shape, later_positions),
    |case, shape| each_game(case, shape, smaller_quotients),
    |case, shape| each_game(case, shape, with_common_factor),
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
    let lengths = halvings(pairs.len() as u64).map(|length| length as usize);
    let stretches = lengths.flat_map(|length| {
        (0..pairs.len())
            .step_by(length)
            .map(move |start| Case::new(&without_stretch(pairs, start, length)))
    });
    stretches.chain(pairs.iter().map(|&board| Case::game(board))).collect()
}

/// The stretch may run past the end.
pub fn without_stretch<T: Clone>(items: &[T], start: usize, length: usize) -> Vec<T> {
    [&items[..start], items.get(start + length..).unwrap_or_default()].concat()
}

fn each_pair(Case(pairs): &Case, change: impl Fn(Pair) -> Vec<Pair>) -> Vec<Case> {
    let replaced = |index: usize, pair: Pair| {
        Case::new(&[&pairs[..index], &[pair], &pairs[index + 1..]].concat())
    };
    (0..pairs.len())
        .flat_map(|index| change(pairs[index]).into_iter().map(move |pair| replaced(index, pair)))
        .collect()
}

fn each_game(case: &Case, shape: Shape, change: impl Fn(Pair) -> Vec<Pair>) -> Vec<Case> {
    let in_order = |game: Pair| {
        change(game).into_iter().map(|changed| in_order_of(game, changed)).collect::<Vec<_>>()
    };
    match (shape, &case.0[..]) {
        (Shape::Rectangle, &[[a, _], [b, _]]) => {
            in_order([a, b]).into_iter().map(|game| Case::new(&game.map(|n| [n, n]))).collect()
        }
        _ => each_pair(case, in_order),
    }
}

/// The games made of each prefix and each suffix of this game's quotients.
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

/// Some faults need a common factor. These games keep the factor and have smaller quotients, or
/// have a smaller factor.
fn with_common_factor(game: Pair) -> Vec<Pair> {
    let reduced = from_quotients(&quotients(game)).unwrap_or(game);
    let factor = larger_first(game)[0] / reduced[0];
    let same = smaller_quotients(game).into_iter().filter(|_| factor > 1);
    let same = same.map(|smaller| smaller.map(|n| n.saturating_mul(factor)));
    same.chain(halvings(factor).map(|step| reduced.map(|n| n * (factor - step)))).collect()
}

fn smaller_numbers([a, b]: Pair) -> Vec<Pair> {
    let [larger, smaller] = larger_first([a, b]);
    let mut games = vec![[larger, smaller], [1, b], [a, 1]];
    games.extend(halvings(larger).map(|step| [a, b].map(|n| scaled(n, [larger - step, larger]))));
    games.extend(halvings(smaller).map(|step| [a - step, b - step]));
    games.extend(halvings(a).map(|step| [a - step, b]));
    games.extend(halvings(b).map(|step| [a, b - step]));
    games
}

/// n/2, n/4, … 1.
fn halvings(n: u64) -> impl Iterator<Item = u64> {
    (1..64).map(move |shift| n >> shift).take_while(|&step| step > 0)
}

/// `changed`, with its larger number where `game` has its own.
fn in_order_of([a, b]: Pair, changed: Pair) -> Pair {
    let [larger, smaller] = larger_first(changed);
    if a >= b { [larger, smaller] } else { [smaller, larger] }
}
