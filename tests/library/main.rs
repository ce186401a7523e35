//! The library: against exhaustive search where that is possible, and by its own laws beyond.

mod judge;
mod large;
#[cfg(not(wine))]
mod layers;
mod search;
mod small;

use euclid_game::{Play, RuleSet, Rules};

fn all_rules() -> impl Iterator<Item = Rules> {
    let sets = [RuleSet::Classic, RuleSet::Grossman, RuleSet::MEuclid].into_iter();
    sets.flat_map(|set| [Play::Normal, Play::Misere].map(|play| Rules::new(set, play)))
}
