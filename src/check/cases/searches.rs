//! The usual searches with no memo, and the game that is worst for each.
//!
//! The worst game depends on the order in which a search tries its moves. One that subtracts the
//! most first is slowest when every quotient is 2, and one that subtracts less first finishes that
//! game in 47 calls.

use super::numbers::quotients;
use crate::judge::format::Pair;

/// No machine makes this many calls within a time limit.
pub const TOO_MANY_CALLS: u64 = 1_000_000_000;
/// The worst game is sought among quotients up to this, repeated with a period up to this.
const LARGEST_QUOTIENT: u64 = 4;
const LONGEST_PERIOD: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moves {
    /// The two largest multiples.
    LastTwo,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    LargestFirst,
    SmallestFirst,
    /// The search tries every move, even after it has found one that wins.
    Unpruned,
}

/// A recursive search that stops when one number divides the other.
#[derive(Clone, Copy, Debug)]
pub struct GameSearch {
    pub moves: Moves,
    pub order: Order,
    /// A larger quotient is called a win without a search.
    pub largest_quotient: u64,
}

impl GameSearch {
    pub const fn new(moves: Moves, order: Order) -> Self {
        Self { moves, order, largest_quotient: u64::MAX }
    }

    pub fn usual() -> Vec<Self> {
        let mut searches = Vec::new();
        for order in [Order::LargestFirst, Order::SmallestFirst, Order::Unpruned] {
            let of_all = Self::new(Moves::All, order);
            searches.extend([Self::new(Moves::LastTwo, order), of_all]);
            searches.push(Self { largest_quotient: 3, ..of_all });
        }
        searches
    }

    /// How often the search calls itself, worked out from the last division back to the first.
    pub fn calls(self, game: Pair) -> u64 {
        let (mut calls, mut rest_is_won) = (1, true);
        for &quotient in quotients(game).iter().rev().skip(1) {
            calls = self.calls_for(quotient, calls, rest_is_won);
            rest_is_won = quotient > 1 || !rest_is_won;
        }
        calls
    }

    /// `rest` is the cost of the position after the largest move. Stopping one multiple short of it
    /// forces the opponent there, so exactly one of those two moves wins.
    fn calls_for(self, quotient: u64, rest: u64, rest_is_won: bool) -> u64 {
        let forced = rest.saturating_add(1);
        if quotient == 1 {
            return forced;
        }
        if quotient > self.largest_quotient {
            return 1;
        }
        let both = forced.saturating_mul(2);
        let with_two_moves = match (self.order, rest_is_won) {
            (Order::LargestFirst, false) => forced,
            (Order::SmallestFirst, true) => forced.saturating_add(1),
            _ => both,
        };
        if self.moves == Moves::LastTwo || self.order == Order::LargestFirst {
            return with_two_moves;
        }
        // Each further multiple repeats the work of all the smaller positions.
        with_two_moves.saturating_mul(1 << (quotient - 2).min(63))
    }
}

/// The longest game within `max` for each pattern of repeating quotients.
fn repeating_games(max: u64) -> Vec<Pair> {
    let mut games = Vec::new();
    for period in 1..=LONGEST_PERIOD {
        for code in 0..LARGEST_QUOTIENT.pow(period) {
            let digit = |place| 1 + code / LARGEST_QUOTIENT.pow(place) % LARGEST_QUOTIENT;
            for mut game in [[2, 1], [3, 1u64]] {
                for quotient in (0..period).map(digit).cycle() {
                    match game[0].checked_mul(quotient).and_then(|it| it.checked_add(game[1])) {
                        Some(larger) if larger <= max => game = [larger, game[0]],
                        _ => break,
                    }
                }
                games.push(game);
            }
        }
    }
    games.retain(|game| game[0] <= max);
    games
}

/// A few games, each with the calls that it costs the search it was chosen for, cheapest first.
/// Every usual search takes too many calls on one of them, or at least half of its worst.
pub fn worst_games(max: u64) -> Vec<(Pair, u64)> {
    let games = repeating_games(max);
    let mut worst = Vec::new();
    for search in GameSearch::usual() {
        let costs = games.iter().map(|&game| (search.calls(game), game));
        worst.extend(costs.max().map(|(calls, game)| (search, game, calls)));
    }
    worst.sort_by_key(|&(_, _, calls)| calls);
    let mut chosen: Vec<(Pair, u64)> = Vec::new();
    for (search, game, calls) in worst {
        let enough = (calls / 2).min(TOO_MANY_CALLS);
        if chosen.iter().all(|&(other, _)| search.calls(other) < enough.max(1)) {
            chosen.push((game, calls));
        }
    }
    chosen
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::check::cases::numbers::larger_first;

    /// Runs the search itself. `call` is its recursive call.
    pub fn wins(search: GameSearch, game: Pair, call: &mut dyn FnMut(Pair) -> bool) -> bool {
        let [a, b] = larger_first(game);
        let quotient = a / b;
        if quotient > search.largest_quotient {
            return true;
        }
        let least = if search.moves == Moves::All { 1 } else { quotient.max(2) - 1 };
        let mut has_won = false;
        for tried in 0..=quotient - least {
            let is_descending = search.order == Order::LargestFirst;
            let multiple = if is_descending { quotient - tried } else { least + tried };
            has_won |= !call([a - multiple * b, b]);
            if has_won && search.order != Order::Unpruned {
                break;
            }
        }
        has_won
    }

    fn counted(search: GameSearch, game: Pair, calls: &mut u64) -> bool {
        *calls += 1;
        let [a, b] = larger_first(game);
        a % b == 0 || wins(search, game, &mut |next| counted(search, next, calls))
    }

    #[test]
    fn the_calls_are_those_of_the_search_itself() {
        for search in GameSearch::usual() {
            for game in (1..30).flat_map(|a| (1..=a).map(move |b| [a, b])) {
                let mut calls = 0;
                counted(search, game, &mut calls);
                assert_eq!(search.calls(game), calls, "{search:?} on {game:?}");
            }
        }
    }
}
