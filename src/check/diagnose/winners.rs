//! Faults in who is said to win. They are peeled off one at a time: once one is named, the next is
//! sought among the games that it does not touch.

use std::sync::Arc;
use std::time::Duration;

use super::asking::Asker;
use super::diagnosis::Fault;
use super::naming::{Namer, Proved};
use crate::check::mistakes::contrast::{Contrast, Suspect};
use crate::check::mistakes::equal::EqualNumbers;
use crate::check::mistakes::evidence::Onset;
use crate::check::mistakes::order;
use crate::check::mistakes::profile::CaseProfile;
use crate::check::mistakes::scope::Scope;
use crate::check::mistakes::solver::{Mistake, Named};
use crate::check::run::program::Program;
use crate::check::run::trial::{Attempt, Trial, Wait};
use crate::check::shrink::{Shrunk, shrink};
use crate::check::suite::TestSuite;
use crate::judge::format::{Case, Format};
use crate::judge::table::Shape;

/// A program with more faults than this is better fixed and checked again.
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

#[derive(Clone, Debug, Default)]
pub struct WinnerFaults {
    pub faults: Vec<Fault>,
    /// An input that fails, and that none of the faults explains.
    pub unexplained: Option<Vec<Case>>,
    /// Mistakes that give the same answers, of which the program has one.
    pub alike: Vec<Named>,
}

impl WinnerFaults {
    pub fn explains(&self, failure: &Attempt) -> bool {
        self.faults.iter().any(|fault| fault.shown_by == failure.cases)
    }
}

/// `failure` is as small as could be found, under the terms of `trial`.
pub async fn study<P: Program>(
    mut trial: Trial<'_, P>,
    failure: &Shrunk,
    suite: &TestSuite,
) -> Result<WinnerFaults, P::Error> {
    let mut study = WinnerFaults::default();
    // Each mistake whose games were left out so that another could be proved, with what was known before.
    let mut assumed: Vec<(&Mistake, WinnerFaults)> = Vec::new();
    let (mut rest, mut next) = (Scope::default(), Some(failure.clone()));
    while let Some(failure) = next.take() {
        let attempt = &failure.attempt;
        study.unexplained = Some(attempt.cases.clone());
        let is_of_one_case =
            attempt.cases.len() == 1 || (attempt.is_of_one_case() && attempt.is_costly());
        if !is_of_one_case
            || study.faults.len() + study.alike.len() >= MOST_FAULTS
            || trial.spent > TIME_BUDGET
        {
            break;
        }
        let Some(found) = name_one(&mut trial, &failure, &rest, suite).await? else { break };
        let explains =
            found.proved.suspect.touches(&CaseProfile::new(&attempt.cases[0].0, trial.format));
        let shown_by = if explains { attempt.cases.clone() } else { vec![found.smallest] };
        assumed.extend(found.assumes.map(|mistake| (mistake, study.clone())));
        match &found.proved.names[..] {
            [named] => study.faults.push(Fault { named: named.clone(), shown_by }),
            names => study.alike = names.to_vec(),
        }
        study.unexplained = None;
        rest = rest.clear_of(&found.proved.suspect);
        if !explains {
            next = Some(failure);
        } else if found.leaves_more {
            next = further_failure(&mut trial, &rest, suite).await?;
        }
    }
    // Any program looks like some mistake on a part of the games that was chosen to suit. So where
    // an assumed mistake was not proved in the end, the study goes back to what was known before assuming it.
    let is_proved =
        |mistake, study: &WinnerFaults| study.faults.iter().any(|it| it.named.mistake == mistake);
    while let Some(index) = assumed.iter().position(|(mistake, _)| !is_proved(*mistake, &study)) {
        study = assumed.swap_remove(index).1;
        assumed.truncate(index);
    }
    Ok(study)
}

#[derive(Debug)]
struct FoundFault {
    proved: Proved,
    /// The smallest case on which it was seen.
    smallest: Case,
    /// Whether the mistake was proved only with some games left out, which may hold another fault.
    leaves_more: bool,
    /// The mistake whose games those were, if they were not only the large ones.
    assumes: Option<&'static Mistake>,
}

/// Names one fault within `rest`. The fault of `failure` may be another, which can be named only
/// afterwards.
async fn name_one<P: Program>(
    trial: &mut Trial<'_, P>,
    failure: &Shrunk,
    rest: &Scope,
    suite: &TestSuite,
) -> Result<Option<FoundFault>, P::Error> {
    let format = trial.format;
    let mut namer = Namer::new(Asker::new(trial, failure, suite));
    namer.asker.survey(rest).await?;
    for (index, (scope, assumes)) in
        narrowings(rest, &failure.attempt.cases[0], format).into_iter().enumerate()
    {
        // Games are left out only for a fault that was seen in them, or that stopped a run.
        let has_a_reason = index == 0 || namer.asker.has_failed_outside(&scope, rest);
        if has_a_reason && let Some(proved) = namer.prove_one(&scope).await? {
            let Some(smallest) =
                namer.asker.evidence(&scope).smallest_failure().map(|seen| seen.case.clone())
            else {
                continue;
            };
            return Ok(Some(FoundFault { proved, smallest, leaves_more: index > 0, assumes }));
        }
    }
    Ok(None)
}

/// `rest`, and then ever less of it: without the large numbers, and without the games that one of
/// the mistakes of small games would spoil. Each comes with that mistake.
fn narrowings(
    rest: &Scope,
    failing: &Case,
    format: &Format,
) -> Vec<(Scope, Option<&'static Mistake>)> {
    if format.shape() != Shape::Game {
        return vec![(rest.clone(), None)];
    }
    let mut by_size = vec![rest.clone()];
    for bound in BOUNDS {
        if failing.largest_number() < bound / ROOM_BELOW_A_BOUND && bound <= format.judge.max_number
        {
            by_size.push(rest.below(bound));
        }
    }
    let mut scopes: Vec<_> = by_size.iter().map(|scope| (scope.clone(), None)).collect();
    let of_order = order::MISREADINGS.map(|misread| Suspect::Contrast(Contrast::Order(misread)));
    for suspect in [Suspect::Solver(Arc::new(EqualNumbers))].into_iter().chain(of_order) {
        scopes.extend(
            by_size.iter().map(|scope| (scope.clear_of(&suspect), Some(suspect.mistake()))),
        );
    }
    scopes
}

/// The smallest failure among the games that no fault named so far touches.
async fn further_failure<P: Program>(
    trial: &mut Trial<'_, P>,
    rest: &Scope,
    suite: &TestSuite,
) -> Result<Option<Shrunk>, P::Error> {
    let format = trial.format;
    let within = |cases: &[Case]| -> Vec<Case> {
        cases.iter().filter(|case| rest.allows(case, format)).cloned().collect()
    };
    let seen = trial.record.evidence(format, Onset::Gradual, |profile| rest.holds(profile));
    let seen = seen.smallest_failure().map(|seen| vec![seen.case.clone()]);
    let assorted = within(suite.assorted());
    let inputs: Vec<&[Case]> = seen
        .as_deref()
        .into_iter()
        .chain(assorted.chunks(trial.capacity).take(SEARCH_RUNS))
        .collect();
    let Some(failure) = trial.first_failure(&inputs, Wait::Fair).await? else {
        return Ok(None);
    };
    let smallest = shrink(trial, failure, &within(suite.by_size()), rest).await?;
    // Only a full wait shows that a program is too slow.
    let is_in_doubt = smallest.attempt.run.ending.is_late()
        && smallest.search == crate::check::shrink::Search::OutOfBudget;
    Ok(if is_in_doubt { None } else { Some(smallest) })
}
