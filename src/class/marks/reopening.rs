//! A decision is opened again when the work has changed, or when the problem has and our score with it.

use super::programs::Programs;
use crate::class::decision::{Basis, Decision};
use crate::class::doubt::Change;
use crate::class::placement::{Placed, Scale};
use crate::class::table::cells::shown;

/// Her decision as it stands now, with the basis on which it is written again. `work` holds the
/// fingerprints of the row's entries.
pub fn brought_up_to_date(
    placed: Option<&Placed>,
    programs: &Programs,
    work: Vec<String>,
    scale: Scale,
) -> Decision {
    let now = Basis {
        work: Some(work),
        problem: Some(scale.problem.into()),
        our_score: programs.score(),
    };
    let Some(placed) = placed else { return Decision { basis: now, ..Decision::default() } };
    let mut decision = placed.decision.clone();
    let then = std::mem::replace(&mut decision.basis, now);
    let is_unknown = programs.candidates().any(|graded| graded.is_unknown());
    let has_problem_changed = match &then.problem {
        Some(problem) => problem != scale.problem,
        // Version 2 does not name the problem, so another score is the only sign of a change.
        None => then.our_score.is_some(),
    };
    let is_too_high = decision.typed.score.is_some_and(|score| score > scale.full);
    let change = if placed.has_work_changed {
        Some(Change::Work)
    } else if is_too_high
        || (has_problem_changed && !is_unknown && then.our_score != programs.score())
    {
        Some(Change::Problem)
    } else {
        None
    };
    if is_unknown && change.is_none() {
        // The comparison must wait until the programs have been run.
        decision.basis = Basis { work: decision.basis.work, ..then };
    }
    if change.is_some() {
        decision.earlier = decision.typed.score.take().or(decision.earlier);
        decision.reopened = change;
    } else if decision.typed.score.is_some() {
        (decision.earlier, decision.reopened) = (None, None);
    }
    // A file that she has only just picked was picked with the change in view.
    let is_old_choice = programs.counted.is_some_and(|counted| {
        placed.chosen.is_some() && shown(&counted.program.shown) == placed.decision.about.file
    });
    let is_choice_at_stake = is_old_choice && decision.reopened == Some(Change::Work);
    if decision.earlier.is_some() {
        decision.reopened.get_or_insert(Change::Work);
    } else if decision.typed.comment.is_empty() && !is_choice_at_stake {
        decision.reopened = None;
    }
    decision
}
