//! Faults in who is said to win. They are peeled off one at a time: once one is named, the next is
//! sought among the games that it does not touch.

use std::sync::Arc;
use std::time::Duration;

use super::prediction::Examiner;
use super::{Fault, pattern};
use crate::check::mistakes::equal::EqualNumbers;
use crate::check::mistakes::evidence::Onset;
use crate::check::mistakes::order;
use crate::check::mistakes::scope::Scope;
use crate::check::mistakes::solver::{Named, Solver};
use crate::check::mistakes::subject::Subject;
use crate::check::run::program::Program;
use crate::check::run::trial::{Attempt, Patience, Trial};
use crate::check::shrink::{Shrunk, shrink};
use crate::check::stock::Stock;
use crate::judge::format::{Case, Format};
use crate::judge::table::Shape;
use crate::language::Said;

/// A program with more faults than this is better mended and checked again.
const MOST_FAULTS: usize = 3;
/// The CPU time after which no further fault is sought.
const TIME_BUDGET: Duration = Duration::from_secs(20);
/// Where another fault spoils the large numbers, one is sought below these: short of where a sum
/// overflows an int, short of where a square does, and small enough for a table or a search.
const BOUNDS: [u64; 3] = [1 << 29, 1 << 15, 200];
/// A fault is named below a bound only if it shows at this part of it, and so has room to show again.
const ROOM_BELOW_A_BOUND: u64 = 4;
/// The runs for finding a further failure.
const SEARCH_RUNS: usize = 40;

#[derive(Default)]
pub struct Study {
    pub faults: Vec<Fault>,
    /// An input that fails, and that none of the faults explains.
    pub unexplained: Option<Vec<Case>>,
    pub pattern: Option<Said>,
}

impl Study {
    pub fn explains(&self, failure: &Attempt) -> bool {
        self.faults.iter().any(|fault| fault.shown_by == failure.cases)
    }
}

/// `failure` is as small as could be found, under the terms of `trial`.
pub async fn study<P: Program>(
    mut trial: Trial<'_, P>,
    failure: &Shrunk,
    stock: &Stock<'_>,
) -> Result<Study, P::Error> {
    let mut study = Study::default();
    let (mut rest, mut next) = (Scope::default(), Some(failure.clone()));
    while let Some(failure) = next.take() {
        let attempt = &failure.attempt;
        study.unexplained = Some(attempt.cases.clone());
        let is_of_one_case =
            attempt.cases.len() == 1 || (attempt.is_of_one_case() && attempt.is_costly());
        if !is_of_one_case || study.faults.len() == MOST_FAULTS || trial.spent > TIME_BUDGET {
            break;
        }
        let Some(found) = name_one(&mut trial, &failure, &rest, stock).await? else { break };
        let explains = found.solver.touches(&Subject::new(&attempt.cases[0].0, trial.format));
        let shown_by = if explains { attempt.cases.clone() } else { vec![found.smallest] };
        study.faults.push(Fault { named: found.named, shown_by });
        study.unexplained = None;
        rest = rest.clear_of(&found.solver);
        if !explains {
            next = Some(failure);
        } else if found.leaves_more {
            next = further_failure(&mut trial, &rest, stock).await?;
        }
    }
    if study.faults.is_empty() && failure.attempt.cases.len() == 1 {
        study.pattern = pattern::find(&mut trial, &failure.attempt).await?;
    }
    Ok(study)
}

struct Found {
    solver: Solver,
    named: Named,
    /// The smallest case on which it was seen.
    smallest: Case,
    /// Whether it held only where some games were left out.
    leaves_more: bool,
}

/// One fault within `rest`. It need not be that of `failure`, which may be named only after it.
async fn name_one<P: Program>(
    trial: &mut Trial<'_, P>,
    failure: &Shrunk,
    rest: &Scope,
    stock: &Stock<'_>,
) -> Result<Option<Found>, P::Error> {
    let format = trial.format;
    let mut examiner = Examiner::new(trial, failure, stock);
    examiner.survey(rest).await?;
    for (index, scope) in narrowings(rest, &failure.attempt.cases[0], format).iter().enumerate() {
        // Games are left out only for a fault that was seen in them, or that stopped a run.
        let has_a_reason = index == 0 || examiner.has_met_trouble_outside(scope, rest);
        if has_a_reason && let Some(solver) = examiner.identify(scope).await? {
            let evidence = examiner.evidence(scope);
            let Some(smallest) = evidence.smallest_failure() else { continue };
            let (named, smallest) = (solver.named(&evidence), smallest.case.clone());
            return Ok(Some(Found { solver, named, smallest, leaves_more: index > 0 }));
        }
    }
    Ok(None)
}

/// `rest`, and then ever less of it: without the large numbers, and without the games that one of
/// the faults of small games would spoil.
fn narrowings(rest: &Scope, failing: &Case, format: &Format) -> Vec<Scope> {
    let mut by_size = vec![rest.clone()];
    if format.shape() != Shape::Game {
        return by_size;
    }
    for bound in BOUNDS {
        if failing.largest_number() < bound / ROOM_BELOW_A_BOUND && bound <= format.judge.max_number
        {
            by_size.push(rest.below(bound));
        }
    }
    let mut scopes = by_size.clone();
    for region in [vec![Arc::new(EqualNumbers) as Solver], order::regions()].concat() {
        scopes.extend(by_size.iter().map(|scope| scope.clear_of(&region)));
    }
    scopes
}

/// The smallest failure among the games that no fault named so far touches.
async fn further_failure<P: Program>(
    trial: &mut Trial<'_, P>,
    rest: &Scope,
    stock: &Stock<'_>,
) -> Result<Option<Shrunk>, P::Error> {
    let format = trial.format;
    let within = |cases: &[Case]| -> Vec<Case> {
        cases.iter().filter(|case| rest.allows(case, format)).cloned().collect()
    };
    let seen = trial.record.evidence(format, Onset::Gradual, |subject| rest.holds(subject));
    let seen = seen.smallest_failure().map(|seen| vec![seen.case.clone()]);
    let assorted = within(stock.assorted());
    let inputs: Vec<&[Case]> = seen
        .as_deref()
        .into_iter()
        .chain(assorted.chunks(trial.capacity).take(SEARCH_RUNS))
        .collect();
    let Some(failure) = trial.first_failure(&inputs, Patience::Fair).await? else {
        return Ok(None);
    };
    let smallest = shrink(trial, failure, &within(stock.by_size()), rest).await?;
    // Only a full wait shows that a program is too slow.
    let is_in_doubt = smallest.attempt.run.ending.is_late()
        && smallest.search == crate::check::shrink::Search::OutOfBudget;
    Ok(if is_in_doubt { None } else { Some(smallest) })
}
