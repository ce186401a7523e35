//! Pairs of games that a careless memo takes for one game, and that have opposite winners.
//!
//! The two games of a pair stand side by side, so they share a run under any judge that takes several.

use crate::judge::format::Pair;

/// People join two numbers as `a * base + b`, with a base at or just past a power of ten or two.
const PAST_A_POWER_OF_TEN: [u64; 6] = [1, 3, 5, 7, 9, 10];

/// The likeliest pairs come first. None has a number above `max`.
pub fn games(max: u64) -> Vec<Pair> {
    // As text, with the larger number first and then with the smaller first.
    let mut pairs = vec![
        [[121, 1], [12, 11]],
        [[1, 113], [11, 13]],
        [[135, 121], [1351, 21]],
        [[12, 4157], [124, 157]],
    ];
    let round = [4, 5, 3, 6, 2, 7, 8, 9].map(|power| 10u64.pow(power));
    let binary = [16, 10, 20].into_iter().chain(7..=31).map(|bits| 1 << bits);
    let beside = PAST_A_POWER_OF_TEN.iter().flat_map(|more| round.map(|base| base + more));
    for base in round.into_iter().chain(binary).chain(beside) {
        pairs.extend(joined_by(base));
    }
    let mut games = Vec::new();
    for pair in pairs {
        let is_new = pair.iter().all(|game| !games.contains(game));
        if is_new && pair.as_flattened().iter().all(|&number| number <= max) {
            games.extend(pair);
        }
    }
    games
}

/// In each pair, one game has one more in its first number and `base` less in its second. Some programs
/// look in their memo only where the move is forced, so some pairs have two such games.
fn joined_by(base: u64) -> [[Pair; 2]; 4] {
    let twin = |[a, b]: Pair| [a + 1, b - base];
    let larger_first = [[base + 4, base + 2], [6 * base, 4 * base + base / 2]];
    let smaller_first = [[base / 2 + 1, base + base / 2 + 3], [4 * base, 7 * base]];
    [larger_first[0], smaller_first[0], larger_first[1], smaller_first[1]]
        .map(|game| [game, twin(game)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::judge::format::position;

    #[test]
    fn the_games_of_each_pair_have_opposite_winners() {
        for pair in games(u64::MAX).chunks(2) {
            let [first, second] =
                [pair[0], pair[1]].map(|game| Rules::CLASSIC.winner(&position(game)));
            assert_ne!(first, second, "{pair:?}");
        }
    }
}
