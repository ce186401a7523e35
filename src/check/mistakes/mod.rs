//! The known mistakes. A file holds all of one family: its wrong solvers, the proof that a
//! program has it, and its advice. A new one is a file and a row of [`ALL`].

pub mod blanket;
pub mod choices;
pub mod contrast;
pub mod count;
pub mod difference;
pub mod equal;
pub mod evidence;
pub mod form;
pub mod order;
pub mod overflow;
pub mod parity;
pub mod profile;
pub mod ratio;
pub mod scope;
pub mod search;
pub mod solver;
pub mod state;
pub mod step_limit;
pub mod table;

use crate::judge::format::Format;
use evidence::Evidence;
use solver::{Mistake, Named, Solver};

/// If two mistakes fit a program equally well, the earlier one is tried first.
pub static ALL: &[&Mistake] = &[
    &blanket::SWAPPED_WINNERS,
    &blanket::CONSTANT_ANSWER,
    &parity::STEP_PARITY,
    &choices::FIRST_QUOTIENT_ONLY,
    &equal::EQUAL_NUMBERS,
    &choices::CHOICE_THRESHOLD,
    &order::ASSUMES_ORDER,
    &order::TEXT_ORDER,
    &step_limit::STEP_LIMIT,
    &ratio::FLOAT_RATIO,
    &overflow::OVERFLOW,
    &table::TABLE_TOO_SMALL,
    &search::EXHAUSTIVE_SEARCH,
    &state::FIRST_CASE_ONLY,
    &state::LEFTOVER_STATE,
];

/// Every wrong solver at its usual parameters. A good set of tests fails them all.
pub fn usual_solvers(format: &Format) -> Vec<Solver> {
    ALL.iter().flat_map(|mistake| (mistake.usual)(format)).collect()
}

/// The solvers that fit all the evidence, those with no fitted parameter first.
pub fn suspects(evidence: &Evidence) -> Vec<Solver> {
    // A wrong count does not show how it is wrong.
    let is_count = evidence.format.shape() == crate::judge::table::Shape::Rectangle;
    if evidence.failed.is_empty() || is_count {
        return Vec::new();
    }
    let mut solvers = Vec::new();
    for mistake in ALL {
        solvers.extend(match mistake.fitted {
            Some(fitted) if evidence.is_of_single_games() => fitted(evidence),
            _ => (mistake.usual)(evidence.format),
        });
    }
    solvers.retain(|solver| solver.fits(evidence));
    solvers.sort_by_key(|solver| solver.precision());
    solvers
}

/// The mistake of each solver, and each only once.
pub fn names_of(solvers: &[Solver], evidence: &Evidence) -> Vec<Named> {
    let mut names: Vec<Named> = Vec::new();
    for solver in solvers {
        if names.iter().all(|named| named.mistake != solver.mistake()) {
            names.push(solver.named(evidence));
        }
    }
    names
}
